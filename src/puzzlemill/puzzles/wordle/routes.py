"""The route for Wordle."""

from typing import Annotated

from pydantic import Field

from puzzlemill.front.routes import Question, Shelf, Text, reply_like, route
from puzzlemill.puzzles.wordle.api import solve_wordle
from puzzlemill.puzzles.wordle.assistant.solve import WordleResult
from puzzlemill.puzzles.wordle.render import result_json
from puzzlemill.text.objects import Json


class Clue(Question):
    """A guess and its colours: G green, Y yellow, B grey."""

    guess: Text
    pattern: Text


_CLUES = Annotated[list[Clue], Field(max_length=20)], ()
_EXAMPLE = {"clues": [{"guess": "crate", "pattern": "BYBBY"}], "limit": 3}


@route("wordle", solve_wordle, reply_like(WordleResult), _EXAMPLE, clues=_CLUES)
def wordle(question: Question, shelf: Shelf) -> Json:
    """The best guesses, and the words that are left."""
    given = question.arguments(shelf)
    given["clues"] = [(clue.guess, clue.pattern) for clue in given["clues"]]
    return result_json(solve_wordle(**given))
