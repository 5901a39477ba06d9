"""The assistant, played against answers that it is not shown."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.puzzles.wordle.assistant.position import Position
from puzzlemill.puzzles.wordle.assistant.solve import best_guesses
from puzzlemill.puzzles.wordle.clues import Clue, PlayedGame, feedback
from puzzlemill.text.wording import counted


class PlayedBoards(NamedTuple):
    """The answers of several boards, and the guesses made for them. The game is won if every answer is among those."""

    answers: tuple[str, ...]
    guesses: tuple[str, ...]


class Backtest(NamedTuple):
    """How the games went. `mean` and `worst` are over those that were won, and None if none was."""

    games: int
    failed: int
    mean: float | None
    worst: int | None
    results: tuple[PlayedGame | PlayedBoards, ...]
    complete: bool  # False if time ran out before every answer was played.


def games_of(answers: Sequence[str], boards: int) -> list[Sequence[str]]:
    """`answers` parted into games of so many `boards`."""
    if len(answers) % boards:
        raise InputError(
            f"{counted(len(answers), 'answer')} do not make whole games of {boards} boards", option="boards"
        )
    return [answers[at : at + boards] for at in range(0, len(answers), boards)]


def backtest(
    start: Position, games: Sequence[Sequence[str]], deadline: Deadline, progress: Callable[[str], object]
) -> Backtest:
    """Plays each of `games`, which is an answer for each board, in order."""
    advised: dict[tuple[tuple[Clue, ...], ...], str | None] = {}

    def play(answers: Sequence[str]) -> tuple[str, ...]:
        guesses: list[str] = []
        unwon: list[tuple[str, tuple[Clue, ...]]] = [(answer, ()) for answer in answers]
        while unwon and len(guesses) < start.turns:
            if (key := tuple(clues for _, clues in unwon)) not in advised:
                boards = [start.after(*clues) for clues in key]
                advised[key] = best_guesses(boards)[0][0] if all(now.left for now in boards) else None
            if not (guess := advised[key]):
                break
            guesses.append(guess)
            unwon = [(word, (*clues, (guess, feedback(guess, word)))) for word, clues in unwon if word != guess]
        return tuple(guesses)

    results: list[PlayedGame | PlayedBoards] = []
    for answers in games:
        if deadline.has_passed():
            break
        progress(f"{len(results):,} of {len(games):,} games played")
        guesses = play(answers)
        results.append(PlayedBoards(tuple(answers), guesses) if answers[1:] else PlayedGame(answers[0], guesses))
    won = [len(game.guesses) for game in results if is_won(game)]
    mean = sum(won) / len(won) if won else None
    failed, is_complete = len(results) - len(won), len(results) == len(games)
    return Backtest(len(results), failed, mean, max(won, default=None), tuple(results), is_complete)


def answers_of(game: PlayedGame | PlayedBoards) -> tuple[str, ...]:
    """The answer of each of a game's boards."""
    return game.answers if isinstance(game, PlayedBoards) else (game.answer,)


def is_won(game: PlayedGame | PlayedBoards) -> bool:
    """Whether every answer was guessed."""
    return set(answers_of(game)) <= set(game.guesses)
