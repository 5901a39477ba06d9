"""The shapes that a word search may have. A shape is a rectangle of cells, some of which are holes."""

import re
from collections.abc import Callable
from math import atan2, cos, hypot, pi, pow
from typing import NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.puzzles.grid.board import MAX_BOARD_CELLS
from puzzlemill.text.wording import listed

_EMPTY = ("", " ", ".", "_", "-", "0", "·")  # In a drawing. Any other mark is a cell.


class Shape(NamedTuple):
    """A board's size, and the numbers of the cells that it does without."""

    rows: int
    columns: int
    holes: frozenset[int] = frozenset()

    def cells(self) -> int:
        """How many letters it has."""
        return self.rows * self.columns - len(self.holes)

    def longest(self) -> int:
        """The longest word that fits both across and down."""
        if not self.holes:
            return min(self.rows, self.columns)
        marks = "".join(" " if cell in self.holes else "x" for cell in range(self.rows * self.columns))
        across = " ".join(marks[start : start + self.columns] for start in range(0, len(marks), self.columns))
        down = " ".join(marks[start :: self.columns] for start in range(self.columns))
        return min(max(map(len, lines.split())) for lines in (across, down))


def _heart(x: float, y: float) -> bool:
    """Two lobes, over sides that curve in to the point."""
    if y > 0.42:
        return hypot(abs(x) - 0.5, y - 0.42) <= 0.56
    return abs(x) <= 0.78 * pow(1.08 + y, 0.85)


def _star(x: float, y: float) -> bool:
    """Five points, plump enough to hold words."""
    x, y = x / 1.13, (y + 0.1) / 1.13
    from_tip = abs((atan2(x, y) + pi / 5) % (2 * pi / 5) - pi / 5)
    return hypot(x, y) * cos(from_tip - 0.98) <= cos(0.98)


# Whether each has a point, where both axes run from -1 to 1 and y runs upwards.
NAMED: dict[str, Callable[[float, float], bool]] = {
    "circle": lambda x, y: hypot(x, y) <= 1,
    "heart": _heart,
    "star": _star,
    "diamond": lambda x, y: abs(x) + abs(y) <= 1.001,
}


def named_shape(name: str | None, rows: int, columns: int) -> Shape:
    """One of NAMED, as large as fits; or with no name the whole rectangle."""
    if name is None:
        return Shape(rows, columns)
    points = [((2 * x + 1) / columns - 1, 1 - (2 * y + 1) / rows) for y in range(rows) for x in range(columns)]
    return _cropped(
        [[NAMED[name](*point) for point in points[at : at + columns]] for at in range(0, len(points), columns)]
    )


def drawn_shape(text: str) -> Shape:
    """The shape in lines of marks, which may be parted by commas, tabs or single spaces."""
    if "\n" not in text.strip():
        remedy = f"Choose from {listed(list(NAMED))}, or give a file in which one is drawn"
        raise InputError(f'"{text.strip()[:40]}" is not a shape', remedy=remedy, option="shape")
    lines = text.rstrip().splitlines()
    if len(lines) * max(map(len, lines)) > MAX_BOARD_CELLS:
        raise InputError(f"the shape has more than {MAX_BOARD_CELLS:,} cells", option="shape")
    if re.search("[,;\t]", text):
        rows = [[cell.strip(' "') for cell in re.split("[,;\t]", line)] for line in lines]
    else:
        step = 1 if any(line[1::2].strip() for line in lines) else 2
        rows = [list(line[::step]) for line in lines]
    return _cropped([[mark not in _EMPTY for mark in row] for row in rows])


def _cropped(rows: list[list[bool]]) -> Shape:
    cells = {(y, x) for y, row in enumerate(rows) for x, is_cell in enumerate(row) if is_cell}
    if not cells:
        raise InputError("the shape has no cell", remedy="draw one with X, and a dot for each hole", option="shape")
    down, across = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    places = [(y, x) for y in down for x in across]
    return Shape(len(down), len(across), frozenset(at for at, place in enumerate(places) if place not in cells))
