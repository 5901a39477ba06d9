"""Laying words in straight lines on an empty board, so that those that cross agree."""

import random
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain

from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.grid.board import HOLE
from puzzlemill.puzzles.grid.directions import Step

Tiles = tuple[str, ...]  # A word, a cell at a time.
Line = range  # The cells of a place, by number.

_SAMPLE = 20  # Places tried for a word on a roomy board.
_CROWDED = 0.65  # Letters to hide, for each cell.
_SMALL = 2500  # Cells. On a larger board it takes too long to look at every place for every word.


class Layout:
    """One attempt at placing words. Each takes the place of a sample that shares most letters with those before it.

    `steps` are the directions to use. One that is listed several times is chosen that much more often.
    """

    def __init__(
        self,
        rows: int,
        columns: int,
        holes: Collection[int],
        steps: Sequence[Step],
        rng: random.Random,
        deadline: Deadline,
    ) -> None:
        self._rows, self._columns, self._steps, self._rng, self._deadline = rows, columns, steps, rng, deadline
        self._unused_steps: list[Step] = []
        self._is_crowded = False
        self.cells = [HOLE if cell in holes else "" for cell in range(rows * columns)]
        self.places: dict[Tiles, Line] = {}
        self.words_at: dict[int, list[Tiles]] = {}  # For each cell, the words that pass through it.
        self.effort = 0  # Places looked at.

    def holds(self, path: Sequence[int]) -> bool:
        """Whether `path` lies wholly within one word that was placed."""
        return any(all(cell in self.places[word] for cell in path) for word in self.words_at.get(path[0], ()))

    def place_all(self, words: Sequence[Tiles], effort: int) -> bool:
        """Places the longest first. False if a word found no place, or `effort` places were looked at."""
        # A crowded board needs every letter that can be shared. On a roomy one, that would only make a clump.
        self._is_crowded = sum(map(len, words)) > _CROWDED * self.cells.count("")
        for word in sorted(words, key=lambda word: -len(word) - 2 * self._rng.random()):
            if not self._place(word) or self.effort > effort:
                return False
        return True

    def move(self, word: Tiles) -> bool:
        """Gives a word another place. False if it has none."""
        old = self.places.pop(word)
        for cell in old:
            self.words_at[cell].remove(word)
            if not self.words_at[cell]:
                self.cells[cell] = ""
        return self._place(word, but=old)

    def free_line(self, tiles: Tiles, taken: Sequence[str]) -> Line | None:
        """A place for `tiles` that agrees with `taken`, which has a tile or "" for each cell. Nothing is placed."""
        return self._best(tiles, self._some_lines(tiles), taken)

    def _place(self, word: Tiles, but: Line | None = None) -> bool:
        tries = 0 if self._is_crowded and len(self.cells) <= _SMALL else len(self._steps)
        samples = (self._some_lines(word) for _ in range(tries))
        for lines in chain(samples, [self._all_lines(word)]):
            if line := self._best(word, (line for line in lines if line != but), self.cells):
                self.places[word] = line
                for cell, tile in zip(line, word, strict=True):
                    self.cells[cell] = tile
                    self.words_at.setdefault(cell, []).append(word)
                return True
        return False

    def _some_lines(self, word: Tiles) -> list[Line]:
        # One direction for the whole sample, or the short ways across would always win. Each gets its turn.
        rng = self._rng
        self._unused_steps = self._unused_steps or rng.sample(self._steps, len(self._steps))
        step = self._unused_steps.pop()
        rows, columns = self._starts(word, step)
        count = _SAMPLE if rows and columns else 0
        return [self._line(word, rng.choice(rows), rng.choice(columns), step) for _ in range(count)]

    def _all_lines(self, word: Tiles) -> Iterator[Line]:
        for step in dict.fromkeys(self._steps):
            rows, columns = self._starts(word, step)
            yield from (self._line(word, row, column, step) for row in rows for column in columns)

    def _starts(self, word: Tiles, step: Step) -> tuple[range, range]:
        down, across = (each * (len(word) - 1) for each in step)
        rows = range(max(-down, 0), self._rows - max(down, 0))
        return rows, range(max(-across, 0), self._columns - max(across, 0))

    def _line(self, word: Tiles, row: int, column: int, step: Step) -> Line:
        first, stride = row * self._columns + column, step[0] * self._columns + step[1] or 1
        return range(first, first + stride * len(word), stride)

    def _best(self, word: Tiles, lines: Iterable[Line], cells: Sequence[str]) -> Line | None:
        best, most = None, -1.0
        for line in lines:
            self.effort += 1
            if self.effort % 256 == 0 and self._deadline.has_passed():
                return None
            shared = 0
            for cell, tile in zip(line, word, strict=True):
                if cells[cell]:
                    if cells[cell] != tile:
                        break
                    shared += 1
            else:
                if (merit := shared + self._rng.random()) > most and not (shared and self._runs_along(line)):
                    best, most = line, merit
        return best

    def _runs_along(self, line: Line) -> bool:
        """Whether `line` would lie within a word, or on a roomy board overlap one lengthwise, which blurs the key."""
        if self._is_crowded or len(line) == 1:
            return self.holds(line)
        return any(self.holds((cell, cell + line.step)) for cell in line[:-1])
