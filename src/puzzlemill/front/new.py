"""What `puzzlemill new` needs from the module of each kind of puzzle: a public function `GENERATOR`, and `make`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from puzzlemill.text.objects import Json


class Made(NamedTuple):
    """What `make(options)` returns: new puzzles, and how to show them."""

    puzzles: Sequence[Any]
    as_json: Callable[[Any], Json]
    as_lines: Callable[[Any], Iterable[str]]
    why_no_more: Callable[[str], str]  # The reason that there are too few, given a phrase like "only 2 puzzles".
    keywords: Mapping[str, Any] = {}  # The generator's keywords, if the sheet needs any of them.
    is_spaced: bool = False  # Whether a blank line follows each of several puzzles.
    noun: str | None = None  # What messages call one, if not by the name of its kind.
