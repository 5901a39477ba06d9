"""The eight directions, by their compass names."""

from collections.abc import Iterable

from puzzlemill.errors import InputError
from puzzlemill.front.arguments import items
from puzzlemill.text.wording import listed

Step = tuple[int, int]  # Rows down, and columns to the right.

DIRECTIONS: dict[str, Step] = {
    "e": (0, 1),
    "s": (1, 0),
    "se": (1, 1),
    "ne": (-1, 1),
    "w": (0, -1),
    "n": (-1, 0),
    "nw": (-1, -1),
    "sw": (1, -1),
}
ACROSS_AND_DOWN = ("e", "s")
FORWARDS = ("e", "s", "se", "ne")  # The others run backwards.


def parse_directions(names: Iterable[str]) -> tuple[str, ...]:
    """The directions that `names` give, each once and in the order of `DIRECTIONS`."""
    given = [name for item in items(names) for name in item.lower().replace(",", " ").split()]
    for name in given or [""]:
        if name not in DIRECTIONS:
            remedy = f"Choose from {listed(list(DIRECTIONS))}"
            raise InputError(f'"{name[:40]}" is not a direction', remedy=remedy, option="directions")
    return tuple(name for name in DIRECTIONS if name in given)
