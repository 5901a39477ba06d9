"""A collection's record: a JSON line for each day and kind. It is the user's data, and an issued line never changes."""

import codecs
import json
import os

from puzzlemill.collection.issued import Issued
from puzzlemill.collection.line import Line, Slot
from puzzlemill.collection.recipe import ISSUED, RECORD
from puzzlemill.errors import InputError
from puzzlemill.puzzles import KINDS
from puzzlemill.store.atomic import write_file
from puzzlemill.text.files import read_file
from puzzlemill.text.objects import Json

FORMAT = 1  # Of a line. A new one needs a migration.
_MEND = "mend the line, or delete it to have that puzzle made again"


class RecordFile:
    """The record in `folder`, and what it has held. `kinds` give the order of a day's lines."""

    def __init__(self, folder: str, kinds: list[str]) -> None:
        self.path, self._issued_path = os.path.join(folder, RECORD), os.path.join(folder, ISSUED)
        self._order = list(dict.fromkeys([*kinds, *KINDS]))
        self._saved = self._original = _content(self.path)
        self._parts: list[Line | bytes] = []  # The file as it was read. The bytes are blank lines.
        self.lines: dict[Slot, Line] = {}
        body = self._original.removeprefix(codecs.BOM_UTF8)
        for number, data in enumerate(body.splitlines(keepends=True), 1):
            self._parts.append(self._read(data, number))
        self._line_end = b"\r\n" if b"\r\n" in body else b"\n"
        self.issued = Issued(_content(self._issued_path))
        self._issued_size = len(self.issued.data)
        if self.issued.data.strip() and not self.lines:
            cause = (
                f"is {'empty' if os.path.exists(self.path) else 'missing'}, though {ISSUED} shows that it had puzzles"
            )
            remedy = f"restore it; or, to give every day other puzzles, delete {ISSUED} too"
            raise InputError.about(self.path, cause, remedy=remedy)

    def line_for(self, slot: Slot, puzzle: Json) -> Line:
        """The line that would put a puzzle in a slot."""
        text = json.dumps({"format": FORMAT, **slot._asdict(), **puzzle}, ensure_ascii=False)
        return Line(text, text.encode() + self._line_end)

    def put(self, line: Line) -> None:
        """Gives `line` its slot. Any line that was there counts as issued, and so never returns."""
        if old := self.lines.get(line.slot):
            self.issued.add(old)
            self._parts.remove(old)
        self.lines[line.slot] = line

    def in_order(self) -> list[Line]:
        """The lines by date, and within a day in the order of the kinds."""
        return sorted(self.lines.values(), key=self._place)

    def save(self) -> None:
        """Writes any new lines among the others, by one rename, and counts every line as issued."""
        if _content(self.path) != self._saved:
            raise InputError.about(self.path, "changed while its puzzles were being made", remedy="run it again")
        if (data := self._with_new_lines()) != self._saved:
            write_file(self.path, data)
            self._saved = data
        for line in self.in_order():
            self.issued.add(line)
        if len(self.issued.data) > self._issued_size:
            write_file(self._issued_path, bytes(self.issued.data))
            self._issued_size = len(self.issued.data)

    def fault(self, number: int | None, cause: str) -> InputError:
        """The error for a line that cannot be used."""
        return InputError(cause, file=self.path, line=number, remedy=_MEND)

    def _place(self, line: Line) -> tuple[str, int]:
        return line.slot.date, self._order.index(line.slot.kind)

    def _with_new_lines(self) -> bytes:
        """The file as it was read, with each new line before the first that belongs after it."""
        new, pieces = [line for line in reversed(self.in_order()) if line.number is None], []
        for part in self._parts:
            while new and isinstance(part, Line) and self._place(new[-1]) < self._place(part):
                pieces.append(new.pop().data)
            pieces.append(part.data if isinstance(part, Line) else part)
        if new and pieces and not pieces[-1].endswith((b"\r", b"\n")):
            pieces.append(self._line_end)
        mark = codecs.BOM_UTF8 * self._original.startswith(codecs.BOM_UTF8)
        return b"".join([mark, *pieces, *(line.data for line in reversed(new))])

    def _read(self, data: bytes, number: int) -> Line | bytes:
        try:
            text = data.decode()
        except UnicodeDecodeError:
            remedy = "save the line as UTF-8, as `puzzlemill init --upgrade` would"
            raise InputError("this is not valid UTF-8", file=self.path, line=number, remedy=remedy) from None
        if not text.strip():
            return data
        try:
            line = Line(text, data, number)
        except (KeyError, RecursionError, TypeError, ValueError):
            raise self.fault(number, 'this is not a JSON object with a "kind", and a "date" like 2027-01-31') from None
        if line.record.get("format", FORMAT) != FORMAT or line.slot.kind not in KINDS:
            cause = "this puzzle is of a format or kind that this version does not know"
            raise InputError(cause, file=self.path, line=number, remedy="upgrade puzzlemill")
        if (slot := line.slot) in self.lines:
            cause = f"line {self.lines[slot].number} has the {slot.kind} of {slot.date} too"
            raise InputError(cause, file=self.path, line=number, remedy="delete one of them")
        self.lines[slot] = line
        return line


def _content(path: str) -> bytes:
    return read_file(path).data if os.path.lexists(path) else b""
