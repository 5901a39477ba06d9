"""New hives: filled from the ring index, and kept only if they have exactly one solution."""

import random
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.kinds.variety import Run
from puzzlemill.puzzles.hive.fill import Filler, Placed
from puzzlemill.puzzles.hive.geometry import USUAL_ROWS, Shape
from puzzlemill.puzzles.hive.index import RingIndex
from puzzlemill.puzzles.hive.puzzle import Given, Puzzle
from puzzlemill.puzzles.hive.search import HiveSearch
from puzzlemill.puzzles.hive.solve import Hex, hexes_of
from puzzlemill.text.letters import Letters, with_final_form

_WIDTHS = [4] * 20 + [16] * 20 + [64] * 20  # How many partial hives each attempt at a puzzle carries along.
_LARGEST_FAMILIAR = 40  # Hexes. A few thousand words barely fill the inside of a hive, so a larger one needs more.
_GIVENS = 9  # The most hexes of one filled hive to try as the given one, in search of a difficulty.
_UNGRADED = 200  # Filled hives in a row of other difficulties, after which the shape is taken to have none of this.
# Wrong placements for each hex that the solver makes in proving a puzzle. Five published hives have 0.08 to 0.9.
_DIFFICULTIES = ((0.08, "easy"), (0.3, "medium"), (float("inf"), "hard"))


class HivePuzzle(NamedTuple):
    """A new hive. `dead_ends` are the wrong placements that a solver meets in proving its one solution."""

    puzzle: str  # The text of a hive file.
    solution: tuple[Hex, ...]
    difficulty: str
    dead_ends: int
    rows: tuple[int, ...] = USUAL_ROWS
    bank: tuple[str, ...] = ()
    given: tuple[Hex, ...] = ()
    language: str | None = None  # Its tag, if the language has capitals of its own.


class Wanted(NamedTuple):
    """The puzzles that were asked for."""

    shape: Shape
    difficulty: str | None
    avoid: Collection[str]
    letters: Letters


def puzzles(index: RingIndex, wanted: Wanted, run: Run, rng: random.Random, deadline: Deadline) -> Iterator[HivePuzzle]:
    """Puzzles with different sets of words, for as long as they turn up and time lasts."""
    size, seen = len(wanted.shape.cells), set[frozenset[str]]()
    pool = index.familiar if size <= _LARGEST_FAMILIAR else index.usable
    filler, failures, ungraded = Filler(index, pool, wanted.shape, rng), 0, 0
    while pool.size >= size and failures < len(_WIDTHS) and ungraded < _UNGRADED and not deadline.has_passed():
        barred = {*map(wanted.letters.fold, run.worn()), *wanted.avoid}
        placed = filler.fill(_WIDTHS[failures] * (1 + size // 80), barred, deadline)
        failures += 1
        if placed is None or (words := frozenset(word for word, _ in placed)) in seen:
            continue
        for puzzle in _ways_to_set(placed, wanted, rng, deadline):
            failures = 0
            if wanted.difficulty in (None, puzzle.difficulty):
                run.add(puzzle)
                seen.add(words)
                ungraded = 0
                yield puzzle
                break
        else:
            ungraded += 1


def _ways_to_set(
    placed: Sequence[Placed], wanted: Wanted, rng: random.Random, deadline: Deadline
) -> Iterator[HivePuzzle]:
    """The puzzles that a filled hive makes with one word or another given, until one has a second solution."""
    shape, size, letters = wanted.shape, len(placed), wanted.letters
    middle = range(size // 3, size - size // 3)  # There a hex has the most neighbours to start from.
    for hex in rng.sample(middle, min(_GIVENS, len(middle))):
        word, turn = placed[hex]
        puzzle = Puzzle(
            shape, (Given(hex, word, (turn,)),), tuple(sorted(other for other, _ in placed if other != word))
        )
        if not (made := graded(puzzle, letters, deadline)):
            return
        yield made


def graded(puzzle: Puzzle, letters: Letters, deadline: Deadline) -> HivePuzzle | None:
    """A hive with its solution and its grade, if in time it proves to have just one."""
    search, size = HiveSearch(puzzle, deadline), len(puzzle.shape.cells)
    try:
        first, *others = islice(search.fillings(search.start()), 2)
    except TimeoutError:
        return None
    if others:
        return None
    dead_ends, solution = search.placements - size, hexes_of(search, first)
    difficulty = next(name for most, name in _DIFFICULTIES if dead_ends / size < most)
    text, bank = f"# Difficulty: {difficulty}\n{puzzle.text(letters)}", tuple(map(with_final_form, puzzle.bank))
    given = tuple(solution[each.hex] for each in puzzle.givens)
    return HivePuzzle(text, solution, difficulty, dead_ends, puzzle.shape.rows, bank, given, letters.odd_language())
