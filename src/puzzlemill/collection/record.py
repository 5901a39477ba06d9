"""A collection's record: a JSON line for each day and kind. It is the user's data, and an issued line never changes."""

import json
import os
from datetime import date
from typing import NamedTuple

from puzzlemill.collection.recipe import RECORD
from puzzlemill.errors import InputError
from puzzlemill.front.variety import Record
from puzzlemill.puzzles import KINDS
from puzzlemill.store.atomic import write_file
from puzzlemill.store.keys import key
from puzzlemill.text.decode import decode
from puzzlemill.text.files import File, read_file

FORMAT = 1  # Of a line. A new one needs a migration.
_ISSUED = "issued.txt"  # The mark of every puzzle that the record has ever held, by which a deleted one is known.
_MEND = "mend the line, or delete it to have that puzzle made again"


class Slot(NamedTuple):
    """A place in a collection."""

    date: str  # In ISO 8601.
    kind: str


class Line(NamedTuple):
    """One puzzle of the record."""

    record: Record
    text: str  # As the file has it, which is how it is written back.
    number: int | None = None  # In the file as it was read.


def mark_of(record: Record) -> str:
    """What tells a puzzle from any other, on whatever day."""
    return key({name: value for name, value in sorted(record.items()) if name not in ("format", "date")})


class RecordFile:
    """The record in `folder`, and the puzzles that its editor has deleted."""

    def __init__(self, folder: str) -> None:
        self.path, self._issued_path = os.path.join(folder, RECORD), os.path.join(folder, _ISSUED)
        self._saved = _content(self.path)
        self.lines: dict[Slot, Line] = {}
        for number, text in enumerate(decode(File(self.path, self._saved)).split("\n"), 1):
            if text.strip():
                self._read(text, number)
        self._issued = set(_content(self._issued_path).decode(errors="replace").split())
        self.deleted = self._issued - {mark_of(line.record) for line in self.lines.values()}

    def add(self, slot: Slot, puzzle: Record) -> Record:
        """Puts a puzzle in an empty slot, and returns its record as it will be read back."""
        text = json.dumps({"format": FORMAT, **slot._asdict(), **puzzle}, ensure_ascii=False)
        self.lines[slot] = Line(json.loads(text), text)
        return self.lines[slot].record

    def in_order(self, kinds: list[str]) -> list[Line]:
        """The lines by date, and within a day in the order of `kinds`."""
        order = list(dict.fromkeys([*kinds, *KINDS]))
        return [self.lines[slot] for slot in sorted(self.lines, key=lambda slot: (slot.date, order.index(slot.kind)))]

    def save(self, kinds: list[str]) -> None:
        """Writes any new lines, by one rename."""
        if _content(self.path) != self._saved:
            raise InputError.about(self.path, "changed while its puzzles were being made", remedy="run it again")
        lines = self.in_order(kinds)
        if any(line.number is None for line in lines):
            self._saved = "".join(f"{line.text}\n" for line in lines).encode()
            write_file(self.path, self._saved)
        if marks := {mark_of(line.record) for line in lines} - self._issued:
            self._issued |= marks
            write_file(self._issued_path, "".join(f"{mark}\n" for mark in sorted(self._issued)).encode())

    def fault(self, number: int | None, cause: str) -> InputError:
        """The error for a line that cannot be used."""
        return InputError(cause, file=self.path, line=number, remedy=_MEND)

    def _read(self, text: str, number: int) -> None:
        try:
            record = json.loads(text)
            slot = Slot(date.fromisoformat(record["date"]).isoformat(), record["kind"])
        except (KeyError, RecursionError, TypeError, ValueError):
            raise self.fault(number, 'this is not a JSON object with a "kind", and a "date" like 2027-01-31') from None
        if record.get("format", FORMAT) != FORMAT or slot.kind not in KINDS:
            cause = "this puzzle is of a format or kind that this version does not know"
            raise InputError(cause, file=self.path, line=number, remedy="upgrade puzzlemill")
        if slot in self.lines:
            cause = f"line {self.lines[slot].number} has the {slot.kind} of {slot.date} too"
            raise InputError(cause, file=self.path, line=number, remedy="delete one of them")
        self.lines[slot] = Line(record | slot._asdict(), text, number)


def _content(path: str) -> bytes:
    return read_file(path).data if os.path.lexists(path) else b""
