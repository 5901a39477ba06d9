"""Which words a generator must do without, for the words and the language that it was given."""

import warnings
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from puzzlemill.errors import InputWarning, NotBuiltError
from puzzlemill.lexicon.index import BUILDER, SCREEN_INDEX
from puzzlemill.lexicon.opening import Lexicon, ListedLexicon
from puzzlemill.lexicon.screening import BARRING, USUAL_LANGUAGE, Listing, shipped_entries, shipped_listings
from puzzlemill.store.folder import Index
from puzzlemill.text.letters import Letters


class Screen(NamedTuple):
    """The offensive and sensitive words and phrases: all that are listed, and all the others that a lexicon has."""

    words: frozenset[str] = frozenset()
    listings: tuple[Listing, ...] = ()  # One for each of BARRING, in turn.

    def including(self, lines: str) -> "Screen":
        """The screen for the words in `lines` too, which the lexicon need not have."""
        return self._replace(words=self.words.union(*(each.among(lines) for each in self.listings)))

    def slurs(self) -> set[str]:
        """What no puzzle's letters may spell: the offensive words, and the roots that make a compound offensive."""
        offensive = self.listings[:: len(BARRING)]
        return {word.replace("*", "") for each in offensive for word in (*each.words, *each.roots)}


class _Stored:
    """A view of a lexicon's screen index."""

    def __init__(self, index: Index) -> None:
        self.language: str = index["language"] or USUAL_LANGUAGE
        self.allowed: list[list[str]] = index["allowed"]
        self.own, self.shipped = (list(map(_unpacked, index[whose])) for whose in ("own", "shipped"))


def _unpacked(parts: list[str]) -> Listing:
    words, roots, spared = (part.splitlines() for part in parts)
    return Listing(frozenset(words), tuple(roots), frozenset(spared))


def screen_of(source: Lexicon, unscreened: bool) -> Screen:
    """The screen of a lexicon or a list: that of its language, with what config.yaml adds and allows."""
    return Screen() if unscreened else source.kept("screen", lambda: _screen(source))


def rude_words(source: Lexicon, screen: Screen) -> set[str]:
    """What a reader must not come upon among a puzzle's letters. It is nothing, where the puzzle is unscreened."""
    if not screen.listings:
        return set()
    return source.kept("rude", lambda: screen.slurs().union(shipped_entries("fragments", source.letters)))


def is_read_round(ring: str, words: set[str]) -> bool:
    """Whether one of `words`, of three letters or more, can be read round a `ring` of letters, either way."""
    places = [(start, start + length) for start in range(len(ring)) for length in range(3, len(ring) + 1)]
    return any(text[start:end] in words for text in (ring * 2, ring[::-1] * 2) for start, end in places)


def language_screen(letters: Letters, words: Iterable[str], unscreened: bool) -> Screen:
    """The screen for `words` that come with no lexicon."""
    lines = "\n".join(words)
    return Screen() if unscreened else _joined(letters, _shipped(letters, lines, [(), ()])).including(lines)


def configured_by(source: Lexicon) -> Lexicon | None:
    """The built lexicon whose settings bear on `source`. For a list it is the one named, or `en` if that is built."""
    if not isinstance(source, ListedLexicon):
        return source
    with suppress(NotBuiltError):
        base = source.base()
        language = base.index(BUILDER, SCREEN_INDEX, _Stored).language
        return base if source.letters.alphabet or language == (source.letters.language or USUAL_LANGUAGE) else None
    return None


def _screen(source: Lexicon) -> Screen:
    letters, base = source.letters, configured_by(source)
    stored = base.index(BUILDER, SCREEN_INDEX, _Stored) if base else None
    if stored and stored.language == (letters.language or USUAL_LANGUAGE):
        screen = _joined(letters, stored.own + stored.shipped)
        return screen if base is source else screen.including(source.words().lines())
    lines = source.words().lines()
    shipped = _shipped(letters, lines, stored.allowed if stored else [(), ()])
    return _joined(letters, (stored.own if stored else []) + shipped).including(lines)


def _shipped(letters: Letters, lines: str, allowed: Sequence[Collection[str]]) -> list[Listing]:
    """The language's listings, without any accents that the words in `lines` do without."""
    return shipped_listings(letters._replace(alphabet=letters.alphabet or "".join(set(lines))), allowed)


def _joined(letters: Letters, listings: list[Listing]) -> Screen:
    screen = Screen(frozenset[str]().union(*(each.words for each in listings)), tuple(listings))
    if not screen.words:
        cause = f'there is no list of offensive words for the language "{letters.language}"'
        warnings.warn(InputWarning(cause, remedy="name one under offensive.lists in config.yaml"), stacklevel=2)
    return screen
