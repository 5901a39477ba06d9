"""New puzzles on paper: one HTML file that needs nothing else, with the puzzles first and the solutions last.

Any text in a value of the type `Html` has been escaped already.
"""

from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files
from typing import NamedTuple

from puzzlemill.text.spelling import upper_case

Html = str


class Item(NamedTuple):
    """One puzzle on a sheet."""

    classes: str  # The CSS classes around it. sheet.css lays out "column", "picture" and "large".
    title: str
    rules: str
    puzzle: Html
    solution: Html
    style: str = ""  # Any CSS that this kind of puzzle needs beside sheet.css.


def capitals(text: str) -> Html:
    """`text` in capitals."""
    return escape(upper_case(text))


def word_list(words: Iterable[str]) -> Html:
    """Words to be ticked off."""
    return f'<ul class="words">{"".join(f"<li>{capitals(word)}</li>" for word in words)}</ul>'


def column(start: str, hidden: Sequence[str], end: str) -> Html:
    """A first and a last word, and between them a line to write on for each of `hidden`, which begins that line."""
    first, last = (f'<div class="line given">{capitals(word)}</div>' for word in (start, end))
    return first + "".join(f'<div class="line">{capitals(hint)}</div>' for hint in hidden) + last


def arrows(words: Sequence[str]) -> Html:
    """Words in a row, with an arrow from each to the next."""
    return f"<p>{escape(' → '.join(words))}</p>"


def sheet(items: Sequence[Item]) -> Html:
    """The whole file. Neighbours of one kind share a heading and its rules."""
    groups: list[tuple[Item, list[tuple[int, Item]]]] = []
    for number, item in enumerate(items, 1):
        if not groups or groups[-1][0][:3] != item[:3]:
            groups.append((item, []))
        groups[-1][1].append((number, item))
    puzzles, solutions = [], []
    for first, group in groups:
        puzzles.append(f'<h1>{escape(first.title)}</h1>\n<p class="rules">{escape(first.rules)}</p>')
        puzzles.append(_cards(first.classes, ((number, item.puzzle) for number, item in group)))
        solutions.append(_cards(first.classes, ((number, item.solution) for number, item in group)))
    styles = [*dict.fromkeys(item.style for item in items), files(__package__).joinpath("sheet.css").read_text("utf-8")]
    lines = [
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(', '.join(dict.fromkeys(item.title for item in items)))}</title>",
        f"<style>\n{''.join(styles)}</style>\n</head>\n<body>",
        '<section class="puzzles">',
        *puzzles,
        '</section>\n<section class="solutions">\n<h1>Solutions</h1>',
        *solutions,
        "</section>\n</body>\n</html>\n",
    ]
    return "\n".join(lines)


def _cards(classes: str, numbered: Iterable[tuple[int, Html]]) -> Html:
    cards = "\n".join(f"<article><h2>{number}</h2>\n{html}</article>" for number, html in numbered)
    return f'<div class="cards {classes}">\n{cards}\n</div>'
