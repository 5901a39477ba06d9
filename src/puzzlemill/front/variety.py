"""Keeping a run of new puzzles varied: nothing that a player would notice may come round too often."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.text.objects import plain

Record = Mapping[str, Any]  # A puzzle as `new KIND --json` gives it.


class Limit(NamedTuple):
    """Nothing is used more than `times` in any `within` puzzles in a row."""

    times: int
    within: int


class Variety(NamedTuple):
    """What one kind of puzzle must not repeat."""

    kind: str
    uses: Callable[[Record], Iterable[str]]  # What a puzzle uses up, such as a ladder's two ends.
    limits: Sequence[Limit]

    def used_by(self, puzzle: Any) -> frozenset[str] | None:
        """What a puzzle uses up, given as a record or a named tuple. None for a record of another kind."""
        record = plain(puzzle) if hasattr(puzzle, "_asdict") else puzzle
        try:
            if record.get("kind", self.kind) != self.kind:
                return None
            used = frozenset(self.uses(record))
        except (AttributeError, LookupError, TypeError):
            return None
        return used if all(isinstance(each, str) for each in used) else None


class Run:
    """The puzzles of one kind so far, beginning with those that the new ones come `after`."""

    def __init__(self, variety: Variety, after: Iterable[Any] = ()) -> None:
        if isinstance(after, str):
            raise InputError("`after` takes earlier puzzles, not the name of their file", option="after")
        self._variety = variety
        self._used: list[frozenset[str]] = []
        # For each limit, the uses by the puzzles that will share a stretch of its length with the next one.
        self._counts = {limit: Counter[str]() for limit in variety.limits}
        for puzzle in after:
            self.add(puzzle)

    def add(self, puzzle: Any) -> None:
        """Counts one more puzzle."""
        if (used := self._variety.used_by(puzzle)) is None:
            return
        self._used.append(used)
        for limit, counts in self._counts.items():
            counts.update(used)
            if len(self._used) >= limit.within:
                counts.subtract(self._used[-limit.within])

    def is_worn(self, item: str) -> bool:
        """Whether the next puzzle must do without `item`."""
        return any(counts[item] >= limit.times for limit, counts in self._counts.items())

    def worn(self) -> set[str]:
        """All that the next puzzle must do without."""
        return set(self._worn())

    def _worn(self) -> Iterator[str]:
        for limit, counts in self._counts.items():
            yield from (item for item, count in counts.items() if count >= limit.times)
