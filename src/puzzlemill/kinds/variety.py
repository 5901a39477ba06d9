"""Keeping a run of new puzzles varied: nothing that a player would notice may come round too often."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple


class Limit(NamedTuple):
    """Nothing is used more than `times` in any `within` puzzles in a row."""

    times: int
    within: int


class Run:
    """The puzzles of one kind so far, beginning with the `earlier` ones. `uses` says what a puzzle uses up."""

    def __init__(self, uses: Callable[[Any], Iterable[str]], limits: Iterable[Limit], earlier: Iterable[Any]) -> None:
        self._uses = uses
        self.puzzles: list[Any] = []
        self.used: list[frozenset[str]] = []  # By each puzzle.
        # For each limit, the uses by the puzzles that will share a stretch of its length with the next one.
        self._counts = {limit: Counter[str]() for limit in limits}
        for puzzle in earlier:
            self.add(puzzle)

    def add(self, puzzle: Any) -> None:
        """Counts one more puzzle."""
        self.puzzles.append(puzzle)
        self.used.append(used := frozenset(self._uses(puzzle)))
        for limit, counts in self._counts.items():
            counts.update(used)
            if len(self.used) >= limit.within:
                counts.subtract(self.used[-limit.within])

    def is_worn(self, item: str) -> bool:
        """Whether the next puzzle must do without `item`."""
        return any(counts[item] >= limit.times for limit, counts in self._counts.items())

    def worn(self) -> set[str]:
        """All that the next puzzle must do without."""
        return {item for limit, counts in self._counts.items() for item in counts if counts[item] >= limit.times}
