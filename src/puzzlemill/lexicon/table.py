"""The word table, which every puzzle's builder starts from, and the word list that their indexes hold."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import polars as pl

from puzzlemill.errors import InputError
from puzzlemill.lexicon.index import OFFENSIVE
from puzzlemill.lexicon.kernel import letter_counts, sorted_letters
from puzzlemill.store.folder import Index
from puzzlemill.store.write import packed
from puzzlemill.text.files import File
from puzzlemill.text.letters import Letters
from puzzlemill.text.tiers import TIERS

TIER = pl.Enum(TIERS)
FLAGS = ("offensive", "sensitive", "awkward", "dull")
# The words that a new puzzle may rely on, once they have been screened. A `dull` one is never what it is about.
IS_RELIABLE = ~pl.col("awkward")
_RESERVE = pl.Schema(
    {"word": pl.String, "kind": pl.String, "frequency": pl.Float64}
    | dict.fromkeys(FLAGS, pl.Boolean)
    | {"corpus_rank": pl.UInt32}
)
NO_RESERVE = pl.DataFrame(schema=_RESERVE)
NO_EXTRAS = pl.DataFrame(schema=dict.fromkeys(("word", "source", "column", "value"), pl.String))
NO_DEFINITIONS = pl.DataFrame(schema=dict.fromkeys(("word", "definition", "credit"), pl.String))


class Words(NamedTuple):
    """A lexicon's tables, as docs/tables.md describes them."""

    table: pl.DataFrame
    rejected: pl.DataFrame
    reserve: pl.DataFrame = NO_RESERVE
    extras: pl.DataFrame = NO_EXTRAS
    definitions: pl.DataFrame = NO_DEFINITIONS
    screen: Mapping[str, Any] = {}  # No table, but the index of the lists behind the flags.


class Inputs(NamedTuple):
    """What a builder's `build` is given. A list from --words comes with its `words` alone."""

    words: Words
    settings: Mapping[str, Any] = {}  # The puzzle's own, with the defaults that it declares.
    files: Mapping[str, Sequence[File]] = {}  # The sources that it declares, by role.
    letters: Letters = Letters()  # How the words of those files are to be folded.
    dialect: str = ""
    borrowed: str = ""  # The folder of the same puzzle's step in another lexicon, if this one starts from that.
    earlier: Sequence[str] = ()  # The folders that this step has made of other words, with all else the same.


def words_and_rejects(words: pl.DataFrame, entries: pl.DataFrame) -> Words:
    """The published columns of the ranked `words`, and of those `entries` that have a reason."""
    length = pl.col("word").str.len_chars().alias("length")
    columns = "tier", "rank", "frequency", "offensive", "source", "level", *FLAGS[1:], "stem", "spelling", "^obscurity$"
    rejected = entries.drop_nulls("reason").select("entry", "word", "source", "line", "reason")
    extras = entries.select("word", "source", "extras", "reason").filter(
        pl.col("extras").list.len() > 0, pl.col("reason").is_null()
    )
    extras = extras.explode("extras").unnest("extras").select(NO_EXTRAS.columns).unique(maintain_order=True)
    return Words(words.select("word", length, *columns), rejected.unique(maintain_order=True), extras=extras)


def require_words(name: str, entries: pl.DataFrame) -> None:
    """Refuses a source that gives no word at all."""
    if entries.is_empty():
        raise InputError.about(name, "is empty: it holds no words")
    if entries["reason"].null_count() == 0:
        line, entry, reason = entries.select("line", "entry", "reason").row(0)
        cause = f"holds no usable word: line {line}, for one, is {entry[:40]!r} ({reason})"
        raise InputError.about(name, cause, line=line)


def by_familiarity(words: pl.DataFrame) -> pl.DataFrame:
    """`words` by tier and then rank, numbered from 0 in the column `id`."""
    return words.sort(pl.col("tier").cast(TIER), "rank").with_row_index("id")


def letters_used(words: pl.Series) -> dict[str, int]:
    """How often `words` use each letter, in alphabetical order."""
    return letter_counts(words.str.join("").item())


def in_order(words: pl.Series, order: Iterable[str], *, are_distinct: bool) -> pl.Series:
    """The letters of each of `words` in this `order`, which has them all. If they `are_distinct`, each comes once."""
    lines = sorted_letters(words.str.join("\n").item(), "".join(order), are_distinct)
    return pl.Series(words.name, [lines]).str.split("\n").explode().head(len(words))


def word_list(words: pl.DataFrame) -> Index:
    """What `index.WordList` views, for `words` in order of familiarity."""
    spellings = words["word"]
    marks = words["tier"].cast(TIER).to_physical().cast(pl.UInt8) + words["offensive"].cast(pl.UInt8) * OFFENSIVE
    text = (spellings + "\n").str.join("").item()
    return {
        "text": text.encode(),
        "ends": packed((spellings.str.len_bytes() + 1).cum_sum()),
        "alphabetical": packed(spellings.arg_sort()),
        "marks": packed(marks, "B"),
        "tier_sizes": [int((words["tier"] == tier).sum()) for tier in TIERS],
        "is_ranked": bool(words["frequency"].is_not_null().any()),
        "letters": "".join(letter_counts(text)),
    }
