"""A hive puzzle, and the text of its file."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.puzzles.hive.geometry import DIRECTIONS, SLOTS, TURNS, USUAL_ROWS, Shape, Turn, shape_of
from puzzlemill.text.decode import tidy
from puzzlemill.text.letters import Letters, with_final_form
from puzzlemill.text.rows import split_words, text_rows
from puzzlemill.text.spelling import is_word
from puzzlemill.text.wording import counted, listed

_HEADERS = ("word", "words", "bank", "ord")
_ANY_LANGUAGE = Letters()


class Given(NamedTuple):
    """A word that is given in place, with the ways in which it may lie there."""

    hex: int
    word: str
    turns: tuple[Turn, ...]


class Puzzle(NamedTuple):
    """A hive with a word for each hex. The `bank` holds those that are not given."""

    shape: Shape
    givens: tuple[Given, ...]
    bank: tuple[str, ...]

    def text(self, letters: Letters = _ANY_LANGUAGE) -> str:
        """The puzzle as a hive file."""
        written = partial(_written, letters=letters)
        lines = [] if self.shape.rows == USUAL_ROWS else [f"rows: {' '.join(map(str, self.shape.rows))}"]
        for hex, word, turns in self.givens:
            lie = f" {SLOTS[turns[0] % 6]} {DIRECTIONS[turns[0] // 6]}" if len(turns) == 1 else ""
            lines.append(f"given: {hex + 1} {written(word)}{lie}")
        bank = list(map(written, self.bank))
        return "".join(f"{line}\n" for line in lines + [" ".join(bank[at : at + 6]) for at in range(0, len(bank), 6)])


def hive_text(text: str, name: str) -> str:
    """The clean `text` of the file `name` with a line for each row, which in JSON is an item."""
    lines = {row.line: " ".join(row.cells) for row in text_rows(text, name, lambda line: [line])}
    return "\n".join(lines.get(number, "") for number in range(0 if 0 in lines else 1, max(lines, default=0) + 1))


def parse_puzzle(text: str, more_givens: Sequence[str] = (), letters: Letters = _ANY_LANGUAGE) -> Puzzle:
    """The puzzle in the text of a hive file. `more_givens` are as `parse_placement` takes them.

    An error that lies in `text` has the option "puzzle", and its line if it has one.
    """
    rows: Sequence[int] | None = None
    given_lines: dict[int, list[str]] = {}
    bank: list[str] = []
    for number, line in enumerate(tidy(text).split("\n"), 1):
        fields = _fields(line.partition("#")[0])
        keyword = fields[0].lower() if fields else ""
        with _on_line(number):
            if keyword == "given":
                given_lines[number] = fields[1:]
            elif keyword == "rows":
                if rows or not all(field.isdecimal() and len(field) < 9 for field in fields[1:]):
                    raise InputError("write the shape once, as in rows: 4 3 4")
                rows = shape_of(list(map(int, fields[1:]))).rows
            elif bank or rows or given_lines or not _is_title(list(map(letters.fold, fields))):
                words = [field for field in fields if not field.rstrip(".)").isdecimal()]  # A list may be numbered.
                bank += [_checked(word, letters) for word in words if bank or word.lower() not in _HEADERS]
    shape = shape_of(rows or USUAL_ROWS)
    givens = [parse_placement(given, len(shape.centres), letters, "given") for given in more_givens]
    for number, fields in given_lines.items():
        with _on_line(number):
            givens.append(_given(fields, len(shape.centres), letters))
    merged = _merged(givens)
    return Puzzle(shape, merged, _without_givens(bank, merged, len(shape.centres)))


def parse_placement(text: str, size: int, letters: Letters, option: str) -> Given:
    """One value of `option`, in a hive of `size` hexes. It is written as a `given:` line is, or with colons."""
    try:
        return _given(_fields(text), size, letters)
    except InputError as error:
        raise error.replace(cause=f'the {option} "{text}": {error.cause}', option=option) from None


@contextmanager
def _on_line(number: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise error.replace(line=number, option="puzzle") from None


def _is_title(fields: list[str]) -> bool:
    """Whether a line above the puzzle is mostly of words that no hex could take."""
    return len(fields) > 1 and 2 * sum(len(field) == 6 for field in fields) < len(fields) and not fields[0][0].isdigit()


def _written(word: str, letters: Letters) -> str:
    """`word` in capitals, unless a letter has none, as ß has not, or reading them back would need the language."""
    capitals = letters.upper(word)
    return capitals if capitals.isupper() and letters.upper("i") == "I" else with_final_form(word)


def _fields(line: str) -> list[str]:
    return split_words(line.replace(":", " "))


def _checked(typed: str, letters: Letters) -> str:
    word = letters.fold(typed)
    if not is_word(word):
        raise InputError(f'"{with_final_form(word[:40])}" is not a word: it must be letters only')
    if len(word) != 6:
        raise InputError(f'"{with_final_form(word[:40])}" has {counted(len(word), "letter")}, but a hex takes 6')
    return word


def _given(fields: list[str], size: int, letters: Letters) -> Given:
    if not 2 <= len(fields) <= 4 or not re.fullmatch(r"-?\d{1,9}", fields[0]):
        raise InputError("write a hex and a word, and if known how it lies, as in 14 GENERA bottom-left ccw")
    if not 1 <= int(fields[0]) <= size:
        raise InputError(f"there is no hex {fields[0]}, for this hive has 1 to {size}")
    turns = tuple(TURNS)
    for field in map(str.lower, fields[2:]):
        turns = tuple(turn for turn in turns if field in (SLOTS[turn % 6], DIRECTIONS[turn // 6]))
        if not turns:
            remedy = f"Use {listed(SLOTS, 'or')}, then cw or ccw"
            raise InputError(f'"{field}" is not a slot or direction', remedy=remedy)
    return Given(int(fields[0]) - 1, _checked(fields[1], letters), turns)


def _merged(givens: Sequence[Given]) -> tuple[Given, ...]:
    """The givens with at most one for each hex. A given may be repeated, to add its slot or its direction."""
    merged: dict[int, Given] = {}
    for given in givens:
        other = merged.setdefault(given.hex, given)
        turns = tuple(turn for turn in given.turns if turn in other.turns)
        if other.word != given.word or not turns:
            two_words = f'both "{with_final_form(other.word)}" and "{with_final_form(given.word)}"'
            both = two_words if other.word != given.word else f'"{with_final_form(given.word)}" in two ways'
            raise InputError(f"the givens clash: hex {given.hex + 1} is given {both}")
        merged[given.hex] = given._replace(turns=turns)
    return tuple(sorted(merged.values()))


def _without_givens(bank: list[str], givens: Sequence[Given], size: int) -> tuple[str, ...]:
    """The words of the bank that are still to be placed. A file may repeat a given word in its bank, or not."""
    needed, repeated = size - len(givens), Counter(bank) & Counter(given.word for given in givens)
    if not 0 <= len(bank) - needed <= repeated.total():
        besides = f" besides {'the given word' if len(givens) == 1 else f'the {len(givens)} given'}" if givens else ""
        count = len(bank) - (repeated.total() if len(bank) > needed else 0)
        found = counted(len(bank), "word") + (f" ({count} not given)" if count != len(bank) else "")
        raise InputError(f"the bank has {found}, but this hive needs {needed}{besides}", option="puzzle")
    for word in list(repeated.elements())[: len(bank) - needed]:
        bank.remove(word)
    return tuple(bank)
