"""Setting text in rows of a given width. Each row is a picture, so that a long text can run on to another page."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from puzzlemill.pages.picture import CENTRED, Picture, Svg, escaped, lettered, outlined
from puzzlemill.text.letters import runs_leftwards

Span = tuple[str, Svg]  # Text that stays on one line if it can, and any attributes of its style.
Measure = Callable[[str, bool], float]  # The width of a text at size 1, given whether it is bold.

_LINE = 1.3  # The height of a row, as a share of the type's size.


def spans(text: str, style: Svg = "") -> list[Span]:
    """Text that may be broken at any space."""
    return [(word, style) for word in text.split()]


def linked(words: Sequence[str]) -> list[Span]:
    """Words with arrows between them."""
    return spans((" ← " if runs_leftwards(words[0]) else " → ").join(words))


def _in_any_font(text: str, is_bold: bool) -> float:
    """Enough for a wide font, since a browser chooses its own."""
    usual = 0.74 if text.isupper() else 0.57 if text.strip() else 0.33
    return len(text) * (1 if max(text, default="") >= "\u2e80" else usual) * (1.1 if is_bold else 1)


class Pen(NamedTuple):
    """A size of type, and how wide its letters are."""

    size: float
    measure: Measure = _in_any_font

    def times(self, factor: float) -> "Pen":
        """A larger or smaller pen."""
        return self._replace(size=self.size * factor)

    def width(self, text: str, style: Svg = "") -> float:
        """The room that `text` takes."""
        return self.size * self.measure(text, "bold" in style)

    def row(self, width: float, texts: Iterable[tuple[float, str]], style: Svg = "") -> Picture:
        """One row of texts, each with its distance from the left."""
        return Picture(
            width, self.size * _LINE, lettered(((x, self.size, text) for x, text in texts), self.size, style)
        )

    def lines(self, paragraph: Sequence[Span], width: float, *, is_centred: bool = False) -> list[Picture]:
        """Running text."""
        lines, room, space = list[list[Svg]](), 0.0, self.width(" ") * 1.1
        for text, style in paragraph:
            for piece, need in self._pieces(text, style, width):
                if need > room or not lines:
                    lines.append([])
                    room = width
                lines[-1].append(f"<tspan {style}>{escaped(piece)}</tspan>" if style else escaped(piece))
                room -= need + space
        place = f'y="{self.size:.1f}"' + f' x="{width / 2:.1f}" {CENTRED}' * is_centred
        texts = (f'<g font-size="{self.size:.4g}"><text {place}>{" ".join(line)}</text></g>' for line in lines)
        return [Picture(width, self.size * _LINE, text) for text in texts]

    def _pieces(self, text: str, style: Svg, width: float) -> Iterator[tuple[str, float]]:
        """`text` with its width, in several pieces if it is longer than a line."""
        while (need := self.width(text, style)) > width and text[1:]:
            end = next(end for end in range(2, len(text) + 1) if self.width(text[:end], style) > width) - 1
            yield text[:end], width
            text = text[end:]
        yield text, need

    def columns(self, items: Sequence[str], width: float) -> list[Picture]:
        """Items down as many columns as there is room for."""
        gap, widest = 0.7 * self.size, max(map(self.width, items), default=0)
        if (count := min(int((width + gap) / (widest + gap)), 6)) < 2:
            return [line for item in items for line in self.lines(spans(item), width)]
        depth = -(-len(items) // count)
        step = min((width - widest) / max(-(-len(items) // max(depth, 1)) - 1, 1), widest + 6 * gap)
        rows = [[(at * step, item) for at, item in enumerate(items[row::depth])] for row in range(depth)]
        return [self.row(rows[0][-1][0] + widest, row) for row in rows]

    def table(self, rows: Sequence[Sequence[str]]) -> Picture:
        """Texts in ruled cells."""
        x, height, cells = 0.0, self.size * 1.4, []
        for column in zip(*rows, strict=True):
            width = max(map(self.width, column)) + 0.8 * self.size
            cells += [(x, height * y, width, text) for y, text in enumerate(column)]
            x += width
        frames = outlined(f'<path d="M{x:.1f} {y:.1f}h{w:.1f}v{height:.1f}h-{w:.1f}z"/>' for x, y, w, _ in cells)
        texts = lettered(((x + w / 2, y + 1.05 * self.size, text) for x, y, w, text in cells), self.size, CENTRED)
        return Picture(x, height * len(rows), frames + texts)
