"""The grid indexes: one trie of every tier, and the words that a new puzzle should do without."""

from collections import Counter

import polars as pl

from puzzlemill.lexicon.flags import plain_words
from puzzlemill.lexicon.table import TIER, Inputs, letters_used
from puzzlemill.puzzles.grid.index import (
    AWKWARD_INDEX,
    FRAGMENTS_INDEX,
    TRIE_INDEX,
    grid_index,
)
from puzzlemill.puzzles.grid.kernel import OFFENSIVE
from puzzlemill.store.write import Artifacts


def build(inputs: Inputs) -> Artifacts:
    """The letter table and the indexes of a lexicon."""
    table = inputs.words.table.sort("word")
    marks = table["tier"].cast(TIER).to_physical().cast(int) + 1 + table["offensive"].cast(int) * OFFENSIVE
    counts = Counter(letters_used(table["word"]))
    letters = pl.DataFrame(counts.most_common(), {"letter": pl.String, "count": pl.UInt32}, orient="row")
    index = grid_index(table["word"].to_list(), marks, counts)
    awkward, is_rare = table.filter("awkward"), pl.col("tier") == "rare"
    fragments = plain_words(inputs.files.get("not_in_filler", ()), inputs.letters)
    return Artifacts(
        tables={"grid/letters.parquet": letters},
        indexes={
            TRIE_INDEX: index,
            AWKWARD_INDEX: {"tiers": [" ".join(awkward.filter(holds)["word"]) for holds in (~is_rare, is_rare)]},
            FRAGMENTS_INDEX: {"text": " ".join(fragments)},
        },
        counts={"words": table.height, "nodes": len(index["nodes"]) // 8},
    )
