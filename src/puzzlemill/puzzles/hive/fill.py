"""Filling a hive with words at random.

Hexes are filled row by row, so that none has more than four letters fixed when its turn comes. A few partial hives are
carried along at once, those that leave the most words to fit the hexes next in line.
"""

import heapq
import random
import re
from collections import Counter
from collections.abc import Iterator
from math import log
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.hive.geometry import TURNS, Shape, Turn, least_ring, ring_of
from puzzlemill.puzzles.hive.index import RingIndex
from puzzlemill.puzzles.hive.search import Options

Placed = tuple[str, Turn]

_SAMPLE = 12  # Options tried for each hex of each partial hive.
# Options for a later hex. Seeking more crowds in the commonest letters, and a large hive then takes ages to solve.
_ENOUGH = 20


class _Partial(NamedTuple):
    letters: str  # By cell, with _ for none yet.
    placed: tuple[Placed, ...]
    rings: frozenset[str]  # The least of each word so far.

    def extended(self, letters: str, new: Placed) -> "_Partial":
        return _Partial(letters, (*self.placed, new), self.rings | {least_ring(new[0])})


class Filler:
    """Fills hives of one shape from the first `count` words of `index`. It remembers what fits what."""

    def __init__(self, index: RingIndex, count: int, shape: Shape, rng: random.Random) -> None:
        self._index, self._shape, self._rng = index, shape, rng
        self._every_option = 12 * count
        self._counts: dict[str, int] = {}
        self._listed: dict[str, list[int]] = {}
        self._later = [
            sorted({other for cell in cells for other, _ in shape.sharers[cell] if other > hex})
            for hex, cells in enumerate(shape.cells)
        ]

    def fill(self, width: int, deadline: Deadline) -> tuple[Placed, ...] | None:
        """A word for each hex, no two with the same ring; None if the dead ends are too many."""
        size, setbacks = len(self._shape.cells), Counter[int]()
        beams = [[_Partial("_" * len(self._shape.points), (), frozenset())]]  # Before each hex so far.
        while (hex := len(beams) - 1) < size:
            if deadline.has_passed() or setbacks.total() > 4 * size:
                return None
            neighbours = self._later[max(hex - 1, 0) : hex + 1]
            waiting = sorted({later for near in neighbours for later in near if later > hex})
            steps = (step for partial in beams[-1] for step in self._steps(partial, hex, waiting))
            best = heapq.nlargest(width, steps, key=lambda step: step[0])
            if best:
                beams.append([old.extended(letters, new) for _, letters, old, new in best])
            else:  # The fault lies in the words above. Going back a little further each time soon reaches it.
                setbacks[hex] += 1
                del beams[max(hex - max(self._shape.rows) * ((setbacks[hex] + 1) // 3) - 2, 0) + 1 :]
        return beams[-1][0].placed

    def _steps(self, partial: _Partial, hex: int, waiting: list[int]) -> Iterator[tuple[float, str, _Partial, Placed]]:
        """Some ways to fill `hex`, each with how promising it is and the letters after it."""
        cells = self._shape.cells[hex]
        shared = [slot for slot, cell in enumerate(cells) if len(self._shape.sharers[cell]) > 1]
        for option in self._sample(self._pattern(partial.letters, hex)):
            word = self._index.words[option // 12]
            ring, rings = ring_of(word, option % 12), {ring_of(word, turn) for turn in TURNS}
            # At the edge a word may agree with all its neighbours in two ways, which would make two solutions.
            twins = sum(all(other[slot] == ring[slot] for slot in shared) for other in rings) if len(shared) < 6 else 1
            if min(rings) in partial.rings or twins > 1:
                continue
            written = list(partial.letters)
            for cell, letter in zip(cells, ring, strict=True):
                written[cell] = letter
            letters = "".join(written)
            counts = [self._count(self._pattern(letters, later)) for later in waiting]
            if all(counts):
                promise = sum(log(min(count, _ENOUGH)) for count in counts) + self._rng.random()
                yield promise, letters, partial, (word, option % 12)

    def _pattern(self, letters: str, hex: int) -> str:
        return "".join([letters[cell] for cell in self._shape.cells[hex]])

    def _options(self, pattern: str) -> Options:
        options = (1 << self._every_option) - 1
        for slot, letter in enumerate(pattern):
            if letter != "_":
                options &= self._index.by_letter[letter][slot]
        return options

    def _count(self, pattern: str) -> int:
        if pattern not in self._counts:
            self._counts[pattern] = self._options(pattern).bit_count()
        return self._counts[pattern]

    def _sample(self, pattern: str) -> list[int]:
        if not pattern.strip("_"):
            return [self._rng.randrange(self._every_option) for _ in range(_SAMPLE)]
        if pattern not in self._listed:
            digits = f"{self._options(pattern):b}"[::-1]
            self._listed[pattern] = [match.start() for match in re.finditer("1", digits)]
        return self._rng.sample(self._listed[pattern], min(_SAMPLE, len(self._listed[pattern])))
