"""Scoring a stream of boards on several threads, in order."""

import threading
from array import array
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import repeat
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.puzzles.grid.board import BLANK_TILE, HOLE, OTHER_SIGNS, Board, parse_board
from puzzlemill.puzzles.grid.index import GridIndex
from puzzlemill.puzzles.grid.rules import Rules
from puzzlemill.puzzles.grid.scoring.kernel import MOST_CELLS, ROW_END, UNKNOWN, Scorer
from puzzlemill.puzzles.grid.solve import solve


class GridScore(NamedTuple):
    """A board's score and its number of words; both are None, and `error` is set, for what is no board."""

    score: int | None
    total: int | None
    complete: bool = True
    error: str | None = None


class Scores(NamedTuple):
    """A run of boards. Nearly all are told by two numbers, without an object each; the rest are `unusual`."""

    boards: Sequence[str]
    scores: Sequence[int]
    totals: Sequence[int]
    unusual: dict[int, GridScore]  # By place among the boards.

    def each(self) -> list[GridScore]:
        """An object for every board."""
        plain = zip(self.scores, self.totals, repeat(True), repeat(None), strict=False)
        # A third of the time that calling the class takes.
        results = list(map(tuple.__new__, repeat(GridScore), plain))
        for at, result in self.unusual.items():
            results[at] = result
        return results


class Batch:
    """Scores boards by one set of rules. `timeout` is for each board."""

    def __init__(self, index: GridIndex, rules: Rules, spell: Callable[[str], str], timeout: float | None) -> None:
        self._index, self._rules, self._spell, self._timeout = index, rules, spell, timeout
        self._local, self._is_stopped = threading.local(), False
        # The characters that the kernel reads by itself. A line with any other goes through `parse_board`.
        plain = [HOLE, BLANK_TILE, *OTHER_SIGNS, *index.alphabet, *index.alphabet.upper(), *map(chr, range(97, 123))]
        self._meanings = array("Q", [UNKNOWN]) * (max(map(ord, plain)) + 1)
        self._meanings[ord("/")] = ROW_END
        for character in plain:
            tiles = parse_board(character, rules.plain_q, spell).tiles
            self._meanings[ord(character)] = index.code(tiles[0]) if len(tiles) == 1 else UNKNOWN

    def stream(self, runs: Iterable[Sequence[str]], threads: int) -> Iterator[Scores]:
        """The scores of each run. An empty run says that the next may be long in coming, so nothing is held back."""
        if threads == 1:
            yield from (self._scores(run) for run in runs if run)
            return
        pending: deque[Future[Scores]] = deque()
        pool = ThreadPoolExecutor(threads)
        try:
            for run in runs:
                if run:
                    pending.append(pool.submit(self._scores, run))
                while len(pending) > (2 * threads if run else 0):
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            self._is_stopped = True
            pool.shutdown(cancel_futures=True)

    def _scores(self, boards: Sequence[str]) -> Scores:
        if not hasattr(self._local, "scorer"):
            self._local.scorer = Scorer(self._index.trie, self._rules.points_table(), self._rules.tier)
        text = "\n".join(boards)
        if self._rules.straight or text.count("\n") >= len(boards):
            scores = totals = [-1] * len(boards)
        else:
            scores, totals = self._local.scorer.score_lines(text, self._meanings)
        left = (at for at, score in enumerate(scores) if score < 0 and not self._is_stopped) if -1 in scores else ()
        return Scores(boards, scores, totals, {at: self._score(boards[at]) for at in left})

    def _score(self, text: str) -> GridScore:
        try:
            return self._score_board(parse_board(text, self._rules.plain_q, self._spell))
        except InputError as error:
            return GridScore(None, None, False, str(error))

    def _score_board(self, board: Board) -> GridScore:
        if len(board.tiles) <= MOST_CELLS and not self._rules.straight:
            score, total = self._local.scorer.score(self._index.codes(board.tiles), board.columns)
            if score >= 0:
                return GridScore(score, total)
        deadline = Deadline(self._timeout)
        result = solve(
            self._index, board, self._rules, lambda: self._is_stopped or deadline.has_passed(), with_paths=False
        )
        return GridScore(result.score, result.total, result.complete)
