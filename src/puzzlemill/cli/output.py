"""Printing results: as lines or JSON, whole or as a stream."""

import sys
from collections.abc import Callable, Iterable
from json import JSONEncoder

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
