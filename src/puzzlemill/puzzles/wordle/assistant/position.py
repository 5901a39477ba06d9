"""A game in progress: the words that may still be the answer, and those that may be guessed."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from puzzlemill.puzzles.wordle.clues import TURNS, Clue, is_win
from puzzlemill.puzzles.wordle.index import OUTSIDE, Game


class Rules(NamedTuple):
    """What the game, or the player, asks of the guesses."""

    hard: bool = False
    excluded: Collection[int] = ()
    turns: int = TURNS
    tier: str = "rare"  # The rarest words to suggest.
    ultra_hard: bool = False  # Beyond `hard`: only a word that could be the answer may be guessed.


class Position(NamedTuple):
    """What the clues have left of one board. Words are ids."""

    game: Game
    clues: tuple[Clue, ...]
    rules: Rules
    left: Sequence[int]  # The likeliest first.
    is_widened: bool  # No answer fits, so `left` holds spare words.

    @property
    def turns(self) -> int:
        """How many turns are left."""
        return self.rules.turns - len(self.clues)

    @property
    def is_won(self) -> bool:
        """Whether a row is all green, and the other rows agree with it."""
        return bool(self.left) and any(is_win(pattern) for _, pattern in self.clues)

    def after(self, *clues: Clue) -> "Position":
        """The position that further `clues` lead to."""
        return position(self.game, (*self.clues, *clues), self.rules)

    def weights(self) -> list[float]:
        """The weights of the words that are left."""
        weights = self.game.weights
        return [weights[word] for word in self.left]

    def legal_guesses(self) -> Sequence[int]:
        """The words that may be suggested, beside those that are left."""
        legal: Sequence[int] = () if self.rules.ultra_hard else self.game.guesses
        for guess, pattern in self.clues if self.rules.hard else ():
            legal = self.game.words.fitting(legal, guess, pattern, as_guesses=True)
        return self.in_tier(_without(legal, self.rules.excluded))

    def in_tier(self, words: Sequence[int]) -> Sequence[int]:
        """Those of `words` that are no rarer than the player wants."""
        marks, too_rare = self.game.marks, OUTSIDE[self.rules.tier]
        return [word for word in words if not marks[word] & too_rare] if too_rare else words


def position(game: Game, clues: Sequence[Clue], rules: Rules) -> Position:
    """The position after `clues`."""
    # The word that won is the answer, whatever the player had thought of it.
    excluded = () if any(is_win(pattern) for _, pattern in clues) else rules.excluded
    if left := _without(fitting(game, game.answers, clues), excluded):
        return Position(game, tuple(clues), rules, left, is_widened=False)
    spare = sorted(_without(fitting(game, game.spare, clues), excluded), key=game.weights.__getitem__, reverse=True)
    return Position(game, tuple(clues), rules, spare, is_widened=bool(spare))


def distinct(boards: Sequence[Position]) -> Collection[Position]:
    """One of each set of `boards` that have the same clues, as all do before the first guess."""
    return {now.clues: now for now in boards}.values()


def fitting(game: Game, words: Sequence[int], clues: Sequence[Clue]) -> Sequence[int]:
    """The `words` that fit every clue."""
    for guess, pattern in clues:
        words = game.words.fitting(words, guess, pattern)
    return words


def _without(words: Sequence[int], excluded: Collection[int]) -> Sequence[int]:
    return [word for word in words if word not in excluded] if excluded else words
