"""issued.txt: every puzzle that a collection's record has ever held.

A line is a puzzle's date, its identity, its content, and the mark of readers' progress in it. A line of one mark alone
is the digest of a whole line of the record.
"""

from collections.abc import Collection

from puzzlemill.collection.line import Line, progress_mark, whole_mark
from puzzlemill.text.objects import Record


class Issued:
    """What the file's `data` says. It only ever grows."""

    def __init__(self, data: bytes) -> None:
        self.data = bytearray(data)
        rows = [line.split() for line in data.decode("utf-8-sig", "replace").splitlines()]
        self._whole = {row[0] for row in rows if len(row) == 1}
        self._rows = {tuple(row[:3]) for row in rows if len(row) == 4}
        self._contents = {content for _, _, content in self._rows}
        self._progress = {(row[0], row[1]): row[3] for row in reversed(rows) if len(row) == 4}

    def has(self, line: Line) -> bool:
        """Whether this puzzle has been issued, with this very solution."""
        return line.content() in self._contents or self._as_issued(line) is not None

    def add(self, line: Line) -> None:
        """Counts a line as issued."""
        if (row := (line.slot.date, line.identity(), line.content())) not in self._rows:
            mark = self._progress.setdefault(row[:2], progress_mark(self._as_issued(line) or line.written))
            self._rows.add(row)
            self._contents.add(row[2])
            self.data += b"\n" * (self.data[-1:] not in b"\n") + f"{' '.join(row)} {mark}\n".encode()

    def progress_mark(self, line: Line) -> str:
        """The mark that an issued puzzle was first given. No edit changes it, unless that makes another puzzle."""
        return self._progress[line.slot.date, line.identity()]

    def deleted(self, lines: Collection[Line]) -> set[str]:
        """The identities and whole marks of the puzzles that are no longer among `lines`, on their day."""
        present = {(line.slot.date, line.identity()) for line in lines}
        forms = {whole_mark(form) for line in lines for form in line.earlier_forms()} if self._whole else set()
        return {identity for _, identity in self._progress.keys() - present} | (self._whole - forms)

    def _as_issued(self, line: Line) -> Record | None:
        forms = line.earlier_forms() if self._whole else ()
        return next((form for form in forms if whole_mark(form) in self._whole), None)
