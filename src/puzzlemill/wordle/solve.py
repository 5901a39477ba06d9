"""The words that fit a game's clues."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlemill.wordle.clues import Clue, Pattern
from puzzlemill.wordle.index import WordleIndex, WordSet


class Candidate(NamedTuple):
    """A word that fits every clue, and a rough chance that it is the answer."""

    word: str
    probability: float
    offensive: bool


class WordleResult(NamedTuple):
    """What is left of a game. If no word fits, `guess` is None and `reason` says why."""

    guess: str | None
    total: int  # How many words fit, however few are listed.
    candidates: tuple[Candidate, ...]
    reason: str | None = None


def solve(index: WordleIndex, clues: Sequence[Clue], limit: int | None) -> WordleResult:
    """The first `limit` words that fit `clues`, the most familiar first."""
    left = index.everything
    for at, (guess, pattern) in enumerate(clues):
        if letter := _yellow_after_grey(guess, pattern):
            return WordleResult(
                None, 0, (), f"the game never gives {guess}={pattern}: a yellow {letter} cannot follow a grey one"
            )
        left &= fitting(index, guess, pattern)
        if not left:
            return WordleResult(
                None, 0, (), f"no word fits {guess}={pattern}" + (" and the clues before it" if at else "")
            )
    words = [word for word, bit in enumerate(reversed(f"{left:b}")) if bit == "1"]
    # Zipf's law: a word's use falls in proportion to its rank.
    weights = [1 / (word + 1) if index.is_ranked else 1.0 for word in words]
    whole = sum(weights)
    listed = zip(words[:limit], weights, strict=False)
    candidates = tuple(Candidate(index.word(word), weight / whole, index.is_offensive(word)) for word, weight in listed)
    return WordleResult(index.word(min(words, key=index.is_offensive)), len(words), candidates)


def fitting(index: WordleIndex, guess: str, pattern: Pattern) -> WordSet:
    """The answers against which `guess` earns `pattern`, which must be one that can occur."""
    words = index.everything
    for position, (letter, colour) in enumerate(zip(guess, pattern, strict=True)):
        here = index.with_letter_at(letter, position)
        words &= here if colour == "G" else ~here
    for letter in set(guess):
        colours = _colours_of(letter, guess, pattern)
        shown = len(colours) - colours.count("B")
        words &= index.with_at_least(letter, shown)
        if "B" in colours:  # The answer had no copy left to colour this one, so the count is exact.
            words &= ~index.with_at_least(letter, shown + 1)
    return words


def _yellow_after_grey(guess: str, pattern: Pattern) -> str | None:
    """A letter that is coloured out of turn. The game hands out yellows from the left."""
    return next((letter for letter in guess if "BY" in _colours_of(letter, guess, pattern).replace("G", "")), None)


def _colours_of(letter: str, guess: str, pattern: Pattern) -> str:
    return "".join(colour for other, colour in zip(guess, pattern, strict=True) if other == letter)
