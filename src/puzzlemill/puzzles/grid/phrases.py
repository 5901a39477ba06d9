"""A word search's own list: a word or phrase a line."""

import re

from puzzlemill.errors import InputError
from puzzlemill.text.files import File
from puzzlemill.text.rows import content, json_rows, split_row

_HEADERS = ("word", "words", "phrase", "phrases", "word list", "ord")


def read_phrase_list(file: File) -> list[str]:
    """The phrases of `file` in its order. A line may hold several between commas, or be numbered."""
    text = content(file)
    if (items := json_rows(file.name, text)) is not None:
        rows = [item.cells for item in items]
    else:
        lines = filter(str.strip, text.split("\n"))
        rows = [split_row(line, next((mark for mark in "\t;|" if mark in line), ",")) for line in lines]
    for at, cells in enumerate(rows[:5]):
        names = [cell.lower().rstrip(":") for cell in cells]
        column = next((column for column, name in enumerate(names) if name in _HEADERS), None)
        # Alone on a line of a plain list, "word" is a word to find like any other.
        is_table = len(cells) > 1 and len(rows) > at + 1 and all(len(row) <= len(cells) for row in rows[at:])
        if column is not None and (file.is_spreadsheet() or is_table or cells[column].endswith(":")):
            rows = [row[column : column + 1] if len(cells) > 1 else row for row in rows[at + 1 :]]
            break
    with_letters = (cell for row in rows for cell in row if re.search(r"[^\W\d_]", cell))
    phrases = [re.sub(r"^(?:\d+[.):]|[-*•])\s+", "", cell) for cell in with_letters]
    if not phrases:
        raise InputError.about(file.name, "is empty: it holds no words")
    return phrases
