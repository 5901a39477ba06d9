"""Which cells of a word list are its words, and what the other columns are."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from puzzlemill.errors import InputWarning
from puzzlemill.text.rows import Row
from puzzlemill.text.spelling import is_word
from puzzlemill.text.tiers import TIERS

MISSING = ("", "-", "?", "na", "n/a", "nan", "null", "none", "inf", "infinity")  # What stands in for a number.

_NAMES = {
    "word": ("word", "words", "wordlist", "term", "lemma", "token", "ord", "wort", "mot", "palabra"),
    "count": ("count", "counts", "frequency", "freq", "occurrences", "zipf", "antal", "frekvens"),
    "level": ("level",),
    "tier": ("tier",),
    "kind": ("kind",),
    "rank": ("rank",),
    "unused": ("length", "len", "id", "index", "no", "#", "definition", "meaning", "pos", "note", "notes"),
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names}
_TOP = 20  # A header stands within this many rows of the top.

Cells = list[str]


class Layout(NamedTuple):
    """Where a word list keeps what."""

    start: int  # The first row of data.
    header: int | None  # The row that names the columns. Other rows above `start` are titles.
    columns: dict[str, int]  # By role: word, count, level, tier, kind, rank. Empty if every cell is a word.
    doubt: InputWarning | None = None  # What else the file could have meant.
    extras: Mapping[int, str] = {}  # The header's names for the columns that have no role.


def is_number(cell: str) -> bool:
    """Whether `cell` is a number in any usual notation."""
    return re.fullmatch(r"[-+]?[.,]?\d[\d.,' _]*(?:[eE][-+]?\d+)? ?%?", cell) is not None


def find_layout(rows: Sequence[Row], *, spreadsheet: bool, bare_header: bool) -> Layout:
    """The layout of the list that begins with `rows`. `bare_header` allows a single column to have a header."""
    table = [row.cells for row in rows]
    body = table[len(table) // 2 :]
    filled = [at for at in range(min(max(map(len, body), default=0), 64)) if _column(body, at)]
    numeric = [at for at in filled if _mostly([is_number(cell) for cell in _column(body, at)])]
    text = [at for at in filled if at not in numeric]
    if not text:
        named = bool(_role(table[0][0]))
        return Layout(int(named), 0 if named else None, {"word": 0})
    only_words = not numeric and all(_holds_words(_column(body, at)) for at in text[1:])
    header = _find_header(table, text, numeric, only_words)
    if header is None and only_words:
        return _plain_layout(rows, spreadsheet, bare_header)

    start = _first_data_row(table, 0 if header is None else header + 1, numeric)
    names = [] if header is None else table[header]
    columns = {_role(name): at for at, name in reversed(list(enumerate(names))) if _role(name) not in ("", "unused")}
    columns.setdefault("word", text[0])
    for at in text[1:]:
        if all(cell.lower() in TIERS for cell in _column(body, at)):
            columns.setdefault("tier", at)
    unnamed = [at for at in numeric if at >= len(names) or not _role(names[at])]
    if (count := _count_column(table[start:], unnamed, columns["word"])) is not None:
        columns.setdefault("count", count)
    if header is None and start:
        header = start - 1 if len(table[start - 1]) == len(table[start]) else None
    names = [] if header is None else table[header]
    extras = {at: name for at, name in enumerate(names) if name and at not in columns.values()}
    return Layout(start, header, columns, None, extras)


def _role(name: str) -> str:
    return _ROLES.get(name.lower().rstrip(":"), "")


def _cell(cells: Cells, at: int) -> str:
    return cells[at] if at < len(cells) else ""


def _column(table: Sequence[Cells], at: int) -> list[str]:
    return [cell for cells in table if (cell := _cell(cells, at))]


def _mostly(answers: Sequence[bool]) -> bool:
    return 2 * sum(answers) >= len(answers)


def _holds_words(column: list[str]) -> bool:
    """Whether `column` is more words, and not remarks on the first: those are phrases, or repeat themselves."""
    varied = 4 * len(set(column)) >= 3 * len(column)
    return varied and _mostly([is_word(cell) and cell.lower() not in TIERS for cell in column])


def _find_header(table: list[Cells], text: list[int], numeric: list[int], only_words: bool) -> int | None:
    """The last row near the top that names the word column and more."""
    found, past_data = None, False
    for at, cells in enumerate(table[:_TOP]):
        known = sum(bool(_role(cell)) for cell in cells)
        names_words = any(_role(_cell(cells, column)) == "word" for column in text)
        # With one known name only, the row could as well be data: "word,noun".
        likely = known > 1 or (len(cells) > 1 and not past_data and not only_words)
        if names_words and likely and not any(map(is_number, cells)):
            found = at
        if numeric:
            past_data |= is_number(_cell(cells, numeric[0]))
        else:
            past_data |= len(cells) > 1 and is_word(_cell(cells, text[0]))
    return found


def _first_data_row(table: list[Cells], start: int, numeric: list[int]) -> int:
    """The row after the titles, unknown headers and units, all of which have text where the numbers belong."""
    for at, cells in enumerate(table[start:_TOP], start):
        values = [_cell(cells, column) for column in numeric]
        below_header = at == start > 0 and any(mark.isdigit() for mark in "".join(values))  # "about 12" is a bad count.
        if not numeric or any(map(is_number, values)) or (below_header and _role(_cell(table[at - 1], numeric[0]))):
            break
        if any(value.lower() not in MISSING and not value.startswith("#") for value in values):
            start = at + 1
    return start


def _count_column(data: list[Cells], numeric: list[int], word: int) -> int | None:
    """The first number column that is neither the rows' own numbers nor, among several, the words' lengths."""
    for at in numeric:
        column = _column(data, at)
        numbering = at < word and any(column == [str(n + base) for n in range(len(column))] for base in (0, 1))
        lengths = sum(_cell(cells, at) == str(len(_cell(cells, word))) for cells in data)
        if not numbering and (len(numeric) == 1 or 10 * lengths < 9 * len(column)):
            return at
    return None


def _plain_layout(rows: Sequence[Row], spreadsheet: bool, bare_header: bool) -> Layout:
    """The layout of a list of nothing but words, below any title. Its first word may be "word": a header or not."""
    start = next((at for at, row in enumerate(rows[:_TOP]) if not any(" " in cell for cell in row.cells)), 0)
    if not _mostly([len(row.cells) == 1 for row in rows]):
        start = 0  # Among many cells a row, one phrase does not make a title.
    line, (first, *others) = rows[start]
    rest = [row.cells[0] for row in rows[start + 1 :]]
    if not bare_header or others or not rest or _role(first) != "word":
        return Layout(start, None, {})
    in_order = len(rest) > 2 and rest == sorted(rest)
    if in_order and first < rest[0]:
        return Layout(start, None, {})
    if spreadsheet or start or in_order or first in rest or not is_word(first) or first.islower() != rest[0].islower():
        return Layout(start + 1, start, {})
    if {len(word) for word in rest} == {len(first)}:
        doubt = InputWarning(f'took "{first}" for a word', line=line, remedy="If it is a header, put # before it")
        return Layout(start, None, {}, doubt)
    doubt = InputWarning(f'took "{first}" for a header', line=line, remedy="If it is a word, move it down")
    return Layout(start + 1, start, {}, doubt)
