"""A word search's own list, as people save and paste one: in lines, columns or cells, numbered or not."""

import re
from collections.abc import Iterable

from puzzlemill.errors import InputError
from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.text.decode import tidy
from puzzlemill.text.files import Columns, File
from puzzlemill.text.layout import Layout, are_alike, column, list_items, named_layout, one_column, unclear
from puzzlemill.text.letters import Letters
from puzzlemill.text.rows import (
    SPACE,
    Row,
    content,
    find_separator,
    split_phrases,
    text_rows,
    warn_of_skipped,
    with_clues_apart,
    without_comments,
)
from puzzlemill.text.spelling import is_word, normalise

# What stands before or between entries: "1.", "(2)", a bullet or a box to tick.
_NUMBER_OR_BULLET = r"(?:^|\s)\(?\d+[.):]|^(?:[-*–]\s|\[[ xX]?\])|[•◦▪○●□☐☑✓]"
_CLUE = r"(?<=[^\s\d.]) [-–—] (?!.* [-–—] )(.*)"
_CLUE_NAMES = ("clue", "clues", "definition", "meaning", "hint", "ledtråd")
EVERY_CELL = ("word", "word")  # The columns of a list that can have no clues, such as the words that a player found.


def read_phrase_list(file: File) -> list[str]:
    """The phrases of `file` in its order."""
    return [phrase for phrase, _ in _phrases(file, content(file))]


def read_clued_list(file: File) -> dict[str, str]:
    """The phrases of `file` in its order, each with its clue, which may be empty."""
    if not (clued := dict(_phrases(file, content(file)))):
        raise InputError.about(file.name, "is empty: it holds no words")
    return clued


def given_phrases(given: Iterable[str], columns: Columns = ()) -> list[str]:
    """The phrases of a function's argument: one string is read as a file would be, and several as a phrase each."""
    if isinstance(given, str):
        text = without_comments(re.sub(r"\r\n?", "\n", tidy(given)))
        return [phrase for phrase, _ in _phrases(File("", b"", None, columns), text)]
    return [phrase for item in given for phrase in _entries(item) or [item]]


def played(phrase: str, letters: Letters | None = None) -> str:
    """The letters that stand for `phrase` on a board."""
    folded = letters.fold(phrase) if letters else normalise(phrase)
    return folded if folded.isalpha() else "".join(filter(is_word, folded))


def played_words(phrases: Iterable[str], letters: Letters) -> dict[str, None]:
    """How each of `phrases` would stand on a board, as a set that keeps its order."""
    words = (played(phrase, letters) for phrase in phrases)
    return dict.fromkeys(word for word in words if 0 < len(word) <= MAX_WORD_LENGTH)


def wanted_phrases(find: Iterable[str], letters: Letters) -> dict[str, str]:
    """Each phrase as typed but in lower case, with the letters that stand for it on a board."""
    wanted = {}
    for phrase in (" ".join(letters.lower(typed).split()) for typed in given_phrases(find)):
        word = played(phrase, letters)
        if not word or any(map(str.isdigit, phrase)):
            raise InputError(f'"{phrase[:40]}" cannot be on a board, which has only letters', option="find")
        if re.search(r"[:=()]| [-–—] ", phrase):
            cause = f'"{phrase[:40]}" could be a word with its clue, or several words'
            raise InputError(
                cause, remedy="put each word on a line of its own, with any clue after a dash", option="find"
            )
        if len(word) > MAX_WORD_LENGTH:
            cause = f'"{phrase[:20]}…" has more than {MAX_WORD_LENGTH} letters, the limit for a word'
            raise InputError(cause, remedy="put commas between words" if " " in phrase else None, option="find")
        wanted[phrase] = word
    if not wanted:
        raise InputError("the list to find is empty", option="find")
    return wanted


def _phrases(file: File, text: str) -> list[tuple[str, str]]:
    """The phrases in the clean `text` of `file`, each with any clue. The user is told of any line that gives none."""
    text = re.sub(r"(?i)\A(\s*)(?:words?|phrases?|word list|ord): +(?=.*,)", r"\1", text)
    rows, clues = _rows_of_words(file, text)
    cells = [(line, cell, _entries(cell)) for line, cells in rows for cell in cells if not cell.endswith(":")]
    phrases = [(phrase, clues.get(line) or _clue_in(cell)) for line, cell, entries in cells for phrase in entries]
    fruitful = {line for line, _, entries in cells if entries}
    if phrases and (skipped := [row for row in rows if row.line not in fruitful]):
        warn_of_skipped(file.name or "the list", len(skipped), skipped[0].line, " ".join(skipped[0].cells), "no word")
    # A bare number belongs to its phrase, as in "7 seas", unless every phrase has one.
    if len(phrases) > 1 and all(re.match(r"\d+ ", phrase) for phrase, _ in phrases):
        return [(part, clue) for phrase, clue in phrases for part in re.split(r"(?:^| )\d+ ", phrase)[1:]]
    return phrases


def _rows_of_words(file: File, text: str) -> tuple[list[Row], dict[int, str]]:
    """Each row below any header, with just those of its cells that are to be found; and any clues, by line."""
    if (items := list_items(file, text, under=("words", "find"))) is not None:
        table = rows = [Row(*item) for item in items]
    elif apart := with_clues_apart(text, bool(file.columns)):
        table = rows = text_rows(apart, split=lambda line: [cell.strip() for cell in line.split("\t", 1)])
        file = file._replace(columns=file.columns or ("word", "clue"))
    else:
        rows = text_rows(text, split=split_phrases)  # Each line of a pasted list may have a separator of its own.
        is_table = find_separator([line for line in text.split("\n") if line.strip()]) != SPACE
        table = text_rows(text) if is_table and re.search(r"[,;|\t]", text) else rows
    if not rows or not table:
        return [], {}
    layout = named_layout(file, table) or _unnamed_layout(
        file, rows, is_separated=items is not None or table is not rows
    )
    if "word" in layout.columns:
        at = layout.columns["word"]
        data = (table if layout.header is not None else rows)[layout.start :]
        named = [column for column, name in layout.extras.items() if name.lower().rstrip(":") in _CLUE_NAMES][:1]
        whole = dict[int, list[str]](table)  # A clue may hold commas, at which `rows` were split.
        clues = {line: " ".join(whole.get(line, [])[each : each + 1]) for line, _ in data for each in named}
        return [Row(line, cells[at : at + 1]) for line, cells in data], clues
    last = -1 if layout.header is None else table[layout.header].line
    return [row for row in rows if row.line > last], {}


def _unnamed_layout(file: File, rows: list[Row], is_separated: bool) -> Layout:
    """As in any list, but that a cell may be a phrase, and that lines of several are the usual way to print them."""
    table = [lettered for row in rows if (lettered := [cell for cell in row.cells if _entries(cell)])]
    others = [cell for cells in table for cell in cells[1:]]
    if not others:
        return one_column(file, rows, bare_header=True) if " " not in rows[0].cells[0] else Layout(0)
    if len(table) == 1 or are_alike(table):
        return Layout(0)
    widths = set(map(len, table))
    first_share, other_share = (
        sum(" " in "".join(_entries(cell)) for cell in cells) / len(cells) for cells in (column(table, 0), others)
    )
    has_clues = len(others) > 1 and first_share <= 0.5 < other_share
    if (
        has_clues
        and other_share == 1
        and all(row.cells[0] == cells[0] for row, cells in zip(rows, table, strict=False))
    ):
        return Layout(0, None, {"word": 0}, {1: "clue"})
    if has_clues or (len(widths) == 1 and (file.is_spreadsheet() or (widths == {2} and is_separated))):
        raise unclear(file, "has no header, and several columns that could hold its words", "word,clue", "word,word")
    return Layout(0)


def _clue_in(cell: str) -> str:
    return found[1].strip() if (found := re.search(_CLUE, cell)) else ""


def _entries(cell: str) -> list[str]:
    """The entries in a cell, without any number, bullet, length or clue, as in "2. ice cream (8) - a treat"."""
    if cell.isalpha():
        return [cell]
    cell = re.sub(r"(?<=\w) \([^()]*\)$", "", re.sub(_CLUE, "", cell))
    return [part.strip() for part in re.split(f"{_NUMBER_OR_BULLET}|/", cell) if re.search(r"[^\W\d_]", part)]
