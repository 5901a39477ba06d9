"""How an entry is spelled as a word, and why some entries are not words."""

from collections.abc import Sequence

import polars as pl

from puzzlemill.errors import InputError
from puzzlemill.lexicon.recipe import Rules
from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.text.letters import UNPLAYED, Letters

_WORD = pl.col("word")
_LENGTH = _WORD.str.len_chars()

# Reasons that other builders look for. A source may mark a real clipping as an abbreviation.
NAME, ABBREVIATION, PHRASE = "name or acronym", "abbreviation", "more than one word"

Filter = tuple[str, pl.Expr]  # A reason, and the entries that it rejects.


def spell(entries: pl.Series, letters: Letters) -> pl.Series:
    """`entries` as they are played: `Letters.fold`, for a whole column."""
    words = lower(entries, letters)
    known = "".join(letter for letter in letters.alphabet if letter not in UNPLAYED)
    others = words.filter(words.str.contains(f"[^\\x00-\\x7f{known}]")).str.join("").item()
    changes = {each: played for each in sorted(set(others)) if (played := letters.played(each)) != each}
    return words.str.replace_many(changes) if changes else words


def lower(entries: pl.Series, letters: Letters) -> pl.Series:
    """`Letters.lower`, for a whole column of clean text."""
    odd = letters.odd_capitals()
    return (entries.str.replace_many(odd) if entries.str.contains("|".join(odd)).any() else entries).str.to_lowercase()


def is_name(entry: pl.Expr) -> pl.Expr:
    """Whether an entry has a capital. That marks nothing in a list where nearly every entry has one."""
    capitals = entry != entry.str.to_lowercase()
    return capitals & (capitals.mean() < 0.9)


def first_reason(filters: Sequence[Filter]) -> pl.Expr:
    """The reason that an entry already has, else that of the first filter to reject it, else null."""
    return pl.coalesce("reason", *(pl.when(rejects).then(pl.lit(reason)) for reason, rejects in filters))


def without_spaces(words: pl.Expr) -> pl.Expr:
    """Phrases run together, as a crossword has them: icecream, xray, foolsgold."""
    return words.str.replace_all(r"[-\s']", "")


def spelling_filters(alphabet: str) -> list[Filter]:
    """What no setting lets through: entries that the solvers cannot spell."""
    filters = [
        ("possessive", _WORD.str.contains(r"\pL('s|s')$")),
        (PHRASE, _WORD.str.contains(r"\pL\s+\pL")),
        ("not letters only", ~_WORD.str.contains(r"^[\pL\pM]+$")),
        (f"over {MAX_WORD_LENGTH} letters", _LENGTH > MAX_WORD_LENGTH),
    ]
    foreign = [("letter outside the alphabet", _WORD.str.contains(f"[^{alphabet}]"))] if alphabet else []
    return filters + foreign


def word_filters(rules: Rules, keep: Sequence[str]) -> list[Filter]:
    """The lexicon's own tests of what is a word. Those in `keep` need only be of the right length."""
    filters = []
    if rules.names == "reject":
        filters.append((NAME, is_name(pl.col("entry"))))
    filters.append(("single letter", (_LENGTH == 1) & ~_WORD.is_in(list(rules.one_letter_words))))
    for reason, pattern in rules.patterns.items():
        filters.append((reason, _WORD.str.contains(_whole_word(reason, pattern))))
    if rules.vowels:
        filters.append(("abbreviation without vowels", ~_WORD.str.contains(f"[{rules.vowels}]")))
    filters.append((ABBREVIATION, pl.col("kind") == "abbreviation"))
    return [
        *((reason, rejects & ~_WORD.is_in(keep)) for reason, rejects in filters),
        ("shorter than min_length", rules.min_length > _LENGTH),
        ("longer than max_length", rules.max_length < _LENGTH),
    ]


def _whole_word(reason: str, pattern: str) -> str:
    whole = f"^(?:{pattern})$"
    try:
        pl.Series(["a"]).str.contains(whole)
    except pl.exceptions.PolarsError:
        raise InputError(f'filters.patterns: "{reason}" is not a regular expression without look-around') from None
    return whole
