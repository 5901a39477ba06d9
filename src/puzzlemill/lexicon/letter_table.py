"""Each word's set of letters: the table and the indexes of a puzzle that is played with a handful of letters."""

import polars as pl

from puzzlemill.lexicon import letter_sets as sets
from puzzlemill.lexicon.table import TIER, by_familiarity, in_order, letters_used
from puzzlemill.store.write import Artifacts

_EVERYDAY = 0.2  # The share of the common words, from the most frequent, that come to mind first.


def with_letters(words: pl.DataFrame, *wanted: pl.Expr) -> pl.DataFrame:
    """The `wanted` words by familiarity, with their `number`, their different `letters`, and the two `rarest`."""
    words = by_familiarity(words)
    is_everyday = pl.col("id") < int((words["tier"] == "common").sum()) * _EVERYDAY
    uses = letters_used(words["word"])
    marks = {
        sets.OFFENSIVE: pl.col("offensive"),
        sets.SENSITIVE: pl.col("sensitive"),
        sets.AWKWARD: pl.col("awkward"),
        sets.DULL: pl.col("dull"),
        sets.INFLECTED: pl.col("stem").is_not_null(),
        sets.EVERYDAY: is_everyday,
    }
    number = pl.col("id").cast(pl.Int64) * (1 << sets.PLACE_SHIFT) + pl.col("tier").cast(TIER).to_physical()
    number += pl.sum_horizontal(mark.cast(pl.Int64) * bit for bit, mark in marks.items())
    words = words.filter(True, *wanted)
    letters = in_order(words["word"], uses, are_distinct=True)
    rarest = in_order(letters, sorted(uses, key=uses.__getitem__), are_distinct=True).str.head(2)
    return words.select(
        "word", "length", "tier", number=number, letters=letters, rarest=rarest.str.replace("^(.)$", "$1$1")
    )


def letter_artifacts(step: str, words: pl.DataFrame, *columns: str) -> Artifacts:
    """The table and the indexes of `step`, for some words of `with_letters`. The table gets any further `columns`."""
    lines = pl.format("\n{} {}", "word", "number").str.join("")
    files: dict[int, dict[str, str]] = {}
    for rarest, text in words.group_by("rarest").agg(lines).sort("rarest").rows():
        files.setdefault(ord(rarest[0]) % sets.FILES, {})[rarest] = text
    indexes = {sets.words_index(step, file): {"groups": groups} for file, groups in files.items()}
    table = words.select("word", "length", "tier", "letters", *columns)
    counts = {"words": words.height, "sets": words["letters"].n_unique()}
    return Artifacts({f"{step}/words.parquet": table}, indexes, counts)
