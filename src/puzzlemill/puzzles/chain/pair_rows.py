"""Pair files: rows of `parent,child` or `parent,child,child,...`."""

from typing import NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.text.files import File
from puzzlemill.text.letters import Letters
from puzzlemill.text.rows import Row, read_rows, warn_of_skipped
from puzzlemill.text.spelling import is_word

Pair = tuple[str, str]  # A parent and a word that follows it in a phrase.

PAIRS, BANNED = "pairs.csv", "banned.csv"  # The user's own pair files, in data/raw/<lexicon>/.
HEADER = "parent", "child"

_NO_LANGUAGE = Letters()


class Table(NamedTuple):
    """The rows of a pair file apart from its header, and which of their cells are what."""

    rows: list[Row]
    names: list[str]  # The header's, in lower case. Empty without one.

    def parent(self) -> int:
        """The column of the parents."""
        return self.names.index("parent") if self.names else 0

    def children(self, cells: list[str]) -> list[int]:
        """The places among a row's `cells` that hold its children. A row may run on past a header's last child."""
        if not self.names:
            return list(range(1, len(cells)))
        last = len(self.names) - 1
        return [at for at in range(len(cells)) if _is_child(self.names[min(at, last)])]


def read_table(file: File) -> Table:
    """The rows of `file`. A row that names `parent` and `child` is the header, if no pair stands above it."""
    rows = read_rows(file)
    for at, (_, cells) in enumerate(rows):
        names = [cell.lower() for cell in cells]
        if "parent" in names and any(map(_is_child, names)):
            return Table(rows[:at] + rows[at + 1 :], names)
        if is_link(cells[0]) and any(map(is_link, cells[1:])):
            break
    return Table(rows, [])


def _is_child(name: str) -> bool:
    return name.rstrip("0123456789 _") in ("child", "children")


def parse_pairs(file: File, *, required: bool = False, letters: Letters = _NO_LANGUAGE) -> list[Pair]:
    """The pairs of `file` in lower case and file order, each once. Warns of what it skips."""
    pairs: dict[Pair, None] = {}
    skipped: list[tuple[int, str, str]] = []
    table = read_table(file)
    column = table.parent()
    for line, cells in table.rows:
        children = [cells[at] for at in table.children(cells) if cells[at]]
        if not children or column >= len(cells) or not is_link(cells[column]):
            skipped.append((line, ",".join(cells), "not a pair of words"))
            continue
        for child in children:
            if is_link(child):
                pairs[letters.lower(cells[column]), letters.lower(child)] = None
            else:
                skipped.append((line, child, "not one word"))
        if table.names and not _is_child(table.names[-1]):
            skipped += [(line, cell, "in a column with no name") for cell in cells[len(table.names) :] if cell]
    if required and not pairs:
        example = "line {}, for one, is {!r} ({})".format(*skipped[0]) if skipped else "it is empty"
        raise InputError.about(file.name, f"holds no pairs: {example}")
    if skipped:
        warn_of_skipped(file.name, len(skipped), *skipped[0])
    return list(pairs)


def is_link(cell: str) -> bool:
    """Whether `cell` is one word of a phrase, as in "fool's gold" and "x-ray vision"."""
    return len(cell) <= MAX_WORD_LENGTH and not cell.startswith("-") and is_word(cell.replace("'", "").replace("-", ""))
