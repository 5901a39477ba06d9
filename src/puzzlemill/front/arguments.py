"""The keywords of the public functions: declaring one as an option, and the checks that several functions share.

An option is declared once, in the signature of its function or among the settings of a kind. The command's flag and
the route's key are made from that declaration, and take its default. The keywords `lexicon`, `tier`, `limit` and
`timeout` mean the same everywhere, and need no declaration.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Annotated, Any

from puzzlemill.errors import InputError
from puzzlemill.limits import MAX_THREADS
from puzzlemill.text.tiers import TIERS

Function = Callable[..., Any]


class Option:
    """The mark of an option, as in `hard: Annotated[bool, Option("what it does")] = False`.

    The route lacks an option that is not `served`, such as one that names a file. It takes a number up to `most`.
    `flag` goes to argparse.
    """

    def __init__(
        self, help: str, metavar: str | None = None, *, served: bool = True, most: int = 0, **flag: Any
    ) -> None:
        self.help, self.metavar, self.served, self.most, self.flag = help, metavar, served, most, flag

    def __repr__(self) -> str:
        return repr(self.help)


Threads = Annotated[int | None, Option("how many threads to use (default: one a core)", "N", served=False)]
DIFFICULTIES = ("easy", "medium", "hard")


def defaults_of(function: Function) -> dict[str, Any]:
    """The keywords of `function`, with their defaults."""
    return function.__kwdefaults__ or {}


def options_of(function: Function) -> Iterator[tuple[str, Any, Option]]:
    """The name, type and declaration of each option of `function`."""
    for name, annotation in function.__annotations__.items():
        for option in getattr(annotation, "__metadata__", ()):
            yield name, annotation.__origin__, option


def check_choice(option: str, value: str, choices: Sequence[str]) -> None:
    """Refuses a `value` that the `option` does not have."""
    if value not in choices:
        raise InputError(f'"{value}" is not a {option}', remedy=f"Choose from {', '.join(choices)}", option=option)


def check_tier(tier: str) -> None:
    """Refuses a tier that does not exist."""
    check_choice("tier", tier, TIERS)


def check_limit(limit: int | None) -> None:
    """Refuses a number of results that cannot be listed."""
    if limit is not None and limit < 0:
        raise InputError(f"the limit must be 0 or more, not {limit}")


def thread_count(threads: int | None) -> int:
    """How many threads to use: `threads`, or by default one for each core that this process may use."""
    if threads is None:
        return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if not 0 < threads <= MAX_THREADS:
        raise InputError(f"the number of threads must be from 1 to {MAX_THREADS}, not {threads}")
    return threads


def items(values: str | Iterable[str]) -> list[str]:
    """`values` as a list. One string is split at its commas, as on the command line, and never into its letters."""
    return values.split(",") if isinstance(values, str) else list(values)
