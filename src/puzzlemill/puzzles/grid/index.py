"""A view of the grid index: a trie, and the letters that its symbols stand for."""

from collections import Counter
from collections.abc import Iterable, Sequence

from puzzlemill.errors import InputError
from puzzlemill.puzzles.grid.board import BLANK_TILE, HOLE
from puzzlemill.puzzles.grid.kernel import BLANK, SYMBOLS, Trie, packed_trie
from puzzlemill.store.folder import Index

BUILDER = f"{__package__}.build"
MAX_GRID_ALPHABET = 248
TRIE_INDEX = "grid/trie.pickle"
AWKWARD_INDEX = "grid/awkward.pickle"  # Its "tiers" are the awkward words that are not rare, and those that are.
FRAGMENTS_INDEX = "grid/fragments.pickle"  # The runs of letters, words or not, that no filler may spell.
# The marks in a trie of unfit words. They stand where tiers would, so a search can stop at one.
BARRED, AWKWARD, RARE_AND_AWKWARD = 1, 2, 3  # A barred word is offensive or sensitive.

_ESCAPE = 31


class GridIndex:
    """Words to look for. `alphabet` has their letters, the commonest first, and `shares` how often each is used."""

    def __init__(self, index: Index) -> None:
        self.trie = Trie(index["nodes"])
        self.alphabet: str = index["alphabet"].strip()
        self.shares = [int(count) for count in index["shares"]]
        if len(self.shares) != len(self.alphabet) or len(self.alphabet) > MAX_GRID_ALPHABET:
            raise ValueError("the arrays of a grid index differ in size")
        self._codes = {HOLE: 0, BLANK_TILE: BLANK}

    def code(self, tile: str) -> int:
        """The kernels' number for a tile. A tile with a letter that no word has is as good as a hole."""
        if tile not in self._codes:
            symbols = [symbol for letter in tile for symbol in _symbols(self.alphabet.find(letter))]
            if not set(tile) <= set(self.alphabet):
                self._codes[tile] = 0
            elif len(symbols) > 11:
                raise InputError(f'the tile "{tile}" has too many rare letters for one tile')
            else:
                packed = sum(symbol << 5 * at for at, symbol in enumerate(symbols))
                self._codes[tile] = len(tile) | len(symbols) << 4 | packed << 8
        return self._codes[tile]

    def codes(self, tiles: Sequence[str]) -> list[int]:
        """The code of each of `tiles`."""
        return list(map({tile: self.code(tile) for tile in set(tiles)}.__getitem__, tiles))


def grid_index(words: Sequence[str], marks: Iterable[int], counts: Counter[str] | None = None) -> Index:
    """What a `GridIndex` views, for distinct `words` with the kernel's marks. `counts` are their letters'."""
    text = "\n".join(words)
    letters = sorted((counts or Counter("".join(words))).items(), key=lambda item: (-item[1], item[0]))
    if len(letters) > MAX_GRID_ALPHABET:
        limit = f"the limit for a grid is {MAX_GRID_ALPHABET}"
        raise InputError(f"the words use {len(letters):,} different letters, and {limit}")
    symbols = {letter: _symbols(at) for at, (letter, _) in enumerate(letters)}
    spelled = {ord(letter): bytes(SYMBOLS + each for each in symbols[letter]).decode() for letter in symbols}
    endings = [bytes([mark]) for mark in range(8)]
    lines = [line + endings[mark] for line, mark in zip(text.translate(spelled).encode().split(), marks, strict=True)]
    lines.sort()
    return {"nodes": packed_trie(lines), "alphabet": "".join(dict(letters)), "shares": list(dict(letters).values())}


def listed_index(words: Iterable[str]) -> GridIndex:
    """The index of a few words, made on the spot."""
    distinct = list(dict.fromkeys(words))
    return GridIndex(grid_index(distinct, [1] * len(distinct)))


def _symbols(letter: int) -> list[int]:
    return [_ESCAPE] * (letter // _ESCAPE) + [letter % _ESCAPE]
