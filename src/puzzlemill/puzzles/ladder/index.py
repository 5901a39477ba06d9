"""A view of one ladder index: the words of one length, or of all lengths, and the moves between them."""

from functools import cache

from puzzlemill.lexicon.index import WordList
from puzzlemill.puzzles.ladder.kernel import Graph, Move
from puzzlemill.store.folder import Index

Moves = tuple[str, ...]  # Some of MOVES, in that order.

BUILDER = f"{__package__}.build"
MOVES = ("change", "add", "remove", "anagram")
SAME_LENGTH: Moves = ("change", "anagram")
CHANGE: Moves = ("change",)  # The classic rule.
# The largest set of words that the four moves connect. No ladder leaves it, and it is a fraction of the whole to load.
MAINLAND_INDEX = "ladder/mainland.pickle"
_UNDONE_BY = {"change": "change", "add": "remove", "remove": "add", "anagram": "anagram"}


@cache
def index_name(length: int | None) -> str:
    """The index of the words of one length, or for None of all. A ladder needs all only to add or remove letters."""
    return "ladder/all.pickle" if length is None else f"ladder/{length:02}.pickle"


@cache
def undoing(moves: Moves) -> Moves:
    """The moves that climb the same ladders the other way."""
    return tuple(move for move in MOVES if _UNDONE_BY[move] in moves)


class LadderIndex(WordList):
    """Words, and a graph over them for any mix of the moves that the index holds."""

    def __init__(self, index: Index) -> None:
        super().__init__(index)
        by_length = "component_sizes" in index
        self._moves = {move: Move(self.size, *index[move]) for move in (SAME_LENGTH if by_length else MOVES)}
        self._graphs: dict[Moves, Graph] = {}
        # How many words each one reaches by changes alone through every tier, itself included.
        self.component_sizes = memoryview(index["component_sizes"]).cast("I") if by_length else None
        if self.component_sizes is not None and len(self.component_sizes) != self.size:
            raise ValueError("the arrays of a ladder index differ in size")

    def graph(self, moves: Moves) -> Graph:
        """The graph in which `moves` are allowed."""
        if moves not in self._graphs:
            forward, backward = ([self._moves[move] for move in way] for way in (moves, undoing(moves)))
            self._graphs[moves] = Graph(self.size, forward, backward)
        return self._graphs[moves]
