"""The best strategy tree, from the kernel's searches on as many threads as are given.

The unit of work is one guess for one set of answers. With the opener given there is a `_Contest` between second guesses
for each of its groups, and else one between openers. Each keeps the tree of its best guess so far, so the search can be
ended at any time. The tree that an exhaustive search gives does not depend on the threads.
"""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.puzzles.wordle.clues import TURNS, PlayedGame
from puzzlemill.puzzles.wordle.index import OFFENSIVE, Game
from puzzlemill.puzzles.wordle.kernel import Table
from puzzlemill.puzzles.wordle.strategy.kernel import IMPOSSIBLE, Memo, Search
from puzzlemill.puzzles.wordle.strategy.tree import Grower, Node, Played, Stopped
from puzzlemill.text.spelling import normalise

MAX_STRATEGY_LENGTH = 10  # Letters. A longer word's pattern does not fit two bytes.
MAX_STRATEGY_PATTERNS = 500_000_000  # Answers times guesses.

_EVERY = IMPOSSIBLE
_LIKELY = 0.5  # A lexicon's words of this weight stand in for a list of answers.
# Before a search that may be cut short, narrow ones make sure of a good tree: guesses tried first, and at later turns.
_NARROW_ROUNDS = ((1, 1), (16, 3), (48, 12))


class Strategy(NamedTuple):
    """A strategy tree, as the game that it plays for each answer. If there is none, `reason` says why."""

    opener: str | None
    total: int | None  # The guesses of all the games together.
    worst: int | None  # The guesses of the longest game.
    proven: bool  # Whether the search was exhaustive: no tree has a lower total, or there is none.
    games: tuple[PlayedGame, ...] = ()
    reason: str | None = None


def likely_answers(game: Game) -> int:
    """How many of a game's first words a strategy is made for."""
    likely = 0 if game.is_listed else sum(game.weights[word] >= _LIKELY for word in game.answers)
    return likely or len(game.answers)


def named_openers(game: Game, words: Sequence[str], setting: str) -> list[int]:
    """The ids of the `words` that `setting` lists in the configuration."""
    spelled = list(dict.fromkeys(map(normalise, words)))
    for word in spelled:
        if game.ids.get(word) not in game.guesses:
            raise InputError(f'{setting}: "{word}" is not one of the legal guesses')
    return [game.ids[word] for word in spelled]


class _Contest:
    """The guesses that compete for one set of answers. Any number of threads may `run` it at once."""

    def __init__(self, words: Sequence[int], played: Played, entrants: Sequence[int] | int) -> None:
        self.words, self.played, self._turns = words, played, TURNS - len(played)
        self._entrants = entrants  # The guesses to try, or how many of the most promising.
        self.best: Node | None = None
        self._score = IMPOSSIBLE, 0, False, 0  # The best's total, depth, whether it is shunned, and rank.
        self._options: tuple[Sequence[int], Sequence[int]] | None = None
        self._lock = threading.Lock()
        self.begin(0)

    def begin(self, count: int) -> None:
        """Starts over, on the first `count` guesses. The best so far stays until another beats it."""
        self._count, self.taken, self._running = count, 0, 0
        self._score = *self._score[:3], -1

    def size(self) -> int:
        """How many guesses there are to try, as far as is known."""
        return min(self._count, len(self._options[0]) if self._options else 1)

    def run(self, grower: Grower) -> bool:
        """Tries guesses until no other could win. False if this call was the last to end and none fits the turns."""
        with self._lock:
            self._running += 1
            guesses, bounds = self._options = self._options or self._ranked(grower.search)
        while True:
            with self._lock:
                rank, (least, *_, best_rank) = self.taken, self._score
                # An equal total wins if it comes first in rank, and among openers if its tree is shallower.
                limit = min(least + (rank < best_rank or not self.played), IMPOSSIBLE)
                if rank >= self.size() or bounds[rank] >= limit:
                    self._running -= 1
                    return bool(self.best or self._running)
                self.taken += 1
            total = grower.total(self.words, self.played, self._turns, guesses[rank], limit)
            if total < limit:
                self._enter(grower, grower.grown(self.words, self.played, self._turns, guesses[rank]), rank)

    def _ranked(self, search: Search) -> tuple[Sequence[int], Sequence[int]]:
        if not isinstance(self._entrants, int):
            return self._entrants, [0] * len(self._entrants)
        guesses, bounds = search.options(self.words, self.played, self._turns)
        return guesses[: self._entrants], bounds

    def _enter(self, grower: Grower, tree: Node, rank: int) -> None:
        if self.played:
            score = tree.total, 0, False, rank
        else:
            tree = grower.flattened(tree, ())
            score = tree.total, tree.depth, grower.is_shunned(tree.guess), rank
        with self._lock:
            if score < self._score:
                self.best, self._score = tree, score


class Optimiser:
    """The search for the first `answers` of a game's words, which are taken to be equally likely."""

    def __init__(
        self, game: Game, answers: int, hard: bool, threads: int, deadline: Deadline, progress: Callable[[str], object]
    ) -> None:
        if game.length > MAX_STRATEGY_LENGTH:
            limit = f"the limit for a strategy is {MAX_STRATEGY_LENGTH}"
            raise InputError(f"these words have {game.length} letters, and {limit}")
        if answers * len(game.guesses) > MAX_STRATEGY_PATTERNS:
            size = f"{answers:,} answers times {len(game.guesses):,} guesses"
            raise InputError(f"{size} is more than {MAX_STRATEGY_PATTERNS:,}, the limit for a strategy")
        self._game, self._threads, self._deadline, self._progress = game, threads, deadline, progress
        self._table = Table(game.words, range(answers), game.guesses, hard)
        self._shunned = frozenset(word for word, mark in enumerate(game.marks) if mark & OFFENSIVE)
        names: dict[str, int] = {}
        words = map(game.word, range(answers if hard else 0))
        blanked = (f"{word[:at]}?{word[at + 1 :]}" for word in words for at in range(game.length))
        self._families = [names.setdefault(name, len(names)) for name in blanked]

    def best(self, openers: Sequence[int] | int | None = None) -> Strategy:
        """The best tree that begins with one of `openers`, of that many of the most promising guesses, or of all."""
        everything = range(self._table.answers)
        opener = openers[0] if isinstance(openers, Sequence) and len(openers) == 1 else None
        if opener is None:
            contests = [_Contest(everything, (), openers or _EVERY)]
        else:
            groups = sorted(self._table.groups(everything, opener), key=len)
            contests = [_Contest(group, (opener,), _EVERY) for group in groups if list(group) != [opener]]
        rounds = [*(_NARROW_ROUNDS if self._deadline.is_set() else ()), (_EVERY, _EVERY)]
        for count, width in rounds:
            # The first round is a moment's work, and without it there would be nothing to show.
            growers = self._growers(contests, width)
            is_whole = self._run(contests, count, growers, Deadline(None) if width == 1 else self._deadline)
            if not is_whole:
                break
        trees = [contest.best for contest in contests if contest.best]
        if len(trees) < len(contests):
            return self._failure(openers, opener, is_whole)
        tree = trees[0] if opener is None else Node.of(opener, everything, trees)
        if is_whole:
            tree = self._polished(tree, growers[0])
        games = sorted(tree.games())
        spell = self._game.word
        played = (PlayedGame(spell(answer), tuple(map(spell, guesses))) for answer, guesses in games)
        return Strategy(self._game.word(tree.guess), tree.total, tree.depth, is_whole, tuple(played))

    def promising(self) -> list[int]:
        """Every guess, in the order of a cheap estimate of its worth as the opener."""
        ranked, _ = self._growers([], _EVERY)[0].search.options(range(self._table.answers), (), TURNS)
        return list(dict.fromkeys([*ranked, *self._game.guesses]))

    def _growers(self, contests: Sequence[_Contest], width: int) -> list[Grower]:
        largest = max((len(contest.words) for contest in contests), default=1)
        memo = Memo(min(2 * largest.bit_length() + 4, 24 if width == _EVERY else 20))
        searches = [Search(self._table, self._families, memo, width) for _ in range(self._threads)]
        return [Grower(self._table, search, self._shunned) for search in searches]

    def _run(self, contests: Sequence[_Contest], count: int, growers: Sequence[Grower], deadline: Deadline) -> bool:
        """Runs one round. False if time ran out."""
        for contest in contests:
            contest.begin(count)
        unclaimed, hopeless = iter(contests), threading.Event()

        def work(grower: Grower) -> None:
            # When every contest has been claimed, a thread that is free joins those that are still running.
            for source in (unclaimed, contests):
                for contest in source:
                    if not contest.run(grower) and count == _EVERY:
                        hopeless.set()
                        raise Stopped

        jobs = [lambda grower=grower: work(grower) for grower in growers]
        return self._finish(jobs, growers, deadline, lambda: self._report(contests)) or hopeless.is_set()

    def _polished(self, tree: Node, grower: Grower) -> Node:
        """A tree with the same total that is shallower and has fewer offensive guesses, if time allows."""
        trees = [tree]

        def polish() -> None:
            trees.append(grower.flattened(tree, ()))
            trees.append(grower.polite(trees[-1], (), trees[-1].depth))

        self._finish([polish], [grower], self._deadline, lambda: "looking for a shallower tree")
        return trees[-1]

    def _finish(
        self,
        jobs: Sequence[Callable[[], None]],
        growers: Sequence[Grower],
        deadline: Deadline,
        report: Callable[[], str],
    ) -> bool:
        """Runs `jobs` while this thread watches the clock and hears Ctrl-C. False if they were stopped."""
        with ThreadPoolExecutor(len(jobs)) as pool:
            futures = [pool.submit(job) for job in jobs]
            try:
                while (state := wait(futures, 0.05, FIRST_EXCEPTION)).not_done:
                    if deadline.has_passed() or any(future.exception() for future in state.done):
                        break
                    self._progress(report())
            finally:
                if not all(future.done() for future in futures):
                    for grower in growers:
                        grower.stop()
        errors = [error for future in futures if (error := future.exception())]
        for error in errors:
            if not isinstance(error, Stopped):
                raise error
        return not errors

    def _report(self, contests: Sequence[_Contest]) -> str:
        last = [contest for contest in contests if contest.taken][-1:] or contests[:1]
        tried = "".join(f"{contest.taken:,} of at most {contest.size():,}" for contest in last)
        if contests and not contests[0].played:
            best = contests[0].best
            return f"opener {tried}" + (f"; best so far {self._game.word(best.guess)}, {best.total:,}" if best else "")
        return f"group {sum(bool(contest.taken) for contest in contests)} of {len(contests)}, second guess {tried}"

    def _failure(self, openers: Sequence[int] | int | None, opener: int | None, is_whole: bool) -> Strategy:
        word = None if opener is None else self._game.word(opener)
        tree = f"strategy that opens with {word}" if word else "strategy with these openers" if openers else "strategy"
        mode = " in hard mode" if self._table.is_hard else ""
        reason = f"no {tree} finds every answer within {TURNS} guesses{mode}"
        out_of_time = f"time ran out before a {tree} was found"
        return Strategy(word, None, None, is_whole, (), reason if is_whole else out_of_time)
