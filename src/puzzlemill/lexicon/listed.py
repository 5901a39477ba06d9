"""A user's own word list, taken whole: no filters, one tier."""

import warnings
from importlib import import_module

import polars as pl

from puzzlemill.errors import InputError, InputWarning
from puzzlemill.lexicon import frequency
from puzzlemill.lexicon.definitions import defined
from puzzlemill.lexicon.filters import PHRASE, first_reason, lower, spell, spelling_filters, without_spaces
from puzzlemill.lexicon.index import ENTRIES_INDEX, LIST_BUILDER
from puzzlemill.lexicon.table import FLAGS, NO_DEFINITIONS, Inputs, Words, require_words, words_and_rejects
from puzzlemill.limits import MAX_LIST_BYTES, MAX_LIST_LINES
from puzzlemill.store.write import Artifacts, write_artifacts
from puzzlemill.text.entries import read_entries
from puzzlemill.text.files import File, unpack
from puzzlemill.text.letters import Letters
from puzzlemill.text.rows import warn_of_skipped


def index_list(
    path: str, builder: str, words: File, frequencies: File | None, letters: Letters, join: bool, length: int | None
) -> None:
    """Makes the cache entry `path`: the indexes that the module `builder` makes of a list, and any warnings.

    With a `length`, the builder gets only the words of that length, and the length as a setting.
    """
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", InputWarning)
        if builder == LIST_BUILDER:
            artifacts = Artifacts({}, {ENTRIES_INDEX: {"text": " ".join(_in_lower_case(words, letters))}}, {})
        else:
            listed = listed_words(words, frequencies, letters, join, length)
            artifacts = import_module(builder).build(Inputs(listed, {"length": length} if length else {}, {}, letters))
    # A warning's file is kept as its place, 0 or 1, since the same content may come back under another name.
    said = (each.message for each in caught if isinstance(each.message, InputWarning))
    kept = [{**each.fields(), "form": each.form, "file": int(each.file != words.name)} for each in said]
    write_artifacts(path, artifacts._replace(tables={}, exports={}), warnings=kept)


def listed_entries(file: File, letters: Letters, join: bool = False) -> pl.DataFrame:
    """The entries of `file`, each with its word and any reason to skip it. The user is told of those."""
    _check_size(file)
    entries = read_entries(file, phrases=join)
    entries = entries.with_columns(word=spell(entries["entry"], letters), source=pl.lit(file.name))
    if join:
        entries = entries.with_columns(without_spaces(pl.col("word")))
    entries = entries.with_columns(reason=first_reason(spelling_filters(letters.alphabet)))
    require_words(file.name, entries)
    skipped = entries.drop_nulls("reason").select("line", "entry", "reason")
    if not skipped.is_empty():
        has_phrases = (skipped["reason"] == PHRASE).any() and not join
        remedy = "With --join-phrases, a phrase of --words counts as one word" if has_phrases else None
        line, entry, reason = skipped.row(0)
        warn_of_skipped(file.name, skipped.height, line, entry, reason, remedy)
    return entries


def _check_size(file: File) -> None:
    """Refuses a list that a query could not index within 4 GB of memory."""
    data = unpack(file)
    if len(data) > MAX_LIST_BYTES or data.count(b"\n") > MAX_LIST_LINES:
        limit = f"{MAX_LIST_BYTES >> 20} MiB or {MAX_LIST_LINES:,} lines"
        remedy = "build it as a lexicon, by naming it in config.yaml"
        raise InputError.about(file.name, f"has more than {limit}, the limit for a list given directly", remedy=remedy)


def listed_in_order(file: File, letters: Letters) -> list[str]:
    """The words of `file` as it has them, repeats and all."""
    return listed_entries(file, letters).filter(pl.col("reason").is_null())["word"].to_list()


def _in_lower_case(file: File, letters: Letters) -> list[str]:
    """The same words, not yet folded."""
    return lower(listed_entries(file, letters).filter(pl.col("reason").is_null())["entry"], letters).to_list()


def listed_words(
    file: File, frequencies: File | None, letters: Letters, join: bool = False, length: int | None = None
) -> Words:
    """The words of `file`, or those of one `length`: ranked by `frequencies`, else by its counts, else in order."""
    entries = listed_entries(file, letters, join)
    if length:
        entries = entries.filter(pl.col("word").str.len_chars() == length)
    accepted = entries.filter(pl.col("reason").is_null())
    counts = frequency.file_frequencies([frequencies], letters) if frequencies else frequency.total_counts(accepted)
    words = frequency.ranked(accepted.unique("word", keep="first", maintain_order=True), counts)
    if frequencies and not length and words["frequency"].is_null().all():
        warnings.warn(InputWarning.about(frequencies.name, "has no count for any word of the list"), stacklevel=2)
    words = words.with_columns(tier=pl.lit("common"), level=pl.lit(None, pl.Float64), stem=pl.lit(None, pl.String))
    words = words.rename({"entry": "spelling"}).with_columns(**dict.fromkeys(FLAGS, False))
    return words_and_rejects(words, entries)._replace(definitions=defined(words, accepted, NO_DEFINITIONS, ""))
