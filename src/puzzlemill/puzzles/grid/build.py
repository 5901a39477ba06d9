"""The grid index: one trie of every tier, and the words that no generated puzzle may spell."""

from collections import Counter

import polars as pl

from puzzlemill.lexicon.table import TIER, Inputs
from puzzlemill.puzzles.grid.index import OFFENSIVE_INDEX, TRIE_INDEX, grid_index
from puzzlemill.puzzles.grid.kernel import OFFENSIVE
from puzzlemill.store.write import Artifacts


def build(inputs: Inputs) -> Artifacts:
    """The letter table and the two indexes of a lexicon."""
    table = inputs.words.table.sort("word")
    marks = table["tier"].cast(TIER).to_physical().cast(int) + 1 + table["offensive"].cast(int) * OFFENSIVE
    letters = table.select(letter=pl.col("word").str.split("")).explode("letter").group_by("letter").len("count")
    letters = letters.sort("count", "letter", descending=[True, False])
    index = grid_index(table["word"].to_list(), marks, Counter(dict(letters.rows())))
    offensive = pl.concat(each.filter("offensive")["word"] for each in (table, inputs.words.reserve)).sort()
    return Artifacts(
        tables={"grid/letters.parquet": letters},
        indexes={TRIE_INDEX: index, OFFENSIVE_INDEX: {"text": " ".join(offensive)}},
        counts={"words": table.height, "nodes": len(index["nodes"]) // 8},
    )
