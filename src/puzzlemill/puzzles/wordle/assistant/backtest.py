"""The assistant, played against answers that it is not shown."""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.wordle.assistant.advice import advise
from puzzlemill.puzzles.wordle.assistant.position import position
from puzzlemill.puzzles.wordle.clues import TURNS, Clue, PlayedGame, feedback
from puzzlemill.puzzles.wordle.index import Game


class Backtest(NamedTuple):
    """How the games went. `mean` and `worst` are over those that were won, and None if none was."""

    games: int
    failed: int
    mean: float | None
    worst: int | None
    results: tuple[PlayedGame, ...]
    complete: bool  # False if time ran out before every answer was played.


def backtest(
    game: Game,
    answers: Sequence[str],
    hard: bool,
    excluded: Collection[int],
    deadline: Deadline,
    progress: Callable[[str], object],
) -> Backtest:
    """A game for each of `answers`, in order."""

    @cache
    def guess_after(clues: tuple[Clue, ...]) -> str | None:
        now = position(game, clues, hard, excluded)
        return advise(now)[0][0] if now.left else None

    results: list[PlayedGame] = []
    for answer in answers:
        if deadline.has_passed():
            break
        progress(f"{len(results):,} of {len(answers):,} games played")
        clues: tuple[Clue, ...] = ()
        while len(clues) < TURNS and answer not in dict(clues) and (guess := guess_after(clues)):
            clues += ((guess, feedback(guess, answer)),)
        results.append(PlayedGame(answer, tuple(guess for guess, _ in clues)))
    won = [len(guesses) for answer, guesses in results if answer in guesses]
    mean = sum(won) / len(won) if won else None
    failed, is_complete = len(results) - len(won), len(results) == len(answers)
    return Backtest(len(results), failed, mean, max(won, default=None), tuple(results), is_complete)
