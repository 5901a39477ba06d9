"""Printing results: as lines or JSON, whole or as a stream; and at a terminal, colour, progress and prompts."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from json import JSONEncoder
from time import monotonic

from puzzlemill.errors import InputError
from puzzlemill.text.objects import Json, LongJson
from puzzlemill.text.wording import counted

_encode = JSONEncoder(ensure_ascii=False, check_circular=False).encode


def print_lines(lines: Iterable[str]) -> None:
    """Prints each line as it comes."""
    sys.stdout.writelines(f"{line}\n" for line in lines)


def print_json(result: Json | LongJson) -> None:
    """Prints one object on one line. A long one is printed as its items come."""
    if isinstance(result, dict):
        sys.stdout.write(_encode(result) + "\n")
        return
    sys.stdout.write(_encode({**result.head, result.key: []}).removesuffix("]}"))
    sys.stdout.writelines((", " if at else "") + _encode(item) for at, item in enumerate(result.items))
    sys.stdout.write(f"], {_encode(result.tail())[1:]}\n")


def print_answer(as_json: bool, json: Json | LongJson, lines: Iterable[str]) -> None:
    """Prints an answer in the one of its two forms that is asked for."""
    if as_json:
        print_json(json)
    else:
        print_lines(lines)


def report(message: str) -> None:
    """One line on standard error, even where the message quotes a line break."""
    print("puzzlemill:", "".join(mark if mark.isprintable() else repr(mark)[1:-1] for mark in message), file=sys.stderr)


def answer_batch(
    name: str, rows: Iterable[tuple[int, list[str]]], answer: Callable[[list[str]], object], as_json: bool
) -> int:
    """Calls `answer` to print the answer to each row. A bad row is reported, and the batch refused only at its end."""
    bad = []
    for line, cells in rows:
        try:
            answer(cells)
        except InputError as error:
            bad.append(error.replace(line=line) if error.file is None else InputError(error, line=line))
            print_answer(as_json, {"error": str(bad[-1])}, [str(bad[-1])])
    if bad:
        raise bad_batch(name, len(bad), bad[0])
    return 0


def bad_batch(name: str, count: int, first: InputError) -> InputError:
    """The refusal that ends a batch with `count` bad lines."""
    return InputError.about(name, f"has {counted(count, 'bad line')}, beginning with {first}", line=first.line)


def in_colour() -> bool:
    """Whether standard output may be coloured."""
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """A function that shows its text on standard error in place of the last. A quick job shows nothing."""
    due, shown = monotonic() + 0.5 if sys.stderr.isatty() else float("inf"), 0

    def show(text: str) -> None:
        nonlocal due, shown
        if monotonic() > due:
            print(f"\r{text[:79]:{shown}}", end="", file=sys.stderr, flush=True)
            due, shown = monotonic() + 0.1, len(text[:79])

    try:
        yield show
    finally:
        if shown:
            print(f"\r{'':{shown}}\r", end="", file=sys.stderr, flush=True)


def typed_lines() -> Iterator[str]:
    """Each line that is typed at a prompt, until Ctrl-D."""
    with suppress(ImportError):
        import readline  # noqa: F401  (It gives `input` editing and history.)
    with suppress(EOFError):
        while True:
            yield input("> ").strip()
    print()
