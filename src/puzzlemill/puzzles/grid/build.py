"""The grid indexes: one trie of every tier, and one of the words that a new puzzle must do without."""

from collections import Counter

import polars as pl

from puzzlemill.lexicon.flags import plain_words
from puzzlemill.lexicon.table import IS_PRINTABLE, TIER, Inputs
from puzzlemill.puzzles.grid.index import (
    AWKWARD,
    BARRED,
    FRAGMENTS_INDEX,
    RARE_AND_AWKWARD,
    TRIE_INDEX,
    UNFIT_INDEX,
    grid_index,
)
from puzzlemill.puzzles.grid.kernel import OFFENSIVE
from puzzlemill.store.write import Artifacts


def build(inputs: Inputs) -> Artifacts:
    """The letter table and the indexes of a lexicon."""
    table = inputs.words.table.sort("word")
    marks = table["tier"].cast(TIER).to_physical().cast(int) + 1 + table["offensive"].cast(int) * OFFENSIVE
    letters = table.select(letter=pl.col("word").str.split("")).explode("letter").group_by("letter").len("count")
    letters = letters.sort("count", "letter", descending=[True, False])
    counts = Counter(dict(letters.rows()))
    index = grid_index(table["word"].to_list(), marks, counts)
    unfit = {word: mark for word, mark in _unfit_words(table, inputs.words.reserve) if counts.keys() >= set(word)}
    fragments = plain_words(inputs.files.get("not_in_filler", ()), inputs.letters)
    return Artifacts(
        tables={"grid/letters.parquet": letters},
        indexes={
            TRIE_INDEX: index,
            UNFIT_INDEX: grid_index(list(unfit), unfit.values(), counts),
            FRAGMENTS_INDEX: {"text": " ".join(fragments)},
        },
        counts={"words": table.height, "nodes": len(index["nodes"]) // 8},
    )


def _unfit_words(table: pl.DataFrame, reserve: pl.DataFrame) -> list[tuple[str, int]]:
    """Each flagged word with its mark. A player would see a barred word even if the lexicon lacks it."""
    is_barred = pl.col("offensive") | pl.col("sensitive")
    mark = pl.when(is_barred).then(BARRED).when(pl.col("tier") == "rare").then(RARE_AND_AWKWARD).otherwise(AWKWARD)
    unlisted = [(word, BARRED) for word in reserve.filter(is_barred)["word"]]
    return [*table.filter(~IS_PRINTABLE).select("word", mark).rows(), *unlisted]
