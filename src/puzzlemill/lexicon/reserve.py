"""Words that a lexicon lacks but a puzzle setter might use: clippings, and words that the corpus has often."""

import warnings
from collections.abc import Sequence

import polars as pl

from puzzlemill.errors import InputWarning
from puzzlemill.lexicon.filters import ABBREVIATION, first_reason, spelling_filters, word_filters
from puzzlemill.lexicon.recipe import Rules
from puzzlemill.text.letters import with_final_form

_FREQUENT = 100_000  # Below this rank, most corpus words that no dictionary has are names and typos.
_CHECKED = 10_000  # How many of a language's commonest words a lexicon is checked against.
_MAY_LACK = 0.15  # The share of those that may well be names, slang and foreign words.


def reserve_words(rules: Rules, entries: pl.DataFrame, corpus: pl.DataFrame, removed: Sequence[str]) -> pl.DataFrame:
    """The reserve table, the most frequent word first. `entries` are all that the sources have, rejected or not."""
    word = pl.col("word")
    clippings = entries.filter(pl.col("reason") == ABBREVIATION).select("word", kind=pl.lit("clipping"))
    # A corpus word that the sources do have is in the lexicon already, or was turned away: as a name, most often.
    frequent = corpus.filter(pl.col("corpus_rank") <= _FREQUENT)
    unknown = frequent.join(entries, on="word", how="anti").select("word", kind=pl.lit("corpus"))
    filters = spelling_filters(rules.alphabet) + word_filters(rules, ())
    unknown = unknown.with_columns(entry=word, reason=pl.lit(None, pl.String)).filter(first_reason(filters).is_null())
    accepted = entries.filter(pl.col("reason").is_null())
    reserve = pl.concat([clippings, unknown.select("word", "kind")]).unique().join(accepted, on="word", how="anti")
    reserve = reserve.filter(~word.is_in(removed)).join(corpus, on="word", how="left")
    return reserve.sort("frequency", "word", descending=[True, False], nulls_last=True)


def gaps(words: pl.Series, reserve: pl.DataFrame) -> str:
    """A clause that names the frequent words of the language which no source has. If they are many, it is a warning."""
    lacking = reserve.filter(pl.col("corpus_rank") <= _CHECKED, ~pl.col("offensive"), kind="corpus")["word"]
    lengths = words.str.len_chars()  # A list of five-letter words lacks no others.
    lacking = lacking.filter(lacking.str.len_chars().is_between(lengths.min(), lengths.max()))
    if lacking.is_empty():
        return ""
    examples = ", ".join(map(with_final_form, lacking.head(10)))
    clause = f"the sources lack {len(lacking):,} of the language's {_CHECKED:,} commonest words, such as {examples}"
    if len(lacking) <= _CHECKED * _MAY_LACK:
        return f"{clause} (see reserve.parquet)"
    warnings.warn(InputWarning(clause, remedy="They are all in reserve.parquet"), stacklevel=2)
    return ""
