"""Judging a player's ladder."""

from collections.abc import Callable, Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from puzzlemill.puzzles.ladder.index import Moves
from puzzlemill.puzzles.ladder.moves import move_between

_DESCRIBED = {
    "change": "changes a letter",
    "add": "adds a letter",
    "remove": "removes a letter",
    "anagram": "is an anagram",
}


class LadderCheck(NamedTuple):
    """The verdict on a ladder. `shortest` is the fewest steps between its ends over every tier, if they connect."""

    valid: bool
    steps: int
    shortest: int | None
    illegal_step: int | None = None  # Counted from 1.
    reason: str | None = None


def first_illegal_step(
    ladder: Sequence[str], moves: Moves, avoid: Collection[str], complaint: Callable[[str], str | None]
) -> tuple[int, str] | None:
    """The number of the first step that breaks a rule, and how. `complaint` says what is wrong with a non-word."""
    for number, (word, following) in enumerate(pairwise(ladder), 1):
        step = f"step {number}, {word} to {following}"
        if (move := move_between(word, following)) is None:
            return number, f"{step}, {_no_move(word, following)}"
        if move not in moves:
            return number, f"{step}, {_DESCRIBED[move]}, which takes --moves {','.join((*moves, move))}"
        if following in avoid:
            return number, f"{step}, uses a word that --avoid or --min-length rules out"
        if unknown := complaint(following):
            return number, f"{step}: {unknown}"
    return None


def _no_move(word: str, following: str) -> str:
    if len(word) != len(following):
        return "takes more than one move"
    changed = sum(a != b for a, b in zip(word, following, strict=True))
    return f"changes {changed} letters" if changed else "changes nothing"
