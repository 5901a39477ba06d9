"""Scoring a stream of boards on several threads, in order."""

import threading
from array import array
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import repeat
from string import ascii_letters
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.puzzles.grid.board import BLANK_TILE, HOLE, OTHER_SIGNS, Board
from puzzlemill.puzzles.grid.game import GridGame
from puzzlemill.puzzles.grid.index import GridIndex, listed_index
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
    """Scores boards by the rules of `game`. `timeout` is for each board, and at `end` the run in hand is cut short."""

    def __init__(self, game: GridGame, timeout: float | None, end: Deadline | None = None) -> None:
        self._game, self._timeout, self._end, self._is_stopped = game, timeout, end or Deadline(None), False
        self._scorer = _RunScorer(game, game.index)
        # A word to find that the lexicon lacks is counted, but earns nothing.
        words = set((game.wanted or {}).values())
        paid = sorted(word for word in words if not game.is_unlisted(word))
        self._paid_scorer = _RunScorer(game, listed_index(paid)) if len(paid) < len(words) else None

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
        scores, totals = self._scorer.score_lines(boards)
        if self._paid_scorer:
            paid = self._paid_scorer.score_lines(boards)[0]
            scores = list(map(min, scores, paid))  # Either may be -1.
        unusual: dict[int, GridScore] = {}
        for at in (at for at, score in enumerate(scores) if score < 0) if -1 in scores else ():
            if self._is_stopped or self._end.has_passed():
                return Scores(boards[:at], scores[:at], totals[:at], unusual)
            unusual[at] = self._score(boards[at])
        return Scores(boards, scores, totals, unusual)

    def _score(self, text: str) -> GridScore:
        deadline = Deadline(self._timeout)

        def should_stop() -> bool:
            return self._is_stopped or deadline.has_passed() or self._end.has_passed()

        try:
            board = self._game.board(text)
            result = self._scorer.score(board, should_stop)
            return (
                result._replace(score=self._paid_scorer.score(board, should_stop).score)
                if self._paid_scorer
                else result
            )
        except InputError as error:
            return GridScore(None, None, False, str(error))


class _RunScorer:
    """Scores boards by the words of `index`, with a kernel for each thread."""

    def __init__(self, game: GridGame, index: GridIndex) -> None:
        self._index, self._rules, self._local = index, game.rules, threading.local()
        # The characters that the kernel reads by itself. A line with any other goes through `parse_board`.
        letters = [letter for letter in index.alphabet + ascii_letters if letter.isalpha()]
        plain = [HOLE, BLANK_TILE, *OTHER_SIGNS, *letters, *map(game.letters.upper, letters)]
        self._meanings = array("Q", [UNKNOWN]) * (max(map(ord, plain)) + 1)
        self._meanings[ord("/")] = ROW_END
        for character in dict.fromkeys(plain):
            self._meanings[ord(character)] = index.code(game.board(character).tiles[0])

    def score_lines(self, boards: Sequence[str]) -> tuple[Sequence[int], Sequence[int]]:
        """The scores and the numbers of words. Both are -1 for a board that is left to `score`."""
        text = "\n".join(boards)
        if self._rules.straight or text.count("\n") >= len(boards):
            return [-1] * len(boards), [-1] * len(boards)
        return self._kernel().score_lines(text, self._meanings)

    def score(self, board: Board, should_stop: Callable[[], bool]) -> GridScore:
        """The score of any board."""
        if len(board.tiles) <= MOST_CELLS and not self._rules.straight:
            score, total = self._kernel().score(self._index.codes(board.tiles), board.columns)
            if score >= 0:
                return GridScore(score, total)
        result = solve(self._index, board, self._rules, should_stop, with_paths=False)
        return GridScore(result.score, result.total, result.complete)

    def _kernel(self) -> Scorer:
        if not hasattr(self._local, "kernel"):
            self._local.kernel = Scorer(self._index.trie, self._rules.points_table(), self._rules.tier)
        kernel: Scorer = self._local.kernel
        return kernel
