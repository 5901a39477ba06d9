"""Batch files: one question a line."""

from collections.abc import Collection, Sequence

from puzzlemill.errors import InputError
from puzzlemill.text.files import File
from puzzlemill.text.rows import Row, read_rows, split_words


def read_questions(file: File, headers: Collection[Sequence[str]]) -> list[Row]:
    """The rows of `file`. Below a row with the names of one of `headers`: just those columns, in that order."""
    rows = read_rows(file)
    for at, (line, cells) in enumerate(rows[:10]):
        names = [cell.lower() for cell in cells]
        if header := next((header for header in headers if set(header) <= set(names)), None):
            # Below a line that could be a question this row is one too, unless a blank line sets it apart.
            if at == 0 or rows[at - 1].line < line - 1 or all(len(row.cells) != len(cells) for row in rows[:at]):
                columns = [names.index(name) for name in header]
                rows = [_columns(row, columns, len(names)) for row in rows[at + 1 :]]
            break
    if not rows:
        raise InputError.about(file.name, "is empty: it holds no questions")
    # No field of a question holds a separator, so each line may use whichever it likes.
    return [Row(line, split_words(" ".join(cells))) for line, cells in rows]


def _columns(row: Row, columns: list[int], width: int) -> Row:
    """The wanted cells of a row that fits under its header; any other row whole, for the caller to judge."""
    return Row(row.line, [row.cells[at] for at in columns]) if max(columns) < len(row.cells) <= width else row
