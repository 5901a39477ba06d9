"""Why a hive has no solution: the fullest hives that can be made, and the word that is most likely mistyped."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from math import log
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.hive.geometry import TURNS
from puzzlemill.puzzles.hive.puzzle import Given, Puzzle
from puzzlemill.puzzles.hive.search import EMPTY, Filling, HiveSearch
from puzzlemill.puzzles.hive.solve import NO_SOLUTION, HiveResult, hexes_of
from puzzlemill.puzzles.hive.typos import Dictionary, Typos, is_one_slip
from puzzlemill.text.letters import with_final_form
from puzzlemill.text.wording import listed

_SECONDS = 5  # For the fullest partial hive. One mistyped word takes a few milliseconds.
_COMPARED = 2000  # Equally full hives among which the likeliest is sought.
_NAMED = 6  # The most words left over, and empty hexes, that are weighed and named.
_RIVAL = log(1000)  # Another fault is named too, unless it is so many times less likely.


class _Fault(NamedTuple):
    """One way to account for there being no solution."""

    log_odds: float  # That the words left over are all mistyped.
    filling: Filling
    left_over: list[str]
    needs: dict[int, str]  # The ring that each empty hex needs, with _ for any letter.
    suspect: str
    meant: str

    def described(self) -> str:
        left = [f'"{with_final_form(word)}"' for word in self.left_over]
        words = listed(left[:_NAMED] + [f"{len(left) - _NAMED} more"] * (len(left) > _NAMED))
        where = listed([f"hex {hex + 1} needs {needed}" for hex, needed in self.needs.items()])
        needs = f", and {where}, clockwise from the top" if len(self.needs) <= _NAMED else ""
        return f"{words} {'is' if len(left) == 1 else 'are'} left over{needs}"


def no_solution(puzzle: Puzzle, dictionaries: Iterable[Dictionary], deadline: Deadline) -> HiveResult:
    """The result for a hive with no solution: the fullest partial hive whose unused words are the likeliest typos."""
    search = HiveSearch(puzzle, deadline.at_most(_SECONDS))
    words = [*puzzle.bank, *(given.word for given in puzzle.givens)]
    typos, fillings = Typos(words, dictionaries), _fullest(puzzle, search)
    faults = _faults(puzzle, search, fillings, typos, deadline.at_most(_SECONDS))
    best, *others = sorted(faults, key=lambda fault: -fault.log_odds)
    reason = f"{NO_SOLUTION}: {best.described()}"
    # A wrong letter in a cell that only two words share may be in either.
    rival = next((other for other in others if other.left_over != best.left_over), None)
    if len(best.left_over) == 1 and rival and best.log_odds - rival.log_odds < _RIVAL:
        reason += f"; or else {rival.described()}"
    left_over = tuple(map(with_final_form, best.left_over))
    result = HiveResult(0, (), puzzle.shape.rows, True, reason, hexes_of(search, best.filling), left_over)
    is_explained = len(left_over) == 1 and is_one_slip(best.suspect, best.meant) and best.log_odds > -log(1000)
    if not is_explained and (given := _misgiven(puzzle, deadline.at_most(1))):
        moved = f'but has one if "{with_final_form(given.word)}" does not lie in hex {given.hex + 1} as it is given'
        return result._replace(reason=f"{NO_SOLUTION}, {moved}")
    is_known = is_one_slip(best.suspect, best.meant) and best.meant in typos.dictionary
    return result._replace(
        suspect=with_final_form(best.suspect), meant=with_final_form(best.meant) if is_known else None
    )


def _fullest(puzzle: Puzzle, search: HiveSearch) -> list[Filling]:
    """Some of the fillings with the fewest empty hexes. Without the time to be sure of those, any one will do."""
    size, fillings = len(puzzle.shape.cells), list[Filling]()
    with suppress(TimeoutError):
        for gaps in range(1, size + 1):
            for filling in islice(search.fillings(search.start(gaps)), _COMPARED):
                fillings.append(filling)
            if fillings:
                break
    return fillings or [next(HiveSearch(puzzle, Deadline(None)).fillings(search.start(size)))]


def _faults(
    puzzle: Puzzle, search: HiveSearch, fillings: list[Filling], typos: Typos, deadline: Deadline
) -> Iterator[_Fault]:
    """The fault of each filling, until time is up."""
    words = Counter([*puzzle.bank, *(given.word for given in puzzle.givens)])
    givens, repairs = {given.hex: given for given in puzzle.givens}, cache(typos.repairs)
    for filling in fillings:
        left = list((words - Counter(search.spelled(option)[0] for option in filling if option != EMPTY)).elements())
        needs = {hex: search.needed(filling, hex) for hex, option in enumerate(filling) if option == EMPTY}
        odds: dict[str, dict[str, float]] = {}
        for word in left[:_NAMED]:
            for hex, needed in islice(needs.items(), _NAMED):
                turns = givens[hex].turns if hex in givens and givens[hex].word == word else TURNS
                odds.setdefault(word, {}).update(repairs(word, needed, turns))
        totals = {word: sum(ways.values()) for word, ways in odds.items()}
        suspect = max(totals, key=totals.__getitem__)
        meant = max(odds[suspect], key=odds[suspect].__getitem__)
        yield _Fault(sum(map(log, totals.values())), filling, left, needs, suspect, meant)
        if deadline.has_passed():
            return


def _misgiven(puzzle: Puzzle, deadline: Deadline) -> Given | None:
    """The last given word that leaves a solution once it is free to go anywhere, if one is found in time."""
    with suppress(TimeoutError):
        for given in reversed(puzzle.givens):
            others = tuple(other for other in puzzle.givens if other != given)
            if HiveSearch(Puzzle(puzzle.shape, others, (*puzzle.bank, given.word)), deadline).has_solution():
                return given
    return None
