"""Hexes, the letter cells that they share, and the ways in which a word can go round one."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from puzzlemill.errors import InputError

Point = tuple[int, int]  # Across and down. A hex is two wide, and rows are three apart.
Ring = str  # A hex's six letters, clockwise from the top.
Turn = int  # How a word lies: the slot of its first letter, plus 6 if it runs counter-clockwise.

MAX_HEXES = 2_000
USUAL_ROWS = (4, 3, 4, 3, 4, 3, 4)
SLOTS = ("top", "top-right", "bottom-right", "bottom", "bottom-left", "top-left")
DIRECTIONS = ("cw", "ccw")
TURNS = range(12)

# For each turn, the place in the word of the letter at each slot.
PLACES = [[(slot - turn) % 6 if turn < 6 else (turn - slot) % 6 for slot in range(6)] for turn in TURNS]
_SHAPE = "each row must have one hex more or fewer than the last, as in 4 3 4"
_CORNERS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


def ring_of(word: str, turn: Turn) -> Ring:
    """The ring that `word` makes when it lies in this `turn`."""
    if turn >= 6:
        word, turn = word[::-1], turn + 1
    return word[-turn % 6 :] + word[: -turn % 6]


def least_ring(word: str) -> Ring:
    """The first ring in alphabetical order that `word` makes. Words that can make one ring share it."""
    return min(ring_of(word, turn) for turn in TURNS)


class Shape(NamedTuple):
    """A hive without its words. Hexes count from 0 here, row by row, and from 1 wherever a player sees them."""

    rows: tuple[int, ...]
    centres: list[Point]
    points: list[Point]  # Where each letter cell lies.
    cells: list[tuple[int, ...]]  # The six cells of each hex, by slot.
    sharers: list[list[tuple[int, int]]]  # For each cell, the hexes that have it, and at which slot.


def shape_of(rows: Sequence[int]) -> Shape:
    """The hive with this many hexes in each row, every row centred on the one above."""
    if not rows or min(rows) < 1 or any(abs(above - below) != 1 for above, below in pairwise(rows)):
        shown = " ".join(map(str, rows))[:40]
        raise InputError(f'"{shown}" is no shape', remedy=_SHAPE)
    if sum(rows) > MAX_HEXES:
        raise InputError(f"the hive has {sum(rows):,} hexes, and the limit is {MAX_HEXES:,}")
    return _shape(tuple(rows))


@lru_cache(16)
def _shape(rows: tuple[int, ...]) -> Shape:
    centres = [(max(rows) - count + 2 * at + 1, 3 * row + 2) for row, count in enumerate(rows) for at in range(count)]
    numbers: dict[Point, int] = {}
    cells = [tuple(numbers.setdefault((x + dx, y + dy), len(numbers)) for dx, dy in _CORNERS) for x, y in centres]
    sharers: list[list[tuple[int, int]]] = [[] for _ in numbers]
    for hex, own in enumerate(cells):
        for slot, cell in enumerate(own):
            sharers[cell].append((hex, slot))
    return Shape(rows, centres, list(numbers), cells, sharers)
