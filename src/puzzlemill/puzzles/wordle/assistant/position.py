"""A game in progress: the words that may still be the answer, and those that may be guessed."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from puzzlemill.puzzles.wordle.clues import TURNS, Clue
from puzzlemill.puzzles.wordle.index import Game


class Position(NamedTuple):
    """What the clues have left of a game. Words are ids."""

    game: Game
    clues: tuple[Clue, ...]
    hard: bool
    left: Sequence[int]  # The likeliest first.
    is_widened: bool  # No answer fits, so `left` holds spare words.
    excluded: Collection[int]

    @property
    def turns(self) -> int:
        """How many turns are left. A player who goes on past the sixth is advised as if a whole game were left."""
        return TURNS - len(self.clues) if len(self.clues) < TURNS else TURNS

    def weights(self) -> list[float]:
        """The weights of the words that are left."""
        weights = self.game.weights
        return [weights[word] for word in self.left]

    def legal_guesses(self) -> Sequence[int]:
        """The words that may be suggested."""
        legal: Sequence[int] = self.game.guesses
        for guess, pattern in self.clues if self.hard else ():
            legal = self.game.words.fitting(legal, guess, pattern, as_guesses=True)
        return _without(legal, self.excluded)


def position(game: Game, clues: Sequence[Clue], hard: bool = False, excluded: Collection[int] = ()) -> Position:
    """The position after `clues`."""
    left = _without(fitting(game, game.answers, clues), excluded)
    if left:
        return Position(game, tuple(clues), hard, left, False, excluded)
    spare = sorted(_without(fitting(game, game.spare, clues), excluded), key=game.weights.__getitem__, reverse=True)
    return Position(game, tuple(clues), hard, spare, bool(spare), excluded)


def fitting(game: Game, words: Sequence[int], clues: Sequence[Clue]) -> Sequence[int]:
    """The `words` that fit every clue."""
    for guess, pattern in clues:
        words = game.words.fitting(words, guess, pattern)
    return words


def _without(words: Sequence[int], excluded: Collection[int]) -> Sequence[int]:
    return [word for word in words if word not in excluded] if excluded else words
