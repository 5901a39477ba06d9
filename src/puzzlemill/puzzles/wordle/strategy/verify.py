"""Checking a strategy tree by replaying its games. It uses no kernel, and nothing of the search that made the tree."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from puzzlemill.puzzles.wordle.clues import TURNS, Clue, feedback, hard_mode_breach


class TreeCheck(NamedTuple):
    """The verdict on a tree. `reason` names its first fault, and the figures are then None."""

    valid: bool
    total: int | None  # The guesses of all the games together.
    worst: int | None  # The guesses of the longest game.
    answers: int | None
    reason: str | None = None


def verify(
    lines: Iterable[tuple[str, list[Clue]]],
    hard: bool,
    answers: Collection[str] | None,
    guesses: Collection[str] | None,
) -> TreeCheck:
    """Whether the games make one strategy that wins them all by the rules. A list that is None is not checked."""
    choices: dict[tuple[Clue, ...], str] = {}
    lengths: dict[str, int] = {}
    for where, clues in lines:
        answer = clues[-1][0]
        fault = _fault_in_game(clues, hard, guesses, choices)
        if not fault and answer in lengths:
            fault = f"{answer} has a game already"
        if not fault and answers is not None and answer not in answers:
            fault = f"{answer} is not one of the answers"
        if fault:
            return TreeCheck(False, None, None, None, f"{where}: {fault}")
        lengths[answer] = len(clues)
    if missing := [answer for answer in answers or () if answer not in lengths]:
        others = f", nor {len(missing) - 1:,} more" if len(missing) > 1 else ""
        return TreeCheck(False, None, None, None, f"the tree never finds {missing[0]}{others}")
    return TreeCheck(True, sum(lengths.values()), max(lengths.values()), len(lengths))


def _fault_in_game(
    clues: list[Clue], hard: bool, guesses: Collection[str] | None, choices: dict[tuple[Clue, ...], str]
) -> str | None:
    """`choices` has the guess that earlier games made after each run of clues, and gets this game's."""
    answer = clues[-1][0]
    if clues[-1][1].strip("G"):
        return "the game is not won"
    for turn, (guess, claimed) in enumerate(clues):
        if len(guess) != len(answer):
            return f"{guess} and {answer} differ in length"
        if (earned := feedback(guess, answer)) != claimed:
            return f"against {answer}, {guess} earns {earned} and not {claimed}"
        if guess == answer and turn + 1 < len(clues):
            return f"the game goes on after {answer} has won it"
        if guesses is not None and guess not in guesses:
            return f"{guess} is not one of the legal guesses (--guesses names them)"
        if hard and (breach := hard_mode_breach(guess, clues[:turn])):
            return f"hard mode refuses {guess}: {breach}"
        if (chosen := choices.setdefault(tuple(clues[:turn]), guess)) != guess:
            return f"turn {turn + 1} is {guess}, but after the same clues another game has {chosen}"
    return f"{answer} takes {len(clues)} guesses, and the game has {TURNS}" if len(clues) > TURNS else None
