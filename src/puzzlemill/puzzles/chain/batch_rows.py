"""Batch files of chains: a start, an end, a length and any hints on each line."""

import re

from puzzlemill.errors import InputError
from puzzlemill.text.files import File
from puzzlemill.text.rows import Row, content, json_rows


def read_chain_questions(file: File) -> list[Row]:
    """The rows of `file` as a start, an end, a length and the hints. Those may be empty between their commas."""
    text = content(file)
    items = json_rows(file.name, text)
    lines = enumerate(text.split("\n"), 1) if items is None else ((line, ",".join(cells)) for line, cells in items)
    rows: list[Row] = []
    for line, written in lines:
        bare = written.replace('"', "").strip()
        three_cells = r"([^\s,;]+)[\s,;]+([^\s,;]+)[\s,;]+([^\s,;]+)"
        parts = re.fullmatch(three_cells + r"(?:(?:\s+(?=[,\w])| *[,;] *|\s+)(.*))?", bare)
        cells = [part or "" for part in parts.groups()] if parts else bare.split()
        if [cell.lower() for cell in cells[:3]] == ["start", "end", "length"]:
            rows = [row for row in rows if row.cells[2:3] and row.cells[2].isdecimal()]  # Other rows above are titles.
        elif parts:
            hints = re.split(r" *[,;\t] *| +", cells[3])
            hidden = int(cells[2]) - 2 if cells[2].isdecimal() and len(cells[2]) < 3 else len(hints)
            kept = hints if any(hints[hidden:]) else hints[:hidden]  # A spreadsheet pads short rows with empty cells.
            rows.append(Row(line, [*cells[:3], ",".join(kept) if any(hints) else ""]))
        elif bare.strip(",;"):
            rows.append(Row(line, cells))
    if not rows:
        raise InputError.about(file.name, "is empty: it holds no questions")
    return rows
