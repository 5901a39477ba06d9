"""Each word's set of letters: the table and the indexes of a puzzle that is played with a handful of letters."""

import polars as pl

from puzzlemill.lexicon import letter_sets as sets
from puzzlemill.lexicon.table import TIER, by_familiarity
from puzzlemill.store.write import Artifacts

_WORD = pl.col("word")
_MOST_SOUGHT = 60  # In a larger alphabet, splitting each word beats seeking each letter.
_EVERYDAY = 0.2  # The share of the common words, from the most frequent, that come to mind first.


def with_letters(words: pl.DataFrame, *wanted: pl.Expr) -> pl.DataFrame:
    """The `wanted` words by familiarity, with their `number`, their different `letters`, and the two `rarest`."""
    words = by_familiarity(words)
    is_everyday = pl.col("id") < int((words["tier"] == "common").sum()) * _EVERYDAY
    uses = words["word"].gather_every(words.height // 20_000 + 1).str.split("").explode().value_counts().rows()
    alphabet = sorted(set(words["word"].str.join("").item()))
    by_rarity = sorted(alphabet, key=(dict.fromkeys(alphabet, 0) | dict(uses)).__getitem__)

    def in_order(order: list[str]) -> pl.Expr:
        if len(order) > _MOST_SOUGHT:
            return (
                _WORD.str.split("").list.eval(pl.element().unique().cast(pl.Enum(order)).sort().cast(str)).list.join("")
            )
        held = (pl.when(_WORD.str.contains(letter, literal=True)).then(pl.lit(letter)) for letter in order)
        return pl.concat_str(held, ignore_nulls=True)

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
    rarest = in_order(by_rarity).str.replace("^(.)$", "$1$1").str.head(2)
    words = words.filter(True, *wanted)
    return words.select("word", "length", "tier", number=number, letters=in_order(alphabet), rarest=rarest)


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
