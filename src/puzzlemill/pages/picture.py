"""Drawing for paper, in millimetres. A picture becomes an SVG that needs no style sheet, so any page can place it."""

from collections.abc import Iterable, Sequence
from html import escape
from math import sqrt
from typing import NamedTuple

Svg = str  # Any text in it is already escaped.
Span = tuple[str, Svg]  # Text that stays on one line, and any attributes of its style.

BOLD, ITALIC, CENTRED = 'font-weight="bold"', 'font-style="italic"', 'text-anchor="middle"'
PAGE_WIDTH = 176.0

# No font is measured. These fit a wide one, as shares of the type's size: a capital, running text, and a line.
_CAPITAL, _CHARACTER, _LINE = 0.72, 0.53, 1.4
_GAP = 4.0


class Picture(NamedTuple):
    """Shapes within a rectangle whose top left corner is at 0, 0."""

    width: float
    height: float
    shapes: Svg

    def fitted(self, width: float, height: float, most: float = 1) -> "Picture":
        """The picture as large as fits a rectangle, and at `most` that many times its size."""
        scale = min(width / self.width, height / self.height, most)
        return Picture(self.width * scale, self.height * scale, f'<g transform="scale({scale:.4g})">{self.shapes}</g>')

    def at(self, x: float, y: float) -> Svg:
        """The shapes, moved."""
        return f'<g transform="translate({x:.1f} {y:.1f})">{self.shapes}</g>'

    def svg(self, label: str) -> Svg:
        """An SVG element, with a margin for the outer lines."""
        width, height = f"{self.width + 2:.1f}", f"{self.height + 2:.1f}"
        size = f'viewBox="-1 -1 {width} {height}" width="{width}mm" height="{height}mm" preserveAspectRatio="xMidYMin"'
        about = f'font-family="system-ui, sans-serif" overflow="visible" role="group" aria-label="{escape(label)}"'
        return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {about}>{self.shapes}</svg>'


def stacked(*pictures: Picture) -> Picture:
    """Pictures from the top down, centred."""
    width, y, shapes = max(each.width for each in pictures), 0.0, ""
    for each in pictures:
        shapes, y = shapes + each.at((width - each.width) / 2, y), y + each.height + _GAP
    return Picture(width, y - _GAP, shapes)


def beside(left: Picture, right: Picture) -> Picture:
    """Two pictures with their tops in line."""
    x = left.width + _GAP
    return Picture(x + right.width, max(left.height, right.height), left.shapes + right.at(x, 0))


def outlined(shapes: Iterable[Svg], width: float = 0.25) -> Svg:
    """Shapes as thin black lines."""
    return f'<g fill="none" stroke="#000" stroke-width="{width}">{"".join(shapes)}</g>'


def lettered(texts: Iterable[tuple[float, float, str]], size: float, style: Svg = "") -> Svg:
    """Texts of one size, each with the place of its baseline."""
    elements = (f'<text x="{round(x, 1):g}" y="{round(y, 1):g}">{escape(text)}</text>' for x, y, text in texts if text)
    return f'<g font-size="{size:.3g}" {style}>{"".join(elements)}</g>'


def boxes(rows: Sequence[Sequence[str]]) -> Picture:
    """Rows of boxes to write in, with any letters that are given."""
    cells = [(11 * x, 11 * y, letter) for y, row in enumerate(rows) for x, letter in enumerate(row)]
    frames = outlined(f'<rect x="{x}" y="{y}" width="10" height="10"/>' for x, y, _ in cells)
    letters = lettered(((x + 5, y + 7, letter) for x, y, letter in cells), 5.5, f"{BOLD} {CENTRED}")
    return Picture(11 * max(map(len, rows)) - 1, 11 * len(rows) - 1, frames + letters)


def ruled(rows: Sequence[str], longest: int) -> Picture:
    """A first and a last word, and between them lines with room for `longest` letters, each begun by its text."""
    width = max(52, 4.4 * longest)
    lines = outlined(f'<path d="M0 {11 * y + 9.5}H{width:g}"/>' for y in range(1, len(rows) - 1))
    words = lettered(((0, 11 * y + 8, text) for y, text in enumerate(rows)), 5.5, BOLD)
    return Picture(width, 11 * len(rows), lines + words)


def table(rows: Sequence[Sequence[str]], size: float = 3) -> Picture:
    """Texts in ruled cells."""
    x, height, cells = 0.0, size * _LINE, []
    for column in zip(*rows, strict=True):
        width = max(map(len, column)) * size * _CHARACTER + 4
        cells += [(x, height * y, width, text) for y, text in enumerate(column)]
        x += width
    frames = outlined(f'<path d="M{x:.1f} {y:.1f}h{w:.1f}v{height:.1f}h-{w:.1f}z"/>' for x, y, w, _ in cells)
    texts = lettered(((x + width / 2, y + size + 0.2, text) for x, y, width, text in cells), size, CENTRED)
    return Picture(x, height * len(rows), frames + texts)


def over_words(picture: Picture, words: Sequence[str], most: float = 1) -> Picture:
    """A whole page: `picture` as large as it can be, and below it `words` in capitals, in columns, to be ticked off."""
    length = (max(map(len, words), default=0) + 2) * _CAPITAL
    size = min(3.9, PAGE_WIDTH / length, sqrt(150 * 75 / (length * _LINE * len(words) or 1)))
    columns = max(int(PAGE_WIDTH / (length * size)), 1)
    places = (divmod(at, columns) for at in range(len(words)))
    texts = [
        (x * PAGE_WIDTH / columns, (y * _LINE + 1) * size, word) for (y, x), word in zip(places, words, strict=True)
    ]
    listed = Picture(PAGE_WIDTH, -(-len(words) // columns) * size * _LINE, lettered(texts, size))
    return stacked(picture.fitted(PAGE_WIDTH, 198 - listed.height, most), listed)


def paragraphs(content: Sequence[Sequence[Span]], width: float = PAGE_WIDTH, largest: float = 3.35) -> Picture:
    """Running text, broken into lines between its spans. Its type is as large as lets it fit a page."""
    characters = sum(len(text) + 1 for spans in content for text, _ in spans)
    size, lines = min(largest, sqrt(width * 200 / (characters * _CHARACTER * _LINE))), list[str]()
    for spans in content:
        room = 0.0
        for text, style in spans:
            if (need := (len(text) + 1) * _CHARACTER * size) > room:
                lines, room = [*lines, ""], width
            lines[-1] += f" <tspan {style}>{escape(text)}</tspan>" if style else f" {escape(text)}"
            room -= need
    texts = (f'<text y="{(y * _LINE + 1) * size:.1f}">{line[1:]}</text>' for y, line in enumerate(lines))
    return Picture(width, len(lines) * size * _LINE, f'<g font-size="{size:.3g}">{"".join(texts)}</g>')


def spans(text: str, style: Svg = "") -> list[Span]:
    """Text that may be broken at any space."""
    return [(word, style) for word in text.split()]
