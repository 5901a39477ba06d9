"""The route for Wordle. Its docstring goes into the OpenAPI description."""

from typing import Annotated

from pydantic import Field

from puzzlemill.front.routes import Likely, Question, Reply, Shelf, Text, with_options_of
from puzzlemill.puzzles.wordle.api import solve_wordle
from puzzlemill.puzzles.wordle.render import result_json
from puzzlemill.text.objects import Json


class Clue(Question):
    """A guess and its colours: G green, Y yellow, B grey."""

    guess: Text
    pattern: Text


@with_options_of(solve_wordle, clues=[{"guess": "crate", "pattern": "BYBBY"}], limit=3)
class Wordle(Question):
    clues: Annotated[list[Clue], Field(max_length=20)] = []


class Suggestion(Reply):
    word: str
    probability: float
    expected: float
    worst: int
    risk: float


class Mistake(Reply):
    turn: int
    tile: int
    guess: str
    pattern: str
    word: str


class Advice(Reply):
    guess: str | None
    count: int
    candidates: list[Likely]
    suggestions: list[Suggestion] = []
    widened: str | None = None
    mistake: Mistake | None = None
    reason: str | None = None


def wordle(question: Wordle, shelf: Shelf) -> Json:
    """The best guesses, and the words that are left."""
    given = question.keywords(shelf)
    given["clues"] = [(clue.guess, clue.pattern) for clue in question.clues]
    return result_json(solve_wordle(**given))


ROUTES = {"wordle": (wordle, Advice)}
