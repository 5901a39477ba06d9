"""Finding the index that a ladder lies in, while loading as few others as can be."""

from typing import TYPE_CHECKING

from puzzlemill.puzzles.ladder.index import BUILDER, LadderIndex, LengthIndex, Moves, length_index, region_index
from puzzlemill.puzzles.ladder.moves import first_steps, spans_lengths

if TYPE_CHECKING:
    from puzzlemill.lexicon.opening import Lexicon


class Atlas:
    """The indexes of `lexicon` for ladders of these `moves`: one for each length, or else one for each region."""

    def __init__(self, lexicon: "Lexicon", moves: Moves) -> None:
        self.lexicon, self.moves, self._by_region = lexicon, moves, spans_lengths(moves)

    def of_length(self, length: int) -> LengthIndex | None:
        """The index of the words of one length, if there are any."""
        source, name = self.lexicon if self._by_region else self.lexicon.of_length(length), length_index(length)
        return source.index(BUILDER, name, LengthIndex) if source.has_index(BUILDER, name) else None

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

    def entered_from(self, start: str) -> list[LadderIndex]:
        """The indexes that a first move from `start` can lead into. It need not be in the word list."""
        if index := self.holding(start) if self._by_region else self.of_length(len(start)):
            return [index]
        near = filter(None, map(self.of_length, (len(start) - 1, len(start), len(start) + 1)))
        regions = {words.regions[word] for words in near for word in first_steps(words, start, self.moves)}
        return list(map(self._region, sorted(regions)))

    def _region(self, region: int) -> LadderIndex:
        return self.lexicon.index(BUILDER, region_index(region), LadderIndex)
