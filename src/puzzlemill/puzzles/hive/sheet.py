"""New hives on paper."""

from collections.abc import Iterable, Iterator

from puzzlemill.front.sheet import Item, word_list
from puzzlemill.puzzles.hive.generate import HivePuzzle
from puzzlemill.puzzles.hive.puzzle import parse_puzzle
from puzzlemill.puzzles.hive.svg import hive_svg

_RULES = "Write each word round one number, starting in any circle and going either way. "
_RULES += "Neighbours share their letters."


def hive_items(puzzles: Iterable[HivePuzzle], **_: object) -> Iterator[Item]:
    """Each hive with its given words, and its bank."""
    for puzzle in puzzles:
        shape, givens, bank = parse_puzzle(puzzle.puzzle)
        problem = hive_svg(shape.rows, [puzzle.solution[given.hex] for given in givens]) + word_list(bank)
        classes = "picture large" if len(shape.centres) > 40 else "picture"
        yield Item(classes, "Bikupan", _RULES, problem, hive_svg(shape.rows, puzzle.solution))


DRAWERS = {HivePuzzle: hive_items}
