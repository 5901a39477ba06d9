"""The sheet around its puzzles. Whatever is called HTML here has had its text escaped already."""

from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files
from typing import NamedTuple

from puzzlemill.text.spelling import upper_case

Html = str


class Item(NamedTuple):
    """One puzzle. Its `kind` is a class of sheet.css."""

    kind: str
    title: str
    rules: str
    puzzle: Html
    solution: Html


def capitals(text: str) -> Html:
    """`text` in capitals."""
    return escape(upper_case(text))


def word_list(words: Iterable[str]) -> Html:
    """Words to be ticked off."""
    return f'<ul class="words">{"".join(f"<li>{capitals(word)}</li>" for word in words)}</ul>'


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
        puzzles.append(_cards(first.kind, ((number, item.puzzle) for number, item in group)))
        solutions.append(_cards(first.kind, ((number, item.solution) for number, item in group)))
    lines = [
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(', '.join(dict.fromkeys(item.title for item in items)))}</title>",
        f"<style>\n{files(__package__).joinpath('sheet.css').read_text('utf-8')}</style>\n</head>\n<body>",
        '<section class="puzzles">',
        *puzzles,
        '</section>\n<section class="solutions">\n<h1>Solutions</h1>',
        *solutions,
        "</section>\n</body>\n</html>\n",
    ]
    return "\n".join(lines)


def _cards(kind: str, numbered: Iterable[tuple[int, Html]]) -> Html:
    cards = "\n".join(f"<article><h2>{number}</h2>\n{html}</article>" for number, html in numbered)
    return f'<div class="cards {kind}">\n{cards}\n</div>'
