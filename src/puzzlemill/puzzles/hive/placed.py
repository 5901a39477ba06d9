"""The player's own words, which unlike the given ones may be wrong."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import islice

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.puzzles.hive.geometry import ring_of
from puzzlemill.puzzles.hive.puzzle import Given, Puzzle, parse_placement
from puzzlemill.puzzles.hive.search import Filling, HiveSearch
from puzzlemill.text.letters import Letters, with_final_form
from puzzlemill.text.spelling import slips
from puzzlemill.text.wording import did_you_mean

_COMPARED = 200  # Solutions among which to seek the one that is most like the player's hive.


def parse_placed(puzzle: Puzzle, texts: Iterable[str], letters: Letters) -> list[Given]:
    """The placements in `texts`, by hex. Each must be of a word of the bank, in a hex that is not given."""
    placed: dict[int, Given] = {}
    givens = {given.hex: given.word for given in puzzle.givens}
    for text in texts:
        own = parse_placement(text, len(puzzle.shape.cells), letters, "placed")
        if own.hex in givens:
            cause = f'hex {own.hex + 1} is given "{with_final_form(givens[own.hex])}", so no word can be placed there'
            raise InputError(cause, option="placed")
        if own.word not in puzzle.bank:
            near = {slip for group in slips(own.word, "".join(set("".join(puzzle.bank)))) for slip in group}
            meant = did_you_mean(sorted(map(with_final_form, near.intersection(puzzle.bank))))
            raise InputError(f'"{with_final_form(own.word)}" is not in the bank', remedy=meant, option="placed")
        if placed.setdefault(own.hex, own) != own:
            raise InputError(f"hex {own.hex + 1} is placed twice", option="placed")
    return sorted(placed.values())


def with_placed(puzzle: Puzzle, placed: Collection[Given]) -> Puzzle:
    """`puzzle` with the `placed` words taken from the bank and given."""
    bank = Counter(puzzle.bank) - Counter(own.word for own in placed)
    return Puzzle(puzzle.shape, tuple(sorted([*puzzle.givens, *placed])), tuple(bank.elements()))


def misplaced(puzzle: Puzzle, placed: Sequence[Given], deadline: Deadline) -> tuple[int, ...] | None:
    """The numbers of the hexes to empty so that the rest of `placed` lead to a solution; None if there is no solution.

    None of them could stay. Raises TimeoutError when time runs out.
    """
    if _is_solvable(puzzle, placed, deadline):
        return ()
    search = HiveSearch(puzzle, deadline)
    solutions = list(islice(search.fillings(search.start()), _COMPARED))
    if not solutions:
        return None
    right = max(([own for own in placed if _agrees(own, search, filling)] for filling in solutions), key=len)
    for own in placed if len(solutions) == _COMPARED else ():  # A solution that was not compared may keep more.
        if own not in right and _is_solvable(puzzle, [*right, own], deadline):
            right.append(own)
    return tuple(own.hex + 1 for own in placed if own not in right)


def _is_solvable(puzzle: Puzzle, placed: Collection[Given], deadline: Deadline) -> bool:
    is_in_bank = Counter(own.word for own in placed) <= Counter(puzzle.bank)
    return is_in_bank and HiveSearch(with_placed(puzzle, placed), deadline).has_solution()


def _agrees(own: Given, search: HiveSearch, filling: Filling) -> bool:
    word, turn = search.spelled(filling[own.hex])
    return word == own.word and any(ring_of(word, other) == ring_of(word, turn) for other in own.turns)
