"""Judging a player's ladder."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.front.arguments import items
from puzzlemill.puzzles.ladder.atlas import Atlas
from puzzlemill.puzzles.ladder.moves import move_between, parse_moves, spans_lengths
from puzzlemill.puzzles.ladder.solve import avoided_words, puzzle_of

if TYPE_CHECKING:
    from puzzlemill.lexicon.opening import Lexicon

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


class Fault(NamedTuple):
    """A step that breaks a rule. Its `cause` names no flag, so that a page can show it."""

    step: int
    cause: str
    option: str | None = None  # The argument that rules the step out,
    flag_note: str = ""  # and what the command line adds to the cause about it.


class Verdict(NamedTuple):
    """A check, with its fault in parts."""

    check: LadderCheck
    fault: Fault | None = None


def judge(
    words: Iterable[str], lexicon: "Lexicon", moves: Iterable[str], avoid: Iterable[str], min_length: int
) -> Verdict:
    """The verdict on `words`. The arguments are those of `check_ladder`."""
    atlas = Atlas(lexicon, parse_moves(moves))
    ladder = [lexicon.word(word) for word in items(words)]
    if len(ladder) < 2:
        raise InputError("a ladder to check needs at least two words")
    start, end, avoided = ladder[0], ladder[-1], avoided_words(atlas, avoid)
    if ladder == [start, start] and atlas.has(start):  # As `solve_ladder` has it.
        return Verdict(LadderCheck(True, 0, 0))
    may_connect = (len(start) == len(end) or spans_lengths(atlas.moves)) and atlas.has(end)
    shortest = puzzle_of(atlas, start, end, avoided, min_length).hint("rare").steps if may_connect else None
    if fault := _first_fault(ladder, atlas, set(avoided), min_length):
        return Verdict(LadderCheck(False, len(ladder) - 1, shortest, fault.step, fault.cause + fault.flag_note), fault)
    return Verdict(LadderCheck(True, len(ladder) - 1, shortest))


def _first_fault(ladder: Sequence[str], atlas: Atlas, avoid: Collection[str], min_length: int) -> Fault | None:
    for number, (word, following) in enumerate(pairwise(ladder), 1):
        step = f"step {number}, {atlas.lexicon.show(word)} to {atlas.lexicon.show(following)}"
        is_an_end = following in (ladder[0], ladder[-1])
        if (move := move_between(word, following)) is None:
            return Fault(number, f"{step}, {_no_move(word, following)}")
        if move not in atlas.moves:
            flag = f"--moves {','.join((*atlas.moves, move))}"
            return Fault(number, f"{step}, {_DESCRIBED[move]}", "moves", f", which takes {flag}")
        if following in avoid and not is_an_end:
            return Fault(number, f"{step}, uses a barred word", "avoid", ", which --avoid rules out")
        if len(following) < min_length and not is_an_end:
            return Fault(number, f"{step}, uses too short a word", "min_length", ", which --min-length rules out")
        if not atlas.has(following):
            return Fault(number, f"{step}: {atlas.lexicon.lacks(following)}")
    return None


def _no_move(word: str, following: str) -> str:
    if len(word) != len(following):
        return "takes more than one move"
    changed = sum(a != b for a, b in zip(word, following, strict=True))
    return f"changes {changed} letters" if changed else "changes nothing"
