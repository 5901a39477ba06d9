"""The shortest ladders between two words."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from puzzlemill.front.arguments import items
from puzzlemill.lexicon.index import OFFENSIVE
from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.puzzles.ladder.atlas import Atlas
from puzzlemill.puzzles.ladder.index import CHANGE, LadderIndex, LengthIndex, undoing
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


class LadderHint(NamedTuple):
    """The next word, and the steps from the start to the end. If there is no next word, `reason` says why."""

    word: str | None
    steps: int | None
    reason: str | None = None


def avoided_words(atlas: Atlas, avoid: Iterable[str]) -> list[str]:
    """The words to avoid. An unknown one is refused as a typo, or the ladder would use the word that was meant."""
    words = [atlas.lexicon.word(word) for word in items(avoid) if word.strip()]
    for word in words:
        if not atlas.has(word):
            raise atlas.lexicon.lacks(word)
    return words


class Puzzle:
    """Two ends and the rules of the climb. The end must be in the word list; the start need not be."""

    def __init__(self, atlas: Atlas, start: str, end: str, avoid: Collection[str], min_length: int) -> None:
        if (index := atlas.holding(end)) is None:
            raise atlas.lexicon.lacks(end)
        self._atlas, self._index, self._moves, self._graph = atlas, index, atlas.moves, index.graph(atlas.moves)
        self._show = atlas.lexicon.show
        self._played_start, self._start_word, self._end_word = start, self._show(start), self._show(end)
        self._avoided_words, self._min_length = avoid, min_length
        self._end = index.find(end)
        self._start, self._first_steps = self._outset(index)
        self._start_is_word = self._start < index.size or atlas.has(start)
        self._avoid = self._avoided(index) if avoid or min_length > 1 else []

    def _outset(self, index: LadderIndex) -> tuple[int, list[int]]:
        """The start's id in `index`, which is one past the last if it is not there, and the words that it leads to."""
        if (start := index.find(self._played_start)) >= 0:
            return start, index.graph(self._moves).neighbours(start)
        return index.size, first_steps(index, self._played_start, self._moves)

    def _avoided(self, index: LadderIndex) -> list[int]:
        """The ids of the words of `index` that may not stand between the ends."""
        longest = min(self._min_length - 1, MAX_WORD_LENGTH)
        too_short = index.matching(f".{{1,{longest}}}") if longest > 0 else []
        return [word for word in map(index.find, (*self._avoided_words, *too_short)) if word >= 0]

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
            return LadderResult(None, 0, (), (), None, rare_steps, unlisted, self._why_not(tier))

        ladders = (self._spelled(best),) if limit == 1 else tuple(islice(self._listed(routes, best), limit))
        uncommon: tuple[str, ...] = ()
        common = None
        if tier_ends["common"] < self._index.size:
            uncommon = tuple(self._word(word) for word in best[1:-1] if word >= tier_ends["common"])
            if uncommon and (plain := self._best(self._routes(tier_ends["common"]))):
                common = self._spelled(plain)
        return LadderResult(len(best) - 1, routes.count(), ladders, uncommon, common, rare_steps, unlisted)

    def ladders(self, tier: str) -> Iterator[Ladder]:
        """Every shortest ladder through words no rarer than `tier`: the best, then the rest by their rarest word."""
        if self._start == self._end:
            yield (self._end_word,)
        elif routes := self._routes(self._index.tier_ends[tier]):
            yield from self._listed(routes, self._best(routes))

    def hint(self, tier: str) -> LadderHint:
        """The second word of the ladder that `solve` lists first."""
        if self._start == self._end:
            return LadderHint(None, 0, "the start is already the end")
        if best := self._best(self._routes(self._index.tier_ends[tier])):
            return LadderHint(self._word(best[1]), len(best) - 1)
        return LadderHint(None, None, self._why_not(tier))

    def _routes(self, usable: int) -> Routes | None:
        return self._graph.routes(self._start, self._first_steps, self._end, usable, self._avoid)

    def _best(self, routes: Routes | None) -> list[int]:
        return routes.best(self._index.marks, OFFENSIVE) if routes else []

    def _rare_steps(self, best: list[int]) -> int | None:
        """The steps of the shortest ladder over every tier, if it beats `best` or there is no `best`."""
        rare = self._best(self._routes(self._index.size))
        return len(rare) - 1 if rare and (not best or len(rare) < len(best)) else None

    def _word(self, word: int) -> str:
        return self._show(self._index.word(word))

    def _spelled(self, ladder: list[int]) -> Ladder:
        return (self._start_word, *map(self._show, map(self._index.word, ladder[1:])))

    def _listed(self, routes: Routes, best: list[int]) -> Iterator[Ladder]:
        yield self._spelled(best)
        following = routes.following()
        spelling = {word: self._start_word if word == self._start else self._word(word) for word in following}
        for ladder in every_ladder(following, routes.costs(self._index.marks, OFFENSIVE)):
            if ladder != best:
                yield tuple(map(spelling.__getitem__, ladder))

    def _why_not(self, tier: str) -> str:
        """Which end is cut off, or how far each of them gets."""
        index, start, end = self._index, self._start_word, self._end_word
        if isinstance(index, LengthIndex) and self._moves == CHANGE and self._is_unrestricted(tier):
            ahead, behind = index.component_sizes[self._start] - 1, index.component_sizes[self._end] - 1
            has_first_steps, has_last_steps = bool(ahead), bool(behind)
        else:
            ahead, has_first_steps = self._reach_of_start(tier)
            backward = index.graph(undoing(self._moves))
            last_steps = backward.neighbours(self._end)
            behind = len(backward.reach(self._end, last_steps, index.tier_ends[tier], self._avoid))
            has_last_steps = bool(last_steps)
        for word, has_steps, reach in ((start, has_first_steps, ahead), (end, has_last_steps, behind)):
            if not reach:
                return f'"{word}" has no neighbours' + " that may be used" * has_steps
        return f'"{start}" reaches {counted(ahead, "word")} and "{end}" is reached from {behind:,}, and none is shared'

    def _is_unrestricted(self, tier: str) -> bool:
        """Whether both ends are in the index, and every word of it may be used."""
        return self._start < self._index.size == self._index.tier_ends[tier] and not self._avoid

    def _reach_of_start(self, tier: str) -> tuple[int, bool]:
        """How many words the start reaches, in whichever indexes they lie, and whether it has any neighbour at all."""
        reach, has_neighbours = 0, False
        for index in self._atlas.entered_from(self._played_start):
            start, steps = self._outset(index)
            avoid = self._avoid if index is self._index else self._avoided(index)
            reach += len(index.graph(self._moves).reach(start, steps, index.tier_ends[tier], avoid))
            has_neighbours |= bool(steps)
        return reach, has_neighbours
