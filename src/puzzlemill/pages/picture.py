"""Drawing for paper, in millimetres. A picture becomes an SVG that needs no style sheet, so any page can place it."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from puzzlemill.text.letters import runs_leftwards

Svg = str  # Any text in it is already escaped.

BOLD, ITALIC, CENTRED = 'font-weight="bold"', 'font-style="italic"', 'text-anchor="middle"'
FACE = f"{BOLD} {CENTRED}"  # The style of a puzzle's own letters.


class Picture(NamedTuple):
    """Shapes within a rectangle whose top left corner is at 0, 0."""

    width: float
    height: float
    shapes: Svg = ""

    def scaled(self, scale: float) -> "Picture":
        """The picture at so many times its size."""
        return Picture(self.width * scale, self.height * scale, f'<g transform="scale({scale:.5g})">{self.shapes}</g>')

    def scale_to(self, width: float, height: float) -> float:
        """The scale at which it just fits a rectangle."""
        return min(width / self.width, height / self.height)

    def type_size(self) -> float:
        """The size of the smallest text in a picture that has not been scaled. Empty boxes count as lettered."""
        return min(map(float, re.findall(r'<g font-size="([\d.]+)"', self.shapes)), default=5.0)

    def at(self, x: float, y: float) -> Svg:
        """The shapes, moved."""
        return f'<g transform="translate({x:.1f} {y:.1f})">{self.shapes}</g>' if x or y else self.shapes

    def svg(self, label: str, fonts: str = "Arial, Helvetica, sans-serif") -> Svg:
        """An SVG element, with a margin for the outer lines."""
        width, height = f"{self.width + 2:.1f}", f"{self.height + 2:.1f}"
        size = f'viewBox="-1 -1 {width} {height}" width="{width}mm" height="{height}mm" preserveAspectRatio="xMidYMin"'
        about = f'font-family="{escape(fonts)}" overflow="visible" role="group" aria-label="{escaped(label)}"'
        return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {about}>{self.shapes}</svg>'


def escaped(text: str) -> Svg:
    """`text` as it may stand in an SVG, which can hold no control character."""
    return escape(text if text.isprintable() else re.sub(r"[\0-\x1f\ud800-\udfff\ufffe\uffff]", " ", text))


def stacked(pictures: Iterable[Picture], gap: float = 0) -> Picture:
    """Pictures from the top down, centred."""
    pictures = [each for each in pictures if each.height]
    width, y, shapes = max((each.width for each in pictures), default=0), 0.0, []
    for each in pictures:
        shapes.append(each.at((width - each.width) / 2, y))
        y += each.height + gap
    return Picture(width, max(y - gap, 0), "".join(shapes))


def outlined(shapes: Iterable[Svg], width: float = 0.25) -> Svg:
    """Shapes as thin black lines."""
    return f'<g fill="none" stroke="#000" stroke-width="{width}">{"".join(shapes)}</g>'


def lettered(texts: Iterable[tuple[float, float, str]], size: float, style: Svg = "") -> Svg:
    """Texts of one size, each with the place of its baseline."""
    elements = [f'<text x="{round(x, 1):g}" y="{round(y, 1):g}">{escaped(text)}</text>' for x, y, text in texts if text]
    return f'<g font-size="{size:.4g}" {style}>{"".join(elements)}</g>'


def boxes(rows: Sequence[Sequence[str]], marks: Sequence[str] = ()) -> Picture:
    """Rows of boxes to write in, with any letters that are given. In `marks`, G fills a box and Y rings it."""
    length, is_turned = max(map(len, rows)), runs_leftwards("".join(map("".join, rows)))
    cells: dict[str, list[tuple[float, float, str]]] = {"G": [], "Y": [], "B": []}
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            mark = marks[y][x] if y < len(marks) else "B"
            cells[mark].append((11 * (length - 1 - x if is_turned else x) + 5, 11 * y + 7.2, letter))
    filled, ringed, plain = cells.values()

    def squares(places: Iterable[tuple[float, float, str]]) -> Svg:
        return "".join(f'<rect x="{x - 5}" y="{y - 7.2:g}" width="10" height="10"/>' for x, y, _ in places)

    rings = (f'<circle cx="{x}" cy="{y - 2.2:g}" r="4.4" stroke-width="0.5"/>' for x, y, _ in ringed)
    shapes = squares(filled) + outlined([squares([*filled, *ringed, *plain]), *rings])
    shapes += lettered(ringed + plain, 6, FACE) + lettered(filled, 6, f'{FACE} fill="#fff"')
    return Picture(11 * length - 1, 11 * len(rows) - 1, shapes)


def ruled(rows: Sequence[str], longest: int) -> Picture:
    """A first and a last word, and between them lines with room for `longest` letters, each begun by its text."""
    width, is_turned = max(52, 5.2 * longest), runs_leftwards(rows[0])
    lines = outlined(f'<path d="M0 {11 * y + 9.5}H{width:g}"/>' for y in range(1, len(rows) - 1))
    starts = ((width * is_turned, 11 * y + 8, text) for y, text in enumerate(rows))
    return Picture(width, 11 * len(rows), lines + lettered(starts, 6, BOLD + ' text-anchor="end"' * is_turned))


def writing_lines(count: int) -> Picture:
    """Empty lines, for a player's words."""
    return Picture(62, 7.5 * count - 2.5, outlined(f'<path d="M0 {7.5 * row + 5}h62"/>' for row in range(count)))
