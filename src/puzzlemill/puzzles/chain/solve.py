"""Chains of a given length between two words: the best, all of them, their number, and each slot's likeliest words."""

import heapq
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from itertools import chain, islice
from operator import attrgetter
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.chain.index import WEAK, Hint, Pairs, Strength
from puzzlemill.puzzles.chain.kernel import Walk
from puzzlemill.puzzles.chain.slots import likeliest_words
from puzzlemill.text.wording import listed

MAX_CHAIN_LENGTH = 30
OUT_OF_TIME = "time ran out before any chain was found"

Found = tuple[tuple[int, ...], Strength]  # A chain's words by number, and its score.

_BATCH = 10_000  # The most chains that are held at a time, to be sorted.


class Chain(NamedTuple):
    """A chain's words, both ends included, and the sum of its pairs' strengths."""

    words: tuple[str, ...]
    score: float
    weak: tuple[int, ...] = ()  # The links that may be no phrase. Link 0 joins the first two words.


class SlotWord(NamedTuple):
    """A word that a hidden slot may hold, and how likely it is to be the right one."""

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


def best_of(walk: Walk, most: int, ceiling: Strength | None = None) -> tuple[list[Found], bool]:
    """The best `most` chains up to `ceiling`, and whether there was time to be sure. Of equals, the first wins."""
    held: list[tuple[Strength, int, tuple[int, ...]]] = []
    complete = True
    try:
        walk.restart(-1)
        walk.ceiling = walk.ceiling if ceiling is None else ceiling
        for number, (words, score) in enumerate(iter(walk.next, None)):
            (heapq.heappush if len(held) < most else heapq.heappushpop)(held, (score, -number, words))
            if len(held) == most:
                walk.floor = held[0][0]
    except TimeoutError:
        complete = False
    return [(words, score) for score, _, words in sorted(held, reverse=True)], complete


def in_order(walk: Walk, most: int) -> Iterator[Found]:
    """The best `most` chains, the best first, in flat memory. Raises TimeoutError when time runs out.

    Each pass finds the best batch below the last. The chains that tie for a batch's last place may be too many to hold,
    but they need no sorting, so a pass of their own streams them.
    """
    ceiling = None
    while most:
        batch, complete = best_of(walk, min(most, _BATCH), ceiling)
        if not complete:
            yield from batch if ceiling is None else ()  # Only a first batch is still the best that was found.
            raise TimeoutError("the chain search ran out of time")
        if len(batch) < _BATCH or most == _BATCH:
            yield from batch
            return
        last = batch[-1][1]
        walk.restart(last - 1)
        walk.ceiling, ceiling = last, last - 1
        for found in islice(chain((each for each in batch if each[1] > last), iter(walk.next, None)), most):
            most -= 1
            yield found


class ChainSearch:
    """The chains from `start` to `end` with a hidden word for each of `hints`. `usable` flags those allowed.

    `show` gives a word the form in which it is returned.
    """

    def __init__(
        self,
        pairs: Pairs,
        start: str,
        end: str,
        hints: Sequence[Hint],
        deadline: Deadline,
        usable: bytes | None = None,
        show: Callable[[str], str] = str,
    ) -> None:
        self._pairs, self._start, self._end, self._hints, self._usable = pairs, start, end, hints, usable
        self._deadline, self._show = deadline, show
        self._word = cache(lambda number: show(pairs.word(number)))
        self.listed, self._is_complete = 0, True  # Of the last listing.

    @cached_property
    def _walk(self) -> Walk | None:
        return self._walk_for(self._hints, self._deadline)

    def solve(self, limit: int | None, count: bool) -> ChainResult:
        """The best `limit` chains, or all."""
        chains = list(self.listing(limit))
        if limit is None:
            chains.sort(key=attrgetter("score"), reverse=True)
        return self.result(limit, count)._replace(chains=tuple(chains))

    def chains(self) -> Iterator[Chain]:
        """Every chain as it is found, in flat memory. Raises TimeoutError when time runs out."""
        return map(self._spelled, self._found(None))

    def listing(self, limit: int | None) -> Iterator[Chain]:
        """The best `limit` chains in order, or all as they are found, for as long as time lasts."""
        self.listed, self._is_complete = 0, True
        try:
            for found in self._found(None if limit is None else max(limit, 1)):  # One shows that there is an answer.
                self.listed += 1
                if limit != 0:
                    yield self._spelled(found)
        except TimeoutError:
            self._is_complete = False

    def result(self, limit: int | None, count: bool) -> ChainResult:
        """All of the answer but its chains, once their `listing` has ended."""
        total, complete = self.listed if count or limit is None else None, self._is_complete
        if not self.listed:
            reason, lengths = self._why_not() if complete else (OUT_OF_TIME, ())
            return ChainResult((), total, complete, reason, (), lengths)
        assert self._walk
        slots = self.slots()
        if count and limit is not None:
            try:
                self._walk.count()
            except TimeoutError:
                complete = False
            total = max(self._walk.tally, self.listed)
        return ChainResult((), total, complete, None, slots)

    def slots(self) -> tuple[tuple[SlotWord, ...], ...]:
        """Each slot's likeliest words, where there is a chain."""
        assert self._walk
        slots = likeliest_words(self._walk, len(self._hints), self._pairs)
        return tuple(tuple(SlotWord(self._word(word), share) for share, word in slot) for slot in slots)

    def _found(self, limit: int | None) -> Iterator[Found]:
        if self._deadline.has_passed():
            raise TimeoutError("the chain search ran out of time")
        if not (walk := self._walk):
            return
        walk.restart(-1)
        held = 0 if limit is None else min(limit, _BATCH)  # These were found in time, though time is up when they come.
        for number, found in enumerate(iter(walk.next, None) if limit is None else in_order(walk, limit)):
            if number >= held and self._deadline.has_passed():
                raise TimeoutError("the chain search ran out of time")
            yield found

    def _spelled(self, found: Found) -> Chain:
        words, score = found
        return Chain(tuple(map(self._word, words)), score / 100, self._pairs.graph.links_below(words, WEAK))

    def _walk_for(self, hints: Sequence[Hint], deadline: Deadline) -> Walk | None:
        start, end = self._pairs.find(self._start), self._pairs.find(self._end)
        if min(start, end) < 0:
            return None
        flags = {hint: self._pairs.fitting(hint) for hint in set(hints)}
        if self._usable is not None:
            flags = {hint: bytearray(map(min, fits, self._usable)) for hint, fits in flags.items()}
        return Walk(self._pairs.graph, start, end, [flags[hint] for hint in hints], deadline.has_passed)

    def _why_not(self) -> tuple[str, tuple[int, ...]]:
        start, end, length = self._show(self._start), self._show(self._end), len(self._hints) + 2
        if start == end:
            return "no word may repeat, so a chain cannot end where it starts", ()
        if not self._pairs.children(self._start):
            return f'no pair begins with "{start}"', ()
        if (last := self._pairs.find(self._end)) < 0 or not self._pairs.graph.parents(last):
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
