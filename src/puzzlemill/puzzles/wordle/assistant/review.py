"""A finished game, guess by guess: how well each was chosen, and how kindly it turned out."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from puzzlemill.puzzles.wordle.assistant.advice import advise, costs
from puzzlemill.puzzles.wordle.assistant.position import Position, position
from puzzlemill.puzzles.wordle.clues import Clue, feedback
from puzzlemill.puzzles.wordle.index import Game


class ReviewedTurn(NamedTuple):
    """One guess. Skill and luck run from 0 to 100."""

    guess: str
    pattern: str
    left: int  # The words that fit after it.
    best: str  # What the assistant would have guessed.
    skill: int  # 100 for a guess as good as that, less a point for each hundredth of a guess that it should lose.
    luck: int  # The percentage of answers that would have left more to do, counting half of those that leave as much.


def review(
    game: Game, guesses: Sequence[str], answer: str, hard: bool, excluded: Collection[int]
) -> list[ReviewedTurn]:
    """The turns of a game whose `answer` is one of `game`'s words, and is not excluded."""
    turns = []
    clues: list[Clue] = []
    now = position(game, clues, hard, excluded)
    for guess in guesses:
        best = advise(now)[0][0]
        played, least = costs(now, [guess, best]) if guess != best else (0.0, 0.0)
        skill = round(100 * min(max(1 - (played - least), 0), 1))
        luck = _luck(now, guess, answer)
        clues.append((guess, feedback(guess, answer)))
        now = position(game, clues, hard, excluded)
        turns.append(ReviewedTurn(*clues[-1], len(now.left), best, skill, luck))
    return turns


def _luck(now: Position, guess: str, answer: str) -> int:
    shares: defaultdict[str, float] = defaultdict(float)
    for word, weight in zip(now.left, now.weights(), strict=True):
        shares[feedback(guess, now.game.word(word))] += weight
    to_do = {pattern: share if pattern.strip("G") else 0.0 for pattern, share in shares.items()}
    ours = to_do.get(feedback(guess, answer), 0.0)
    worse = sum(share * ((to_do[pattern] > ours) + (to_do[pattern] == ours) / 2) for pattern, share in shares.items())
    return round(100 * worse / sum(shares.values()))
