"""New puzzles on paper: HTML files that need nothing else.

Each puzzle is a card with its own title, difficulty and rules. Cards are dealt onto pages of a fixed size here, and
each picture shrinks to fit its card, so no browser has to choose where to break. Text in `Html` is already escaped.
"""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from pathlib import Path

from puzzlemill.pages.card import PER_PAGE, Entry

Html = str


def puzzle_pages(entries: Sequence[Entry]) -> Html:
    """The puzzles, page by page."""
    pages = []
    for page in _dealt(entries):
        cards = (
            f'<article>{_title(each)}<p class="rules">{escape(each.card.rules)}</p>'
            f"{each.card.blank().svg(each.title)}</article>"
            for each in page
        )
        pages.append(f'<section class="page {_room(page)}">{_heading(page[0].heading)}\n{_joined(cards)}</section>')
    return f'<div class="puzzles">\n{_joined(pages)}</div>'


def solution_pages(entries: Sequence[Entry], title: str) -> Html:
    """The solutions, each whole on one page. Those under a new heading begin a new page."""
    groups: dict[str, list[Html]] = {}
    for each in entries:
        key = each.card.key().svg(title)
        card = f'<article class="{each.card.solution_room}">{_title(each)}{key}</article>'
        groups.setdefault(" · ".join(filter(None, [each.heading, title])), []).append(card)
    # Browsers repeat the head of a table on every page that the table runs onto.
    tables = (
        f'<table role="presentation"><thead><tr><td>{_heading(heading)}<tbody><tr><td>\n{_joined(cards)}</table>'
        for heading, cards in groups.items()
    )
    return f'<div class="solutions">\n{_joined(tables)}</div>'


def document(title: str, language: str, *parts: Html, styles: Sequence[str] = ()) -> Html:
    """A whole file of `parts`. Any `styles` are laid over ours."""
    style = Path(__file__).with_name("sheet.css").read_text("utf-8")
    head = [
        f'<!DOCTYPE html>\n<html lang="{escape(language)}">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(title)}</title>\n<style>\n{style}</style>",
        *("<style>\n" + each.replace("</", r"<\/") + "</style>" for each in styles),
        "</head>\n<body>",
    ]
    return _joined([*head, *parts, "</body>\n</html>"])


def _dealt(entries: Sequence[Entry]) -> Iterator[list[Entry]]:
    page: list[Entry] = []
    for entry in entries:
        if page and (entry.heading != page[0].heading or len(page) >= PER_PAGE[_room([*page, entry])]):
            yield page
            page = []
        page.append(entry)
    yield from [page] if page else []


def _room(page: Sequence[Entry]) -> str:
    """The room that each card on a page gets: that of the largest."""
    return min((entry.card.room for entry in page), key=PER_PAGE.__getitem__)


def _heading(text: str) -> Html:
    return f"<h1>{escape(text)}</h1>" if text else ""


def _title(entry: Entry) -> Html:
    return f"<header><h2>{escape(entry.caption())}</h2><span>{escape(entry.difficulty)}</span></header>"


def _joined(parts: Iterable[Html]) -> Html:
    return "".join(f"{part}\n" for part in parts)
