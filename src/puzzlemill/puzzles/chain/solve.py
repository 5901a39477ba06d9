"""Chains of a given length between two words: the best, all of them, their number, and each slot's likeliest words."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.chain.hints import Hint
from puzzlemill.puzzles.chain.index import OWN_STRENGTH, Pairs, Strength
from puzzlemill.puzzles.chain.kernel import Walk
from puzzlemill.text.wording import listed

MAX_CHAIN_LENGTH = 30
OUT_OF_TIME = "time ran out before any chain was found"

Found = tuple[tuple[int, ...], Strength]  # A chain's words by number, and its score.

_SLOT_WORDS = 5
_FEW = 300  # Up to this many chains, the slots' words are counted from the chains themselves.


class Chain(NamedTuple):
    """A chain's words, both ends included, and the sum of its pairs' strengths."""

    words: tuple[str, ...]
    score: float


class SlotWord(NamedTuple):
    """A word that a hidden slot may hold, and its share of all the chains, the strong ones counting for more."""

    word: str
    probability: float


class ChainResult(NamedTuple):
    """The answer to a chain puzzle. If no chain was found, `reason` says why."""

    chains: tuple[Chain, ...]
    total: int | None  # How many there are, if they were counted.
    complete: bool  # False if time ran out: the chains are then the best so far, and there are at least `total`.
    reason: str | None = None
    slots: tuple[tuple[SlotWord, ...], ...] = ()  # The likeliest words for each hidden slot.
    lengths: tuple[int, ...] = ()  # If there is no chain: the nearest lengths that have one, hints aside.


def best_of(walk: Walk, most: int) -> tuple[list[Found], bool]:
    """The best `most` chains, and whether there was time to be sure. Of equal chains, the first found wins."""
    held: list[tuple[Strength, int, tuple[int, ...]]] = []
    complete = True
    try:
        walk.restart(-1)
        for number, (words, score) in enumerate(iter(walk.next, None)):
            (heapq.heappush if len(held) < most else heapq.heappushpop)(held, (score, -number, words))
            if len(held) == most:
                walk.floor = held[0][0]
    except TimeoutError:
        complete = False
    return [(words, score) for score, _, words in sorted(held, reverse=True)], complete


class Search:
    """The chains from `start` to `end` with a hidden word for each of `hints`. `usable` flags those allowed."""

    def __init__(
        self,
        pairs: Pairs,
        start: str,
        end: str,
        hints: Sequence[Hint],
        timeout: float | None,
        usable: bytes | None = None,
    ) -> None:
        self._pairs, self._start, self._end, self._hints, self._usable = pairs, start, end, hints, usable
        self._deadline = Deadline(timeout)
        self._walk = self._walk_for(hints, self._deadline)

    def solve(self, limit: int | None, count: bool) -> ChainResult:
        """The best `limit` chains, or all."""
        if self._deadline.has_passed():
            return ChainResult((), 0 if count or limit is None else None, False, OUT_OF_TIME)
        found: list[Found] = []
        total, complete = None, True
        if self._walk and limit is None:
            try:
                for each in self._found(self._walk):
                    found.append(each)
            except TimeoutError:
                complete = False
            found.sort(key=lambda each: -each[1])
        elif self._walk and limit is not None:
            found, complete = best_of(self._walk, max(limit, 1))  # One shows that there is an answer.
        if not found:
            reason, lengths = self._why_not() if complete else (OUT_OF_TIME, ())
            return ChainResult((), 0 if count or limit is None else None, complete, reason, (), lengths)
        assert self._walk
        slots = self.slots()
        if count and limit is not None:
            try:
                self._walk.count()
            except TimeoutError:
                complete = False
        if count or limit is None:
            total = max(self._walk.tally, len(found))
        return ChainResult(tuple(map(self._spelled, found[:limit])), total, complete, None, slots)

    def chains(self) -> Iterator[Chain]:
        """Every chain as it is found, in flat memory. Raises TimeoutError when time runs out."""
        return map(self._spelled, self._found(self._walk) if self._walk else ())

    def _found(self, walk: Walk) -> Iterator[Found]:
        walk.restart(-1)
        for found in iter(walk.next, None):
            if self._deadline.has_passed():
                raise TimeoutError("the chain search ran out of time")
            yield found

    def _spelled(self, found: Found) -> Chain:
        return Chain(tuple(map(self._pairs.word, found[0])), found[1] / 100)

    def _walk_for(self, hints: Sequence[Hint], deadline: Deadline) -> Walk | None:
        start, end = self._pairs.find(self._start), self._pairs.find(self._end)
        if min(start, end) < 0:
            return None
        flags = {hint: self._pairs.fitting(hint) for hint in set(hints)}
        if self._usable is not None:
            flags = {hint: bytearray(map(min, fits, self._usable)) for hint, fits in flags.items()}
        return Walk(self._pairs.graph, start, end, [flags[hint] for hint in hints], deadline.has_passed)

    def slots(self) -> tuple[tuple[SlotWord, ...], ...]:
        """Each slot's likeliest words. A strength is a logarithm, so a chain weighs ten to the power of its score."""
        walk = self._walk
        assert walk
        some: list[Found] = []
        with suppress(TimeoutError):
            walk.restart(-1)
            some = list(islice(iter(walk.next, None), _FEW + 1))
        if 0 < len(some) <= _FEW:
            best = max(score for _, score in some)
            slots = []
            for slot in range(1, len(self._hints) + 1):
                weights: defaultdict[int, float] = defaultdict(float)
                for words, score in some:
                    weights[words[slot]] += 10 ** ((score - best) / 100)
                whole = sum(weights.values())
                likeliest = heapq.nlargest(_SLOT_WORDS, weights, weights.__getitem__)
                slots.append([(weights[word] / whole, word) for word in likeliest])
        else:
            slots = walk.likeliest(_SLOT_WORDS, [10 ** (strength / 100 - 4) for strength in range(OWN_STRENGTH + 1)])
        return tuple(tuple(SlotWord(self._pairs.word(word), share) for share, word in slot) for slot in slots)

    def _why_not(self) -> tuple[str, tuple[int, ...]]:
        start, end, length = self._start, self._end, len(self._hints) + 2
        if start == end:
            return "no word may repeat, so a chain cannot end where it starts", ()
        if not self._pairs.children(start):
            return f'no pair begins with "{start}"', ()
        if self._pairs.find(end) < 0 or not self._pairs.graph.has_parent(self._pairs.find(end)):
            return f'no pair ends with "{end}"', ()
        none = f'no chain of {length} words fits between "{start}" and "{end}"'
        if any(hint.pattern for hint in self._hints) and self._exists(length):
            return f"{none} with these hints, though some do without them", (length,)
        shorter, longer = range(length - 1, 1, -1), range(length + 1, MAX_CHAIN_LENGTH + 1)
        lengths = tuple(found for side in (shorter, longer) for found in islice(filter(self._exists, side), 1))
        if not lengths:
            return f"{none}, and none was found of any other length", ()
        nearest = "lengths that have one are" if lengths[1:] else "length that has one is"
        return f"{none}; the nearest {nearest} {listed(list(map(str, lengths)))}", lengths

    def _exists(self, length: int) -> bool:
        """Whether a short search finds any chain of `length`. Proving that a long one has none can take for ever."""
        with suppress(TimeoutError):
            walk = None if self._deadline.has_passed() else self._walk_for([Hint()] * (length - 2), Deadline(0))
            return bool(walk and walk.next())
        return False
