"""The shortest ladders between two words."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from puzzlemill.lexicon.index import OFFENSIVE
from puzzlemill.puzzles.ladder.index import CHANGE, LadderIndex, Moves, undoing
from puzzlemill.puzzles.ladder.kernel import Routes
from puzzlemill.puzzles.ladder.listing import every_ladder
from puzzlemill.puzzles.ladder.moves import first_steps
from puzzlemill.text.wording import counted

Ladder = tuple[str, ...]  # Its words, both ends included.


class LadderResult(NamedTuple):
    """The answer to a ladder puzzle. If there is no ladder, `steps` is None and `reason` says why."""

    steps: int | None
    total: int  # How many shortest ladders there are, however few are listed.
    ladders: tuple[Ladder, ...]
    uncommon: tuple[str, ...] = ()  # The words between the ends of the best ladder that are not of the common tier.
    common_ladder: Ladder | None = None  # If there are such words: the shortest ladder without any.
    rare_steps: int | None = None  # How many steps the rare tier would take, if that is fewer.
    unlisted_start: str | None = None  # The start, if it is not in the word list.
    reason: str | None = None


class Puzzle:
    """Two ends and the rules of the climb. The end is in `index`; the start need not be."""

    def __init__(self, index: LadderIndex, start: str, end: str, moves: Moves, avoid: Collection[str]) -> None:
        self._index, self._moves, self._graph = index, moves, index.graph(moves)
        self._start_word, self._end_word = start, end
        self._end = index.find(end)
        self._start = index.find(start)
        self._start_is_word = self._start >= 0
        if self._start_is_word:
            self._first_steps = self._graph.neighbours(self._start)
        else:
            self._start, self._first_steps = index.size, first_steps(index, start, moves)
        self._avoid = [word for word in map(index.find, avoid) if word >= 0] if avoid else []

    def solve(self, tier: str, limit: int | None) -> LadderResult:
        """The first `limit` shortest ladders through words no rarer than `tier`, and what other tiers would give."""
        if self._start == self._end:
            return LadderResult(0, 1, ((self._end_word,),)[:limit])
        tier_ends = self._index.tier_ends
        routes = self._routes(tier_ends[tier])
        best = self._best(routes)
        unlisted = None if self._start_is_word else self._start_word
        rare_steps = self._rare_steps(best) if tier_ends[tier] < self._index.size else None
        if routes is None:
            return LadderResult(None, 0, (), (), None, rare_steps, unlisted, self._why_not(tier_ends[tier]))

        ladders = (self._spelled(best),) if limit == 1 else tuple(islice(self._listed(routes, best), limit))
        uncommon: tuple[str, ...] = ()
        common = None
        if tier_ends["common"] < self._index.size:
            uncommon = tuple(self._index.word(word) for word in best[1:-1] if word >= tier_ends["common"])
            if uncommon and (plain := self._best(self._routes(tier_ends["common"]))):
                common = self._spelled(plain)
        return LadderResult(len(best) - 1, routes.count(), ladders, uncommon, common, rare_steps, unlisted)

    def ladders(self, tier: str) -> Iterator[Ladder]:
        """Every shortest ladder through words no rarer than `tier`: the best, then the rest by their rarest word."""
        if self._start == self._end:
            yield (self._end_word,)
        elif routes := self._routes(self._index.tier_ends[tier]):
            yield from self._listed(routes, self._best(routes))

    def _routes(self, usable: int) -> Routes | None:
        return self._graph.routes(self._start, self._first_steps, self._end, usable, self._avoid)

    def _best(self, routes: Routes | None) -> list[int]:
        return routes.best(self._index.marks, OFFENSIVE) if routes else []

    def _rare_steps(self, best: list[int]) -> int | None:
        """The steps of the shortest ladder over every tier, if it beats `best` or there is no `best`."""
        rare = self._best(self._routes(self._index.size))
        return len(rare) - 1 if rare and (not best or len(rare) < len(best)) else None

    def _spelled(self, ladder: list[int]) -> Ladder:
        return (self._start_word, *map(self._index.word, ladder[1:]))

    def _listed(self, routes: Routes, best: list[int]) -> Iterator[Ladder]:
        yield self._spelled(best)
        following = routes.following()
        spelling = {word: self._start_word if word == self._start else self._index.word(word) for word in following}
        for ladder in every_ladder(following, routes.costs(self._index.marks, OFFENSIVE)):
            if ladder != best:
                yield tuple(map(spelling.__getitem__, ladder))

    def _why_not(self, usable: int) -> str:
        """Which end is cut off, or how far each of them gets."""
        index, start, end = self._index, self._start_word, self._end_word
        backward = index.graph(undoing(self._moves))
        last_steps = backward.neighbours(self._end)
        restricted = usable < index.size or bool(self._avoid)
        for word, steps in ((start, self._first_steps), (end, last_steps)):
            if not steps:
                return f'"{word}" has no neighbours'
            if restricted and all(step >= usable or step in self._avoid for step in steps):
                return f'"{word}" has no neighbours that may be used'
        if not restricted and self._moves == CHANGE and self._start_is_word and index.component_sizes is not None:
            ahead, behind = index.component_sizes[self._start] - 1, index.component_sizes[self._end] - 1
        else:
            ahead = len(self._graph.reach(self._start, self._first_steps, usable, self._avoid))
            behind = len(backward.reach(self._end, last_steps, usable, self._avoid))
        return f'"{start}" reaches {counted(ahead, "word")} and "{end}" is reached from {behind:,}, and none is shared'
