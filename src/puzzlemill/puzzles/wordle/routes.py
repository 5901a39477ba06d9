"""The routes for Wordle."""

from typing import Annotated

from pydantic import Field

from puzzlemill.front.routes import Question, Shelf, Text, made_like, reply_like, route
from puzzlemill.puzzles.wordle.api import new_wordles, solve_wordle
from puzzlemill.puzzles.wordle.assistant.solve import WordleResult
from puzzlemill.puzzles.wordle.generate import WordlePuzzle
from puzzlemill.puzzles.wordle.render import result_json
from puzzlemill.text.objects import Json, plain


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


@route("new/wordle", new_wordles, made_like(WordlePuzzle), {})
def new_wordle(question: Question, shelf: Shelf) -> Json:
    """An answer that is fit to print."""
    made: list[Json] = plain(new_wordles(**question.arguments(shelf)))
    return made[0] if made else {"complete": True, "reason": "no word of this length and difficulty is fit to set"}
