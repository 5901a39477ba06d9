"""The words that a box can hold, with their letters; and the common words of which a new one is made."""

import polars as pl

from puzzlemill.lexicon.letter_sets import AWKWARD, DULL, INFLECTED, TIER_BITS
from puzzlemill.lexicon.letter_table import letter_artifacts, with_letters
from puzzlemill.lexicon.table import Inputs, letters_used
from puzzlemill.puzzles.boxed.solve import LIVELY_INDEX, SHORTEST
from puzzlemill.store.write import Artifacts


def build(inputs: Inputs) -> Artifacts:
    """The table and the indexes. No box has a word with a double letter, whose two would be on one side."""
    word, table = pl.col("word"), inputs.words.table
    doubles = [letter * 2 for letter in letters_used(table["word"])]
    playable = (pl.col("length") >= SHORTEST) & ~word.str.contains_any(doubles)
    words = with_letters(table, playable).with_columns(first=word.str.head(1), last=word.str.tail(1))
    lively = words.filter(pl.col("number") & (TIER_BITS | AWKWARD | DULL | INFLECTED) == 0)["word"]
    artifacts = letter_artifacts("boxed", words, "first", "last")
    return artifacts._replace(indexes={**artifacts.indexes, LIVELY_INDEX: {"text": lively.str.join(" ").item()}})
