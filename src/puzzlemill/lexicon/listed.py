"""A user's own word list, taken whole: no filters, one tier."""

import warnings

import polars as pl

from puzzlemill.errors import InputWarning
from puzzlemill.lexicon import frequency
from puzzlemill.lexicon.filters import first_reason, spell, spelling_filters
from puzzlemill.lexicon.table import Words, require_words, words_and_rejects
from puzzlemill.text.entries import read_entries
from puzzlemill.text.files import File
from puzzlemill.text.rows import describe_skipped


def listed_entries(file: File, alphabet: str) -> pl.DataFrame:
    """The entries of `file`, each with its word and any reason to skip it. The user is told of those."""
    entries = read_entries(file)
    entries = entries.with_columns(word=spell(entries["entry"], alphabet), source=pl.lit(file.name))
    entries = entries.with_columns(reason=first_reason(spelling_filters(alphabet)))
    require_words(file.name, entries)
    skipped = entries.drop_nulls("reason").select("line", "entry", "reason")
    if not skipped.is_empty():
        warnings.warn(describe_skipped(file.name, skipped.height, *skipped.row(0)), InputWarning, stacklevel=2)
    return entries


def listed_in_order(file: File, alphabet: str) -> list[str]:
    """The words of `file` as it has them, repeats and all."""
    return listed_entries(file, alphabet).filter(pl.col("reason").is_null())["word"].to_list()


def listed_words(file: File, frequencies: File | None, alphabet: str) -> Words:
    """The words of `file`, ranked by `frequencies`, else by its own counts, else in its order."""
    entries = listed_entries(file, alphabet)
    accepted = entries.filter(pl.col("reason").is_null())
    counts = frequency.file_frequencies([frequencies], alphabet) if frequencies else frequency.total_counts(accepted)
    words = frequency.ranked(accepted.unique("word", keep="first", maintain_order=True), counts)
    if frequencies and words["frequency"].is_null().all():
        warnings.warn(f"{frequencies.name} has no count for any word of the list", InputWarning, stacklevel=2)
    return words_and_rejects(
        words.with_columns(tier=pl.lit("common"), offensive=False, level=pl.lit(None, pl.Float64)), entries
    )
