"""Checks on the arguments that several of the public functions share."""

import os
from collections.abc import Iterable

from puzzlemill.errors import InputError
from puzzlemill.limits import MAX_THREADS, MAX_WORD_LENGTH
from puzzlemill.text.spelling import is_word
from puzzlemill.text.tiers import TIERS


def check_tier(tier: str) -> None:
    """Refuses a tier that does not exist."""
    if tier not in TIERS:
        raise InputError(f'"{tier}" is not a tier. Choose from {", ".join(TIERS)}')


def check_limit(limit: int | None) -> None:
    """Refuses a number of results that cannot be listed."""
    if limit is not None and limit < 0:
        raise InputError(f"the limit must be 0 or more, not {limit}")


def thread_count(threads: int | None) -> int:
    """`threads`, or one for each core that this process may use."""
    if threads is None:
        return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if not 0 < threads <= MAX_THREADS:
        raise InputError(f"the number of threads must be from 1 to {MAX_THREADS}, not {threads}")
    return threads


def checked_word(word: str) -> str:
    """`word`, if it could be one."""
    if not is_word(word):
        raise InputError(f'"{word}" is not a word: it must be letters only')
    if len(word) > MAX_WORD_LENGTH:
        raise InputError(f'"{word[:20]}…" has more than {MAX_WORD_LENGTH} letters, the limit for a word')
    return word


def items(values: str | Iterable[str]) -> list[str]:
    """`values` as a list. One string is split at its commas, as on the command line, and never into its letters."""
    return values.split(",") if isinstance(values, str) else list(values)
