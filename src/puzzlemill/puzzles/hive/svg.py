"""A hive as a picture."""

from collections.abc import Sequence
from html import escape
from math import sqrt

from puzzlemill.puzzles.hive.geometry import SLOTS, Point, shape_of
from puzzlemill.puzzles.hive.solve import Hex
from puzzlemill.text.letters import letters_of

_SIDE, _CELL = 52, 17  # A hexagon's side, and a letter cell's radius.


def hive_svg(rows: Sequence[int], hexes: Sequence[Hex], language: str = "") -> str:
    """An SVG element: numbered hexagons with a cell at each corner, and an arrow from each word's first letter."""
    shape = shape_of(rows)
    cells = (pair for hex in hexes for pair in zip(shape.cells[hex.number - 1], hex.ring, strict=True))
    letters = {shape.points[cell]: escape(letters_of(language).upper(letter)) for cell, letter in cells}
    width, height = (size + _CELL + 3 for size in _at((2 * max(rows), 3 * len(rows) + 1)))
    parts = [f'<rect width="{width:.0f}" height="{height:.0f}" fill="#fff"/>']
    for number, (centre, ring) in enumerate(zip(shape.centres, shape.cells, strict=True), 1):
        corners = " ".join("{:.1f},{:.1f}".format(*_at(shape.points[cell])) for cell in ring)
        parts.append(f'<polygon points="{corners}" fill="#fdf0c8" stroke="#8a6d1d" stroke-width="1.5"/>')
        parts.append(_text(centre, str(number), 'fill="#c01818" font-size="17"'))
    for hex in hexes:
        first = SLOTS.index(hex.slot)
        second = (first + (1 if hex.direction == "cw" else -1)) % 6
        ends = (shape.points[shape.cells[hex.number - 1][slot]] for slot in (first, second))
        parts.append(_arrow(shape.centres[hex.number - 1], *ends))
    for point in shape.points:
        x, y = _at(point)
        parts.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{_CELL}" fill="#fff" stroke="#333" stroke-width="1.5"/>')
        if point in letters:
            parts.append(_text(point, letters[point], 'fill="#111" font-size="20" font-weight="bold"'))
    size = f'viewBox="0 0 {width:.0f} {height:.0f}" width="{width:.0f}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} role="img"'
    title = f"<title>A hive of {len(shape.centres)} hexes</title>"
    return "\n".join([f'{opening} font-family="sans-serif" text-anchor="middle">', title, *parts, "</svg>\n"])


def _at(point: Point) -> tuple[float, float]:
    return _CELL + 3 + point[0] * _SIDE * sqrt(3) / 2, _CELL + 3 + point[1] * _SIDE / 2


def _text(point: Point, text: str, style: str) -> str:
    x, y = _at(point)
    return f'<text x="{x:.1f}" y="{y:.1f}" dy="0.35em" {style}>{text}</text>'


def _arrow(centre: Point, first: Point, second: Point) -> str:
    """A small dart inside the hexagon, from beside the first letter towards the second."""
    middle, start, end = (complex(*_at(point)) for point in (centre, first, second))
    tail, tip = (middle + (corner - middle) * 0.52 for corner in (start, end))
    tip, across = tail + (tip - tail) * 0.7, (tip - tail) * 0.16j
    outline = " L".join(f"{point.real:.1f} {point.imag:.1f}" for point in (tip, tail + across, tail - across))
    return f'<path d="M{outline}Z" fill="#8a6d1d"/>'
