"""The words that a wheel can hold, with their letters; and the common words from which a new one can start."""

import polars as pl

from puzzlemill.lexicon.letter_sets import AWKWARD, DULL, INFLECTED, TIER_BITS
from puzzlemill.lexicon.letter_table import letter_artifacts, with_letters
from puzzlemill.lexicon.table import Inputs
from puzzlemill.puzzles.bee.solve import LETTERS, ONCE_LETTERS, PANGRAMS_INDEX, USUAL_ONCE
from puzzlemill.store.write import Artifacts


def build(inputs: Inputs) -> Artifacts:
    """The table and the indexes."""
    size, length, number = pl.col("letters").str.len_chars(), pl.col("length"), pl.col("number")
    words = with_letters(inputs.words.table).filter((size <= LETTERS) | (length <= max(ONCE_LETTERS)))
    lively = words.filter(number & (TIER_BITS | AWKWARD | DULL) == 0)

    def base_forms_and_others(is_pangram: pl.Expr) -> list[str]:
        is_base = number & INFLECTED == 0
        return [lively.filter(is_pangram, form)["word"].str.join(" ").item() for form in (is_base, ~is_base)]

    pangrams = {"again": base_forms_and_others(size == LETTERS), "once": base_forms_and_others(length == USUAL_ONCE)}
    artifacts = letter_artifacts("bee", words)
    return artifacts._replace(indexes={**artifacts.indexes, PANGRAMS_INDEX: pangrams})
