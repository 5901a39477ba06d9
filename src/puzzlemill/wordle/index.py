"""A view of the Wordle index of one word length."""

from puzzlemill.lexicon.index import WordList
from puzzlemill.store.folder import Index

WordSet = int  # Bit w is set if the word with id w is in it.


def index_name(length: int) -> str:
    """The index of the words of one length."""
    return f"wordle/{length:02}.pickle"


class WordleIndex(WordList):
    """Words, the set of them that has each letter at each position, and their order by frequency alone."""

    def __init__(self, index: Index) -> None:
        super().__init__(index)
        self._places: list[dict[str, bytes]] = index["places"]
        self.length = len(self._places)
        self.by_frequency = memoryview(index["by_frequency"]).cast("I")
        self.everything: WordSet = (1 << self.size) - 1
        bitsets = [bits for place in self._places for bits in place.values()]
        whole = all(isinstance(bits, bytes) and len(bits) == (self.size + 7) // 8 for bits in bitsets)
        if not whole or len(self.by_frequency) != self.size or max(self.by_frequency) >= self.size:
            raise ValueError("the arrays of a Wordle index differ in size")

    def with_letter_at(self, letter: str, position: int) -> WordSet:
        """The words that have `letter` at `position`."""
        return int.from_bytes(self._places[position].get(letter, b""), "little")

    def with_at_least(self, letter: str, times: int) -> WordSet:
        """The words that have `letter` at least `times` times."""
        having = [self.everything] + [0] * times  # having[n]: at least n times in the positions so far.
        for position in range(self.length):
            here = self.with_letter_at(letter, position)
            for n in range(times, 0, -1):
                having[n] |= having[n - 1] & here
        return having[times]
