"""What `puzzlemill new` needs from the module of each kind of puzzle.

Each has a public function `GENERATOR`, a `VARIETY` that says what it must not repeat, and `make`.
"""

import json
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import ModuleType
from typing import Any, NamedTuple

from puzzlemill.errors import InputError, InputWarning
from puzzlemill.front.parser import Options, Parser, words_or_file
from puzzlemill.front.variety import Record, Variety
from puzzlemill.text.decode import decode
from puzzlemill.text.files import read_file
from puzzlemill.text.objects import Json


class Made(NamedTuple):
    """What `make(options)` returns: new puzzles, and how to show them."""

    puzzles: Sequence[Any]
    as_json: Callable[[Any], Json]
    as_lines: Callable[[Any], Iterable[str]]
    why_no_more: Callable[[str], str]  # The reason that there are too few, given a phrase like "only 2 puzzles".
    keywords: Mapping[str, Any] = {}  # The generator's keywords. The user is warned if their `lexicon` is unscreened.
    is_spaced: bool = False  # Whether a blank line follows each of several puzzles.
    noun: str | None = None  # What messages call one, if not by the name of its kind.


def parser_for(kind: str, module: ModuleType, about: str = "") -> Parser:
    """The parser of the options of one kind, whose command is `module`."""
    return Parser(f"new {kind}", [""], about, module.GENERATOR, also=getattr(module, "ALSO", ()))


def read_files(options: Options, module: ModuleType) -> None:
    """Gives the options --avoid and --after the content of any files that they name."""
    if getattr(options, "avoid", None):
        options.avoid = [word for value in options.avoid for word in words_or_file(value, options.language)]
    if getattr(options, "after", None):
        options.after = earlier_puzzles(options.after, module.VARIETY)


def earlier_puzzles(path: str, variety: Variety) -> list[Record]:
    """The puzzles of one kind in a file of JSON lines, such as a collection's record."""
    file, records = read_file(path), []
    for number, line in enumerate(decode(file).split("\n"), 1):
        try:
            records += [json.loads(line)] if line.strip() else []
        except (RecursionError, ValueError):
            remedy = "give what `new --json` printed, a puzzle a line"
            raise InputError("this is not JSON", file=file.name, line=number, remedy=remedy) from None
    puzzles = [record for record in records if variety.used_by(record) is not None]
    if records and not puzzles:
        warnings.warn(InputWarning.about(file.name, f"holds no {variety.kind} puzzle"), stacklevel=2)
    return puzzles
