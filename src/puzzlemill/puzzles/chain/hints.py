"""What a player has seen of a hidden word."""

from typing import NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.text.spelling import is_word


class Hint(NamedTuple):
    """A word's beginning, or all of it, with `_` for a letter that is not known."""

    pattern: str = ""
    is_whole: bool = False


def parse_hint(hint: str) -> Hint:
    """`sc` is a prefix, `s__o__` fixes the length too, and `can.` is the whole word."""
    letters = hint.removesuffix(".")
    if hint == "." or not all(mark in "_'-" or is_word(mark) for mark in letters):
        remedy = "Write sc for a beginning, s__o__ for a length, can. for a whole word"
        raise InputError(f'"{hint}" is not a hint', remedy=remedy)
    return Hint(letters, "_" in hint or hint.endswith("."))
