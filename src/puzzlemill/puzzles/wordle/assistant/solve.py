"""The words that fit a game's clues, and what to guess."""

from typing import NamedTuple

from puzzlemill.puzzles.wordle.assistant.advice import advise
from puzzlemill.puzzles.wordle.assistant.mistakes import Mistake, likeliest_mistake, why_nothing_fits
from puzzlemill.puzzles.wordle.assistant.position import Position
from puzzlemill.puzzles.wordle.index import OFFENSIVE


class Candidate(NamedTuple):
    """A word that fits every clue, and the chance that it is the answer."""

    word: str
    probability: float
    offensive: bool = False


class Suggestion(NamedTuple):
    """A guess, and what to expect of it."""

    word: str
    probability: float  # That it is the answer; 0 for a probe.
    expected: float  # Guesses to the end of the game, this one included.
    worst: int  # The most words that can be left after it.
    risk: float  # That the turns run out.


class WordleResult(NamedTuple):
    """What is left of a game. If no word fits, `guess` is None and `reason` says why."""

    guess: str | None
    total: int  # How many words fit, however few are listed.
    candidates: tuple[Candidate, ...]
    reason: str | None = None
    suggestions: tuple[Suggestion, ...] = ()  # The best first.
    widened: str | None = None  # Where the candidates come from, if no usual answer fits.
    mistake: Mistake | None = None  # The one tile to change for a usual answer to fit, if none does.


def solve(now: Position, limit: int | None) -> WordleResult:
    """The best guesses, and the likeliest `limit` words that are left."""
    game = now.game
    mistake = likeliest_mistake(now) if now.is_widened or not now.left else None
    if not now.left:
        return WordleResult(None, 0, (), why_nothing_fits(now, mistake), mistake=mistake)
    whole = sum(now.weights())
    candidates = (
        Candidate(game.word(word), game.weights[word] / whole, bool(game.marks[word] & OFFENSIVE))
        for word in now.left[:limit]
    )
    suggestions = []
    for guess, *outlook in advise(now):
        word = game.find(guess)
        chance = game.weights[word] / whole if word is not None and word in now.left else 0.0
        suggestions.append(Suggestion._make((guess, chance, *outlook)))
    widened = None
    if now.is_widened:
        widened = "the guess list" if now.left[0] in game.guesses else "clippings and frequent corpus words"
    best = suggestions[0].word
    return WordleResult(best, len(now.left), tuple(candidates), None, tuple(suggestions), widened, mistake)
