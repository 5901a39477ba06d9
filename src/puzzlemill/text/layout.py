"""Which cells of a list are its words, and what its other columns are.

A header says so, or the user's `columns`, or a shape that can mean only one thing. Any other table is refused.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.text.files import Columns, File
from puzzlemill.text.nested import named_lists, nested_rows
from puzzlemill.text.rows import Row
from puzzlemill.text.spelling import is_word
from puzzlemill.text.tiers import TIERS

MISSING = ("", "-", "?", "na", "n/a", "nan", "null", "none", "inf", "infinity")  # What stands in for a number.
NUMBERS = ("count", "rank", "level")  # The roles of the columns that hold numbers.

_NAMES = {  # Where a header has two names of one role, the earlier here wins.
    "word": "word words wordlist word_list term lemma token ord wort mot palabra phrase phrases "
    "entry entries headword answer answers solution solutions guess guesses",
    "count": "count counts frequency freq occurrences zipf antal frekvens anzahl häufigkeit fréquence frecuencia",
    "rank": "rank ranking position",
    "level": "level",
    "tier": "tier",
    "kind": "kind",
    "other": "length len id index no # definition meaning pos note notes clue clues hint date",
}
_ROLES = {name.replace("_", " "): role for role, names in _NAMES.items() for name in names.split()}
_TOP = 20  # A header stands within this many rows of the top.

Table = Sequence[list[str]]


class Layout(NamedTuple):
    """Where a list keeps what."""

    start: int  # The first row of data.
    header: int | None = None  # The row that names the columns. Other rows above `start` are titles.
    columns: Mapping[str, int] = {}  # By role: word, count, level, tier, kind, rank. Empty if every cell is a word.
    extras: Mapping[int, str] = {}  # The header's names for the columns that have no role.
    numbers: Sequence[int] = ()  # Columns of numbers that nothing names. Only all of their values can show a role.


def role_of(name: str) -> str:
    """The role of the column with this name in a header. It is empty for a name that we do not know."""
    return _ROLES.get(name.lower().rstrip(":"), "")


def is_number(cell: str) -> bool:
    """Whether `cell` is a number in any usual notation."""
    return re.fullmatch(r"[-+]?[.,]?\d[\d.,' _]*(?:[eE][-+]?\d+)? ?[%):]?", cell) is not None


def unclear(file: File, cause: str, *headers: str) -> InputError:
    """The refusal of a table that could be read in several ways, with the `headers` that would settle it."""
    remedy = f"add a header such as {' or '.join(headers)}, or give it with --columns (columns: in config.yaml)"
    return InputError.about(file.name or "the list", cause, remedy=remedy, option="columns")


def list_items(file: File, text: str, under: Collection[str] = ()) -> list[tuple[int, list[str]]] | None:
    """The rows of a list in JSON or in a script. An object's keys may label its lists, or be words with clues."""
    items = nested_rows(file.name, text, keys=False, under=under)
    lists = named_lists(file.name, text) if items else {}
    if not lists or not lists.keys().isdisjoint(under) or len(file.columns) == 1:
        return items
    if file.columns:
        return nested_rows(file.name, text)
    is_labelled = any(role_of(key) == "word" for key in lists) or are_alike(list(lists.values()))
    if not is_labelled and not all(len(each) > 2 and are_alike([each]) for each in lists.values()):
        remedy = "give --columns word to read the lists as one, or word,clue to read the keys (columns: in config.yaml)"
        raise InputError.about(file.name, "has keys that could be words or labels", remedy=remedy, option="columns")
    return items


def find_layout(file: File, rows: Sequence[Row], *, bare_header: bool = True, spaced: bool = False) -> Layout:
    """The layout of the list that begins with `rows`. `bare_header` allows a single column to have a header.

    If mere spaces part its cells, the table is `spaced`.
    """
    if layout := named_layout(file, rows):
        return layout
    table = [row.cells for row in rows]
    text, numbers = kinds_of_column(table)
    if not text:
        return Layout(0, None, {"word": 0})
    if not numbers and _mostly([len(cells) == 1 for cells in table]):
        return one_column(file, rows, bare_header)
    start = _below_titles(rows, 0, numbers)
    if start and len(table[start - 1]) == len(table[start]) and rows[start - 1].line + 1 == rows[start].line:
        cause = f'begins with "{",".join(table[start - 1])[:40]}", which is no header that puzzlemill knows'
        raise unclear(file, cause, "word,count")
    data = table[start:]
    tiers = [at for at in text[1:] if all(cell.lower() in TIERS for cell in column(data, at))]
    word, *others = (at for at in text if at not in tiers)
    if others and not numbers and (len(data) == 1 or are_alike(data)):
        return Layout(start)
    if others and (spaced or [at for at in (word, *others) if holds_words(column(data, at))] != [word]):
        headers = ["clue,word,count"] if numbers else ["word,clue", "word,word"]
        raise unclear(file, "has no header, and several columns that could hold its words", *headers)
    numbers = [at for at in numbers if not (len(numbers) == 1 and at < word and is_numbering(column(data, at)))]
    return Layout(start, None, {"word": word} | dict(zip(["tier"], tiers, strict=False)), {}, numbers)


def named_layout(file: File, rows: Sequence[Row]) -> Layout | None:
    """The layout that a header gives, or else the file's `columns`. None if neither says anything."""
    table, given = [row.cells for row in rows], file.columns
    text, numbers = kinds_of_column(table)
    if (header := find_header(rows, text, numbers)) is not None:
        names = table[header]
        if len(given) == len(names):  # They may explain a column of numbers whose own name means nothing to us.
            names = [given[at] if at in numbers and not role_of(name) else name for at, name in enumerate(names)]
    elif given and (len(given) == 1 or _mostly([len(cells) > 1 for cells in table])):
        names = list(given)
        header = 0 if len(given) == 1 and role_of(table[0][0]) == "word" else None
    else:
        return None
    start = 0 if header is None else header + 1
    if len(names) > 1 and {name.lower() for name in names} == {"word"}:
        return Layout(start, header)
    known = [at for at, name in enumerate(names) if role_of(name) not in ("", "other")]
    known.sort(key=lambda at: (list(_ROLES).index(names[at].lower().rstrip(":")), at), reverse=True)
    columns = {role_of(names[at]): at for at in known}
    if "word" not in columns:
        columns["word"] = text[0]
    extras = {at: name for at, name in enumerate(names) if name and at not in columns.values()}
    start = _below_titles(rows, start, [at for role, at in columns.items() if role in NUMBERS])
    return Layout(start, header, columns, extras)


def find_header(rows: Sequence[Row], text: Sequence[int], numbers: Sequence[int]) -> int | None:
    """The row that names the columns: the first, or one that stands out from the titles above it."""
    found = None
    for at, (line, cells) in enumerate(rows[:_TOP]):
        roles = [role for cell in cells if (role := role_of(cell))]
        below = [row.cells for row in rows[at + 1 : at + _TOP]]
        has_numbers = any(map(is_number, cells))
        # Beside the only column of text, the name of a count or a rank is enough.
        names_number = len(text) == 1 and any(role_of(_cell(cells, each)) in NUMBERS for each in numbers)
        if len(cells) > 1 and not has_numbers and ("word" in roles or names_number):
            is_set_off = not at or rows[at - 1].line < line - 1 or all(len(row.cells) < len(cells) for row in rows[:at])
            is_data = not numbers and (not below or are_alike([cells, *below]) or max(map(len, below)) > len(cells))
            if len(roles) > 1 and (below or not at) and (is_set_off or (found is None and len(roles) == len(cells))):
                return at
            if found is None and is_set_off and not is_data:
                found = at
        elif found is not None and (has_numbers or len(cells) == len(rows[found].cells)):
            break
    return found


def one_column(file: File, rows: Sequence[Row], bare_header: bool) -> Layout:
    """The layout of a list of nothing but words, below any title. A first "word" is a header only if it stands out."""
    start = next((at for at, row in enumerate(rows[:_TOP]) if not any(" " in cell for cell in row.cells)), 0)
    first, rest = rows[start].cells[0], [row.cells[0] for row in rows[start + 1 :]]
    if not (bare_header and rest and role_of(first) == "word"):
        return Layout(start)
    lengths, is_sorted = set(map(len, rest)), len(rest) > 2 and rest == sorted(rest)
    stands_out = first in rest or not is_word(first) or first.islower() != rest[0].islower()
    stands_out |= first > rest[0] if is_sorted else file.is_spreadsheet() or start > 0
    stands_out |= len(rest) > 2 and len(lengths) == 1 and len(first) not in lengths
    return Layout(start + 1, start) if stands_out else Layout(start)


def are_alike(table: Table) -> bool:
    """Whether the cells are all of one length or in alphabetical order, as words and their clues would not be."""
    cells = [cell.lower() for row in table for cell in row if cell]
    return all(" " not in cell for cell in cells) and (len(set(map(len, cells))) == 1 or cells == sorted(cells))


def holds_words(cells: Sequence[str]) -> bool:
    """Whether a column is of words, and not of remarks on them: those are phrases, or repeat themselves."""
    return 4 * len(set(cells)) >= 3 * len(cells) and _mostly(list(map(is_word, cells)))


def is_numbering(cells: Sequence[str]) -> bool:
    """Whether a column only numbers the rows: as in "7." and "7)", or in small steps from the top."""
    if all(re.fullmatch(r"\d+[.):]", cell) for cell in cells):
        return True
    values = [int(cell) for cell in cells if re.fullmatch("[0-9]{1,9}", cell)]
    return bool(values) and values[0] < 2 and values[-1] < 2 * len(values) and all(a < b for a, b in pairwise(values))


def column(table: Table, at: int) -> list[str]:
    """The cells of one column that are not empty."""
    return [cell for cells in table if (cell := _cell(cells, at))]


def header_for(word: int, names: Mapping[int, str]) -> Columns:
    """The header with `word` in that column, and these other `names`."""
    names = {**names, word: "word"}
    return tuple(names.get(at, "other") for at in range(max(names) + 1))


def kinds_of_column(table: Table) -> tuple[list[int], list[int]]:
    """The columns of text and those of numbers. Titles stand at the top, so the lower half shows them."""
    body = table[len(table) // 2 :]
    filled = {at: cells for at in range(min(max(map(len, body)), 64)) if (cells := column(body, at))}
    numbers = [at for at, cells in filled.items() if _mostly(list(map(is_number, cells)))]
    return [at for at in filled if at not in numbers and re.search(r"[^\W\d_]", "".join(filled[at]))], numbers


def _below_titles(rows: Sequence[Row], start: int, numbers: Sequence[int]) -> int:
    """The row after any titles or units from `start` on, which have text where the `numbers` belong."""
    for at, (_, cells) in enumerate(rows[start : min(_TOP, len(rows) - 1)], start):
        values = [_cell(cells, each) for each in numbers]
        if not numbers or any(map(is_number, values)):
            break
        is_bad_count = any(re.search(r"\d|^#", value) for value in values)  # 5o, about 12, #DIV/0!
        if not is_bad_count and any(value.lower() not in MISSING for value in values):
            start = at + 1
    return start


def _cell(cells: Sequence[str], at: int) -> str:
    return cells[at] if at < len(cells) else ""


def _mostly(answers: Sequence[bool]) -> bool:
    return 2 * sum(answers) >= len(answers)
