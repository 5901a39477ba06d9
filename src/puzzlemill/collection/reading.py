"""Puzzles from any file of JSON lines: a record, or what `new --json` printed."""

import json

from puzzlemill.collection.line import Line
from puzzlemill.collection.record import FORMAT
from puzzlemill.errors import InputError
from puzzlemill.kinds.printing import Dated, entry_of
from puzzlemill.pages.texts import Texts
from puzzlemill.puzzles import KINDS, kind_named
from puzzlemill.text.decode import decode
from puzzlemill.text.files import File
from puzzlemill.text.objects import Record


def read_puzzles(file: File) -> list[Dated]:
    """The puzzles of `file`, in its order. Each is known to be whole enough to draw."""
    puzzles, texts = [], Texts("en", "")
    for number, text in enumerate(decode(file).replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        try:
            if text.strip() and (dated := _puzzle(json.loads(text))):
                entry_of(dated.kind, dated.puzzle, texts, day=dated.day).card.pictures()
                puzzles.append(dated)
        except InputError as error:
            raise error.replace(file=file.name, line=number) from None
        except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError):
            remedy = "give what `new --json` printed, a puzzle a line"
            raise InputError("this is not a whole puzzle", file=file.name, line=number, remedy=remedy) from None
    if not puzzles:
        raise InputError.about(file.name, "holds no puzzle")
    return puzzles


def _puzzle(record: Record) -> Dated | None:
    if record.keys() == {"complete", "reason"}:  # With this, `new` ends a batch that fell short.
        return None
    name = record.get("kind") or _kind_by_keys(record)
    if name not in KINDS or record.get("format", FORMAT) != FORMAT:
        raise InputError("this puzzle is of a format or kind that this version does not know")
    line = Line(json.dumps({**record, "kind": name, "date": record.get("date") or "2000-01-01"}), b"")
    return Dated(line.kind, line.puzzle, line.slot.date if record.get("date") else None)


def _kind_by_keys(record: Record) -> str:
    """The first releases did not name the kind."""
    kinds = [kind for kind in map(kind_named, KINDS) if set(kind.defining) <= record.keys()]
    return max(kinds, key=lambda kind: len(record.keys() & kind.puzzle._fields)).name
