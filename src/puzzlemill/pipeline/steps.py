"""The jobs that make a step's folder: read the files of a recipe, call the builder, and write what it returns."""

import glob
import os
import re
from importlib import import_module

import polars as pl

from puzzlemill.errors import InputError
from puzzlemill.lexicon.build import TABLES, build
from puzzlemill.lexicon.configured import configured_words
from puzzlemill.lexicon.recipe import Rules, Sources, WordSource
from puzzlemill.lexicon.table import Inputs, Words
from puzzlemill.pipeline.recipes import LexiconRecipe, PuzzleRecipe, StepRecipe
from puzzlemill.store.folder import MANIFEST, read_record
from puzzlemill.store.keys import digest
from puzzlemill.store.write import Artifacts, write_artifacts
from puzzlemill.text.decode import decode
from puzzlemill.text.files import File, read_file
from puzzlemill.text.letters import Letters

Files = dict[str, list[File]]  # By role.


def build_lexicon(recipe: LexiconRecipe) -> str:
    """Makes the folder of a lexicon."""
    files = _read(recipe)
    by_path = {file.name: file for file in (*files["words"], *files["affixes"])}
    words = [WordSource(by_path[path], by_path.get(affixes or ""), tier) for path, affixes, tier in recipe.word_sources]
    sources = Sources(words, *(files[role] for role in Sources._fields[1:]))
    return _write(recipe, files, build(Inputs(configured_words(Rules(**recipe.rules), sources))))


def build_puzzle(recipe: PuzzleRecipe) -> str:
    """Makes the folder of one puzzle of a lexicon."""
    files, tables = _read(recipe), []
    for name in TABLES:
        with open(os.path.join(recipe.lexicon_folder, name), "rb") as stream:
            tables.append(pl.read_parquet(stream))
    table, rejected, reserve, extras = tables
    inputs = Inputs(Words(table, rejected, reserve, extras), recipe.settings, files, Letters(*recipe.letters))
    inputs = inputs._replace(dialect=recipe.dialect, borrowed=recipe.borrowed, earlier=_earlier(recipe))
    return _write(recipe, files, import_module(recipe.builder).build(inputs), kin=recipe.kin)


def _earlier(recipe: PuzzleRecipe) -> list[str]:
    """The folders of this step that differ only in their words, the newest first."""
    manifests = glob.glob(f"{glob.escape(os.path.dirname(recipe.output))}/{recipe.step}-*/{MANIFEST}")
    alike = (path for path in manifests if read_record(path).get("kin") == recipe.kin)
    return [os.path.dirname(path) for path in sorted(alike, key=os.path.getmtime, reverse=True)]


def _read(recipe: StepRecipe) -> Files:
    """The recipe's files, which must still be those that gave this step its key."""
    read = {path: read_file(path, recipe.encodings.get(path), recipe.columns.get(path)) for path in recipe.digests}
    for path, expected in recipe.digests.items():
        if digest(read[path].data) != expected:
            raise InputError.about(path, "changed while the build was running", remedy="run it again")
    return {role: [read[path] for path in paths] for role, paths in recipe.files.items()}


def _write(recipe: StepRecipe, files: Files, artifacts: Artifacts, **details: str) -> str:
    entries = {file.name: _entries(file) for role in recipe.guarded for file in files[role]}
    write_artifacts(recipe.output, artifacts, entries=entries, **details)
    counts = ", ".join(f"{count:,} {name}" for name, count in artifacts.counts.items())
    return f"built {recipe.lexicon} {recipe.step}: {counts}" + f"; {artifacts.note}" * bool(artifacts.note)


def _entries(file: File) -> int:
    """Roughly how many entries a list of any kind has: its lines, or its words if they share a line or two."""
    text = decode(file, "replace")  # A Hunspell dictionary's encoding is declared elsewhere.
    lines = text.count("\n") + (not text.endswith("\n")) - len(re.findall(r"\n(?=\n)", text))
    return lines if lines > 3 else sum(1 for _ in re.finditer(r"[^\W\d_]+", text))
