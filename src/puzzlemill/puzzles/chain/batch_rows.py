"""Batch files of chains: a start, an end, a length and any hints on each line."""

from puzzlemill.errors import InputError
from puzzlemill.text.files import File
from puzzlemill.text.rows import Row, read_rows, split_cells, split_words

_HEADER = "start", "end", "length"


def read_chain_questions(file: File) -> list[Row]:
    """The rows of `file` as a start, an end, a length and the hints. Those may be empty between their commas."""
    rows: list[Row] = []
    columns: list[int] = []
    for line, cells in read_rows(file, _split):
        names = [name.lower() for name in cells]
        if set(_HEADER) <= set(names):
            rows = [row for row in rows if row.cells[2:3] and row.cells[2].isdecimal()]  # Other rows above are titles.
            columns = _columns(names)
        elif columns:
            rows.append(Row(line, _question([cells[at] if at < len(cells) else "" for at in columns])))
        else:
            rows.append(Row(line, _question(cells)))
    if not rows:
        raise InputError.about(file.name, "is empty: it holds no questions")
    return rows


def _split(line: str) -> list[str]:
    """The cells of a line. Where spaces part the first three, any commas belong to the hints."""
    parts = line.split(None, 3)
    if parts[0].lower() in _HEADER and all(map(str.isalpha, line.split())):
        return line.split()
    is_spaced = "\t" not in line and split_words(" ".join(parts[:3])) == parts[:3]
    return parts if is_spaced else split_cells(line)


def _columns(names: list[str]) -> list[int]:
    """Where a header puts the start, the end, the length and the hints. Empty if that is the usual order."""
    hints = [at for at, name in enumerate(names) if name.startswith("hint")]
    columns = [*map(names.index, _HEADER), *hints]
    return [] if columns == list(range(len(list(filter(None, names))))) else columns


def _question(cells: list[str]) -> list[str]:
    """A row's first three words, and its hints in one cell. A row with fewer is left for the caller to refuse."""
    words: list[str] = []
    rest = iter(cells)
    while len(words) < 3 and (cell := next(rest, None)) is not None:
        words += split_words(cell)
    if len(words) < 3:
        return words
    words[2] = words[2].removesuffix(".0")  # As pandas writes a column that has a gap.
    hints = words[3:] + [hint for cell in rest for part in split_cells(cell) for hint in part.split() or [""]]
    hidden = int(words[2]) - 2 if words[2].isdecimal() and len(words[2]) < 3 else len(hints)
    kept = hints if any(hints[hidden:]) else hints[:hidden]  # A spreadsheet pads short rows with empty cells.
    return [*words[:3], ",".join(kept) if any(hints) else ""]
