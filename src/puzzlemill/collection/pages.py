"""Puzzles of any kinds on paper, drawn from their records. Each puzzle's `sheet` module draws its own."""

from collections.abc import Sequence
from copy import copy
from datetime import date

from puzzlemill.front.sheet import Drawer, Entry, Html, document, puzzle_pages, solution_pages
from puzzlemill.front.variety import Record
from puzzlemill.front.wording import Wording
from puzzlemill.puzzles import KINDS, OWNERS, module_of
from puzzlemill.text.letters import letters_of

_MODULES = dict.fromkeys(module_of(OWNERS[f"new {kind}"], "sheet") for kind in KINDS)
DRAWERS: dict[str, Drawer] = {kind: drawer for module in _MODULES for kind, drawer in module.DRAWERS.items()}


def wording_of(language: str, workspace: str) -> Wording:
    """The texts of every kind in `language`, with any that the workspace has of its own."""
    return Wording(language or "en", (str(module.__package__) for module in _MODULES), workspace)


def entry_of(record: Record, wording: Wording, title: str = "", number: int | None = None) -> Entry:
    """A record's card. Its page is headed by `title`, and by the record's `date` if it has one."""
    if record.get("language"):  # Its capitals are not the usual ones, whatever language the page is in.
        wording = copy(wording)
        wording.letters = letters_of(record["language"])
    day = wording.day(date.fromisoformat(record["date"])) if record.get("date") else ""
    name = ("" if number is None else f"{number}. ") + wording.say(record["kind"])
    difficulty = wording.say(record["difficulty"]) if record.get("difficulty") else ""
    card = DRAWERS[record["kind"]].draw(record, wording)
    return Entry(" · ".join(filter(None, [title, day])), name, difficulty, card)


def sheet(records: Sequence[Record], wording: Wording, title: str = "") -> Html:
    """One file with the puzzles, numbered if there are several, and last their solutions. A record has its `kind`."""
    numbers = range(1, len(records) + 1) if len(records) > 1 else [None]
    entries = [entry_of(record, wording, title, number) for record, number in zip(records, numbers, strict=True)]
    name = title or ", ".join(dict.fromkeys(wording.say(record["kind"]) for record in records))
    parts = puzzle_pages(entries), solution_pages(entries, wording.say("solutions"))
    return document(name, wording.language, entries, *parts)
