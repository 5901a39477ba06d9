"""Views of the ladder indexes: the words of one length, or of one region, and the moves between them.

A region is a set of words that no move leads out of. Region 0 is the largest connected set, and the small sets are
gathered into the others. A ladder that adds or removes letters lies in one region, and loads a fraction of the whole.
"""

from functools import cache

from puzzlemill.lexicon.index import WordList
from puzzlemill.puzzles.ladder.kernel import Graph, Move
from puzzlemill.store.folder import Index

Moves = tuple[str, ...]  # Some of MOVES, in that order.

BUILDER = f"{__package__}.build"
MOVES = ("change", "add", "remove", "anagram")
SAME_LENGTH: Moves = ("change", "anagram")
CHANGE: Moves = ("change",)  # The classic rule.
# The bits of a common word's role in new puzzles: it may be in one, may be its start or end, and is among the more
# frequent half of the common words of its length.
RUNG, END, FREQUENT = 1, 2, 4
_UNDONE_BY = {"change": "change", "add": "remove", "remove": "add", "anagram": "anagram"}


@cache
def length_index(length: int) -> str:
    """The name of the index of the words of one length."""
    return f"ladder/{length:02}.pickle"


def region_index(region: int) -> str:
    """The name of the index of one region."""
    return f"ladder/region{region:02}.pickle"


@cache
def undoing(moves: Moves) -> Moves:
    """The moves that climb the same ladders the other way."""
    return tuple(move for move in MOVES if _UNDONE_BY[move] in moves)


class LadderIndex(WordList):
    """Words, and a graph over them for any mix of the moves that the index holds."""

    def __init__(self, index: Index) -> None:
        super().__init__(index)
        self._moves = {move: Move(self.size, *index[move]) for move in MOVES if move in SAME_LENGTH or move in index}
        self._graphs: dict[Moves, Graph] = {}
        self.roles = bytes(index["roles"])
        if len(self.roles) != self.tier_ends["common"]:
            raise ValueError("the arrays of a ladder index differ in size")

    def graph(self, moves: Moves) -> Graph:
        """The graph in which `moves` are allowed."""
        if moves not in self._graphs:
            forward, backward = ([self._moves[move] for move in way] for way in (moves, undoing(moves)))
            self._graphs[moves] = Graph(self.size, forward, backward)
        return self._graphs[moves]


class LengthIndex(LadderIndex):
    """The words of one length."""

    def __init__(self, index: Index) -> None:
        super().__init__(index)
        # How many words each one reaches by changes alone through every tier, itself included.
        self.component_sizes = memoryview(index["component_sizes"]).cast("I")
        self.regions = memoryview(index["regions"]).cast("H")
        if not len(self.component_sizes) == len(self.regions) == self.size:
            raise ValueError("the arrays of a ladder index differ in size")
