"""What words mean, for `words show` and for the pages that publish a puzzle."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from puzzlemill.lexicon.index import BUILDER, MEANINGS_INDEX
from puzzlemill.lexicon.opening import Lexicon, ListedLexicon
from puzzlemill.store.folder import Index


class Meaning(NamedTuple):
    """What is known of a word beyond its spelling."""

    stem: str | None = None
    definition: str | None = None
    credit: str | None = None  # Whose definition it is, if its source says.


class Glossary(NamedTuple):
    """The definitions that may be published with a puzzle, by word, and the credits that they need."""

    definitions: dict[str, str]
    credits: list[str]


class _Meanings:
    """A view of the index. Each field has its different texts in a row, and for each word the number of one."""

    def __init__(self, index: Index) -> None:
        self._fields = [
            (index[name]["text"], memoryview(index[name]["ends"]).cast("I"), memoryview(index[name]["ids"]).cast("I"))
            for name in Meaning._fields
        ]

    def of(self, word: int) -> Meaning:
        spans = ((text, ends, ids[word] if ids else 0) for text, ends, ids in self._fields)
        return Meaning(*(text[ends[at - 1] : ends[at]].decode() if at else None for text, ends, at in spans))


def meaning_of(source: Lexicon, word: str) -> Meaning:
    """The meaning of a played `word`. What a list does not define, the lexicon that goes with it may."""
    found = source.words().find(word)
    is_known = found >= 0 and source.has_index(BUILDER, MEANINGS_INDEX)
    meaning = source.index(BUILDER, MEANINGS_INDEX, _Meanings).of(found) if is_known else Meaning()
    if meaning.definition or not isinstance(source, ListedLexicon):
        return meaning
    from puzzlemill.lexicon.barred import configured_by

    base = source.kept("base", lambda: configured_by(source))
    return meaning_of(base, word) if base else meaning


def glossary(source: Lexicon, words: Iterable[str], unscreened: bool = False) -> Glossary:
    """The definitions of `words`, but for those that have a word or phrase which no new puzzle may have."""
    from puzzlemill.lexicon.barred import screen_of

    meanings = {word: meaning_of(source, source.spell(word)) for word in words}
    said = {word: re.findall(r"[^\W\d_]+", source.spell(each.definition or "")) for word, each in meanings.items()}
    said = {word: [*parts, *map(" ".join, pairwise(parts))] for word, parts in said.items()}
    screen = screen_of(source, unscreened)
    lines = "\n".join(part for parts in said.values() for part in parts)
    barred = {part for listing in screen.listings for part in listing.among(lines)}
    fit = {word: meanings[word] for word, parts in said.items() if parts and barred.isdisjoint(parts)}
    credits = sorted({each.credit for each in fit.values() if each.credit})
    return Glossary({word: each.definition for word, each in fit.items() if each.definition}, credits)
