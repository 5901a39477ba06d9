"""A hive as a picture."""

from collections.abc import Sequence
from math import sqrt

from puzzlemill.pages.picture import CENTRED, FACE, Picture, Svg, lettered
from puzzlemill.puzzles.hive.geometry import SLOTS, Point, shape_of
from puzzlemill.puzzles.hive.solve import Hex
from puzzlemill.text.letters import Letters

_SIDE, _CELL = 14, 4.6  # A hexagon's side, and a letter cell's radius.


def hive_picture(rows: Sequence[int], hexes: Sequence[Hex], letters: Letters) -> Picture:
    """Numbered hexagons with a cell at each corner, and a dart from each word's first letter."""
    shape = shape_of(rows)
    corners = [[_at(shape.points[cell]) for cell in ring] for ring in shape.cells]
    centres = list(map(_at, shape.centres))
    filled = {at: letter for hex in hexes for at, letter in zip(corners[hex.number - 1], hex.ring, strict=True)}
    darts = (_dart(hex, centres[hex.number - 1], corners[hex.number - 1]) for hex in hexes)
    cells = (f'<circle cx="{at.real:.1f}" cy="{at.imag:.1f}" r="{_CELL}"/>' for at in map(_at, shape.points))
    numbers = ((at.real, at.imag + 2.3, str(number)) for number, at in enumerate(centres, 1))
    capitals = ((at.real, at.imag + 2.35, letters.upper(letter)) for at, letter in filled.items())
    shapes = (
        f'<g fill="#fdf0c8" stroke="#8a6d1d" stroke-width="0.4">{"".join(map(_polygon, corners))}</g>',
        f'<g fill="#8a6d1d">{"".join(darts)}</g>',
        f'<g fill="#fff" stroke="#333" stroke-width="0.4">{"".join(cells)}</g>',
        lettered(numbers, 6.7, f'fill="#8f1212" {CENTRED}'),
        lettered(capitals, 6.7, FACE),
    )
    far = _at((2 * max(rows), 3 * len(rows) + 1))
    return Picture(far.real + _CELL, far.imag + _CELL, "".join(shapes))


def _at(point: Point) -> complex:
    return complex(_CELL + point[0] * _SIDE * sqrt(3) / 2, _CELL + point[1] * _SIDE / 2)


def _polygon(points: Sequence[complex]) -> Svg:
    return '<polygon points="{}"/>'.format(" ".join(f"{point.real:.1f},{point.imag:.1f}" for point in points))


def _dart(hex: Hex, centre: complex, corners: Sequence[complex]) -> Svg:
    """It lies inside the hexagon, and points from beside the first letter towards the second."""
    first = SLOTS.index(hex.slot)
    second = (first + (1 if hex.direction == "cw" else -1)) % 6
    tail, tip = (centre + (corners[slot] - centre) * 0.52 for slot in (first, second))
    across = (tip - tail) * 0.16j
    return _polygon([tail + (tip - tail) * 0.7, tail + across, tail - across])
