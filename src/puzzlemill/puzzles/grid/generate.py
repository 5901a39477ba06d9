"""New Boggle boards: rolled, or annealed towards the highest score."""

import random
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from threading import Event
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.grid.board import Board
from puzzlemill.puzzles.grid.dice import Die
from puzzlemill.puzzles.grid.index import GridIndex
from puzzlemill.puzzles.grid.rules import Rules
from puzzlemill.puzzles.grid.scoring.kernel import MOST_CELLS, Scorer
from puzzlemill.puzzles.grid.solve import solve
from puzzlemill.text.tiers import TIERS

_CELLS_ROLLED = 4_000_000  # For one board, before its minimum is given up.
_HOT, _COLD = 0.03, 0.01  # For 16 cells, as shares of the score. One tile matters less on a larger board.


class GridPuzzle(NamedTuple):
    """A board, as `solve_grid` reads it, with its score and number of words."""

    board: str
    score: int
    total: int


def rolled(
    index: GridIndex,
    rules: Rules,
    dice: Sequence[Die],
    columns: int,
    min_words: int,
    rng: random.Random,
    deadline: Deadline,
) -> Iterator[GridPuzzle]:
    """Different boards that spell nothing offensive and at least `min_words` words, for as long as such turn up."""
    scorer, seen = Scorer(index.trie, rules.points_table(), rules.tier), set()
    rolls = 0
    while (rolls := rolls + 1) <= max(_CELLS_ROLLED // len(dice), 20) and not deadline.has_passed():
        placed = rng.sample(dice, len(dice))
        tiles = [rng.choice(die) for die in placed]
        board = Board(columns, tiles)
        can_be_scored = len(tiles) <= MOST_CELLS and not rules.straight
        if can_be_scored and 0 <= scorer.score(index.codes(tiles), columns)[1] < min_words:
            continue
        for _ in range(50):  # A die that helps to spell an offensive word is rolled again.
            found = solve(index, board, rules._replace(tier=len(TIERS), min_length=3), deadline.has_passed)
            if deadline.has_passed():
                return
            offensive = [path for word in found.words if word.offensive for path in word.paths]
            for row, column in map(rng.choice, offensive):
                tiles[row * columns + column] = rng.choice(placed[row * columns + column])
            if not offensive:
                result = solve(index, board, rules, deadline.has_passed, with_paths=False)
                if found.complete and result.complete and result.total >= min_words and tuple(tiles) not in seen:
                    seen.add(tuple(tiles))
                    rolls = 0
                    yield GridPuzzle(board.text(rules.plain_q), result.score, result.total)
                break


def annealed(
    index: GridIndex,
    rules: Rules,
    die: Die,
    rows: int,
    columns: int,
    rng: random.Random,
    threads: int,
    deadline: Deadline,
    progress: Callable[[str], object],
) -> list[GridPuzzle]:
    """The best board of each of many runs from a random start, the highest first. Mirror images count once."""
    cells, faces, stopped = rows * columns, index.codes(die), Event()
    runs, steps = min(13_000 // cells**2, 64), 80 * cells**2
    # About one run in six finds the best 4x4 board. Longer runs do better, but not by as much as they cost.
    starts = [random.Random(rng.getrandbits(64)) for _ in range(runs)]

    def run(rng: random.Random) -> tuple[int, list[int]]:
        scorer = Scorer(index.trie, rules.points_table(), rules.tier)
        now = rng.choices(faces, k=cells)
        best = 0, now
        heats = [16 / cells * _HOT * (_COLD / _HOT) ** (stage / cells) for stage in range(cells + 1)]
        for stage in range(cells):  # In stages, so that a run can be ended.
            hot, cold = heats[stage : stage + 2]
            now, tiles, score = scorer.anneal(now, columns, faces, rng.getrandbits(64), steps // cells, hot, cold)
            best = max(best, (score, tiles))
            if stopped.is_set() or deadline.has_passed():
                break
        return best

    spelled, found = dict(zip(faces, die, strict=True)), {}
    pool = ThreadPoolExecutor(threads)
    try:
        for done, (score, tiles) in enumerate(pool.map(run, starts), 1):
            found[_least_form(Board(columns, [spelled[tile] for tile in tiles]))] = score
            progress(f"run {done} of {runs}; best so far {max(found.values()):,}")
            if deadline.has_passed():
                break
    finally:
        stopped.set()
        pool.shutdown(cancel_futures=True)
    results = ((board, solve(index, board, rules, lambda: False, with_paths=False)) for board in found)
    puzzles = [GridPuzzle(board.text(rules.plain_q), result.score, result.total) for board, result in results]
    return sorted(puzzles, key=lambda puzzle: (-puzzle.score, puzzle.board))


def _least_form(board: Board) -> Board:
    """The first in alphabetical order of a board's turned and mirrored forms."""
    rows = [tuple(row) for row in board.rows()]
    forms = [rows, list(zip(*rows, strict=True))] if len(rows) == board.columns else [rows]
    flips = product(forms, (1, -1), (1, -1))
    mirrored = (tuple(tile for row in form[::down] for tile in row[::across]) for form, down, across in flips)
    return Board(board.columns, min(mirrored))
