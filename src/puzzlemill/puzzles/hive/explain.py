"""Explanations: the next word that is forced, and why a hive has no solution."""

from collections import Counter
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.hive.geometry import TURNS, Shape, ring_of
from puzzlemill.puzzles.hive.puzzle import Puzzle
from puzzlemill.puzzles.hive.search import EMPTY, Filling, Search, State, each_option
from puzzlemill.puzzles.hive.solve import OUT_OF_TIME, Hex, HiveResult, checked_search, hex_of, hexes_of
from puzzlemill.text.wording import counted, listed

_SECONDS = 5  # For the fullest partial hive. One mistyped word takes a few milliseconds.
_COMPARED = 2000  # Equally full hives among which the likeliest is sought.


class HiveHint(NamedTuple):
    """The next forced word. If there is none, `hex` is None and `why` says so."""

    hex: Hex | None
    why: str
    given: tuple[Hex, ...]  # What lay in place before it.
    rows: tuple[int, ...]


def hint(puzzle: Puzzle, deadline: Deadline) -> HiveHint:
    """The placement that every solution has, in the hex that has the fewest ways to be filled."""
    search = checked_search(puzzle, deadline)
    state = search.start()
    for hex, _, turns in puzzle.givens:
        if len(turns) == 1 and (options := search.options(state, hex)):
            state = search.placed(state, hex, options.bit_length() - 1)
    placed, rows = hexes_of(search, state.filling), puzzle.shape.rows
    forced: dict[int, int] | None = None
    try:
        for filling in search.fillings(state):
            so_far: dict[int, int] = {hex: filling[hex] for hex in state.waiting} if forced is None else forced
            forced = {hex: option for hex, option in so_far.items() if option == filling[hex]}
            if not forced:
                break
    except TimeoutError:
        why = OUT_OF_TIME if forced is None else "time ran out before any word proved forced"
        return HiveHint(None, why, placed, rows)
    if forced is None:
        return HiveHint(None, str(no_solution(puzzle, deadline).reason), placed, rows)
    if not forced:
        differing = "no word is forced: the solutions differ in every hex that is left"
        why = differing if state.waiting else "every hex is given"
        return HiveHint(None, why, placed, rows)
    hex = min(forced, key=lambda hex: (search.options(state, hex).bit_count(), hex))
    return HiveHint(hex_of(search, hex, forced[hex]), _why_forced(search, state, hex, forced[hex]), placed, rows)


def _why_forced(search: Search, state: State, hex: int, option: int) -> str:
    letters = _letters(search, state.filling)
    known = "".join(letters.get(cell, "_") for cell in search.shape.cells[hex])
    letters_there = f"reads {known} clockwise from the top" if known.strip("_") else "has no letter yet"
    there = f"hex {hex + 1} {letters_there}"
    others = [other for other in each_option(search.options(state, hex)) if other != option]
    if not others:
        return f"{there}, and no other word or way round fits that"
    next_hexes = (search.tightest(search.placed(state, hex, other)) for other in others if len(state.waiting) > 1)
    stuck = {blocked + 1 for blocked, options in next_hexes if not options}
    at_once = f", some at once, with nothing to fit hex {listed(list(map(str, sorted(stuck))), 'or')}" if stuck else ""
    return f"{there}; {counted(len(others), 'other way')} would fit there, but no solution follows from any{at_once}"


def no_solution(puzzle: Puzzle, deadline: Deadline) -> HiveResult:
    """The result for a hive with no solution: the fullest partial hive whose unused words come nearest to fitting."""
    search, fillings = Search(puzzle, deadline.at_most(_SECONDS)), list[Filling]()
    with suppress(TimeoutError):
        for gaps in range(1, len(puzzle.shape.cells) + 1):
            for filling in islice(search.fillings(search.start(gaps)), _COMPARED):
                fillings.append(filling)
            if fillings:
                break
    # Without the time to be sure of the fullest, the first that the search comes to will do.
    fillings = fillings or [next(Search(puzzle, Deadline(None)).fillings(search.start(len(puzzle.shape.cells))))]
    ranked = sorted((_misfit(puzzle, search, filling), filling) for filling in fillings)
    misfit, best = ranked[0]
    left = _left_over(puzzle, search, best)
    reason = f"the hive has no solution: {_fault(puzzle, search, best)}"
    # A wrong letter in a cell that only two words share may be in either.
    as_near = (filling for other, filling in ranked if other[0] == misfit[0])
    rivals = (filling for filling in as_near if _left_over(puzzle, search, filling) != left)
    if len(left) == 1 and (rival := next(rivals, None)):
        reason += f"; or else {_fault(puzzle, search, rival)}"
    return HiveResult(0, (), puzzle.shape.rows, True, reason, hexes_of(search, best), tuple(left))


def _fault(puzzle: Puzzle, search: Search, filling: Filling) -> str:
    left, needs = _left_over(puzzle, search, filling), _needs(puzzle.shape, filling, _letters(search, filling))
    words = listed([f'"{word}"' for word in left[:6]] + [f"{len(left) - 6} more"] * (len(left) > 6))
    where = listed([f"hex {hex + 1} needs {needed}" for hex, needed in needs.items()]) + ", clockwise from the top"
    return f"{words} {'is' if len(left) == 1 else 'are'} left over" + (f", and {where}" if len(needs) <= 6 else "")


def _letters(search: Search, filling: Filling) -> dict[int, str]:
    rings = ((search.shape.cells[hex.number - 1], hex.ring) for hex in hexes_of(search, filling))
    return {cell: letter for cells, ring in rings for cell, letter in zip(cells, ring, strict=True)}


def _needs(shape: Shape, filling: Filling, letters: dict[int, str]) -> dict[int, str]:
    empty = (hex for hex, option in enumerate(filling) if option == EMPTY)
    return {hex: "".join(letters.get(cell, "_") for cell in shape.cells[hex]) for hex in empty}


def _left_over(puzzle: Puzzle, search: Search, filling: Filling) -> list[str]:
    used = Counter(search.spelled(option)[0] for option in filling if option != EMPTY)
    return list((Counter([*puzzle.bank, *(given.word for given in puzzle.givens)]) - used).elements())


def _misfit(puzzle: Puzzle, search: Search, filling: Filling) -> tuple[int, int]:
    """How many letters must change for the unused words to fit, and how common they are. A typo is a rare letter."""
    left, turns = _left_over(puzzle, search, filling)[:6], {given.hex: given.turns for given in puzzle.givens}
    every_letter, wrong = "".join(search.words), []
    for hex, needed in islice(_needs(puzzle.shape, filling, _letters(search, filling)).items(), 6):
        rings = (ring_of(word, turn) for word in left for turn in turns.get(hex, TURNS))
        pairings = (zip(needed, ring, strict=True) for ring in rings)
        ways = ([letter for wanted, letter in pairs if wanted not in ("_", letter)] for pairs in pairings)
        nearest: list[str] = min(ways, key=len)
        wrong += nearest
    return len(wrong), sum(map(every_letter.count, wrong))
