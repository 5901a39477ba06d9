"""Every solution of a hive."""

from itertools import combinations
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.puzzles.hive.geometry import DIRECTIONS, SLOTS, ring_of
from puzzlemill.puzzles.hive.puzzle import Puzzle
from puzzlemill.puzzles.hive.search import EMPTY, Filling, Search, each_option

OUT_OF_TIME = "time ran out before any solution was found"


class Hex(NamedTuple):
    """A word in its place. `ring` reads clockwise from the top, and `slot` has the word's first letter."""

    number: int
    word: str
    ring: str
    slot: str
    direction: str


class HiveStep(NamedTuple):
    """A placement, and how many ways there were to fill its hex at that point."""

    hex: Hex
    choices: int


class HiveResult(NamedTuple):
    """A hive's solutions, each a `Hex` for every number. If there is none, `reason` says why."""

    total: int  # How many there are, however few are listed.
    solutions: tuple[tuple[Hex, ...], ...]
    rows: tuple[int, ...]
    complete: bool = True  # False if time ran out, so that there may be more.
    reason: str | None = None
    partial: tuple[Hex, ...] = ()  # With no solution: the fullest hive that can be made,
    left_over: tuple[str, ...] = ()  # and the words that it has no place for.
    steps: tuple[HiveStep, ...] = ()  # If asked for: the first solution, the most constrained hex first.


def hex_of(search: Search, hex: int, option: int) -> Hex:
    """An option in a hex, as a player sees it."""
    word, turn = search.spelled(option)
    return Hex(hex + 1, word, ring_of(word, turn), SLOTS[turn % 6], DIRECTIONS[turn // 6])


def hexes_of(search: Search, filling: Filling) -> tuple[Hex, ...]:
    """The filled hexes."""
    return tuple(hex_of(search, hex, option) for hex, option in enumerate(filling) if option != EMPTY)


def checked_search(puzzle: Puzzle, deadline: Deadline) -> Search:
    """The search of a puzzle whose givens do not clash with each other."""
    search = Search(puzzle, deadline)
    for one, other in combinations(puzzle.givens, 2):
        if not set(puzzle.shape.cells[one.hex]).isdisjoint(puzzle.shape.cells[other.hex]):
            start = search.start()
            ways = (search.placed(start, one.hex, option) for option in each_option(search.options(start, one.hex)))
            if not any(search.options(state, other.hex) for state in ways):
                both = " and ".join(f'"{given.word}" in hex {given.hex + 1}' for given in (one, other))
                raise InputError(f"the givens clash: {both} disagree on the letters that they share")
    return search


def solve(puzzle: Puzzle, limit: int | None, deadline: Deadline, with_steps: bool = False) -> HiveResult:
    """The first `limit` solutions, and how many there are. If there is none, `explain.no_solution` can say why."""
    search = checked_search(puzzle, deadline)
    kept: list[Filling] = []
    total, complete = 0, True
    try:
        for total, filling in enumerate(search.fillings(search.start()), 1):
            if limit is None or total <= max(limit, 1):
                kept.append(filling)
    except TimeoutError:
        complete = False
    steps = _steps(search, kept[0]) if with_steps and kept else ()
    solutions = tuple(hexes_of(search, filling) for filling in kept[:limit])
    reason = None if complete or total else OUT_OF_TIME
    return HiveResult(total, solutions, puzzle.shape.rows, complete, reason, steps=steps)


def _steps(search: Search, filling: Filling) -> tuple[HiveStep, ...]:
    state, steps = search.start(), []
    while state.waiting:
        hex, options = search.tightest(state)
        steps.append(HiveStep(hex_of(search, hex, filling[hex]), options.bit_count()))
        state = search.placed(state, hex, filling[hex])
    return tuple(steps)
