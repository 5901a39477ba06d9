"""Clean text to rows of cells, whichever separator, quoting and comments it was saved with."""

import re
import warnings
from collections.abc import Sequence
from typing import Any, NamedTuple

from puzzlemill.errors import InputError, InputWarning
from puzzlemill.limits import MAX_ENTRIES
from puzzlemill.text.decode import clean_text, tidy
from puzzlemill.text.files import File

SPACE = " "
SAMPLE_ROWS = 2000  # How much of a file decides its dialect and layout.
_SEPARATORS = ("\t", ";", ",", "|")
_QUOTED = r'"(?:[^"]|"")*"'


class Row(NamedTuple):
    """The cells of one line, trimmed and unquoted, without the empty ones at its end."""

    line: int
    cells: list[str]


def content(file: File) -> str:
    """The clean text of `file` with its comments blanked, so that line numbers still hold."""
    text = clean_text(file)
    if text.count("\n") > MAX_ENTRIES:
        raise InputError.about(file.name, f"has more than {MAX_ENTRIES:,} lines, the limit for one file")
    if text[:4].lower() == "sep=":  # Excel's hint. The rows themselves show their separator.
        text = "#" + text
    if any(mark in text for mark in ("#", "//", "```")):
        text = re.sub(r'(?m)^[ \t]*(?:"?#|//|```).*|[ \t]#[ \t].*', "", text)
    return text


def read_rows(file: File) -> list[Row]:
    """Every row of `file` that holds anything. For small files; `entries` splits the large ones with polars."""
    text = content(file)
    if (rows := json_rows(file.name, text)) is not None:
        return rows
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    separator = find_separator([line for _, line in lines[:SAMPLE_ROWS]])
    return [Row(number, cells) for number, line in lines if (cells := split_row(line, separator))]


def find_separator(lines: Sequence[str]) -> str:
    """What parts the cells of `lines`. Spaces count only if most lines have them: the odd phrase is one cell."""
    # Titles stand at the top, so the lower half shows the shape. Quoted text and commas in numbers part nothing.
    bare = [re.sub(rf"{_QUOTED}|(?<=\d),(?=\d)", "x", line.strip(SPACE)) for line in lines]
    body = bare[len(bare) // 2 :]
    for separator in (*_SEPARATORS, SPACE):
        if 2 * sum(separator in line.rstrip("\t") for line in body) > len(body):
            return separator
    return max(_SEPARATORS, key=lambda separator: sum(separator in line.rstrip("\t") for line in bare))


def split_row(line: str, separator: str) -> list[str]:
    """The cells of `line`. A quote that is never closed stays in its cell, which then passes for no word."""
    if separator == SPACE:
        cells = re.findall(rf"{_QUOTED}(?!\S)|\S+", line) if '"' in line else line.split()
    elif '"' in line:
        mark = re.escape(separator)
        cells = re.findall(rf"( *{_QUOTED} *|[^{mark}]*){mark}", line + separator)
    else:
        cells = line.split(separator)
    return _trimmed([_unquoted(cell.strip()) for cell in cells])


def _unquoted(cell: str) -> str:
    if len(cell) > 1 and cell[0] == cell[-1] == '"':
        return cell[1:-1].replace('""', '"').strip()
    return cell


def _trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1]:
        cells.pop()
    return cells


def json_rows(name: str, text: str) -> list[Row] | None:
    """The items of a JSON array or object as rows, numbered as if each were a line; None if `text` is not JSON."""
    opening = text[:4096].lstrip()
    if not opening.startswith(("[", "{")) or not opening[1:].lstrip().startswith(tuple("\"'[]{}")):
        return None
    import json

    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"not valid JSON ({error.msg.lower()})", file=name, line=error.lineno) from None
    except (RecursionError, ValueError):
        raise InputError.about(name, "is JSON, but no list of words") from None
    if isinstance(value, dict) and len(value) == 1 and isinstance(inner := next(iter(value.values())), list):
        value = inner  # {"words": [...]}
    items: list[Any] = [[key, item] for key, item in value.items()] if isinstance(value, dict) else value
    rows = []
    if items and all(isinstance(item, dict) for item in items):
        names = list(dict.fromkeys(key for item in items[:SAMPLE_ROWS] for key in item))
        rows = [Row(0, names)]
        items = [[item.get(key) for key in names] for item in items]
    rows += [Row(number, _trimmed(_json_cells(item))) for number, item in enumerate(items, 1)]
    return [row for row in rows if row.cells]


def _json_cells(item: object) -> list[str]:
    if isinstance(item, list):
        return [cell for part in item for cell in _json_cells(part)]
    # An unquoted null or true is JSON's own value, not the word. Escapes can hide accents and lone surrogates.
    return ["" if item is None or isinstance(item, bool) else tidy(str(item).encode(errors="replace").decode()).strip()]


def warn_of_skipped(name: str, count: int, line: int, example: str, reason: str) -> None:
    """Tells the user of `count` skipped entries in one line, by way of the first."""
    shown = example if len(example) <= 40 else example[:39] + "…"
    entries = "1 entry:" if count == 1 else f"{count:,} entries, the first on"
    cause = f"skipped {entries} line {line}, {shown!r} ({reason})"
    warnings.warn(InputWarning(cause, file=name, line=line, form="{file}: {cause}"), stacklevel=3)
