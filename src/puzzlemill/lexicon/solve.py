"""Questions about words themselves: what one is, which fit a pattern, and what a mistyped one was meant to be."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.lexicon.index import RankedWords, Rejection, WordList
from puzzlemill.text.spelling import is_word, slips

_WILDCARDS = ("_", "?", ".", "*")


class WordInfo(NamedTuple):
    """What a lexicon knows of a word. For a rejected one, `tier`, `rank` and `source` are None."""

    word: str
    tier: str | None
    rank: int | None
    source: str | None
    offensive: bool
    rejections: tuple[Rejection, ...] = ()
    sensitive: bool = False
    stem: str | None = None  # With the definition, only `lookup_word` fills it.
    definition: str | None = None


class WordMatches(NamedTuple):
    """The words that fit a pattern."""

    total: int  # However few are listed.
    words: tuple[WordInfo, ...]


def word_info(words: RankedWords, word: int) -> WordInfo:
    """What the lexicon knows of the word with this id."""
    source = words.sources[words.source_ids[word]]
    info = WordInfo(words.word(word), words.tier(word), words.ranks[word], source, words.is_offensive(word))
    return info._replace(sensitive=bool(words.sensitive[word]))


def matches(words: WordList, pattern: str, letters: str | None) -> list[int]:
    """The ids of the words like `pattern` that `letters` can spell, familiar first and offensive last."""
    places = re.findall(r"\[[^\[\]]*\]|.", pattern, re.DOTALL)
    if not places or not all(place in _WILDCARDS or is_word(place) or _is_class(place) for place in places):
        remedy = "use letters, _ for any one letter, * for any run of them, and [sz] or [^aeiou] for a choice"
        raise InputError(f'"{pattern}" is not a pattern', remedy=remedy)
    # Each part between stars is taken where it first fits and never retried, which keeps the time linear.
    first, *others = "".join(map(_expression, places)).split("*")
    middle = "".join(f"(?>.*?{part})" for part in others[:-1])
    found = words.matching(first + middle + (f".*{others[-1]}" if others else ""))
    fixed = "".join(place for place in places if len(place) == 1)
    ids = map(words.find, found if letters is None else _spelled_from(found, letters, fixed))
    return sorted((word for word in ids if word >= 0), key=words.is_offensive)


def _is_class(place: str) -> bool:
    """Whether `place` is a choice of letters and rising ranges, such as [sz], [^aeiou] or [a-m]."""
    parts = re.findall(r".-.|.", place[1:-1].removeprefix("^").removeprefix("!"), re.DOTALL)
    return bool(parts) and all(is_word(part[::2]) and part[0] <= part[-1] for part in parts)


def _expression(place: str) -> str:
    if place.startswith(("[^", "[!")):
        return f"[^\\n{place[2:].removeprefix('!')}"  # The words are the lines of one text.
    return "." if place in _WILDCARDS and place != "*" else place


def _spelled_from(words: list[str], letters: str, pattern: str) -> Iterator[str]:
    """Each letter is one tile and each wildcard a blank. The pattern's own letters are already on the board."""
    blanks = sum(letter in _WILDCARDS for letter in letters)
    tiles = Counter(letters + pattern)
    for word in words:
        if len(word) <= len(letters) + len(pattern) and (Counter(word) - tiles).total() <= blanks:
            yield word


def near_spellings(words: WordList, typed: str, most: int = 3) -> list[str]:
    """The inoffensive words one slip away from `typed`: swapped letters first, then by familiarity."""
    near: list[int] = []
    for group in slips(typed, words.letters):
        found = {words.find(spelling) for spelling in group if spelling != typed} - {-1, *near}
        near += sorted(word for word in found if not words.is_offensive(word))
    return [words.word(word) for word in near[:most]]
