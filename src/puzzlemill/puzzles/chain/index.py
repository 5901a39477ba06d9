"""The pairs that a chain may use: the built index, with the user's own pairs and bans laid over it."""

from array import array
from collections.abc import Iterable
from itertools import chain, count
from typing import NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.lexicon.index import WordList
from puzzlemill.puzzles.chain.kernel import MOST_WORDS, REMOVED, Graph, edits_for, fitting
from puzzlemill.puzzles.chain.pair_rows import Pair
from puzzlemill.store.folder import Index
from puzzlemill.text.spelling import is_word


class Hint(NamedTuple):
    """A word's beginning, or all of it, with `_` for a letter that is not known."""

    pattern: str = ""
    is_whole: bool = False


def parse_hint(hint: str) -> Hint:
    """`sc` is a prefix, `s__o__` fixes the length too, and `can.` is the whole word."""
    letters = hint.removesuffix(".")
    if hint == "." or not all(mark in "_'-" or is_word(mark) for mark in letters):
        remedy = "Write sc for a beginning, s__o__ for a length, can. for a whole word"
        raise InputError(f'"{hint}" is not a hint', remedy=remedy)
    return Hint(letters, "_" in hint or hint.endswith("."))


Strength = int  # In hundredths, so that sums compare exactly.

BUILDER = f"{__package__}.build"
INDEX, STRONG_INDEX = "chain/pairs.pickle", "chain/strong.pickle"
TABLE = "chain/pairs.parquet"
OWN_STRENGTH: Strength = 700  # Above that of any built pair.
WEAK: Strength = 300  # A pair below this may well be no phrase. The fit puts one in twenty of a setter's links there.
ACCEPTED: Strength = 225  # The least strength of a pair that a player might accept.

_HINTS_KEPT = 200


def check_size(words: int) -> None:
    """Refuses more words than a graph can number."""
    if words > MOST_WORDS:
        raise InputError(f"these pairs have more than {MOST_WORDS:,} different words, the limit")


class ChainIndex(WordList):
    """The words of the built pairs, and each one's children."""

    def __init__(self, index: Index) -> None:
        super().__init__(index)
        self.text = self.lines()
        self.graph = Graph(*index["rows"])
        self.fitting: dict[Hint, bytearray] = {}  # Kept here for `Pairs`, since a collection asks day after day.
        self.trust = list(map(float, index.get("trust", ())))  # The weights of `slots.warning_signs`, if any.
        self.power = float(index.get("power", 1))  # To which the shares of a slot's words are raised.
        if not self.graph.size == self.size == self.text.count("\n"):
            raise ValueError("the arrays of a chain index differ in size")
        if not 0 < self.power < 10:
            raise ValueError("the power of a chain index is out of range")


class StrongPairs:
    """What new puzzles need of the built pairs."""

    def __init__(self, index: Index) -> None:
        self.pool = Graph(*index["pool"])  # The pairs that nearly any player knows, yet to be screened.
        self.accepted = Graph(*index["accepted"])  # All that a player might take for a phrase, the pool included.
        self.joints = [str(joint) for joint in index["joints"]]  # What may stand between the parts of a compound.


class Pairs:
    """The pairs of `index`, if there is one, less the `banned`; and the user's `own`, which outrank them all.

    Words are numbered as in the index, and the user's other words after those, alphabetically.
    """

    def __init__(self, index: ChainIndex | None, own: Iterable[Pair], banned: Iterable[Pair] = ()) -> None:
        self.index, self.own = index, list(own)
        self._first_extra = index.size if index else 0
        words = set(chain.from_iterable(self.own))
        ids = {word: number for word in words if (number := index.find(word)) >= 0} if index else {}
        self.extra = sorted(words - ids.keys())
        check_size(self._first_extra + len(self.extra))
        self._extra_ids = dict(zip(self.extra, count(self._first_extra)))
        ids = {**self._extra_ids, **ids}
        bans = list(banned)
        ids |= {word: self.find(word) for pair in bans for word in pair}
        self._edits = array("Q", edits_for(self.own, ids, OWN_STRENGTH)) + array("Q", edits_for(bans, ids, REMOVED))
        self.graph = self.laid_over(index.graph if index else None)
        self._lines = (index.text if index else "") + "\n".join([*self.extra, ""])
        self._fitting = index.fitting if index and not self.extra else {}

    def laid_over(self, built: Graph | None) -> Graph:
        """`built`, which numbers its words as the index does, with the user's pairs and bans."""
        if built is not None and not self._edits and built.size == self._first_extra:
            return built
        return (built or Graph(bytes(4), b"")).edited(self._first_extra + len(self.extra), self._edits)

    def find(self, word: str) -> int:
        """The number of `word`, or -1 if no pair ever had it."""
        return self._extra_ids.get(word, self.index.find(word) if self.index else -1)

    def word(self, number: int) -> str:
        """The word with this number."""
        if self.index and number < self._first_extra:
            return self.index.word(number)
        return self.extra[number - self._first_extra]

    def fitting(self, hint: Hint) -> bytearray:
        """A flag for each word: whether it fits `hint`. The caller must not change them."""
        if (flags := self._fitting.get(hint)) is None:
            if len(self._fitting) >= _HINTS_KEPT:
                self._fitting.clear()
            flags = fitting(self._lines, *hint) if hint.pattern else bytearray(b"\1") * self.graph.size
            self._fitting[hint] = flags
        return flags

    def children(self, word: str) -> dict[str, Strength]:
        """The words that follow `word` in a phrase, the strongest first."""
        children = self.graph.children(number) if (number := self.find(word)) >= 0 else []
        return {self.word(child): strength for child, strength in sorted(children, key=lambda each: -each[1])}
