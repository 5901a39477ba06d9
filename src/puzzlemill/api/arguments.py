"""Checks on the arguments that several of the public functions share."""

from collections.abc import Iterable

from puzzlemill.errors import InputError
from puzzlemill.text.tiers import TIERS


def check_tier(tier: str) -> None:
    """Refuses a tier that does not exist."""
    if tier not in TIERS:
        raise InputError(f'"{tier}" is not a tier. Choose from {", ".join(TIERS)}')


def check_limit(limit: int | None) -> None:
    """Refuses a number of results that cannot be listed."""
    if limit is not None and limit < 0:
        raise InputError(f"the limit must be 0 or more, not {limit}")


def items(values: str | Iterable[str]) -> list[str]:
    """`values` as a list. One string is split at its commas, as on the command line, and never into its letters."""
    return values.split(",") if isinstance(values, str) else list(values)
