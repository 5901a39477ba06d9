"""A tile holds a letter together with its signs, as in कि. In play, one private character stands for each such tile."""

from collections.abc import Iterable, Sequence
from typing import Any

from puzzlemill.errors import InputError
from puzzlemill.text.letters import graphemes

TILES_INDEX = "wordle/tiles.pickle"  # Only a user's list has it, and only if it has such tiles.
TILED = ".tiled"  # Ends the name of the index of a game that has them.

_FIRST, MOST_TILES = 0xE000, 6000  # Unicode has 6,400 private characters from there on. A guess may need a few more.


class Tiles:
    """The `clusters`, which are the tiles of several characters."""

    def __init__(self, clusters: Sequence[str]) -> None:
        self._codes = {cluster: chr(_FIRST + at) for at, cluster in enumerate(clusters)}

    def packed(self, word: str) -> str:
        """`word` with one character a tile."""
        if not self._codes:
            return word
        tiles = graphemes(word)
        return "".join(
            self._codes.setdefault(each, chr(_FIRST + len(self._codes))) if each[1:] else each for each in tiles
        )

    def unpacked(self, result: Any) -> Any:
        """The opposite, for every string in a `result` of tuples and lists."""
        table = {ord(code): cluster for cluster, code in self._codes.items()}

        def plain(value: Any) -> Any:
            if isinstance(value, list | tuple):
                return getattr(value, "_make", type(value))(map(plain, value))
            return value.translate(table) if isinstance(value, str) else value

        return plain(result) if table else result


def clusters_in(words: Iterable[str]) -> list[str]:
    """The tiles of several characters that `words` have."""
    clusters = sorted({tile for word in words if not word.isalpha() for tile in graphemes(word) if tile[1:]})
    if len(clusters) > MOST_TILES:
        cause = (
            f"the list has {len(clusters):,} different letters with signs, and the limit for Wordle is {MOST_TILES:,}"
        )
        raise InputError(cause)
    return clusters


def on_tiles(word: str, count: int | None = None) -> Sequence[str]:
    """A `word` that is shown, tile by tile. A built lexicon gives each sign a tile, which a known `count` reveals."""
    return word if len(word) == count else graphemes(word)
