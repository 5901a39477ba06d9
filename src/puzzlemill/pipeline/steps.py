"""The work behind each rule of the Snakefile, and behind a user's own list. Both go through the same builders."""

import os
import warnings

import polars as pl

from puzzlemill.chain import build as chain
from puzzlemill.errors import InputError, InputWarning
from puzzlemill.ladder import build as ladder
from puzzlemill.lexicon import build as lexicon
from puzzlemill.lexicon.configured import configured_words
from puzzlemill.lexicon.listed import listed_words
from puzzlemill.lexicon.recipe import Rules, Sources, WordSource
from puzzlemill.pipeline import Recipe
from puzzlemill.store.keys import digest
from puzzlemill.store.write import Artifacts, write_artifacts
from puzzlemill.text.files import File, read_file
from puzzlemill.wordle import build as wordle


def run_step(recipe: Recipe) -> dict[str, int]:
    """Makes the folder of one planned step, and returns its counts."""
    read = {path: _unchanged(path, expected) for path, expected in recipe["digests"].items()}
    files = {role: [read[path] for path in paths] for role, paths in recipe["files"].items()}
    if recipe["step"] == "lexicon":
        words = [
            WordSource(read[each["path"]], read.get(each["affixes"]), each["tier"]) for each in recipe["word_sources"]
        ]
        sources = Sources(words, *(files[role] for role in Sources._fields[1:]))
        artifacts = lexicon.build(configured_words(Rules(**recipe["rules"]), sources))
    else:
        with open(os.path.join(recipe["lexicon"], lexicon.WORDS_TABLE), "rb") as stream:
            artifacts = _build_puzzle(recipe, pl.read_parquet(stream), files)
    write_artifacts(recipe["output"], artifacts)
    return artifacts.counts


def index_list(path: str, step: str, words: File, frequencies: File | None, alphabet: str) -> None:
    """Makes the cache entry `path`: one step's indexes of a user's list, and the warnings that reading it gave."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", InputWarning)
        listed = listed_words(words, frequencies, alphabet)
    artifacts = lexicon.build(listed) if step == "lexicon" else _build_puzzle({"step": step}, listed.table, {})
    said = [str(warning.message) for warning in caught if warning.category is InputWarning]
    # Each begins with its file's name. Its number is kept instead: the content may come back under another name.
    unnamed = []
    for text in said:
        if frequencies and text.startswith(tuple(frequencies.name + mark for mark in ":, ")):
            unnamed.append((1, text.removeprefix(frequencies.name)))
        else:
            unnamed.append((0, text.removeprefix(words.name)))
    write_artifacts(path, artifacts._replace(tables={}, exports={}), warnings=unnamed)


def _build_puzzle(recipe: Recipe, table: pl.DataFrame, files: dict[str, list[File]]) -> Artifacts:
    if recipe["step"] == "ladder":
        return ladder.build(table)
    if recipe["step"] == "wordle":
        return wordle.build(table, recipe.get("lengths"))
    return chain.build(table, files["phrases"], files["pairs"], recipe["alphabet"])


def _unchanged(path: str, expected: str) -> File:
    """The file at `path`, which must still be the one that gave this step its name."""
    file = read_file(path)
    if digest(file.data) != expected:
        raise InputError(f"{path} changed while the build was running: run it again")
    return file
