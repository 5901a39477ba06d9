"""What a player has seen of a hidden word."""

import re
from collections.abc import Callable

from puzzlemill.errors import InputError
from puzzlemill.text.spelling import is_word

WordTest = Callable[[str], object]


def parse_hint(hint: str) -> WordTest:
    """The test that `hint` stands for: `sc` is a prefix, `s__o__` fixes the length too, `can.` is the whole word."""
    letters = hint.removesuffix(".")
    if hint == "." or not all(mark in "_'-" or is_word(mark) for mark in letters):
        raise InputError(
            f'"{hint}" is not a hint. Write sc for a beginning, s__o__ for a length, can. for a whole word'
        )
    pattern = re.compile(letters.replace("_", "."))
    return pattern.fullmatch if "_" in hint or hint.endswith(".") else pattern.match
