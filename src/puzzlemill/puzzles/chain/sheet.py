"""New chains on paper."""

from collections.abc import Iterable, Iterator

from puzzlemill.front.sheet import Item, arrows, column
from puzzlemill.puzzles.chain.generate import ChainPuzzle

_RULES = "Each word makes a phrase or compound with the one below it. Any letters shown begin the missing word."


def chain_items(puzzles: Iterable[ChainPuzzle], **_: object) -> Iterator[Item]:
    """Each hidden word is a line that begins with its hint."""
    for puzzle in puzzles:
        lines = column(puzzle.start, [hint.removesuffix(".") for hint in puzzle.hints], puzzle.end)
        yield Item("column", "Chain Reaction", _RULES, lines, arrows(puzzle.solution))


DRAWERS = {ChainPuzzle: chain_items}
