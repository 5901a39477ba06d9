"""A word search's own list, as people save and paste one: in lines, columns or cells, numbered or not."""

import re
from collections.abc import Iterable

from puzzlemill.errors import InputError
from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.text.decode import tidy
from puzzlemill.text.files import File
from puzzlemill.text.letters import Letters
from puzzlemill.text.rows import content, split_phrases, text_rows, without_comments
from puzzlemill.text.spelling import is_word, normalise

_HEADERS = ("word", "words", "phrase", "phrases", "word list", "ord")
# What stands before or between entries: "1.", "(2)", a bullet or a box to tick.
_NUMBER_OR_BULLET = r"(?:^|\s)\(?\d+[.):]|^(?:[-*–]\s|\[[ xX]?\])|[•◦▪○●□☐☑✓]"


def read_phrase_list(file: File) -> list[str]:
    """The phrases of `file` in its order."""
    return _phrases(content(file), file.name, is_table=file.is_spreadsheet())


def given_phrases(given: Iterable[str]) -> list[str]:
    """The phrases of a function's argument: one string is read as a file would be, and several as a phrase each."""
    if isinstance(given, str):
        return _phrases(without_comments(tidy(given).replace("\r", "\n")), "", is_table=False)
    return [phrase for item in given for phrase in _unnumbered(item) or [item]]


def played(phrase: str, letters: Letters | None = None) -> str:
    """The letters that stand for `phrase` on a board."""
    folded = letters.fold(phrase) if letters else normalise(phrase)
    return folded if folded.isalpha() else "".join(filter(is_word, folded))


def wanted_phrases(find: Iterable[str], letters: Letters) -> dict[str, str]:
    """Each phrase as typed but in lower case, with the letters that stand for it on a board."""
    wanted = {}
    for phrase in (" ".join(letters.lower(typed).split()) for typed in given_phrases(find)):
        word = played(phrase, letters)
        if not word or any(map(str.isdigit, phrase)):
            raise InputError(f'"{phrase[:40]}" cannot be on a board, which has only letters', option="find")
        if len(word) > MAX_WORD_LENGTH:
            cause = f'"{phrase[:20]}…" has more than {MAX_WORD_LENGTH} letters, the limit for a word'
            raise InputError(cause, remedy="put commas between words" if " " in phrase else None, option="find")
        wanted[phrase] = word
    if not wanted:
        raise InputError("the list to find is empty", option="find")
    return wanted


def _phrases(text: str, name: str, *, is_table: bool) -> list[str]:
    rows = [row.cells for row in text_rows(text, name, split_phrases, keys=False, under=("words", "find"))]
    if is_table and rows and len(rows[0]) > 1 and any(cell.lower() in _HEADERS for cell in rows[0]):
        rows = [row.cells for row in text_rows(text, name)]  # A clue may run over several lines.
    cells = [cell for row in _below_header(rows, is_table) for cell in row if not cell.endswith(":")]
    if cells:
        cells[0] = re.sub(rf"(?i)^(?:{'|'.join(_HEADERS)}): ", "", cells[0])
    phrases = [phrase for cell in cells for phrase in _unnumbered(cell)]
    # A bare number belongs to its phrase, as in "7 seas", unless every phrase has one.
    if len(phrases) > 1 and all(re.match(r"\d+ ", phrase) for phrase in phrases):
        return [part for phrase in phrases for part in re.split(r"(?:^| )\d+ ", phrase)[1:]]
    return phrases


def _below_header(rows: list[list[str]], is_table: bool) -> list[list[str]]:
    """Just the column of words, if a header names one."""
    for at, cells in enumerate(rows[:5]):
        names = [cell.lower().rstrip(":") for cell in cells]
        column = next((column for column, name in enumerate(names) if name in _HEADERS), None)
        # Alone on a line of a plain list, "word" is a word to find like any other.
        has_columns = sum(map(bool, cells)) > 1
        is_regular = has_columns and len(rows) > at + 1 and not any(any(row[len(cells) :]) for row in rows[at:])
        if column is not None and (is_table or is_regular):
            return [row[column : column + 1] if has_columns else row for row in rows[at + 1 :]]
    return rows


def _unnumbered(cell: str) -> list[str]:
    """The entries in a cell, without their numbers, bullets or stated lengths, as in "2. ice cream (8)"."""
    parts = [cell] if cell.isalpha() else re.split(_NUMBER_OR_BULLET, re.sub(r"(?<=\w) \(\d+\)$", "", cell))
    return [part.strip() for part in parts if re.search(r"[^\W\d_]", part)]
