"""The pairs that a chain may use: the built index, with the user's own pairs laid over it."""

from collections.abc import Iterable

from puzzlemill.lexicon.index import WordList
from puzzlemill.store.folder import Index
from puzzlemill.text.pairs import Pair

Strength = int  # In hundredths, so that sums compare exactly.

INDEX = "chain/pairs.pickle"
OWN_STRENGTH: Strength = 700  # Above that of any built pair.


class _Rows:
    """Compressed sparse rows: word w is paired with words[offsets[w]:offsets[w + 1]], as strongly as `strengths`."""

    def __init__(self, size: int, offsets: bytes, words: bytes, strengths: bytes) -> None:
        self.offsets, self.words, self.strengths = (memoryview(data).cast("I") for data in (offsets, words, strengths))
        if (
            len(self.offsets) != size + 1
            or len(self.words) != len(self.strengths)
            or max(self.words, default=-1) >= size
        ):
            raise ValueError("the arrays of a chain index differ in size")


class ChainIndex(WordList):
    """The words of the built pairs, and each one's children and parents."""

    def __init__(self, index: Index) -> None:
        super().__init__(index)
        self._rows = {side: _Rows(self.size, *index[side]) for side in ("children", "parents")}

    def paired(self, word: str, side: str) -> dict[str, Strength]:
        """The "children" or "parents" of `word`."""
        if (at := self.find(word)) < 0:
            return {}
        rows = self._rows[side]
        span = slice(rows.offsets[at], rows.offsets[at + 1])
        return dict(zip(map(self.word, rows.words[span]), rows.strengths[span], strict=True))


class Pairs:
    """The pairs of `index`, if there is one, and the user's `own`, which outrank them."""

    def __init__(self, index: ChainIndex | None, own: Iterable[Pair]) -> None:
        self._index = index
        self._own: dict[str, dict[str, dict[str, Strength]]] = {"children": {}, "parents": {}}
        self._merged: dict[tuple[str, str], dict[str, Strength]] = {}
        for parent, child in own:
            self._own["children"].setdefault(parent, {})[child] = OWN_STRENGTH
            self._own["parents"].setdefault(child, {})[parent] = OWN_STRENGTH

    def __contains__(self, word: str) -> bool:
        return bool(self.children(word) or self.parents(word))

    def children(self, word: str) -> dict[str, Strength]:
        """The words that follow `word` in a phrase."""
        return self._paired(word, "children")

    def parents(self, word: str) -> dict[str, Strength]:
        """The words that `word` follows in a phrase."""
        return self._paired(word, "parents")

    def own_words(self) -> list[str]:
        """Every word of the user's pairs."""
        return sorted({*self._own["children"], *self._own["parents"]})

    def _paired(self, word: str, side: str) -> dict[str, Strength]:
        if (word, side) not in self._merged:
            built = self._index.paired(word, side) if self._index else {}
            self._merged[word, side] = built | self._own[side].get(word, {})
        return self._merged[word, side]
