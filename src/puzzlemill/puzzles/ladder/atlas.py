"""Finding the index that a ladder lies in, while loading as few others as can be."""

from typing import TYPE_CHECKING

from puzzlemill.puzzles.ladder.index import BUILDER, LadderIndex, LengthIndex, Moves, length_index, region_index
from puzzlemill.puzzles.ladder.moves import spans_lengths

if TYPE_CHECKING:
    from puzzlemill.lexicon.opening import Lexicon


class Atlas:
    """The indexes of `lexicon` for ladders of these `moves`: one for each length, or else one for each region."""

    def __init__(self, lexicon: "Lexicon", moves: Moves) -> None:
        self.lexicon, self.moves, self._by_region = lexicon, moves, spans_lengths(moves)
        self._lengths: dict[int, LengthIndex] = lexicon.kept(moves, dict)

    def of_length(self, length: int) -> LengthIndex | None:
        """The index of the words of one length, if there are any."""
        if length not in self._lengths:
            source, name = self.lexicon if self._by_region else self.lexicon.of_length(length), length_index(length)
            if not source.has_index(BUILDER, name):
                return None
            self._lengths[length] = source.index(BUILDER, name, LengthIndex)
        return self._lengths[length]

    def has(self, word: str) -> bool:
        """Whether `word` is in the word list."""
        words = self.of_length(len(word))
        return words is not None and words.find(word) >= 0

    def holding(self, word: str) -> LadderIndex | None:
        """The index that has `word` and all that it leads to. None if it is not in the word list."""
        words = self.of_length(len(word))
        if words is None or (found := words.find(word)) < 0:
            return None
        return self._region(words.regions[found]) if self._by_region else words

    def cut_off(self, start: str, end: str) -> str | None:
        """If two words of the list lie in different regions, one that is not in the largest."""
        regions = {}
        for word in (start, end) if self._by_region else ():
            if (words := self.of_length(len(word))) and (found := words.find(word)) >= 0:
                regions[words.regions[found]] = word
        return regions[max(regions)] if len(regions) == 2 else None

    def _region(self, region: int) -> LadderIndex:
        return self.lexicon.index(BUILDER, region_index(region), LadderIndex)
