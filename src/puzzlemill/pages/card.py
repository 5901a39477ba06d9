"""A puzzle as it is printed. A sheet, a PDF and an SVG file all set the same card, each to fit its own room."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlemill.pages.pen import Pen, Span
from puzzlemill.pages.picture import Picture, stacked

NARROW, QUARTER, WHOLE = "narrow", "quarter", "whole"  # The room that a puzzle needs.
PER_PAGE = {NARROW: 6, QUARTER: 4, WHOLE: 1}

_SHEET_WIDTH, _SHEET_HEIGHT = 176.0, 200.0


class Drawing(NamedTuple):
    """A picture, which may be scaled, over text, which is set to fit: a `table`, `words` in columns, and `notes`."""

    picture: Picture | None = None
    table: Sequence[Sequence[str]] = ()
    words: Sequence[str] = ()
    notes: Sequence[Sequence[Span]] = ()

    def rows(self, pen: Pen, width: float) -> list[Picture]:
        """The text."""
        table = [pen.table(self.table), Picture(0, pen.size / 2)] if self.table else []
        words = pen.columns(self.words, width) + [Picture(0, pen.size / 2)] * bool(self.words and self.notes)
        return [*table, *words, *(line for note in self.notes for line in pen.lines(note, width))]

    def within(self, width: float, height: float, pen: Pen, most: float) -> Picture:
        """All of it, with the picture at `most` so many times its size. A long text gets smaller type."""
        while (text := stacked(self.rows(pen, width))).height > height * (0.45 if self.picture else 1):
            pen = pen.times(0.9)
        if not self.picture:
            return text
        scale = min(self.picture.scale_to(width, height - text.height - 4), most)
        return stacked([self.picture.scaled(scale), text], gap=4)


class Card(NamedTuple):
    """One puzzle, drawn."""

    room: str
    rules: str
    puzzle: Drawing
    solution: Drawing
    subject: str = ""  # It follows the title, as a word search's theme does.
    solution_room: str = "line"  # Or "half" or "wide". A picture in a line is small, and only recalls the puzzle.

    def blank(self) -> Picture:
        """The puzzle, at the size that it has on a sheet."""
        if self.room == WHOLE:
            return self.puzzle.within(_SHEET_WIDTH, _SHEET_HEIGHT, Pen(3.9), most=1.5)
        return self.puzzle.within(84, 100, Pen(2.9), most=1.5 if self.puzzle.table else 1)

    def key(self) -> Picture:
        """Its solution, likewise."""
        pen, most = (Pen(3.1), 0.55) if self.solution_room == "line" else (Pen(5), 1.5)
        return self.solution.within(_SHEET_WIDTH, _SHEET_HEIGHT + 20, pen, most)

    def pictures(self) -> tuple[Picture, Picture]:
        """Both."""
        return self.blank(), self.key()


class Entry(NamedTuple):
    """A card, and what stands above it."""

    kind: str
    date: str  # In ISO 8601, or empty.
    heading: str  # Of its page. A new heading begins a new page.
    title: str
    difficulty: str
    card: Card

    def caption(self) -> str:
        """The title with any subject."""
        return ": ".join(filter(None, [self.title, self.card.subject]))


def room_for(columns: float, rows: int) -> str:
    """The room in which so many boxes are still large enough to write in."""
    return WHOLE if rows > 11 or columns > 11 else NARROW if columns <= 6 else QUARTER
