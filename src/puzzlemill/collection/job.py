"""The job of one collection: make the days that its record lacks, and then all that is drawn from the record."""

import json
import os
import shutil
import warnings
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from puzzlemill.collection.line import Line, Slot
from puzzlemill.collection.proof import OPENING, Proof
from puzzlemill.collection.recipe import (
    ISSUED,
    PROOF,
    RECORD,
    START,
    CollectionRecipe,
    code_and_build,
    is_up_to_date,
    pages_key,
    site_line,
)
from puzzlemill.collection.record import RecordFile
from puzzlemill.collection.setter import Setter
from puzzlemill.collection.site import Site
from puzzlemill.collection.site_folder import STYLE, check_site_folder, replace_site
from puzzlemill.collection.swap import swapped
from puzzlemill.collection.table import is_table, table_bytes
from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError, InputWarning
from puzzlemill.kinds.printing import entry_of
from puzzlemill.lexicon.meanings import glossary
from puzzlemill.lexicon.opening import Lexicon, open_lexicon
from puzzlemill.pages.brand import Brand, read_brand
from puzzlemill.pages.card import Entry
from puzzlemill.pages.sheet import document, puzzle_pages, solution_pages
from puzzlemill.pages.texts import Texts
from puzzlemill.puzzles import kind_named
from puzzlemill.store.atomic import in_the_way, leftovers, locked_folder, write_file
from puzzlemill.text.wording import counted

_SAVE_EVERY = 3.0  # Seconds. It is the most work that a kill can lose.
_PATIENCE = 7  # Days in a row on which a kind could not be made, after which this run gives it up.


def run(recipe: CollectionRecipe) -> Iterator[str]:
    """Brings a collection up to date, and tells how far it has come.

    A puzzle that cannot be made goes into the stamp as a failure, and the others are drawn all the same. The job must
    then end well, or Snakemake would put the old pages back.
    """
    with locked_folder(recipe.folder):  # A job may outlive a run that was killed.
        collection = _Collection(recipe)
        setters = {name: Setter(recipe, kind_named(name), collection.lexicon) for name in recipe.puzzles}
        file, failures = collection.file, list[InputError]()
        collection.check(setters)
        before = len(file.lines)
        yield from _fill(recipe, file, setters, failures)
        if not (lines := file.in_order()):
            raise failures[0]
        collection.draw()
        _write_stamp(recipe, [line.slot.date for line in lines], failures)
    span = f"from {lines[0].slot.date} to {lines[-1].slot.date}"
    yield f"{recipe.folder} has {counted(len(lines), 'puzzle')} {span}; {len(lines) - before:,} new"
    yield site_line(recipe)


def swap(recipe: CollectionRecipe, slot: Slot, words: Sequence[str], unscreened: bool) -> Line:
    """Replaces one puzzle, and draws the pages again. It waits for any job of the same collection to end."""
    if not os.path.exists(os.path.join(recipe.folder, RECORD)):
        raise InputError(f"{recipe.name} has no puzzles yet", remedy="run `puzzlemill build collections`")
    with locked_folder(recipe.folder):
        collection = _Collection(recipe)
        file, was_current = collection.file, is_up_to_date(recipe)
        if slot not in file.lines:
            raise InputError(f"{recipe.name} has no {slot.kind} on {slot.date}")
        unchecked = {
            line.slot.kind for line in file.lines.values() if not file.issued.has(line)
        } & recipe.puzzles.keys()
        collection.check({name: Setter(recipe, kind_named(name), collection.lexicon) for name in unchecked}, but=slot)
        file.put(line := swapped(recipe, file, collection.lexicon, slot, words, unscreened))
        file.save()
        collection.draw()
        if was_current:  # Otherwise the next build has days to make.
            _write_stamp(recipe, [each.slot.date for each in file.lines.values()], [])
    return line


class _Collection:
    """A record, and the files that are drawn from it. The caller holds the lock of its folder."""

    def __init__(self, recipe: CollectionRecipe) -> None:
        self._recipe, self._brand = recipe, read_brand(recipe.brand)
        self.lexicon = open_lexicon(recipe.lexicon, workspace=os.curdir)
        self._texts = Texts(self.lexicon.letters.language, "").named(self._brand.names)
        self.file, self._entries = RecordFile(recipe.folder, list(recipe.puzzles)), dict[Slot, Entry]()

    def check(self, setters: Mapping[str, Setter[Any, Any]], but: Slot | None = None) -> None:
        """Refuses a line that cannot be used, or a file that is in the way, before anything is changed."""
        for slot, line in self.file.lines.items():
            if slot != but:
                with _naming(self.file, line):
                    if not self.file.issued.has(line):
                        _check(
                            line,
                            self.lexicon,
                            setters[slot.kind].settings.on(slot.date) if slot.kind in setters else None,
                        )
                    self._entries[slot] = self._drawn(line)
        _clear_the_way(self._recipe)

    def draw(self) -> None:
        """Writes the table, the pages to print, the proof and the sites."""
        recipe, texts, folder, lines = self._recipe, self._texts, Path(self._recipe.folder), self.file.in_order()
        puzzles = [(line, self._entries.get(line.slot) or self._drawn(line)) for line in lines]
        write_file(str(folder / "puzzles.parquet"), table_bytes([line.record for line in lines]))
        _write_pages(recipe, [entry for _, entry in puzzles], texts, self._brand)
        meanings = glossary(self.lexicon, {word for line in lines for word in line.kind.words(line.puzzle)})
        write_file(str(folder / PROOF), Proof(texts, self.lexicon, meanings).page(recipe.title, puzzles).encode())
        site = Site(recipe.title, texts, self.lexicon, self._brand, folder / "preview", code_and_build())
        for line, entry in puzzles:
            site.add(line, self.file.issued.progress_mark(line), entry)
        replace_site(folder / "site", site.files(until=recipe.site_until))
        replace_site(folder / "preview", site.files(until=None))

    def _drawn(self, line: Line) -> Entry:
        return entry_of(line.kind, line.puzzle, self._texts, self._recipe.title, line.slot.date)


def _check(line: Line, lexicon: Lexicon, settings: object) -> None:
    """Refuses a line that fails its kind's check, or has a key that does not follow from its puzzle."""
    for fault in line.kind.check(line.puzzle, lexicon, settings):
        raise InputError(fault)
    derived = line.kind.to_json(line.puzzle)
    for name in line.kind.json_types.keys() - line.puzzle._fields:
        if line.record.get(name, derived[name]) != derived[name]:
            raise InputError(f'its "{name}" do not follow from its "{line.kind.defining[0]}"')


@contextmanager
def _naming(file: RecordFile, line: Line) -> Iterator[None]:
    """Has whatever is wrong with a line that was read name the line."""
    try:
        if line.record.get("difficulty") is not None and line.puzzle.difficulty is None:
            cause = 'its "difficulty" is not easy, medium or hard, so it is taken for a remark of yours'
            warnings.warn(InputWarning(cause, file=file.path, line=line.number), stacklevel=1)
        yield
    except InputError as error:
        if error.file:
            raise
        cause = f"this {line.slot.kind} is at fault: {error.cause}"
        raise InputError(cause, file=file.path, line=line.number) from None
    except (AttributeError, LookupError, TypeError, ValueError):
        raise file.fault(line.number, f"this is not a whole {line.slot.kind} puzzle") from None


def _clear_the_way(recipe: CollectionRecipe) -> None:
    """Removes what killed runs left, unless somebody else's file is where one of ours belongs."""
    folder, style = Path(recipe.folder), recipe.brand.get("style", "")
    if not (folder / ISSUED).exists() and not is_table(folder / "puzzles.parquet"):
        for path in filter(Path.exists, map(folder.joinpath, ("puzzles.parquet", "print.html", "answers.html"))):
            raise in_the_way(str(path))
    if (folder / PROOF).exists() and OPENING.encode() not in (folder / PROOF).read_bytes():
        raise in_the_way(str(folder / PROOF))
    for name in ("site", "preview"):
        check_site_folder(folder / name)
        if Path(style).resolve() == (folder / name / STYLE).resolve():
            raise InputError.about(style, "is written by each build", remedy="keep your own `style` elsewhere")
    for leftover in leftovers(str(folder)):
        os.remove(leftover)
    if (folder / ISSUED).exists():
        shutil.rmtree(folder / ".draft", ignore_errors=True)  # The first release of collections drew its site there.


def _fill(
    recipe: CollectionRecipe, file: RecordFile, setters: dict[str, Setter[Any, Any]], failures: list[InputError]
) -> Iterator[str]:
    """Fills the empty slots by date, and adds to `failures` for those that it cannot. What is made is saved."""
    days = [date.fromisoformat(recipe.start) + timedelta(number) for number in range(recipe.days)]
    empty = [slot for day in days for kind in setters if (slot := Slot(day.isoformat(), kind)) not in file.lines]
    deleted = file.issued.deleted(file.lines.values())
    # For each kind: the puzzles before the slot in hand, and those after it.
    before: dict[str, list[Any]] = {kind: [] for kind in setters}
    after = {kind: [line for line in file.in_order() if line.slot.kind == kind] for kind in setters}
    next_save, misses = Deadline(_SAVE_EVERY), Counter[str]()
    try:
        for done, slot in enumerate(empty, 1):
            if misses[slot.kind] == _PATIENCE:
                continue
            earlier, later = before[slot.kind], after[slot.kind]
            while later and later[0].slot.date < slot.date:
                earlier.append(later.pop(0).puzzle)
            try:
                line = setters[slot.kind].line(file, slot, earlier, [each.puzzle for each in later], deleted)
            except InputError as error:
                failures += [] if misses[slot.kind] else [error]
                misses[slot.kind] += 1
                continue
            file.lines[slot], misses[slot.kind] = line, 0
            earlier.append(line.puzzle)
            if next_save.has_passed():
                _save(recipe, file)
                next_save = Deadline(_SAVE_EVERY)
                yield f"{recipe.name}: made {done:,} of {counted(len(empty), 'puzzle')}, up to {slot.date}"
    finally:
        _save(recipe, file)
    for setter in setters.values():
        setter.tell_of_repeats()


def _save(recipe: CollectionRecipe, file: RecordFile) -> None:
    start = os.path.join(recipe.folder, START)
    if recipe.stores_start and file.lines and not os.path.exists(start):
        write_file(start, f"{recipe.start}\n".encode())
    file.save()


def _write_pages(recipe: CollectionRecipe, entries: Sequence[Entry], texts: Texts, brand: Brand) -> None:
    solutions = texts.say("solutions")
    for name, title, pages in (
        ("print.html", recipe.title, puzzle_pages(entries)),
        ("answers.html", f"{recipe.title} · {solutions}", solution_pages(entries, solutions)),
    ):
        page = document(title, texts.language, pages, styles=brand.sheet_styles())
        write_file(os.path.join(recipe.folder, name), page.encode())


def _write_stamp(recipe: CollectionRecipe, days: Sequence[str], failures: Sequence[InputError]) -> None:
    stamp = {
        "key": pages_key(recipe),
        "shown": max((day for day in days if day <= recipe.site_until), default=None),
        "hidden": min((day for day in days if day > recipe.site_until), default=None),
        "failures": [{**failure.fields(), "form": failure.form} for failure in failures],
    }
    write_file(recipe.output, json.dumps(stamp).encode())
