"""The job of one collection: make the days that its record lacks, and then all that is drawn from the record."""

import json
import os
import shutil
from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from puzzlemill.collection.pages import entry_of, wording_of
from puzzlemill.collection.recipe import CollectionRecipe, stamp
from puzzlemill.collection.record import Line, RecordFile, Slot
from puzzlemill.collection.setter import Setter
from puzzlemill.collection.site import write_site
from puzzlemill.collection.table import table_bytes
from puzzlemill.deadline import Deadline
from puzzlemill.front.sheet import Entry, document, puzzle_pages, solution_pages
from puzzlemill.front.variety import Record
from puzzlemill.front.wording import Wording
from puzzlemill.lexicon.opening import Lexicon, open_lexicon
from puzzlemill.store.atomic import locked_folder, write_file
from puzzlemill.text.wording import counted

_SAVE_EVERY = 3.0  # Seconds. It is the most work that a kill can lose.


def run(recipe: CollectionRecipe) -> Iterator[str]:
    """Brings a collection up to date, and tells how far it has come."""
    lexicon = open_lexicon(recipe.lexicon, workspace=os.curdir)
    lexicon.warn_if_unscreened()
    wording = wording_of(lexicon.letters.language, "")
    setters = {kind: Setter(recipe, kind, lexicon) for kind in recipe.puzzles}
    with locked_folder(recipe.folder):  # A job may outlive a run that was killed.
        file = RecordFile(recipe.folder)
        entries = {slot: _entry(file, line, wording, recipe.title) for slot, line in file.lines.items()}
        issued = len(entries)
        yield from _fill(recipe, file, setters)
        lines = file.in_order(list(setters))
        slots = [Slot(line.record["date"], line.record["kind"]) for line in lines]
        pages = [entries.get(slot) or _entry(file, file.lines[slot], wording, recipe.title) for slot in slots]
        _write_pages(recipe, pages, wording)
        write_file(os.path.join(recipe.folder, "puzzles.parquet"), table_bytes([line.record for line in lines]))
        _write_site(recipe, lines, lexicon)
        write_file(recipe.output, json.dumps(stamp(recipe)).encode())
    span = f"from {slots[0].date} to {slots[-1].date}"
    yield f"{recipe.folder} has {counted(len(lines), 'puzzle')} {span}; {len(lines) - issued:,} new"


def _fill(recipe: CollectionRecipe, file: RecordFile, setters: dict[str, Setter]) -> Iterator[str]:
    """Fills the empty slots by date. What is made is saved, even if a later puzzle fails."""
    days = [date.fromisoformat(recipe.start) + timedelta(number) for number in range(recipe.days)]
    empty = [(day, kind) for day in days for kind in setters if Slot(day.isoformat(), kind) not in file.lines]
    # For each kind: the puzzles before the slot in hand, and those after it.
    issued = file.in_order(list(setters))
    before: dict[str, list[Record]] = {kind: [] for kind in setters}
    after = {kind: [line.record for line in issued if line.record["kind"] == kind] for kind in setters}
    next_save = Deadline(_SAVE_EVERY)
    try:
        for done, (day, kind) in enumerate(empty, 1):
            earlier, later = before[kind], after[kind]
            while later and later[0]["date"] < day.isoformat():
                earlier.append(later.pop(0))
            puzzle = setters[kind].puzzle(day, earlier, later, file.deleted)
            earlier.append(file.add(Slot(day.isoformat(), kind), puzzle))
            if next_save.has_passed():
                file.save(list(setters))
                next_save = Deadline(_SAVE_EVERY)
                yield f"{recipe.name}: made {done:,} of {counted(len(empty), 'puzzle')}, up to {day}"
    finally:
        file.save(list(setters))


def _entry(file: RecordFile, line: Line, wording: Wording, title: str) -> Entry:
    try:
        return entry_of(line.record, wording, title)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        if line.number is None or getattr(error, "file", None):
            raise
        raise file.fault(line.number, f"this is not a whole {line.record['kind']} puzzle") from None


def _write_pages(recipe: CollectionRecipe, entries: Sequence[Entry], wording: Wording) -> None:
    solutions = wording.say("solutions")
    for name, title, pages in (
        ("print.html", recipe.title, puzzle_pages(entries)),
        ("answers.html", f"{recipe.title} · {solutions}", solution_pages(entries, solutions)),
    ):
        write_file(os.path.join(recipe.folder, name), document(title, wording.language, entries, pages).encode())


def _write_site(recipe: CollectionRecipe, lines: Sequence[Line], lexicon: Lexicon) -> None:
    """Replaces the site's files one by one and its page last, so that a host serves a whole site throughout."""
    draft, site = (os.path.join(recipe.folder, name) for name in (".draft", "site"))
    shutil.rmtree(draft, ignore_errors=True)
    os.makedirs(draft)
    write_site(draft, recipe.title, [line.record for line in lines], lexicon)
    names = [
        os.path.relpath(os.path.join(folder, name), draft) for folder, _, files in os.walk(draft) for name in files
    ]
    for name in sorted(names, key=lambda name: name == "index.html"):
        os.renames(os.path.join(draft, name), os.path.join(site, name))
