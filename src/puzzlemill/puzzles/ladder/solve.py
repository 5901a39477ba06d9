"""The shortest ladders between two words."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from puzzlemill.front.arguments import items
from puzzlemill.lexicon.index import OFFENSIVE
from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.puzzles.ladder.atlas import Atlas
from puzzlemill.puzzles.ladder.index import CHANGE, LengthIndex, undoing
from puzzlemill.puzzles.ladder.kernel import Routes
from puzzlemill.puzzles.ladder.listing import every_ladder
from puzzlemill.puzzles.ladder.moves import first_steps, spans_lengths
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


def puzzle_of(atlas: Atlas, start: str, end: str, avoid: Collection[str], min_length: int) -> "Puzzle | Apart":
    """The puzzle with these ends and rules."""
    if cut_off := atlas.cut_off(start, end):
        return Apart(atlas, start, end, cut_off)
    return Puzzle(atlas, start, end, avoid, min_length)


class Apart:
    """Two words that no moves join. The reason comes from the one that is `cut_off`, which has little to load."""

    def __init__(self, atlas: Atlas, start: str, end: str, cut_off: str) -> None:
        index, is_start = atlas.holding(cut_off), cut_off == start
        assert index is not None
        word, graph = index.find(cut_off), index.graph(atlas.moves if is_start else undoing(atlas.moves))
        reach = len(graph.reach(word, graph.neighbours(word), index.size, []))
        own, other = map(atlas.lexicon.show, (start, end) if is_start else (end, start))
        how_far = f"{'reaches' if is_start else 'is reached from'} {counted(reach, 'word')}"
        self._reason = f'"{own}" {how_far}, but not "{other}"' if reach else f'"{own}" has no neighbours'

    def solve(self, tier: str, limit: int | None) -> LadderResult:
        """No ladder, in any tier."""
        return LadderResult(None, 0, (), reason=self._reason)

    def ladders(self, tier: str) -> Iterator[Ladder]:
        """No ladders."""
        return iter(())

    def hint(self, tier: str) -> LadderHint:
        """No next word."""
        return LadderHint(None, None, self._reason)


class Puzzle:
    """Two ends and the rules of the climb. The end must be in the word list. The start is in its index, or in none."""

    def __init__(self, atlas: Atlas, start: str, end: str, avoid: Collection[str], min_length: int) -> None:
        if (index := atlas.holding(end)) is None:
            raise atlas.lexicon.lacks(end)
        self._index, self._moves, self._graph = index, atlas.moves, index.graph(atlas.moves)
        self._show = atlas.lexicon.show
        self._start_word, self._end_word = (start, end) if (start + end).isascii() else map(self._show, (start, end))
        self._start, self._end = index.find(start), index.find(end)
        self._start_is_word = self._start >= 0
        if self._start_is_word:
            self._first_steps = self._graph.neighbours(self._start)
        else:
            self._start, self._first_steps = index.size, first_steps(index, start, self._moves)
        if min_length > 1:
            avoid = [*avoid, *index.matching(f".{{1,{min(min_length - 1, MAX_WORD_LENGTH)}}}")]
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
            uncommon = tuple(self._word(word) for word in best[1:-1] if word >= tier_ends["common"])
            if uncommon and (plain := self._best(self._routes(tier_ends["common"]))):
                common = self._spelled(plain)
        fields = len(best) - 1, routes.count(), ladders, uncommon, common, rare_steps, unlisted, None
        return tuple.__new__(LadderResult, fields)  # A third of the time that calling the class takes.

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
        return LadderHint(None, None, self._why_not(self._index.tier_ends[tier]))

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
        words = self._index.words(ladder[1:])
        return (self._start_word, *(words if self._index.is_ascii else map(self._show, words)))

    def _listed(self, routes: Routes, best: list[int]) -> Iterator[Ladder]:
        yield self._spelled(best)
        following = routes.following()
        spelling = {word: self._start_word if word == self._start else self._word(word) for word in following}
        for ladder in every_ladder(following, routes.costs(self._index.marks, OFFENSIVE)):
            if ladder != best:
                yield tuple(map(spelling.__getitem__, ladder))

    def _why_not(self, usable: int) -> str:
        """Which end is cut off, or how far each of them gets."""
        index, start, end = self._index, self._start_word, self._end_word
        if not self._start_is_word and spans_lengths(self._moves):  # Its neighbours may lie in any number of regions.
            return f'no neighbour of "{start}" leads to "{end}"'
        backward = index.graph(undoing(self._moves))
        last_steps = backward.neighbours(self._end)
        restricted = usable < index.size or bool(self._avoid)
        for word, steps in ((start, self._first_steps), (end, last_steps)):
            if not steps:
                return f'"{word}" has no neighbours'
            if restricted and all(step >= usable or step in self._avoid for step in steps):
                return f'"{word}" has no neighbours that may be used'
        if not restricted and self._moves == CHANGE and self._start_is_word and isinstance(index, LengthIndex):
            ahead, behind = index.component_sizes[self._start] - 1, index.component_sizes[self._end] - 1
        else:
            ahead = len(self._graph.reach(self._start, self._first_steps, usable, self._avoid))
            behind = len(backward.reach(self._end, last_steps, usable, self._avoid))
        return f'"{start}" reaches {counted(ahead, "word")} and "{end}" is reached from {behind:,}, and none is shared'
