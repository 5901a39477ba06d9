"""The eight directions, by their compass names."""

from collections.abc import Collection, Iterable, Sequence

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


def step_of(path: Sequence[Step]) -> Step:
    """The way that a straight `path` of cells runs."""
    (row, column), (next_row, next_column) = path[0], path[min(1, len(path) - 1)]
    return next_row - row, next_column - column


def directions_needed(words: Collection[Iterable[Sequence[Step]]]) -> tuple[str, ...]:
    """The smallest of the usual sets of directions in which each of `words`, given by its paths, can be found."""
    for names in (ACROSS_AND_DOWN, FORWARDS):
        steps = {(0, 0), *map(DIRECTIONS.get, names)}
        if all(any(step_of(path) in steps for path in paths) for paths in words):
            return names
    return tuple(DIRECTIONS)
