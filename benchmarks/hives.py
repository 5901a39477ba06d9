"""All solutions of some hives, beside an OR-Tools CP-SAT table model; and the making of hives.

usage: hives.py HIVE_FILE ...
"""

import sys
from functools import partial
from time import perf_counter, process_time

from measure import CHECKOUT, describe_machine, median_seconds
from ortools.sat.python import cp_model

from puzzlemill import api
from puzzlemill.puzzles.hive.geometry import TURNS, ring_of
from puzzlemill.puzzles.hive.puzzle import parse_puzzle


class Collector(cp_model.CpSolverSolutionCallback):
    def __init__(self, cells: list[cp_model.IntVar], words: list[cp_model.IntVar]) -> None:
        super().__init__()
        self.variables, self.found = cells + words, set()

    def on_solution_callback(self) -> None:
        self.found.add(tuple(map(self.value, self.variables)))


def count_with_tables(text: str) -> int:
    """A variable for each cell's letter and each hex's word, and a table of the allowed rows for each hex."""
    shape, givens, bank = parse_puzzle(text)
    words = [*bank, *(given.word for given in givens)]
    codes = {letter: code for code, letter in enumerate(sorted(set("".join(words))))}

    def rows(number: int, turns: tuple[int, ...] | range) -> list[tuple[int, ...]]:
        return list({(number, *map(codes.get, ring_of(words[number], turn))) for turn in turns})

    free = [row for number in range(len(bank)) for row in rows(number, TURNS)]
    fixed = {given.hex: rows(number, given.turns) for number, given in enumerate(givens, len(bank))}
    model = cp_model.CpModel()
    cells = [model.new_int_var(0, len(codes) - 1, "") for _ in shape.points]
    chosen = [model.new_int_var(0, len(words) - 1, "") for _ in shape.cells]
    for hex, own in enumerate(shape.cells):
        model.add_allowed_assignments([chosen[hex], *(cells[cell] for cell in own)], fixed.get(hex, free))
    model.add_all_different(chosen)
    solver, collector = cp_model.CpSolver(), Collector(cells, chosen)
    solver.parameters.enumerate_all_solutions, solver.parameters.num_workers = True, 1
    solver.solve(model, collector)
    return len(collector.found)


def time_a_year(name: str) -> None:
    """A call for each day, after the days before, as a collection makes them. Each weekday has its difficulty."""
    lexicon, hives, began = api.open_lexicon(name, workspace=CHECKOUT), [], process_time()
    for day in range(365):
        difficulty = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")[day % 7]
        hives += api.new_hives(seed=day, lexicon=lexicon, difficulty=difficulty, after=hives[-30:])
    print(f"{len(hives)} hives in {name}: {(process_time() - began) / 365 * 1000:.0f} ms of CPU each")


def main(paths: list[str]) -> None:
    describe_machine()
    for path in paths:
        text = api.read_hive(path)
        assert api.solve_hive(text).total == count_with_tables(text)
        jobs = {"ours": partial(api.solve_hive, text, limit=None), "CP-SAT": partial(count_with_tables, text)}
        ours, theirs = median_seconds(jobs, rounds=15).values()
        print(
            f"{path.rpartition('/')[2]:14}{ours * 1000:7.2f} ms   CP-SAT{theirs * 1000:7.1f} ms{theirs / ours:6.0f} x"
        )
    time_a_year("en")
    time_a_year("sv")
    began = perf_counter()
    (large,) = api.new_hives(rows=[15, 14] * 8 + [15], seed=1, lexicon=api.open_lexicon("sv", workspace=CHECKOUT))
    made = perf_counter()
    assert api.solve_hive(large.puzzle).solutions == (large.solution,)
    print(
        f"{len(large.solution)} hexes: made in {made - began:.1f} s, solved in {(perf_counter() - made) * 1000:.0f} ms"
    )


if __name__ == "__main__":
    main(sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
