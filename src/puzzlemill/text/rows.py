"""Clean text to rows of cells, whichever separator, quoting and comments it was saved with."""

import csv
import re
import warnings
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from puzzlemill.errors import InputError, InputWarning
from puzzlemill.limits import MAX_ENTRIES
from puzzlemill.text.decode import clean_text
from puzzlemill.text.files import File
from puzzlemill.text.nested import nested_rows

SPACE = " "
SAMPLE_ROWS = 2000  # How much of a file decides its dialect and layout.
_SEPARATORS = ("\t", ";", ",", "|")
_LONGEST_CELL = 20  # In lines. A quote that stays open for longer was never meant to be closed.
_CLUE = r'(?m)^([^\n\t,;|"]{0,200}?[^\s\d,;|":])( +[-–=] +| *— *|: *)(?=\S)'

Split = Callable[[str], list[str]]  # From a line to its cells.


class Row(NamedTuple):
    """The cells of one line, unquoted and without the spaces around them."""

    line: int
    cells: list[str]


def read_rows(file: File, split: Split | None = None, *, keys: bool = True, under: Collection[str] = ()) -> list[Row]:
    """Every row of `file` that holds anything. For small files; `entries` splits the large ones with polars."""
    return text_rows(content(file), file.name, split, keys=keys, under=under)


def text_rows(
    text: str, name: str = "", split: Split | None = None, *, keys: bool = True, under: Collection[str] = ()
) -> list[Row]:
    """The rows of clean `text`. Without `split` it is a table: one separator, and no empty cells at a row's end.

    JSON and scripts give their items whatever `split` is; `nested_rows` says what `keys` and `under` do to them.
    """
    if (items := nested_rows(name, text, keys=keys, under=under)) is not None:
        return [Row(line, cells if split else _trimmed(cells)) for line, cells in items]
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if split:
        return [Row(number, cells) for number, line in lines if any(cells := split(line))]
    separator = find_separator([line for _, line in lines[:SAMPLE_ROWS]])
    return [Row(number, cells) for number, line in records(lines, separator) if (cells := split_row(line, separator))]


def with_clues_apart(text: str, is_named: bool = False) -> str | None:
    """Lines like "comet - icy body" or "comet: icy body" with a tab for that mark. None unless most lines are such.

    Unless the columns are named, "Pets: cat, dog" and "cat - dog - owl" do not count: they may be lists of words.
    """
    lines = [line for line in text[:65536].split("\n") if line.strip()]
    marked = [found for line in lines if (found := re.match(_CLUE, line))]
    are_lists = all(
        ("," in rest and ":" in found[2]) or found[2] in rest
        for found in marked
        for rest in [found.string[found.end() :]]
    )
    return (
        re.sub(_CLUE, "\\1\t", text)
        if 2 * len(marked) >= len(lines) and marked and (is_named or not are_lists)
        else None
    )


def content(file: File) -> str:
    """The clean text of `file` with its comments blanked, so that line numbers still hold."""
    text = clean_text(file)
    if text.count("\n") > MAX_ENTRIES:
        raise InputError.about(file.name, f"has more than {MAX_ENTRIES:,} lines, the limit for one file")
    return without_comments(text)


def without_comments(text: str) -> str:
    """`text` with its comments blanked. The header `#,Word,Count` is none, and nor is a # inside quotes."""
    if text[:4].lower() == "sep=":  # Excel's hint. The rows themselves show their separator.
        text = "#" + text
    if any(mark in text for mark in ("#", "//", "```")):
        whole_line = r'^[ \t]*(?:"?#(?!"?[,;\t|].*\b(?i:word|start|parent)s?\b)|//|```).*'
        text = re.sub(rf'(?m){whole_line}|[ \t]#[ \t](?:[^"\n]*"[^"\n]*")*[^"\n]*$', "", text)
    return text


def find_separator(lines: Sequence[str]) -> str:
    """What parts the cells of `lines`. Spaces count only if most lines have them: the odd phrase is one cell."""
    # Titles stand at the top, so the lower half shows the shape. Commas in numbers part nothing.
    bare = [re.sub(r"(?<=\d),(?=\d)", "x", _outside_quotes(line).strip(SPACE).rstrip("\t")) for line in lines]
    body = bare[len(bare) // 2 :]
    for separator in (*_SEPARATORS, SPACE):
        if 2 * sum(separator in line for line in body) > len(body):
            return separator
    return max(_SEPARATORS, key=lambda separator: sum(separator in line for line in bare))


def _outside_quotes(line: str) -> str:
    return line if line.count('"') % 2 else "x".join(line.split('"')[::2])


def records(lines: Sequence[tuple[int, str]], separator: str) -> Iterator[tuple[int, str]]:
    """Numbered `lines`, with those joined that a spreadsheet's cell of several lines runs over."""
    at = 0
    while at < len(lines):
        size = 1
        # A first cell is never one: in a plain list, two stray quotes would swallow the words between them.
        if lines[at][1].count('"') % 2 and f'{separator}"' in lines[at][1]:
            reader = csv.reader((line for _, line in lines[at : at + _LONGEST_CELL]), delimiter=separator, strict=True)
            with suppress(csv.Error):
                next(reader)
                size = reader.line_num
        yield lines[at] if size == 1 else (lines[at][0], SPACE.join(line for _, line in lines[at : at + size]))
        at += size


def split_row(line: str, separator: str) -> list[str]:
    """The cells of `line`, without the empty ones at its end."""
    return _trimmed(split_cells(line, separator))


def split_cells(line: str, separator: str | None = None) -> list[str]:
    """The cells of `line`, empty ones too. By default it has its own separator: a tab, semicolon, comma or bar.

    A quote that is never closed stays in its cell, which then passes for no word.
    """
    separator = separator or next((mark for mark in _SEPARATORS if mark in _outside_quotes(line)), ",")
    if separator == SPACE:
        line = SPACE.join(line.split())
    cells = line.split(separator)
    if '"' in line and line.count('"') % 2 == 0:
        with suppress(csv.Error):  # A cell is past the length that `csv` allows.
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def split_words(line: str) -> list[str]:
    """The cells of a line in which none can hold a space or a separator, so that any of those parts them."""
    return re.findall(r'[^\s,;|"]+', line)


def split_phrases(line: str) -> list[str]:
    """The cells of a line of phrases. Two spaces or more part them too, as in a list that is set in columns."""
    return [phrase for cell in split_cells(line) for phrase in re.split(" {2,}", cell)]


def _trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1]:
        cells.pop()
    return cells


def warn_of_skipped(name: str, count: int, line: int, example: str, reason: str, remedy: str | None = None) -> None:
    """Tells the user of `count` skipped entries in one line, by way of the first."""
    shown = example if len(example) <= 40 else example[:39] + "…"
    entries = "1 entry:" if count == 1 else f"{count:,} entries, the first on"
    cause = f"skipped {entries} line {line}, {shown!r} ({reason})"
    warnings.warn(InputWarning(cause, file=name, line=line, remedy=remedy, form="{file}: {cause}"), stacklevel=3)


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
