"""Which cells of a word list are its words, and what the other columns are."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from operator import eq
from typing import NamedTuple

from puzzlemill.errors import InputWarning
from puzzlemill.text.rows import Row
from puzzlemill.text.spelling import is_word
from puzzlemill.text.tiers import TIERS
from puzzlemill.text.wording import listed

MISSING = ("", "-", "?", "na", "n/a", "nan", "null", "none", "inf", "infinity")  # What stands in for a number.

_NAMES = {
    "word": ("word", "words", "wordlist", "term", "lemma", "token", "ord", "wort", "mot", "palabra"),
    "count": ("count", "counts", "frequency", "freq", "occurrences", "zipf", "antal", "frekvens"),
    "level": ("level",),
    "tier": ("tier",),
    "kind": ("kind",),
    "rank": ("rank",),
    "unused": ("length", "len", "id", "index", "no", "#", "definition", "meaning", "pos", "note", "notes"),
    "maybe word": ("entry", "entries", "headword", "answer", "answers", "solution", "solutions", "guess", "guesses"),
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names}
_ADD_HEADER = "If that is wrong, add a header such as word,count or rank,word"
_TOP = 20  # A header stands within this many rows of the top.

Cells = list[str]


class Layout(NamedTuple):
    """Where a word list keeps what."""

    start: int  # The first row of data.
    header: int | None  # The row that names the columns. Other rows above `start` are titles.
    columns: dict[str, int]  # By role: word, count, level, tier, kind, rank. Empty if every cell is a word.
    doubts: Sequence[InputWarning] = ()  # What was taken, where the file could have meant something else.
    extras: Mapping[int, str] = {}  # The header's names for the columns that have no role.


def is_number(cell: str) -> bool:
    """Whether `cell` is a number in any usual notation."""
    return re.fullmatch(r"[-+]?[.,]?\d[\d.,' _]*(?:[eE][-+]?\d+)? ?[%):]?", cell) is not None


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
    names, data = [] if header is None else table[header], table[start:]
    roles = {_role(name): at for at, name in reversed(list(enumerate(names)))}
    columns = {role: at for role, at in roles.items() if role not in ("", "unused", "maybe word")}
    taken = []  # Each choice that could have gone another way.
    if header is None and start and len(table[start - 1]) == len(table[min(start, len(table) - 1)]):
        header, names = start - 1, table[start - 1]
        if not any(map(_role, names)):
            taken.append(f'"{",".join(names)[:40]}" for a header')
    if "word" not in columns:
        # A column that repeats itself, or has phrases, describes the words.
        wordy = [at for at in text if _holds_words(_column(data, at))] or text[:1]
        columns["word"] = roles.get("maybe word", wordy[0])
        if "maybe word" not in roles and wordy != text[:1]:
            taken.append(f"column {wordy[0] + 1} for the words")
    for at in text:
        if at != columns["word"] and all(cell.lower() in TIERS for cell in _column(body, at)):
            columns.setdefault("tier", at)
    if "count" not in columns:
        unnamed = [at for at in numeric if at >= len(names) or not _role(names[at])]
        numbers, choices = _number_roles(data, unnamed, columns["word"])
        columns, taken = numbers | columns, taken + choices
    doubts = [InputWarning(f"took {listed(taken)}", remedy=_ADD_HEADER)] if taken else []
    extras = {at: name for at, name in enumerate(names) if name and at not in columns.values()}
    return Layout(start, header, columns, doubts, extras)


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
        names_words = any(_role(_cell(cells, column)) in ("word", "maybe word") for column in text)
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
        is_typo = all(re.fullmatch(r"\d\S{0,5}|\S\d\S{0,4}", value) for value in values)  # 5o, l00
        if not is_typo and any(value.lower() not in MISSING and not value.startswith("#") for value in values):
            start = at + 1
    return start


def _number_roles(data: list[Cells], numeric: list[int], word: int) -> tuple[dict[str, int], list[str]]:
    """Which of the unnamed `numeric` columns has the counts, or else the ranks; and what was doubtful in that."""
    values = {
        at: [int(cell) for cell in _bare(_column(data, at)) if re.fullmatch("[0-9]{1,9}", cell)] for at in numeric
    }
    rising = [at for at in numeric if len(values[at]) > 1 and all(a < b for a, b in pairwise(values[at]))]
    # A numbering rises in small steps, where counts that rise would soon leap.
    numberings = [
        at for at in rising if values[at][-1] - values[at][0] < 2 * len(values[at]) and (at < word or values[at][0] < 2)
    ]
    numberings += [at for at in numeric if at < word and values[at] in ([0], [1])]
    counts = [at for at in numeric if at not in numberings]
    if len(numeric) > 1:
        lengths = [str(len(_cell(cells, word))) for cells in data]
        counts = [
            at for at in counts if 10 * sum(map(eq, (_cell(cells, at) for cells in data), lengths)) < 9 * len(data)
        ]
        counts.sort(key=rising.__contains__)
    if counts:
        numbers = values[counts[0]]
        may_be_ranks = counts[0] in rising or (sorted(numbers) == list(range(1, len(numbers) + 1)) != numbers[::-1])
        is_doubtful = len(counts) > 1 or (may_be_ranks and len(numbers) > 2)
        return {"count": counts[0]}, [f"column {counts[0] + 1} for counts"] * is_doubtful
    return {}, [f"column {at + 1} for ranks" for at in numberings[:1] if at > word]


def _bare(numbers: list[str]) -> list[str]:
    return [number.rstrip(".):") for number in numbers]


def _plain_layout(rows: Sequence[Row], spreadsheet: bool, bare_header: bool) -> Layout:
    """The layout of a list of nothing but words, below any title. Its first word may be "word": a header or not."""
    start = next((at for at, row in enumerate(rows[:_TOP]) if not any(" " in cell for cell in row.cells)), 0)
    if not _mostly([len(row.cells) == 1 for row in rows]):
        start = 0  # Among many cells a row, one phrase does not make a title.
    line, (first, *others) = rows[start]
    rest = [row.cells[0] for row in rows[start + 1 :]]
    if 2 * sum(len(row.cells) > 1 for row in rows) > len(rows) > 1:
        return _many_a_row([row.cells for row in rows])
    if (
        bare_header
        and _role(first) == "maybe word"
        and rest
        and not others
        and (spreadsheet or first.islower() != rest[0].islower())
    ):
        doubt = InputWarning(f'took "{first}" for a header', line=line, remedy="If it is a word, move it down")
        return Layout(start + 1, start, {}, [doubt])
    if not bare_header or others or not rest or _role(first) != "word":
        return Layout(start, None, {})
    in_order = len(rest) > 2 and rest == sorted(rest)
    if in_order and first < rest[0]:
        return Layout(start, None, {})
    if spreadsheet or start or in_order or first in rest or not is_word(first) or first.islower() != rest[0].islower():
        return Layout(start + 1, start, {})
    if {len(word) for word in rest} == {len(first)}:
        doubt = InputWarning(f'took "{first}" for a word', line=line, remedy="If it is a header, put # before it")
        return Layout(start, None, {}, [doubt])
    doubt = InputWarning(f'took "{first}" for a header', line=line, remedy="If it is a word, move it down")
    return Layout(start + 1, start, {}, [doubt])


def _many_a_row(table: list[Cells]) -> Layout:
    """The layout of rows of several words. Those are all entries, or else a headword and what it means."""
    words = [cell for cells in table for cell in cells if cell]
    if all(cells[0].isupper() and not "".join(cells[1:]).isupper() for cells in table):
        doubt = InputWarning("took the first word of each line", remedy="To read them all, put one on each line")
        return Layout(0, None, {"word": 0}, [doubt])
    if len(set(map(len, words))) == 1 or words == sorted(words):
        return Layout(0, None, {})
    remedy = "If only one column has the words, add a header such as word,definition"
    return Layout(0, None, {}, [InputWarning("took every cell of each line for a word", remedy=remedy)])
