"""The guesses that compete for one set of answers, shared out among threads.

The winner is the guess with the least total that comes first in rank, so it does not depend on the threads.
"""

import threading
from collections.abc import Sequence

from puzzlemill.puzzles.wordle.strategy.kernel import IMPOSSIBLE
from puzzlemill.puzzles.wordle.strategy.tree import Grower, Node, Played

EVERY = IMPOSSIBLE  # As a number of guesses.

_SHARED = 64  # A set of fewer answers is one thread's work for a moment.
_LONGEST_RUN = 128  # Guesses that a thread takes at a time.


class Contest:
    """A contest for `words`, with `turns` left after the guesses `played`. Any number of threads may `run` it at once.

    `entrants` are the guesses to try, or how many of the most promising. If it `may_be_stopped`, `best` is at all times
    the tree of the best guess so far; else it is grown at the end.
    """

    def __init__(
        self, words: Sequence[int], played: Played, turns: int, entrants: Sequence[int] | int, may_be_stopped: bool
    ) -> None:
        self.words, self.played, self._turns = words, played, turns
        self._entrants, self._may_be_stopped = entrants, may_be_stopped
        self.best: Node | None = None
        self._score = IMPOSSIBLE, 0, False, 0  # The best's total, depth, whether it is shunned, and rank.
        self._options: tuple[Sequence[int], Sequence[int]] | None = None
        self._lock = threading.Lock()
        self.begin(0)

    def begin(self, count: int) -> None:
        """Starts over, on the first `count` guesses. The best so far stays until another beats it."""
        self._count, self.taken, self._running, self._options = count, 0, 0, None
        self._score = *self._score[:3], -1

    def size(self) -> int:
        """How many guesses there are to try, as far as is known."""
        return min(self._count, len(self._options[0]) if self._options else 1)

    def run(self, grower: Grower) -> bool:
        """Tries guesses until no other could win. False if this call was the last to end and none fits the turns."""
        if self.played and (len(self.words) < _SHARED or self._turns < 2):
            return self._run_alone(grower)
        with self._lock:
            self._running += 1
            guesses, bounds = self._options = self._options or self._ranked(grower)
        while True:
            with self._lock:
                rank, (least, *_, best_rank) = self.taken, self._score
                # An equal total wins if it comes first in rank, and among openers if its tree is shallower.
                limit = min(least + (rank < best_rank or not self.played), IMPOSSIBLE)
                if rank >= self.size() or bounds[rank] >= limit:
                    self._running -= 1
                    if not self._running and not self.best and least < IMPOSSIBLE:
                        self.best = grower.grown(self.words, self.played, self._turns, guesses[best_rank])
                    return bool(self.best or self._running)
                run = min(1 + rank // 8, _LONGEST_RUN) if self.played else 1
                end = self.taken = min(rank + run, self.size())
            total, place = grower.winner(self.words, self.played, self._turns, guesses[rank:end], limit)
            if total < limit:
                self._enter(grower, guesses[rank + place], total, rank + place)

    def _run_alone(self, grower: Grower) -> bool:
        with self._lock:
            if self.taken:
                return True
            self.taken = 1
        limit = self.best.total if self.best else IMPOSSIBLE
        self.best = grower.best(self.words, self.played, self._turns, limit) or self.best
        return bool(self.best)

    def _ranked(self, grower: Grower) -> tuple[Sequence[int], Sequence[int]]:
        if not isinstance(self._entrants, int):
            return self._entrants, [0] * len(self._entrants)
        # A dominated opener may still win a tie, by being inoffensive.
        guesses, bounds = grower.search.options(self.words, self.played, self._turns, for_contest=bool(self.played))
        return guesses[: self._entrants], bounds

    def _enter(self, grower: Grower, guess: int, total: int, rank: int) -> None:
        tree, score = None, (total, 0, False, rank)
        if not self.played:
            tree = grower.flattened(grower.grown(self.words, (), self._turns, guess), ())
            score = tree.total, tree.depth, grower.is_shunned(guess), rank
        elif self._may_be_stopped:
            tree = grower.grown(self.words, self.played, self._turns, guess)
        with self._lock:
            if score < self._score:
                self.best, self._score = tree, score
