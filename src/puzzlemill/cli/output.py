"""Printing results: as lines or JSON, whole or as a stream."""

import sys
from collections.abc import Callable, Iterable
from json import JSONEncoder
from typing import Any

from puzzlemill.errors import InputError
from puzzlemill.text.wording import counted

Json = dict[str, object]

_encode = JSONEncoder(ensure_ascii=False).encode


def print_lines(lines: Iterable[str]) -> None:
    """Prints each line as it comes."""
    sys.stdout.writelines(f"{line}\n" for line in lines)


def print_json(result: Json) -> None:
    """Prints one object on one line."""
    sys.stdout.write(_encode(result) + "\n")


def stream_json(head: Json, key: str, items: Iterable[Json], tail: Callable[[], Json]) -> None:
    """Prints one object without holding it: `head`, `items` under `key`, then what `tail` says once they are out."""
    sys.stdout.write(_encode({**head, key: []}).removesuffix("]}"))
    sys.stdout.writelines((", " if at else "") + _encode(item) for at, item in enumerate(items))
    sys.stdout.write(f"], {_encode(tail())[1:]}\n")


def present(**values: object) -> Json:
    """Those of `values` that say something: the optional keys of an object."""
    return {key: value for key, value in values.items() if value}


def plain(value: Any) -> Any:
    """`value` with an object in place of every named tuple in it."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def report(message: str) -> None:
    """One line on standard error, even where the message quotes a line break."""
    print("puzzlemill:", "".join(mark if mark.isprintable() else repr(mark)[1:-1] for mark in message), file=sys.stderr)


def answer_batch(
    name: str, rows: Iterable[tuple[int, list[str]]], answer: Callable[[list[str]], object], as_json: bool
) -> int:
    """Has `answer` print each row's answer. It goes on past a bad row, and refuses the batch only at its end."""
    bad = []
    for line, cells in rows:
        try:
            answer(cells)
        except InputError as error:
            bad.append(f"line {line}: {error}")
            if as_json:
                print_json({"error": bad[-1]})
            else:
                print(bad[-1])
    if bad:
        raise InputError(f"{name} has {counted(len(bad), 'bad line')}, beginning with {bad[0]}")
    return 0
