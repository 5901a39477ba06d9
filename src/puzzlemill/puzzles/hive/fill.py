"""Filling a hive with words at random.

Hexes are filled row by row, so that none has more than four letters fixed when its turn comes. A few partial hives are
carried along at once, those that leave the most words to fit the hexes next in line.
"""

import random
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice
from math import log
from operator import itemgetter
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.hive.geometry import TURNS, Shape, Turn, ring_of
from puzzlemill.puzzles.hive.index import Pool, RingIndex

Placed = tuple[str, Turn]

_SAMPLE = 12  # Options tried for each hex of each partial hive.
# Options for a later hex. Seeking more crowds in the commonest letters, and a large hive then takes ages to solve.
_ENOUGH = 20


class _Partial(NamedTuple):
    letters: list[str]  # By cell, with _ for none yet.
    options: tuple[int, ...]
    kin: frozenset[str]  # Of all its words.


class _Step(NamedTuple):
    promise: float
    before: _Partial
    option: int
    letters: list[str]


class Filler:
    """Fills hives of one shape from a `pool` of `index`."""

    def __init__(self, index: RingIndex, pool: Pool, shape: Shape, rng: random.Random) -> None:
        self._index, self._pool, self._shape, self._rng = index, pool, shape, rng
        self._ring_at = [itemgetter(*cells) for cells in shape.cells]
        self._shared = [
            [slot for slot, cell in enumerate(cells) if len(shape.sharers[cell]) > 1] for cells in shape.cells
        ]
        self._later = [
            sorted({other for cell in cells for other, _ in shape.sharers[cell] if other > hex})
            for hex, cells in enumerate(shape.cells)
        ]

    def fill(self, width: int, barred: Collection[str], deadline: Deadline) -> tuple[Placed, ...] | None:
        """A word for each hex, none `barred` and no two akin; None if the dead ends are too many."""
        size, setbacks = len(self._shape.cells), Counter[int]()
        beams = [[_Partial(["_"] * len(self._shape.points), (), frozenset())]]  # Before each hex so far.
        while (hex := len(beams) - 1) < size:
            if deadline.has_passed() or setbacks.total() > 4 * size:
                return None
            neighbours = self._later[max(hex - 1, 0) : hex + 1]
            waiting = sorted({later for near in neighbours for later in near if later > hex})
            steps = (step for partial in beams[-1] for step in self._steps(partial, hex, waiting, barred))
            ranked = sorted(steps, key=itemgetter(0), reverse=True)
            if best := list(islice((step for step in ranked if not self._fits_twice(step, hex)), width)):
                beams.append(list(map(self._taken, best)))
            else:  # The fault lies in the words above. Going back a little further each time soon reaches it.
                setbacks[hex] += 1
                del beams[max(hex - max(self._shape.rows) * ((setbacks[hex] + 1) // 3) - 2, 0) + 1 :]
        return tuple((self._index.words[option // 12], option % 12) for option in beams[-1][0].options)

    def _taken(self, step: _Step) -> _Partial:
        kin = step.before.kin.union(self._index.kin[step.option // 12])
        return _Partial(step.letters, (*step.before.options, step.option), kin)

    def _steps(self, partial: _Partial, hex: int, waiting: list[int], barred: Collection[str]) -> Iterator[_Step]:
        """Some ways to fill `hex`."""
        cells, count = self._shape.cells[hex], self._pool.count
        rings_to_come = [self._ring_at[later] for later in waiting]
        for option in self._sample("".join(self._ring_at[hex](partial.letters))):
            word = self._index.words[option // 12]
            if word in barred or not partial.kin.isdisjoint(self._index.kin[option // 12]):
                continue
            ring, letters = ring_of(word, option % 12), partial.letters.copy()
            for cell, letter in zip(cells, ring, strict=True):
                letters[cell] = letter
            counts = [min(count("".join(ring_at(letters))), _ENOUGH) for ring_at in rings_to_come]
            if all(counts):
                yield _Step(sum(map(log, counts)) + self._rng.random(), partial, option, letters)

    def _sample(self, pattern: str) -> list[int]:
        options = self._pool.listed(pattern) if pattern.strip("_") else range(12 * self._pool.size)
        return self._rng.sample(options, _SAMPLE) if len(options) > _SAMPLE else list(options)

    def _fits_twice(self, step: _Step, hex: int) -> bool:
        """Whether a word at the edge agrees with all its neighbours in a second way, and so makes two solutions."""
        ring, shared = "".join(self._ring_at[hex](step.letters)), self._shared[hex]
        if len(shared) == 6 or (len(shared) > 1 and len(set(ring)) == 6):
            return False
        others = {ring_of(ring, turn) for turn in TURNS} - {ring}
        return any(all(other[slot] == ring[slot] for slot in shared) for other in others)
