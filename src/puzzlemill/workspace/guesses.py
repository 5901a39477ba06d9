"""What earlier versions guessed of a user's file, so that `init --upgrade` can write the guess down."""

import re
import warnings
from collections.abc import Callable
from itertools import pairwise

from puzzlemill.errors import InputError
from puzzlemill.text.decode import decode
from puzzlemill.text.entries import list_cells, read_entries
from puzzlemill.text.files import Columns, File, unpack
from puzzlemill.text.layout import column, header_for, holds_words, is_numbering, kinds_of_column, named_layout, role_of
from puzzlemill.text.rows import SAMPLE_ROWS, Row


def guessed_encoding(file: File) -> str | None:
    """The encoding that `file` was read in, if it is not Unicode and has none named."""
    try:
        decode(file)
    except InputError as error:
        if error.option == "encoding" and not file.encoding:
            return "latin-1" if re.search(b"[\x81\x8d\x8f\x90\x9d]", unpack(file)) else "cp1252"  # It lacks those five.
    return None


def is_mixed(file: File) -> bool:
    """Whether a file that is not UTF-8 has accents on lines that are."""
    return any(not line.isascii() and _in_utf8(line) == line for line in file.data.splitlines())


def in_utf8(data: bytes) -> bytes:
    """`data` with each line that is not UTF-8 taken for Windows-1252."""
    return b"".join(map(_in_utf8, data.splitlines(keepends=True)))


def _in_utf8(line: bytes) -> bytes:
    return line if line.decode(errors="ignore").encode() == line else line.decode("cp1252", "replace").encode()


def needs_columns(read: Callable[[File], object], file: File) -> bool:
    """Whether `read` refuses `file` for want of a header."""
    try:
        with warnings.catch_warnings(action="ignore"):
            read(file)
    except InputError as error:
        return error.option == "columns"
    return False


def guessed_columns(file: File) -> Columns:
    """The columns that a word list was read by, if it would now be refused or ranked otherwise."""
    is_refused = needs_columns(read_entries, file)
    try:
        rows = [Row(*row) for row in list_cells(file)[1].head(SAMPLE_ROWS).rows()]
    except InputError:  # The lists of a JSON object were read as one.
        return ("word",) if is_refused else ()
    if not rows:
        return ()
    layout, table = named_layout(file, rows), [row.cells for row in rows]
    text, numbers = kinds_of_column(table)
    if is_refused:
        wordy = [at for at in text if holds_words(column(table, at))] or text[:1]
        if not numbers and set(text[1:]) <= set(wordy):
            has_headwords = all(cells[0].isupper() and not "".join(cells[1:]).isupper() for cells in table)
            return ("word", "clue") if has_headwords else ("word", "word")
        return header_for(wordy[0], {max(text + numbers): "other"} | _ranking(table, numbers, wordy[0]))
    if not layout or layout.header is None or {"count", "rank"} & layout.columns.keys():
        return ()
    names, data, word = table[layout.header], table[layout.start :], layout.columns.get("word", 0)
    # A column of counts has one on nearly every row.
    full = [
        at for at in numbers if at < len(names) and not role_of(names[at]) and len(column(data, at)) > 0.9 * len(data)
    ]
    ranking = _ranking(data, full, word)
    return header_for(word, {len(names) - 1: "other"} | ranking) if "count" in ranking.values() else ()


def _ranking(table: list[list[str]], numbers: list[int], word: int) -> dict[int, str]:
    """The column of counts: the first that holds neither a numbering nor lengths, and by choice one that falls."""

    def rises(at: int) -> bool:
        values = [int(cell) for cell in column(table, at) if re.fullmatch("[0-9]{1,9}", cell)]
        return all(one < other for one, other in pairwise(values))

    def is_length(at: int) -> bool:
        matches = sum(cells[at] == str(len(cells[word])) for cells in table if len(cells) > max(at, word))
        return len(numbers) > 1 and matches >= 0.9 * len(table)

    counts = [at for at in numbers if not is_numbering(column(table, at)) and not is_length(at)]
    return {min(counts, key=rises): "count"} if counts else {}
