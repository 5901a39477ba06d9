"""Batch files: one question a line."""

import re
from collections.abc import Collection

from puzzlemill.errors import InputError
from puzzlemill.text.files import File
from puzzlemill.text.rows import Row, read_rows


def read_questions(file: File, headers: Collection[tuple[str, ...]]) -> list[Row]:
    """The rows of `file`, below any row that begins like one of `headers` and any title above that."""
    # No field of a question holds a separator, so each line may use whichever it likes.
    rows = [Row(line, re.findall(r"[^\s,;]+", " ".join(cells))) for line, cells in read_rows(file)]
    for at, (line, cells) in enumerate(rows[:10]):
        if any(tuple(cell.lower() for cell in cells[: len(header)]) == header for header in headers):
            # Below a line that could be a question, this row is one too, unless a blank line sets it apart.
            if at == 0 or rows[at - 1].line < line - 1 or all(len(row.cells) != len(cells) for row in rows[:at]):
                rows = rows[at + 1 :]
            break
    if not rows:
        raise InputError(f"{file.name} is empty: it holds no questions")
    return rows
