"""Puzzles of any kinds on paper, and what Play takes from that and from the lexicon."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple

from puzzlemill.kinds.contract import Kind, P, S
from puzzlemill.lexicon.meanings import glossary
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.pages.card import Entry
from puzzlemill.pages.sheet import Html, document, puzzle_pages, solution_pages
from puzzlemill.pages.texts import Texts
from puzzlemill.text.objects import Json


class Dated(NamedTuple):
    """A puzzle with its kind, and with its day if it has one."""

    kind: Kind[Any, Any]
    puzzle: Any
    day: str | None = None


def entry_of(kind: Kind[S, P], puzzle: P, texts: Texts, title: str = "", day: str | None = None) -> Entry:
    """A puzzle's card, on a page that is headed by any `title` and `day`."""
    heading = " · ".join(filter(None, [title, day and texts.day(date.fromisoformat(day))]))
    difficulty = texts.say(puzzle.difficulty) if puzzle.difficulty else ""
    card = kind.draw(puzzle, texts.cased(puzzle.language))
    return Entry(kind.name, day or "", heading, texts.say(kind.name), difficulty, card)


def numbered(puzzles: Iterable[Dated], texts: Texts, title: str = "") -> list[Entry]:
    """The entries of `puzzles`, numbered if there are several."""
    entries = [entry_of(kind, puzzle, texts, title, day) for kind, puzzle, day in puzzles]
    if len(entries) < 2:
        return entries
    return [entry._replace(title=f"{number}. {entry.title}") for number, entry in enumerate(entries, 1)]


def sheet(puzzles: Sequence[Dated], texts: Texts, title: str = "") -> Html:
    """One file with the puzzles, and last their solutions."""
    entries = numbered(puzzles, texts, title)
    name = title or ", ".join(dict.fromkeys(texts.say(entry.kind) for entry in entries))
    return document(name, texts.language, puzzle_pages(entries), solution_pages(entries, texts.say("solutions")))


def paper_json(entry: Entry) -> Json:
    """The part of a game by which Play prints it."""
    pictures = [picture.svg(entry.title) for picture in entry.card.pictures()]
    return {"paper": {"rules": entry.card.rules, "subject": entry.card.subject, "pictures": pictures}}


def glossary_json(kind: Kind[S, P], puzzle: P, lexicon: Lexicon) -> Json:
    """The part of a game that defines its words."""
    return {"glossary": glossary(lexicon, kind.words(puzzle))._asdict()}
