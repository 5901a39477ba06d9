"""The best strategy tree, from the kernel's searches on as many threads as are given.

The unit of work is a few guesses for one set of answers. With the opener given there is a `Contest` between second
guesses for each of its groups, and else one between openers. Each keeps the tree of its best guess so far, so the
search can be ended at any time. The tree that an exhaustive search gives does not depend on the threads.
"""

import threading
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.puzzles.wordle.clues import TURNS, Clue, PlayedGame
from puzzlemill.puzzles.wordle.index import OFFENSIVE, Game
from puzzlemill.puzzles.wordle.kernel import Table
from puzzlemill.puzzles.wordle.strategy.contest import EVERY, Contest
from puzzlemill.puzzles.wordle.strategy.kernel import TreeSearch
from puzzlemill.puzzles.wordle.strategy.memo.kernel import Memo
from puzzlemill.puzzles.wordle.strategy.pool.kernel import Pools
from puzzlemill.puzzles.wordle.strategy.tree import Grower, Node, Stopped
from puzzlemill.text.spelling import normalise
from puzzlemill.text.wording import counted

MAX_STRATEGY_LENGTH = 10  # Letters. A longer word's pattern does not fit two bytes.
MAX_STRATEGY_PATTERNS = 500_000_000  # Answers times guesses.

_LIKELY = 0.5  # A lexicon's words of this weight stand in for a list of answers.
# Before a search that may be cut short, narrow ones make sure of a good tree: guesses tried first, and at later turns.
_NARROW_ROUNDS = ((1, 1), (16, 3), (48, 12))
_MOST_MEMO_BITS = 24  # 270 MB.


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


def fitting(game: Game, ids: Sequence[int], clues: Iterable[Clue], as_guesses: bool = False) -> Sequence[int]:
    """Those of `ids` that can be the answer after `clues`; or `as_guesses`, those that hard mode then allows."""
    for guess, pattern in clues:
        ids = game.words.fitting(ids, guess, pattern, as_guesses)
    return ids


def _only(openers: Sequence[int] | int | None) -> int | None:
    return openers[0] if isinstance(openers, Sequence) and len(openers) == 1 else None


def named_openers(game: Game, words: Sequence[str], setting: str) -> list[int]:
    """The ids of the `words` that `setting` lists in the configuration."""
    spelled = list(dict.fromkeys(map(normalise, words)))
    for word in spelled:
        if game.ids.get(word) not in game.guesses:
            raise InputError(f'{setting}: "{word}" is not one of the legal guesses')
    return [game.ids[word] for word in spelled]


class Optimiser:
    """The search for those of the first `answers` of a game's words that fit `clues`, taken to be equally likely.

    Its methods take and give the game's ids. Within, a word is known by its column in the table, answers first.
    """

    def __init__(
        self,
        game: Game,
        answers: int,
        hard: bool,
        threads: int,
        deadline: Deadline,
        progress: Callable[[str], object],
        clues: Sequence[Clue] = (),
    ) -> None:
        if game.length > MAX_STRATEGY_LENGTH:
            limit = f"the limit for a strategy is {MAX_STRATEGY_LENGTH}"
            raise InputError(f"these words have {game.length} letters, and {limit}")
        hidden, legal = fitting(game, range(answers), clues), fitting(game, game.guesses, clues if hard else (), True)
        if len(hidden) * len(legal) > MAX_STRATEGY_PATTERNS:
            size = f"{len(hidden):,} answers times {len(legal):,} guesses"
            raise InputError(f"{size} is more than {MAX_STRATEGY_PATTERNS:,}, the limit for a strategy")
        self._game, self._threads, self._deadline, self._progress = game, threads, deadline, progress
        self._ids: Sequence[int] = list(dict.fromkeys([*hidden, *legal])) if clues else legal
        self._turns = TURNS - len(clues)
        self._table = Table(game.words, hidden, self._ids, hard)
        self._shunned = frozenset(column for column, word in enumerate(self._ids) if game.marks[word] & OFFENSIVE)
        names: dict[str, int] = {}
        words = map(game.word, hidden if hard else ())
        blanked = (f"{word[:at]}?{word[at + 1 :]}" for word in words for at in range(game.length))
        self._families = [names.setdefault(name, len(names)) for name in blanked]

    def best(self, openers: Sequence[int] | int | None = None) -> Strategy:
        """The best tree that begins with one of `openers`, of that many of the most promising guesses, or of all."""
        columns = list(map(self._ids.index, openers)) if isinstance(openers, Sequence) else openers
        tree, is_whole, grower = self._searched(columns, None)
        if not tree:
            return self._failure(columns, is_whole)
        if is_whole:
            tree = self._polished(tree, grower)
        games = sorted(tree.games())
        spelled = {column: self._word(column) for column in {guess for _, guesses in games for guess in guesses}}
        played = (PlayedGame(spelled[answer], tuple(map(spelled.__getitem__, guesses))) for answer, guesses in games)
        return Strategy(spelled[tree.guess], tree.total, tree.depth, is_whole, tuple(played))

    def figures(self, openers: Iterable[int]) -> Iterator[tuple[int, int] | tuple[None, None]]:
        """The total and the depth of each opener's best tree. What one search learns serves the next."""
        memo = self._memo(self._table.answers, EVERY)
        for opener in openers:
            tree, _, grower = self._searched([self._ids.index(opener)], memo)
            tree = tree and self._polished(tree, grower, is_polite=False)
            yield (tree.total, tree.depth) if tree else (None, None)

    def promising(self) -> list[int]:
        """Every guess, in the order of a cheap estimate of its worth as the opener."""
        search = self._growers(self._memo(1, EVERY))[0].search
        ranked, _ = search.options(range(self._table.answers), (), self._turns)
        return list(dict.fromkeys([*map(self._ids.__getitem__, ranked), *self._ids]))

    def _word(self, column: int) -> str:
        return self._game.word(self._ids[column])

    def _searched(self, openers: Sequence[int] | int | None, memo: Memo | None) -> tuple[Node | None, bool, Grower]:
        """The best tree, whether the search was exhaustive, and a grower that has its memo."""
        everything, is_timed = array("I", range(self._table.answers)), self._deadline.is_set()
        opener = _only(openers)
        if opener is None:
            contests = [Contest(everything, (), self._turns, openers or EVERY, is_timed)]
        else:
            groups = [group for group in self._table.groups(everything, opener) if list(group) != [opener]]
            contests = [
                Contest(group, (opener,), self._turns - 1, EVERY, is_timed) for group in sorted(groups, key=len)
            ]
        largest = max((len(contest.words) for contest in contests), default=1)
        for count, width in [*(_NARROW_ROUNDS if is_timed else ()), (EVERY, EVERY)]:
            growers = self._growers(memo or self._memo(largest, width))
            # The first round is a moment's work, and without it there would be nothing to show.
            is_whole = self._run(contests, count, growers, Deadline(None) if width == 1 else self._deadline)
            if not is_whole:
                break
        trees = [contest.best for contest in contests if contest.best]
        if len(trees) < len(contests):
            return None, is_whole, growers[0]
        return trees[0] if opener is None else Node.of(opener, everything, trees), is_whole, growers[0]

    def _memo(self, largest: int, width: int) -> Memo:
        """A memo for searching sets of up to `largest` answers. One that is too large is slow to set up."""
        bits = min((largest**2).bit_length() + 2, _MOST_MEMO_BITS if width == EVERY else 20)
        return Memo(self._table.answers, bits, width % EVERY)

    def _growers(self, memo: Memo) -> list[Grower]:
        pools = (Pools(self._table, self._game.words, self._ids) for _ in range(self._threads))
        return [Grower(self._table, TreeSearch(each, self._families, memo), self._shunned) for each in pools]

    def _run(self, contests: Sequence[Contest], count: int, growers: Sequence[Grower], deadline: Deadline) -> bool:
        """Runs one round. False if time ran out."""
        for contest in contests:
            contest.begin(count)
        unclaimed, hopeless = iter(contests), threading.Event()

        def work(grower: Grower) -> None:
            # When every contest has been claimed, a thread that is free joins those that are still running.
            for source in (unclaimed, contests):
                for contest in source:
                    if not contest.run(grower) and count == EVERY:
                        hopeless.set()
                        raise Stopped

        jobs = [lambda grower=grower: work(grower) for grower in growers]
        return self._finish(jobs, growers, deadline, lambda: self._report(contests)) or hopeless.is_set()

    def _polished(self, tree: Node, grower: Grower, is_polite: bool = True) -> Node:
        """A tree with the same total that is shallower and has fewer offensive guesses, if time allows."""
        trees = [tree]

        def polish() -> None:
            trees.append(grower.flattened(tree, ()))
            if is_polite:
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

    def _report(self, contests: Sequence[Contest]) -> str:
        last = [contest for contest in contests if contest.taken][-1:] or contests[:1]
        tried = "".join(f"{contest.taken:,} of at most {contest.size():,}" for contest in last)
        if contests and not contests[0].played:
            best = contests[0].best
            return f"opener {tried}" + (f"; best so far {self._word(best.guess)}, {best.total:,}" if best else "")
        return f"group {sum(bool(contest.taken) for contest in contests)} of {len(contests)}, second guess {tried}"

    def _failure(self, openers: Sequence[int] | int | None, is_whole: bool) -> Strategy:
        opener = _only(openers)
        word = None if opener is None else self._word(opener)
        tree = f"strategy that opens with {word}" if word else "strategy with these openers" if openers else "strategy"
        mode = " in hard mode" if self._table.is_hard else ""
        turns = f"{TURNS} guesses" if self._turns == TURNS else f"the {counted(self._turns, 'turn')} left"
        reason = f"no {tree} finds every answer within {turns}{mode}"
        out_of_time = f"time ran out before a {tree} was found"
        return Strategy(word, None, None, is_whole, (), reason if is_whole else out_of_time)
