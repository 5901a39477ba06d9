"""A kind's settings from what a user typed, as flags or as the keys of a collection. Either may name files."""

import json
import os
import warnings
from dataclasses import fields
from glob import glob

from puzzlemill.errors import InputError, InputWarning
from puzzlemill.front.parser import words_or_file
from puzzlemill.kinds.contract import Kind, P, S
from puzzlemill.kinds.game import Opener
from puzzlemill.kinds.making import of_kind
from puzzlemill.text.decode import decode
from puzzlemill.text.files import read_file
from puzzlemill.text.objects import Record


def typed_settings(kind: Kind[S, P], typed: Record, lexicon: Opener) -> S:
    """The settings among the `typed` values, with the content of each file in place of its name."""
    given = {field.name: typed[field.name] for field in fields(kind.settings) if typed.get(field.name) is not None}
    given["avoid"] = [word for text in given.get("avoid", ()) for word in words_or_file(text, typed.get("language"))]
    given["after"] = _earlier_puzzles(kind, given["after"]) if given.get("after") else ()
    if "lexicon" not in (read := kind.read_files(typed)):
        given["lexicon"] = lexicon()
    return kind.settings(**{**given, **read})


def each_file(kind: Kind[S, P], typed: Record, more: list[str]) -> list[Record]:
    """The `typed` values, once for each file that they and `more` name under the kind's `each_file`."""
    paths: list[str] = []
    for name in (*(typed.get(kind.each_file) or ()), *more):
        is_pattern = not os.path.exists(name) and not {"*", "?"}.isdisjoint(name)
        if not (matches := sorted(filter(os.path.isfile, glob(name, recursive=True))) if is_pattern else [name]):
            raise InputError(f"{name} matches no file")
        paths += matches
    return [{**typed, kind.each_file: [path], "is_one_of_many": len(paths) > 1} for path in paths] or [typed]


def _earlier_puzzles(kind: Kind[S, P], path: str) -> list[P]:
    """The puzzles of one kind in a file of JSON lines, such as a collection's record."""
    file, records = read_file(path), []
    for number, line in enumerate(decode(file).split("\n"), 1):
        try:
            records += [json.loads(line)] if line.strip() else []
        except (RecursionError, ValueError):
            remedy = "give what `new --json` printed, a puzzle a line"
            raise InputError("this is not JSON", file=file.name, line=number, remedy=remedy) from None
    if not (puzzles := list(of_kind(kind, records))) and records:
        warnings.warn(InputWarning.about(file.name, f"holds no {kind.name} puzzle"), stacklevel=2)
    return puzzles
