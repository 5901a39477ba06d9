"""Printing results: as lines or JSON, whole or as a stream."""

import sys
from collections.abc import Callable, Iterable
from json import JSONEncoder

from puzzlemill.errors import InputError
from puzzlemill.text.objects import Json
from puzzlemill.text.wording import counted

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
        raise bad_batch(name, len(bad), bad[0])
    return 0


def bad_batch(name: str, count: int, first: str) -> InputError:
    """The refusal that ends a batch with `count` bad lines."""
    return InputError(f"{name} has {counted(count, 'bad line')}, beginning with {first}")
