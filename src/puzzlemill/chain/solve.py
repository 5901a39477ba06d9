"""Chains of a given length between two words.

Working back from the end gives, for each slot, the words that can still finish in time and the best score that they
could finish with if words might repeat. A depth-first search from the start then enters only those words, the most
promising first, and drops a branch whose best cannot beat the chains already held.
"""

import heapq
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlemill.chain.hints import WordTest
from puzzlemill.chain.index import Pairs, Strength
from puzzlemill.deadline import Deadline

OUT_OF_TIME = "time ran out before any chain was found"

_Option = tuple[Strength, Strength, str]  # The best finish by way of a word, its pair's strength, and the word.


class Chain(NamedTuple):
    """A chain's words, both ends included, and the sum of its pairs' strengths."""

    words: tuple[str, ...]
    score: float


class ChainResult(NamedTuple):
    """The answer to a chain puzzle. If no chain was found, `reason` says why."""

    chains: tuple[Chain, ...]
    total: int | None  # How many there are, if they were counted.
    complete: bool  # False if time ran out: the chains are then the best so far, and there are at least `total`.
    reason: str | None = None


class Search:
    """The chains from `start` to `end` with one hidden word for each of `tests`, which that word must pass."""

    def __init__(self, pairs: Pairs, start: str, end: str, tests: Sequence[WordTest], timeout: float | None) -> None:
        self._pairs, self._start, self._end = pairs, start, end
        self._deadline = Deadline(timeout)
        self._options: dict[tuple[int, str], list[_Option]] = {}
        self._finish: list[dict[str, Strength]] = [{end: 0}]  # By slot, from the one after the start.
        for test in reversed(tests):
            slot: dict[str, Strength] = {}
            for word, finish in self._finish[0].items():
                for parent, strength in pairs.parents(word).items():
                    slot[parent] = max(slot.get(parent, 0), finish + strength)
            self._finish.insert(
                0, {word: best for word, best in slot.items() if word not in (start, end) and test(word)}
            )

    def solve(self, limit: int | None, count: bool) -> ChainResult:
        """The best `limit` chains, or all. Among equals, the one found first stays first."""
        count = count or limit is None
        most = float("inf") if limit is None else max(limit, 1)  # One shows that there is an answer.
        held: list[tuple[Strength, int, tuple[str, ...]]] = []
        floor, found, complete = [-1], 0, True
        try:
            for found, (words, score) in enumerate(self._walk(floor), 1):
                (heapq.heappush if len(held) < most else heapq.heappushpop)(held, (score, -found, words))
                if len(held) == most and not count:
                    floor[0] = held[0][0]
        except TimeoutError:
            complete = False
        chains = tuple(Chain(words, score / 100) for score, _, words in sorted(held, reverse=True)[:limit])
        reason = None if found else self._why_not() if complete else OUT_OF_TIME
        return ChainResult(chains, found if count else None, complete, reason)

    def chains(self) -> Iterator[Chain]:
        """Every chain as it is found, in flat memory. Raises TimeoutError when time runs out."""
        return (Chain(words, score / 100) for words, score in self._walk([-1]))

    def _walk(self, floor: list[Strength]) -> Iterator[tuple[tuple[str, ...], Strength]]:
        """The chains that score more than floor[0], which the caller may raise along the way."""
        path, scores = [self._start], [0]
        choices = [iter(self._options_after(0, self._start))] if self._start != self._end else []
        while choices:
            if self._deadline.has_passed():
                raise TimeoutError("the chain search ran out of time")
            option = next(choices[-1], None)
            if option is None or scores[-1] + option[0] <= floor[0]:
                del choices[-1], path[-1], scores[-1]
                continue
            _, strength, word = option
            if word == self._end:
                yield (*path, word), scores[-1] + strength
            elif word not in path:
                choices.append(iter(self._options_after(len(path), word)))
                path.append(word)
                scores.append(scores[-1] + strength)

    def _options_after(self, slot: int, word: str) -> list[_Option]:
        if (slot, word) not in self._options:
            finish = self._finish[slot]
            children = self._pairs.children(word).items()
            options = [(strength + finish[child], strength, child) for child, strength in children if child in finish]
            self._options[slot, word] = sorted(options, key=lambda option: (-option[0], option[2]))
        return self._options[slot, word]

    def _why_not(self) -> str:
        if self._start == self._end:
            return "no word may repeat, so a chain cannot end where it starts"
        if not self._pairs.children(self._start):
            return f'no pair begins with "{self._start}"'
        if not self._pairs.parents(self._end):
            return f'no pair ends with "{self._end}"'
        return f'no chain of {len(self._finish) + 1} words fits between "{self._start}" and "{self._end}"'
