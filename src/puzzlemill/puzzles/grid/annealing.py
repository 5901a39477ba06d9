"""The search for the highest-scoring Boggle board."""

import random
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from threading import Event

from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.grid.board import Board
from puzzlemill.puzzles.grid.dice import Die
from puzzlemill.puzzles.grid.index import BARRED, GridIndex
from puzzlemill.puzzles.grid.rules import Rules
from puzzlemill.puzzles.grid.scoring.kernel import Scorer

_HOT, _COLD = 0.03, 0.01  # For 16 cells, as shares of the score. One tile matters less on a larger board.


def annealed(
    index: GridIndex,
    unfit: GridIndex | None,
    rules: Rules,
    die: Die,
    rows: int,
    columns: int,
    rng: random.Random,
    threads: int,
    deadline: Deadline,
    progress: Callable[[str], object],
) -> list[Board]:
    """The best board of each of many runs from a random start, the highest first. Mirror images count once.

    None spells a word that is barred in `unfit`.
    """
    cells, faces, stopped = rows * columns, index.codes(die), Event()
    runs, steps = min(13_000 // cells**2, 64), 80 * cells**2
    stages = cells if cells <= 25 else steps // 200  # Each is a fraction of a second, so that a run can be ended.
    # About one run in six finds the best 4x4 board. Longer runs do better, but not by as much as they cost.
    starts = [random.Random(rng.getrandbits(64)) for _ in range(runs)]

    def run(rng: random.Random) -> tuple[int, list[int]]:
        scorer = Scorer(index.trie, rules.points_table(), rules.tier)
        censor = Scorer(unfit.trie, rules.visible().points_table(), BARRED) if unfit else None
        now = rng.choices(faces, k=cells)
        best = -1, now
        heats = [16 / cells * _HOT * (_COLD / _HOT) ** (stage / stages) for stage in range(stages + 1)]
        for stage in range(stages):
            hot, cold = heats[stage : stage + 2]
            seed = rng.getrandbits(64)
            now, tiles, score = scorer.anneal(now, columns, faces, seed, steps // stages, hot, cold, censor)
            best = max(best, (score, tiles))
            if stopped.is_set() or deadline.has_passed():
                break
        return best

    spelled, found = dict(zip(faces, die, strict=True)), {}
    pool = ThreadPoolExecutor(threads)
    try:
        for done, (score, tiles) in enumerate(pool.map(run, starts), 1):
            if score >= 0:
                found[_least_form(Board(columns, [spelled[tile] for tile in tiles]))] = score
            progress(f"run {done} of {runs}; best so far {max(found.values(), default=0):,}")
            if deadline.has_passed():
                break
    finally:
        stopped.set()
        pool.shutdown(cancel_futures=True)
    return sorted(found, key=lambda board: (-found[board], board.text(rules.plain_q)))


def _least_form(board: Board) -> Board:
    """The first in alphabetical order of a board's turned and mirrored forms."""
    rows = [tuple(row) for row in board.rows()]
    forms = [rows, list(zip(*rows, strict=True))] if len(rows) == board.columns else [rows]
    flips = product(forms, (1, -1), (1, -1))
    mirrored = (tuple(tile for row in form[::down] for tile in row[::across]) for form, down, across in flips)
    return Board(board.columns, min(mirrored))
