"""One line of a collection's record: which of its keys are the puzzle's, and the marks by which it is known."""

import json
import zlib
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property
from itertools import combinations, islice
from typing import Any, NamedTuple

from puzzlemill.front.arguments import DIFFICULTIES
from puzzlemill.kinds.contract import Kind
from puzzlemill.puzzles import kind_named
from puzzlemill.store.keys import key
from puzzlemill.text.letters import Letters
from puzzlemill.text.objects import Record

_FRAME = ("format", "date", "kind")
_MOST_FORMS = 256  # Of a line with keys of an editor's own, to try against the digests of whole lines.


class Slot(NamedTuple):
    """A place in a collection."""

    date: str  # In ISO 8601.
    kind: str


class Line:
    """A JSON object with a date and a kind. `data` is as the file has it, and `number` where, if it was read."""

    def __init__(self, text: str, data: bytes, number: int | None = None) -> None:
        self.data, self.number = data, number
        self.written: dict[str, Any] = json.loads(text, object_pairs_hook=_object)
        self.slot = Slot(date.fromisoformat(self.written["date"]).isoformat(), str(self.written["kind"]))
        self.written["date"] = self.slot.date
        # JSON can hold half of a surrogate pair, and no page or table can.
        self.record: Record = json.loads(json.dumps(self.written, ensure_ascii=False).encode(errors="replace"))

    @cached_property
    def kind(self) -> Kind[Any, Any]:
        return kind_named(self.slot.kind)

    @cached_property
    def puzzle(self) -> Any:
        """The puzzle, which knows nothing of the editor's own keys."""
        return self.kind.from_json({name: value for name, value in self.record.items() if self._is_ours(name)})

    def identity(self) -> str:
        """What tells the puzzle from any other, on whatever day."""
        return self._mark(self.kind.defining)

    def content(self) -> str:
        """What tells it from the same puzzle with, say, another solution."""
        return self._mark([*self.kind.defining, *self.kind.checked])

    def earlier_forms(self) -> Iterator[Record]:
        """The line as it is, and as it may have been before an editor added keys or wrote over its grade."""
        own = [name for name in self.written if not self._is_ours(name)]
        added = (names for size in range(len(own)) for names in combinations(own, size))
        for names in (*islice(added, _MOST_FORMS), own):
            yield (form := {name: value for name, value in self.written.items() if name not in names})
            yield from (form | {"difficulty": grade} for grade in DIFFICULTIES if grade != form.get("difficulty"))

    def _mark(self, names: Sequence[str]) -> str:
        return key(self.slot.kind, json.dumps([self.written.get(name) for name in names], sort_keys=True))

    def _is_ours(self, name: str) -> bool:
        """An editor's key may have the name of one of ours, and is then known by its value."""
        value = self.written.get(name)
        match name:
            case "difficulty":
                return value in DIFFICULTIES
            case "language":
                return isinstance(value, str) and bool(Letters(value).odd_language())
            case "clues" | "message" if name in self.kind.puzzle._fields:
                return name in self.kind.to_json(self.kind.from_json(self.record))
            case "theme" if not isinstance(value, str):
                return False
        return name in (*_FRAME, *self.kind.puzzle._fields, *self.kind.json_types) and name != "total"


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Of a key that is there twice the last value counts, as usual; but a grade outlasts a remark under its name."""
    grades = [(name, value) for name, value in pairs if name == "difficulty" and value in DIFFICULTIES]
    return dict(pairs + grades)


def whole_mark(record: Record) -> str:
    """The digest of a whole line, which is what the first release of collections kept in issued.txt."""
    return key({name: value for name, value in sorted(record.items()) if name not in ("format", "date")})


def progress_mark(record: Record) -> str:
    """The name under which browsers keep readers' progress in a puzzle that is first issued as `record`."""
    return f"{zlib.crc32(json.dumps(record, sort_keys=True).encode()):08x}"
