"""New hives: filled from the ring index, and kept only if they have exactly one solution."""

import random
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.hive.fill import Filler
from puzzlemill.puzzles.hive.geometry import Shape
from puzzlemill.puzzles.hive.index import RingIndex
from puzzlemill.puzzles.hive.puzzle import Given, Puzzle
from puzzlemill.puzzles.hive.search import Search
from puzzlemill.puzzles.hive.solve import Hex, hexes_of

_WIDTHS = [4] * 20 + [16] * 20 + [64] * 20  # How many partial hives each attempt at a puzzle carries along.
_LARGEST_FAMILIAR = 40  # Hexes. A few thousand words barely fill the inside of a hive, so a larger one needs more.
# Wrong placements for each hex that the solver makes in proving a puzzle. Five published hives have 0.08 to 0.9.
_DIFFICULTIES = ((0.08, "easy"), (0.3, "medium"), (float("inf"), "hard"))


class HivePuzzle(NamedTuple):
    """A new hive. `dead_ends` are the wrong placements that a solver meets in proving its one solution."""

    puzzle: str  # The text of a hive file.
    solution: tuple[Hex, ...]
    difficulty: str
    dead_ends: int


def puzzles(index: RingIndex, shape: Shape, rng: random.Random, deadline: Deadline) -> Iterator[HivePuzzle]:
    """Different puzzles, for as long as they turn up and time lasts."""
    size, seen, failures = len(shape.cells), set(), 0
    count = index.familiar if size <= _LARGEST_FAMILIAR else len(index.words)
    filler = Filler(index, count, shape, rng)
    while count >= size and failures < len(_WIDTHS) and not deadline.has_passed():
        placed = filler.fill(_WIDTHS[failures] * (1 + size // 80), deadline)
        failures += 1
        if placed is None:
            continue
        hex = rng.choice(range(size // 3, size - size // 3))  # In the middle, it has the most neighbours to start from.
        word, turn = placed[hex]
        bank = sorted(other for other, _ in placed if other != word)
        puzzle = Puzzle(shape, (Given(hex, word, (turn,)),), tuple(bank))
        search = Search(puzzle, deadline)
        try:
            first, *others = islice(search.fillings(search.start()), 2)
        except TimeoutError:
            return
        if not others and puzzle[1:] not in seen:
            seen.add(puzzle[1:])
            dead_ends, failures = search.placements - size, 0
            difficulty = next(name for most, name in _DIFFICULTIES if dead_ends / size < most)
            text = f"# Difficulty: {difficulty}\n{puzzle.text()}"
            yield HivePuzzle(text, hexes_of(search, first), difficulty, dead_ends)
