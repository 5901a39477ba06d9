"""New chains: a random walk over the strong pairs, and the fewest letters that pin it down."""

import heapq
import random
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.chain.hints import parse_hint
from puzzlemill.puzzles.chain.index import Pairs, StrongPairs
from puzzlemill.puzzles.chain.kernel import REMOVED, Walk, edits_for

Shown = tuple[int, ...]  # For each hidden word, how many letters are shown; one more than it has also shows its end.

_RIVALS = 40  # How many rival chains are sought at a time.
_STEPS = 20_000  # After this many steps of the random walk without a new puzzle, there are taken to be no more.
_EXACT = 20_000  # Ways of showing letters that are tried in order of their number, before a greedy choice has to do.


class ChainPuzzle(NamedTuple):
    """A puzzle, with a hint for each hidden word as `solve_chain` takes them."""

    start: str
    end: str
    length: int
    hints: tuple[str, ...]
    solution: tuple[str, ...]


class Setter:
    """Makes puzzles from the `strong` pairs and the user's own. `usable` flags the words that may be in one."""

    def __init__(self, pairs: Pairs, strong: StrongPairs | None, usable: bytes | None, deadline: Deadline) -> None:
        self._pairs, self._usable, self._deadline = pairs, usable, deadline
        self._strong = pairs.laid_over(strong.graph if strong else None)
        # The build has left out its own offensive pairs, but it never sees the user's.
        rude = strong.offensive if strong else frozenset()
        unfit = [pair for pair in pairs.own if not rude.isdisjoint((*pair, "".join(pair)))]
        numbers = {word: pairs.find(word) for pair in unfit for word in pair}
        self._fit = self._strong.edited(pairs.graph.size, edits_for(unfit, numbers, REMOVED))

    def puzzles(self, length: int, start: int | None, rng: random.Random) -> Iterator[ChainPuzzle]:
        """Puzzles with different solutions, for as long as they turn up and time lasts."""
        starts = [word for word in range(self._fit.size) if self._onward(word, ())] if start is None else [start]
        seen, steps = set(), 0
        while starts and steps < _STEPS and not self._deadline.has_passed():
            path = [rng.choice(starts)]
            for _ in range(4 * length):  # A dead end is backed out of, a few times.
                steps += 1
                onward = self._onward(path[-1], path)
                path = [*path, self._chosen(onward, rng)] if onward else path[: max(len(path) - rng.randint(1, 2), 1)]
                if len(path) == length:
                    break
            may_begin = self._usable is None or self._usable[path[0]] or start is not None
            if len(path) == length and tuple(path) not in seen and may_begin:
                seen.add(tuple(path))
                try:
                    hints = self._fewest_letters(tuple(path))
                except TimeoutError:
                    return
                words, steps = tuple(map(self._pairs.word, path)), 0
                yield ChainPuzzle(words[0], words[-1], length, hints, words)

    def _onward(self, word: int, path: Sequence[int]) -> list[int]:
        children = (child for child, _ in self._fit.children(word))
        return [child for child in children if child not in path and (self._usable is None or self._usable[child])]

    def _chosen(self, onward: Sequence[int], rng: random.Random) -> int:
        """Most walks could pass through "up" and "out", so a word with very many children is chosen less often."""
        return rng.choices(onward, [min(1, (20 / (1 + len(self._fit.children(word)))) ** 2) for word in onward])[0]

    def _fewest_letters(self, path: tuple[int, ...]) -> tuple[str, ...]:
        """The fewest letters that rule out every rival chain. Rivals are sought only as they prove to matter."""
        hidden = [self._pairs.word(word) for word in path[1:-1]]
        # For each rival: in each slot, how much must be shown to rule it out; 0 if nothing can.
        needs: list[Shown] = []

        def unmet(shown: Shown) -> Shown | None:
            for need in needs:
                if not any(0 < wanted <= count for wanted, count in zip(need, shown, strict=True)):
                    return need
            rivals = [list(map(self._pairs.word, rival[1:-1])) for rival in self._rivals(path, _hints(hidden, shown))]
            new = [tuple(map(_letters_to_tell, hidden, rival)) for rival in rivals]
            needs[:] = sorted({*needs, *new}, key=lambda need: (-need.count(0), need))  # The fewest branches first.
            return max(new, key=lambda need: need.count(0), default=None)

        nothing: Shown = (0,) * len(hidden)
        queue, queued = [(0, nothing)], {nothing}
        while need := unmet(shown := heapq.heappop(queue)[1]):
            if len(queued) > _EXACT:
                queue.clear()
            for slot, wanted in enumerate(need):
                more = (*shown[:slot], wanted, *shown[slot + 1 :])
                if wanted and (more not in queued or len(queued) > _EXACT):
                    queued.add(more)
                    heapq.heappush(queue, (sum(more), more))
        for slot in range(len(hidden) if len(queued) > _EXACT else 0):
            while shown[slot] and not unmet(fewer := (*shown[:slot], shown[slot] - 1, *shown[slot + 1 :])):
                shown = fewer
        return _hints(hidden, shown)

    def _rivals(self, path: tuple[int, ...], hints: Sequence[str]) -> list[tuple[int, ...]]:
        """Some other chains that fit the hints: of strong pairs, or else as good as `path` or better."""
        if self._deadline.has_passed():
            raise TimeoutError
        flags = [self._pairs.fitting(parse_hint(hint)) for hint in hints]
        score = sum(dict(self._strong.children(word))[child] for word, child in pairwise(path))
        for graph, floor in ((self._strong, -1), (self._pairs.graph, score - 1)):
            walk = Walk(graph, path[0], path[-1], flags, self._deadline.has_passed)
            walk.restart(floor)
            if rivals := [words for words, _ in islice(iter(walk.next, None), _RIVALS) if words != path]:
                return rivals
        return []


def _letters_to_tell(word: str, other: str) -> int:
    return next((count for count in range(len(word) + 2) if f"{word}."[:count] != f"{other}."[:count]), 0)


def _hints(hidden: Sequence[str], shown: Shown) -> tuple[str, ...]:
    return tuple(f"{word}."[:count] for word, count in zip(hidden, shown, strict=True))
