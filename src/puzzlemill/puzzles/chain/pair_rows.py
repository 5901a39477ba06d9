"""Pair files: rows of `parent,child` or `parent,child,child,...`."""

import warnings

from puzzlemill.errors import InputError, InputWarning
from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.text.files import File
from puzzlemill.text.rows import read_rows, warn_of_skipped
from puzzlemill.text.spelling import is_word

Pair = tuple[str, str]  # A parent and a word that follows it in a phrase.

PAIRS, BANNED = "pairs.csv", "banned.csv"  # The user's own pair files, in data/raw/<lexicon>/.
HEADER = "parent", "child"


def parse_pairs(file: File, *, required: bool = False) -> list[Pair]:
    """The pairs of `file` in lower case and file order, each once. Warns of what it skips."""
    pairs: dict[Pair, None] = {}
    skipped: list[tuple[int, str, str]] = []
    header_seen = False
    for line, cells in read_rows(file):
        parent, *children = (cell.lower() for cell in cells)
        if parent == "parent" and set(children) == {"child"} and not pairs and not header_seen:
            header_seen = True
        elif not children or not is_link(parent):
            skipped.append((line, ",".join(cells), "not a pair of words"))
        else:
            if (parent, *children) == ("child", "parent") and not pairs:
                cause, remedy = 'took "child,parent" for a pair', "The parent must be the first column"
                warnings.warn(InputWarning(cause, file=file.name, line=line, remedy=remedy), stacklevel=2)
            for child in filter(None, children):
                if is_link(child):
                    pairs[parent, child] = None
                else:
                    skipped.append((line, child, "not one word"))
    if required and not pairs:
        example = "line {}, for one, is {!r} ({})".format(*skipped[0]) if skipped else "it is empty"
        raise InputError.about(file.name, f"holds no pairs: {example}")
    if skipped:
        warn_of_skipped(file.name, len(skipped), *skipped[0])
    return list(pairs)


def is_link(cell: str) -> bool:
    """Whether `cell` is one word of a phrase, as in "fool's gold" and "x-ray vision"."""
    return len(cell) <= MAX_WORD_LENGTH and not cell.startswith("-") and is_word(cell.replace("'", "").replace("-", ""))
