"""Tries of what a new board must not spell. A player would see a barred word even if the lexicon lacks it."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from puzzlemill.errors import NotBuiltError
from puzzlemill.lexicon.barred import configured_by, screen_of
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.lexicon.screening import shipped_entries
from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.puzzles.grid.index import (
    AWKWARD,
    AWKWARD_INDEX,
    BARRED,
    BUILDER,
    FRAGMENTS_INDEX,
    RARE_AND_AWKWARD,
    TRIE_INDEX,
    GridIndex,
    grid_index,
    listed_index,
)


def unfit_for_boggle(source: Lexicon, unscreened: bool) -> GridIndex:
    """The barred and the awkward words, each with its mark. Its tiles have the same codes as the lexicon's trie."""

    def make() -> GridIndex:
        trie = source.index(BUILDER, TRIE_INDEX, GridIndex)
        usual, rare = source.index(BUILDER, AWKWARD_INDEX, lambda index: [text.split() for text in index["tiers"]])
        marks = dict.fromkeys(usual, AWKWARD) | dict.fromkeys(rare, RARE_AND_AWKWARD)
        marks |= dict.fromkeys(_spelled_with(trie.alphabet, screen_of(source, unscreened).words), BARRED)
        counts = Counter(dict(zip(trie.alphabet, trie.shares, strict=True)))
        return GridIndex(grid_index(list(marks), marks.values(), counts))

    return source.kept(f"unfit for Boggle {unscreened}", make)


def unfit_for_filler(source: Lexicon, tiles: Iterable[str]) -> GridIndex:
    """The barred words, and the runs of letters that a reader would take amiss, as far as `tiles` can spell them."""
    letters = "".join(sorted(set("".join(tiles))))

    def make() -> GridIndex:
        runs = [*screen_of(source, unscreened=False).words, *shipped_entries("fragments", source.letters)]
        with suppress(NotBuiltError):
            if base := configured_by(source):
                runs += base.index(BUILDER, FRAGMENTS_INDEX, lambda index: index["text"].split())
        return listed_index(_spelled_with(letters, runs))

    return source.kept(f"unfit for filler {letters}", make)


def _spelled_with(letters: str, words: Iterable[str]) -> list[str]:
    known = set(letters)
    return [word for word in words if 0 < len(word) <= MAX_WORD_LENGTH and known.issuperset(word)]
