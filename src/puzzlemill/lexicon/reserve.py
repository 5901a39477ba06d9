"""Words that a lexicon lacks but a puzzle setter might use: clippings, and words that the corpus has often."""

from collections.abc import Sequence

import polars as pl

from puzzlemill.lexicon.filters import ABBREVIATION, first_reason, spelling_filters, word_filters
from puzzlemill.lexicon.recipe import Rules

_FREQUENT = 100_000  # Below this rank, most corpus words that no dictionary has are names and typos.


def reserve_words(rules: Rules, entries: pl.DataFrame, corpus: pl.DataFrame, removed: Sequence[str]) -> pl.DataFrame:
    """The reserve table, the most frequent word first. `entries` are all that the sources have, rejected or not."""
    word = pl.col("word")
    clippings = entries.filter(pl.col("reason") == ABBREVIATION).select("word", kind=pl.lit("clipping"))
    # A corpus word that the sources do have is in the lexicon already, or was turned away: as a name, most often.
    frequent = corpus.sort("frequency", "word", descending=[True, False]).head(_FREQUENT)
    unknown = frequent.join(entries, on="word", how="anti").select("word", kind=pl.lit("corpus"))
    filters = spelling_filters(rules.alphabet) + word_filters(rules, ())
    unknown = unknown.with_columns(entry=word, reason=pl.lit(None, pl.String)).filter(first_reason(filters).is_null())
    accepted = entries.filter(pl.col("reason").is_null())
    reserve = pl.concat([clippings, unknown.select("word", "kind")]).unique().join(accepted, on="word", how="anti")
    reserve = reserve.filter(~word.is_in(removed)).join(corpus, on="word", how="left")
    return reserve.sort("frequency", "word", descending=[True, False], nulls_last=True)
