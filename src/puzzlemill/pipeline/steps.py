"""The work behind each rule of the Snakefile, and behind a user's own list. Both go through the same builders."""

import os
import re
import warnings

import polars as pl

from puzzlemill.chain import build as chain
from puzzlemill.errors import InputError, InputWarning
from puzzlemill.grid import build as grid
from puzzlemill.hive import build as hive
from puzzlemill.ladder import build as ladder
from puzzlemill.lexicon import build as lexicon
from puzzlemill.lexicon.configured import configured_words
from puzzlemill.lexicon.index import ENTRIES_INDEX
from puzzlemill.lexicon.listed import listed_in_order, listed_words
from puzzlemill.lexicon.recipe import Rules, Sources, WordSource
from puzzlemill.lexicon.table import Words
from puzzlemill.pipeline import Recipe
from puzzlemill.store.keys import digest
from puzzlemill.store.write import Artifacts, write_artifacts
from puzzlemill.text.decode import decode
from puzzlemill.text.files import File, read_file
from puzzlemill.wordle import build as wordle
from puzzlemill.wordle.lists import WordFile, usual_length
from puzzlemill.wordle.strategy.build import with_lists

# The roles of other people's lists, whose sudden shrinking is an accident. The user's own files are exempt.
_GUARDED = ("words", "affixes", "frequency", "offensive", "answers", "guesses", "phrases", "bigrams")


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
        artifacts = _build_puzzle(recipe, files)
    entries = {file.name: _entries(file) for role in _GUARDED for file in files.get(role, ())}
    write_artifacts(recipe["output"], artifacts, entries=entries)
    return artifacts.counts


def index_list(path: str, step: str, words: File, frequencies: File | None, alphabet: str) -> None:
    """Makes the cache entry `path`: one step's indexes of a user's list, and the warnings that reading it gave."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", InputWarning)
        artifacts = _build_list(step, words, frequencies, alphabet)
    said = [str(warning.message) for warning in caught if warning.category is InputWarning]
    # Each begins with its file's name. Its number is kept instead: the content may come back under another name.
    unnamed = []
    for text in said:
        if frequencies and text.startswith(tuple(frequencies.name + mark for mark in ":, ")):
            unnamed.append((1, text.removeprefix(frequencies.name)))
        else:
            unnamed.append((0, text.removeprefix(words.name)))
    write_artifacts(path, artifacts._replace(tables={}, exports={}), warnings=unnamed)


def _build_list(step: str, words: File, frequencies: File | None, alphabet: str) -> Artifacts:
    if step == "entries":
        return Artifacts({}, {ENTRIES_INDEX: {"text": " ".join(listed_in_order(words, alphabet))}}, {})
    listed = listed_words(words, frequencies, alphabet)
    match step:
        case "lexicon":
            return lexicon.build(listed)
        case "wordle":
            return wordle.build(listed)
        case "grid":
            return grid.build(listed)
        case "hive":
            return hive.build(listed.table, {})
    return ladder.build(listed.table)


def _build_puzzle(recipe: Recipe, files: dict[str, list[File]]) -> Artifacts:
    match recipe["step"]:
        case "ladder":
            return ladder.build(_lexicon_table(recipe, lexicon.TABLES[0]))
        case "hive":
            return hive.build(_lexicon_table(recipe, lexicon.TABLES[0]), recipe["avoid"])
        case "wordle":
            return _build_wordle(recipe, files)
        case "grid":
            return grid.build(_lexicon_tables(recipe))
    return chain.build(_lexicon_tables(recipe), files, recipe["alphabet"], recipe["plurals"])


def _build_wordle(recipe: Recipe, files: dict[str, list[File]]) -> Artifacts:
    answers, guesses = (_word_file(files[role], recipe["alphabet"]) for role in ("answers", "guesses"))
    if not (answers or guesses):
        return wordle.build(_lexicon_tables(recipe), recipe)
    length = usual_length(answers or guesses)
    settings = {**recipe, "lengths": sorted({*recipe["lengths"], length})}
    return with_lists(wordle.build(_lexicon_tables(recipe), settings, replaced=length), answers, guesses, settings)


def _word_file(files: list[File], alphabet: str) -> WordFile | None:
    words = [word for file in files for word in listed_in_order(file, alphabet)]
    return WordFile(", ".join(file.name for file in files), words) if files else None


def _lexicon_tables(recipe: Recipe) -> Words:
    return Words(*(_lexicon_table(recipe, name) for name in lexicon.TABLES))


def _lexicon_table(recipe: Recipe, name: str) -> pl.DataFrame:
    with open(os.path.join(recipe["lexicon"], name), "rb") as stream:
        return pl.read_parquet(stream)


def _entries(file: File) -> int:
    """Roughly how many entries a list of any kind has: its lines, or its words if they share a line or two."""
    text = decode(file)
    lines = text.count("\n") + (not text.endswith("\n")) - len(re.findall(r"\n(?=\n)", text))
    return lines if lines > 3 else sum(1 for _ in re.finditer(r"[^\W\d_]+", text))


def _unchanged(path: str, expected: str) -> File:
    """The file at `path`, which must still be the one that gave this step its name."""
    file = read_file(path)
    if digest(file.data) != expected:
        raise InputError(f"{path} changed while the build was running: run it again")
    return file
