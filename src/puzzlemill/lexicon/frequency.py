"""How often words are used, and the rank that follows from it."""

import warnings
from collections.abc import Sequence
from typing import Any

import polars as pl

from puzzlemill.errors import InputError, InputWarning
from puzzlemill.lexicon.filters import spell
from puzzlemill.text.entries import read_entries
from puzzlemill.text.files import File
from puzzlemill.text.letters import Letters

_BATCH = 100_000
_ENOUGH = 10_000  # A lexicon may have any number of forms that no corpus has, once half so many do match.


def file_frequencies(files: Sequence[File], letters: Letters) -> pl.DataFrame:
    """Each word of the frequency lists with its count, in file order. A list without counts is ranked by its order."""
    lists = []
    for file in files:
        entries = read_entries(file).filter(pl.col("reason").is_null())
        entries = entries.filter(pl.col("entry").str.contains(r"\pL"))
        if entries.is_empty():
            raise InputError.about(file.name, "is empty: it holds no words")
        if entries["count"].is_null().all():  # Zipf's law stands in for the counts.
            entries = entries.unique("entry", keep="first", maintain_order=True)
            entries = entries.with_columns(count=1 / pl.int_range(1, pl.len() + 1))
        lists.append(entries.select("entry", "count", word=spell(entries["entry"], letters)))
    return total_counts(pl.concat(lists))


def wordfreq_frequencies(language: str, letters: Letters) -> pl.DataFrame:
    """Each word that wordfreq knows, with its share of all running text."""
    import wordfreq

    if language not in (known := wordfreq.available_languages()):
        cause = f'frequency.wordfreq: there is no language "{language}"'
        raise InputError(cause, remedy=f"It has {', '.join(sorted(known))}")
    bands = wordfreq.get_frequency_list(language)
    entries = pl.DataFrame({"entry": bands, "count": [wordfreq.cB_to_freq(-band) for band in range(len(bands))]})
    entries = entries.explode("entry").drop_nulls()
    return total_counts(entries.with_columns(word=spell(entries["entry"], letters)))


def wordfreq_keys(words: pl.Series, language: str, letters: Letters) -> pl.Series:
    """`words` as wordfreq would look them up, with ß as ss and a Romanian ş as ș, and then folded as its list is."""
    from wordfreq.preprocess import preprocess_text

    tag: Any = language  # wordfreq takes a tag as text too, though its annotation says otherwise.
    # In batches, since a call for each word would take seconds.
    batches = (words.slice(start, _BATCH).str.join("\n").item() for start in range(0, len(words), _BATCH))
    keys = pl.Series([preprocess_text(batch, tag) for batch in batches], dtype=pl.String)
    return spell(keys.str.split("\n").explode(), letters).rename("key")


def wordfreq_matches(words: pl.Series, corpus: pl.DataFrame, language: str, letters: Letters) -> pl.DataFrame:
    """Each of `words` that is in wordfreq's `corpus`, with its `key` there and its frequency."""
    keyed = pl.DataFrame([words, wordfreq_keys(words, language, letters)])
    matches = keyed.join(corpus, left_on="key", right_on="word", maintain_order="left")
    if 2 * matches.height < min(len(words), _ENOUGH):
        cause = f'only {matches.height:,} of its {len(words):,} words have a frequency in wordfreq\'s "{language}"'
        warnings.warn(
            InputWarning(f"a lexicon's ranks mean little: {cause}", remedy="Is that its language?"), stacklevel=2
        )
    return matches


def with_corpus_rank(corpus: pl.DataFrame) -> pl.DataFrame:
    """`corpus` with each word's place in it, the commonest first."""
    ordered = corpus.sort("frequency", "word", descending=[True, False])
    return ordered.with_columns(corpus_rank=pl.int_range(1, pl.len() + 1, dtype=pl.UInt32))


def total_counts(entries: pl.DataFrame) -> pl.DataFrame:
    """Each word that has a count, in order of appearance, with the sum over its spellings ("The" and "the")."""
    counted = entries.filter(pl.col("count").is_not_null())
    counted = counted.unique(["entry", "count"], keep="first", maintain_order=True)
    # Gathered and then summed in file order: a float's last digit must not depend on how threads shared out the rows.
    totals = counted.group_by("word", maintain_order=True).agg(frequency="count")
    return totals.with_columns(pl.col("frequency").list.sum())


def ranked(words: pl.DataFrame, frequencies: pl.DataFrame) -> pl.DataFrame:
    """`words` with their frequency and rank, in rank order. Ties go as in `frequencies`; the rest as they came."""
    if frequencies.is_empty():
        return words.with_columns(frequency=pl.lit(None, pl.Float64)).with_row_index("rank", 1)
    words = words.join(frequencies.with_row_index("tie"), on="word", how="left", maintain_order="left")
    words = words.sort("frequency", "tie", descending=[True, False], nulls_last=True, maintain_order=True)
    return words.drop("tie").with_row_index("rank", 1)
