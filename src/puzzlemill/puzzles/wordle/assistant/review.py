"""A finished game, guess by guess: how well each was chosen, and how kindly it turned out."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.puzzles.wordle.assistant.boards.advice import costs
from puzzlemill.puzzles.wordle.assistant.position import Position
from puzzlemill.puzzles.wordle.assistant.solve import best_guesses
from puzzlemill.puzzles.wordle.clues import feedback, is_win
from puzzlemill.puzzles.wordle.rows import row_patterns


class ReviewedTurn(NamedTuple):
    """One guess. Skill and luck run from 0 to 100."""

    guess: str
    pattern: str  # For several boards, their patterns as they are typed.
    left: int  # The words that fit after it, on all the boards that it was played on.
    best: str  # What the assistant would have guessed.
    skill: int  # 100 for a guess as good as that, less a point for each hundredth of a guess that it should lose.
    luck: int  # The percentage of answers that would have left more to do, counting half of those that leave as much.


def guesses_made(named: Sequence[str], answers: Sequence[str], turns: int) -> list[str]:
    """The guesses of a game: those `named`, and then each answer that they lack, for as long as turns are left."""
    guesses = [*named, *(answer for answer in dict.fromkeys(answers) if answer not in named)]
    end = 1 + max(map(guesses.index, answers))
    if not set(guesses[end:]) <= set(answers):
        raise InputError(f'the game ended when "{guesses[end - 1]}" was guessed, but other guesses follow it')
    if len(misses := [guess for guess in named[:end] if guess != guesses[end - 1]]) > turns:
        before = "answers" if answers[1:] else "answer"
        raise InputError(f"a game has {turns} guesses, but {len(misses)} come before the {before}", option="turns")
    return guesses[: min(end, turns)]


def review(start: Position, guesses: Sequence[str], answers: Sequence[str]) -> list[ReviewedTurn]:
    """The turns of a game whose `answers`, one a board, are among the game's words and are not excluded."""
    turns = []
    boards = [start] * len(answers)
    for turn, guess in enumerate(guesses):
        unwon = [at for at, now in enumerate(boards) if not now.is_won]
        before = [boards[at] for at in unwon]
        best = best_guesses(before)[0][0]
        played, least = costs(before, [guess, best]) if guess != best else (0.0, 0.0)
        skill = round(100 * min(max(1 - (played - least), 0), 1))
        luck = round(sum(_luck(boards[at], guess, answers[at]) for at in unwon) / len(unwon))
        for at in unwon:
            boards[at] = boards[at].after((guess, feedback(guess, answers[at])))
        patterns, left = row_patterns([now.clues for now in boards], turn), sum(len(boards[at].left) for at in unwon)
        turns.append(ReviewedTurn(guess, patterns, left, best, skill, luck))
    return turns


def _luck(now: Position, guess: str, answer: str) -> float:
    shares: defaultdict[str, float] = defaultdict(float)
    for word, weight in zip(now.left, now.weights(), strict=True):
        shares[feedback(guess, now.game.word(word))] += weight
    to_do = {pattern: 0.0 if is_win(pattern) else share for pattern, share in shares.items()}
    ours = to_do.get(feedback(guess, answer), 0.0)
    worse = sum(share * ((to_do[pattern] > ours) + (to_do[pattern] == ours) / 2) for pattern, share in shares.items())
    return 100 * worse / sum(shares.values())
