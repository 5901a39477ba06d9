"""The next word that is forced, and why."""

from typing import NamedTuple

from puzzlemill.puzzles.hive.answer import Question
from puzzlemill.puzzles.hive.search import HiveSearch, State, each_option
from puzzlemill.puzzles.hive.solve import NO_SOLUTION, OUT_OF_TIME, Hex, hex_of, hexes_of
from puzzlemill.text.wording import counted, listed


class HiveHint(NamedTuple):
    """The next forced word. If there is none, `hex` is None and `why` says so."""

    hex: Hex | None
    why: str
    given: tuple[Hex, ...]  # What lay in place before it.
    rows: tuple[int, ...]
    misplaced: tuple[int, ...] = ()  # These three are as in `HiveResult`.
    suspect: str | None = None
    meant: str | None = None


def hint(question: Question) -> HiveHint:
    """The placement that every solution has, in the hex that has the fewest ways to be filled."""
    puzzle, search = question.puzzle, HiveSearch(question.puzzle, question.deadline)
    state = search.start()
    for hex, _, turns in puzzle.givens:
        if len(turns) == 1 and (options := search.options(state, hex)):
            state = search.placed(state, hex, options.bit_length() - 1)
    placed, rows = hexes_of(search, state.filling), puzzle.shape.rows
    if setback := question.setback:
        return HiveHint(None, str(setback.reason), placed, rows, setback.misplaced)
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
        result = question.no_solution()  # Where a word is left over, its reason would give that word's hex away.
        why = NO_SOLUTION if result.suspect else str(result.reason)
        return HiveHint(None, why, placed, rows, (), result.suspect, result.meant)
    if not forced:
        differing = "no word is forced: the solutions differ in every hex that is left"
        why = differing if state.waiting else "the hive is solved" if question.has_placed else "every hex is given"
        return HiveHint(None, why, placed, rows)
    hex = min(forced, key=lambda hex: (search.options(state, hex).bit_count(), hex))
    return HiveHint(hex_of(search, hex, forced[hex]), _why_forced(search, state, hex, forced[hex]), placed, rows)


def _why_forced(search: HiveSearch, state: State, hex: int, option: int) -> str:
    known = search.needed(state.filling, hex)
    letters_there = f"reads {known} clockwise from the top" if known.strip("_") else "has no letter yet"
    there = f"hex {hex + 1} {letters_there}"
    others = [other for other in each_option(search.options(state, hex)) if other != option]
    if not others:
        return f"{there}, and no other word or way round fits that"
    next_hexes = (search.tightest(search.placed(state, hex, other)) for other in others if len(state.waiting) > 1)
    stuck = {blocked + 1 for blocked, options in next_hexes if not options}
    at_once = f", some at once, with nothing to fit hex {listed(list(map(str, sorted(stuck))), 'or')}" if stuck else ""
    return f"{there}; {counted(len(others), 'other way')} would fit there, but no solution follows from any{at_once}"
