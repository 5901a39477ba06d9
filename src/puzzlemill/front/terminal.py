"""What is shown only to a person at a terminal: colour, progress and prompts."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from time import monotonic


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
