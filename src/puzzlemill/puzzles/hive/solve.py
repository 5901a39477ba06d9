"""A hive's solutions as a player sees them."""

from functools import lru_cache
from typing import NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.puzzles.hive.geometry import DIRECTIONS, SLOTS, Turn, ring_of
from puzzlemill.puzzles.hive.puzzle import Given, Puzzle
from puzzlemill.puzzles.hive.search import EMPTY, Filling, HiveSearch
from puzzlemill.text.letters import with_final_form

NO_SOLUTION = "the hive has no solution"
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
    misplaced: tuple[int, ...] = ()  # The hexes in which the player has placed a wrong word, or turned one wrongly.
    suspect: str | None = None  # With no solution: the word that is most likely mistyped,
    meant: str | None = None  # and what it stands for, if a lexicon has that word.


def hex_of(search: HiveSearch, hex: int, option: int) -> Hex:
    """An option in a hex, as a player sees it."""
    return _hex(hex, *search.spelled(option))


@lru_cache(4096)  # Solutions differ in few hexes, so a long list of them can share most.
def _hex(hex: int, word: str, turn: Turn) -> Hex:
    return Hex(hex + 1, with_final_form(word), ring_of(word, turn), SLOTS[turn % 6], DIRECTIONS[turn // 6])


def hexes_of(search: HiveSearch, filling: Filling) -> tuple[Hex, ...]:
    """The filled hexes."""
    return tuple(hex_of(search, hex, option) for hex, option in enumerate(filling) if option != EMPTY)


def check_givens(puzzle: Puzzle) -> None:
    """Refuses neighbouring givens that cannot agree."""
    shape, givens = puzzle.shape, {given.hex: given for given in puzzle.givens}

    def letters_in(given: Given, cells: list[int]) -> set[tuple[str, ...]]:
        slots = [shape.cells[given.hex].index(cell) for cell in cells]
        return {tuple(ring_of(given.word, turn)[slot] for slot in slots) for turn in given.turns}

    for one in puzzle.givens:
        near = {hex for cell in shape.cells[one.hex] for hex, _ in shape.sharers[cell] if hex > one.hex}
        for other in (givens[hex] for hex in sorted(near) if hex in givens):
            shared = [cell for cell in shape.cells[one.hex] if cell in shape.cells[other.hex]]
            if letters_in(one, shared).isdisjoint(letters_in(other, shared)):
                both = " and ".join(f'"{with_final_form(given.word)}" in hex {given.hex + 1}' for given in (one, other))
                raise InputError(f"the givens clash: {both} disagree on the letters that they share")


def steps_to(search: HiveSearch, filling: Filling) -> tuple[HiveStep, ...]:
    """The placements of a solution, the most constrained hex first."""
    state, steps = search.start(), []
    while state.waiting:
        hex, options = search.tightest(state)
        steps.append(HiveStep(hex_of(search, hex, filling[hex]), options.bit_count()))
        state = search.placed(state, hex, filling[hex])
    return tuple(steps)
