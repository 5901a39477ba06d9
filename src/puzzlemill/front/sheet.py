"""New puzzles on paper: HTML files that need nothing else.

Each puzzle is a card with its own title, difficulty and rules. Cards are dealt onto pages of a fixed size here, and
each drawing shrinks to fit its card, so no browser has to choose where to break. Text in `Html` is already escaped.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from html import escape
from importlib.resources import files
from math import sqrt
from typing import TYPE_CHECKING, NamedTuple

from puzzlemill.front.variety import Record

if TYPE_CHECKING:
    from puzzlemill.front.wording import Wording

Html = str

NARROW, QUARTER, WHOLE = "narrow", "quarter", "whole"  # The room that a puzzle needs. Six narrow ones share a page.
_PER_PAGE = {NARROW: 6, QUARTER: 4, WHOLE: 1}
_MILLIMETRES_IN_A_POINT = 0.353


class Card(NamedTuple):
    """One puzzle, drawn."""

    room: str
    rules: str
    puzzle: Html
    solution: Html
    subject: str = ""  # It follows the title, as a word search's theme does.
    solution_room: str = "line"  # Or "half" or "wide", which sheet.css lays out.
    style: str = ""  # Any CSS that this kind needs beside sheet.css.


class Drawer(NamedTuple):
    """How one kind of puzzle is put on paper. A puzzle's `sheet` module has one in DRAWERS for each of its kinds."""

    draw: Callable[[Record, "Wording"], Card]
    puzzle_class: type
    as_record: Callable[..., Record]  # Given such a puzzle, and all the keywords of `draw_sheet`.


class Entry(NamedTuple):
    """A card, and what stands above it."""

    heading: str  # Of its page. A new heading begins a new page.
    title: str
    difficulty: str
    card: Card


def picture(width: float, height: float, parts: Iterable[Html], label: str, millimetres: float = 1) -> Html:
    """An SVG element that shrinks to fit its card. A unit is at most `millimetres` long."""
    size = f'viewBox="-1 -1 {width + 2:g} {height + 2:g}" style="max-height:{(height + 2) * millimetres:g}mm"'
    return f'<svg class="plain" {size} role="img" aria-label="{escape(label)}">{"".join(parts)}</svg>'


def boxes(rows: Sequence[Sequence[Html]], label: str) -> Html:
    """Rows of boxes to write in, with any letters that are given."""
    parts = (
        f'<rect x="{11 * x}" y="{11 * y}" width="10" height="10"/>' + letter_at(11 * x + 5, 11 * y + 5, letter)
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
    )
    return picture(11 * max(map(len, rows)) - 1, 11 * len(rows) - 1, parts, label)


def letter_at(x: float, y: float, letter: Html) -> Html:
    """A letter in the middle of a cell that is 10 units wide."""
    return f'<text class="letter" x="{x}" y="{y + 2}">{letter}</text>' if letter else ""


def lines(rows: Sequence[Html], longest: int, label: str) -> Html:
    """A first and a last word, and between them lines with room for `longest` letters, each begun by its text."""
    width = max(52, 4.4 * longest)
    parts = [f'<text x="0" y="{11 * y + 8}">{text}</text>' for y, text in enumerate(rows) if text]
    parts += [f'<path d="M0 {11 * y + 9.5}H{width:g}"/>' for y in range(1, len(rows) - 1)]
    return picture(width, 11 * len(rows), parts, label)


def room_for(columns: float, rows: int) -> str:
    """The room in which so many boxes are still large enough to write in."""
    return WHOLE if rows > 11 or columns > 11 else NARROW if columns <= 6 else QUARTER


def fitting(characters: float, square_millimetres: float, largest: float) -> str:
    """The style attribute of the largest type, up to `largest` points, in which so much text fits that area."""
    points = sqrt(square_millimetres / (characters * 0.7 * 1.4 or 1)) / _MILLIMETRES_IN_A_POINT
    return f'style="font-size:{min(points, largest):.1f}pt"'


def word_list(words: Sequence[str], wording: "Wording") -> Html:
    """Words to be ticked off, in columns, on at most a third of a page."""
    width = max(map(len, words), default=0) + 2
    items = "".join(f'<li style="width:{0.7 * width:.1f}em">{wording.capitals(word)}</li>' for word in words)
    return f'<ul class="words" {fitting(width * len(words), 150 * 75, 11)}>{items}</ul>'


def arrows(words: Sequence[str]) -> Html:
    """Words in a row, with an arrow from each to the next."""
    return f"<p>{escape(' → '.join(words))}</p>"


def puzzle_pages(entries: Sequence[Entry]) -> Html:
    """The puzzles, page by page."""
    pages = []
    for page in _dealt(entries):
        cards = (
            f'<article>{_title(entry)}<p class="rules">{escape(entry.card.rules)}</p>{entry.card.puzzle}</article>'
            for entry in page
        )
        pages.append(f'<section class="page {_room(page)}">{_heading(page[0].heading)}\n{_joined(cards)}</section>')
    return f'<div class="puzzles">\n{_joined(pages)}</div>'


def solution_pages(entries: Sequence[Entry], title: str) -> Html:
    """The solutions, each whole on one page. Those under a new heading begin a new page."""
    groups: dict[str, list[Html]] = {}
    for entry in entries:
        card = f'<article class="{entry.card.solution_room}">{_title(entry)}{entry.card.solution}</article>'
        groups.setdefault(" · ".join(filter(None, [entry.heading, title])), []).append(card)
    # Browsers repeat the head of a table on every page that the table runs onto.
    tables = (
        f'<table role="presentation"><thead><tr><td>{_heading(heading)}<tbody><tr><td>\n{_joined(cards)}</table>'
        for heading, cards in groups.items()
    )
    return f'<div class="solutions">\n{_joined(tables)}</div>'


def document(title: str, language: str, entries: Sequence[Entry], *parts: Html) -> Html:
    """A whole file of `parts`, which show `entries`."""
    styles = [files(__package__).joinpath("sheet.css").read_text("utf-8"), *(entry.card.style for entry in entries)]
    head = [
        f'<!DOCTYPE html>\n<html lang="{escape(language)}">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(title)}</title>\n<style>\n{''.join(dict.fromkeys(styles))}</style>\n</head>\n<body>",
    ]
    return _joined([*head, *parts, "</body>\n</html>"])


def _dealt(entries: Sequence[Entry]) -> Iterator[list[Entry]]:
    page: list[Entry] = []
    for entry in entries:
        if page and (entry.heading != page[0].heading or len(page) >= _PER_PAGE[_room([*page, entry])]):
            yield page
            page = []
        page.append(entry)
    yield from [page] if page else []


def _room(page: Sequence[Entry]) -> str:
    """The room that each card on a page gets: that of the largest."""
    return min((entry.card.room for entry in page), key=_PER_PAGE.__getitem__)


def _heading(text: str) -> Html:
    return f"<h1>{escape(text)}</h1>" if text else ""


def _title(entry: Entry) -> Html:
    title = ": ".join(filter(None, [entry.title, entry.card.subject]))
    return f"<header><h2>{escape(title)}</h2><span>{escape(entry.difficulty)}</span></header>"


def _joined(parts: Iterable[Html]) -> Html:
    return "".join(f"{part}\n" for part in parts)
