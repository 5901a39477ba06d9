"""Puzzles of any kinds on paper."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from puzzlemill.kinds.contract import Kind, P, S
from puzzlemill.pages.sheet import Entry, Html, document, puzzle_pages, solution_pages
from puzzlemill.pages.texts import Texts
from puzzlemill.text.objects import Json


def entry_of(kind: Kind[S, P], puzzle: P, texts: Texts, title: str = "", day: str | None = None) -> Entry:
    """A puzzle's card, on a page that is headed by any `title` and `day`."""
    heading = " · ".join(filter(None, [title, day and texts.day(date.fromisoformat(day))]))
    difficulty = texts.say(puzzle.difficulty) if puzzle.difficulty else ""
    return Entry(heading, texts.say(kind.name), difficulty, kind.draw(puzzle, texts.cased(puzzle.language)))


def sheet(puzzles: Sequence[tuple[Kind[Any, Any], Any]], texts: Texts, title: str = "", day: str | None = None) -> Html:
    """One file with the puzzles, numbered if there are several, and last their solutions."""
    entries = [entry_of(kind, puzzle, texts, title, day) for kind, puzzle in puzzles]
    name = title or ", ".join(dict.fromkeys(entry.title for entry in entries))
    if len(entries) > 1:
        entries = [entry._replace(title=f"{number}. {entry.title}") for number, entry in enumerate(entries, 1)]
    return document(name, texts.language, puzzle_pages(entries), solution_pages(entries, texts.say("solutions")))


def paper_json(entry: Entry) -> Json:
    """The part of a game by which Play prints it."""
    pictures = [picture.svg(entry.title) for picture in (entry.card.puzzle, entry.card.solution)]
    return {"paper": {"rules": entry.card.rules, "subject": entry.card.subject, "pictures": pictures}}
