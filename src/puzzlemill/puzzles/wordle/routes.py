"""The routes for Wordle."""

from typing import Annotated

from pydantic import Field

from puzzlemill.front.routes import Question, Reply, Shelf, Text, reply_like, route
from puzzlemill.puzzles.wordle.api import solve_wordle
from puzzlemill.puzzles.wordle.assistant.solve import WordleBoard, WordleResult
from puzzlemill.puzzles.wordle.render import result_json
from puzzlemill.puzzles.wordle.rows import MAX_TURNS
from puzzlemill.text.objects import Json


class Clue(Question):
    """A guess and its colours: G green, Y yellow, B grey.

    For several boards, their patterns are joined by commas, with - for a board that is won. No colours make no clue.
    """

    guess: Text
    pattern: Annotated[str, Field(max_length=5000)] = ""


class Mistake(Reply):
    """A tile that may have been mistyped."""

    turn: int
    tile: int
    guess: str
    pattern: str
    word: str = ""
    board: int | None = None


_CLUES = Annotated[list[Clue], Field(max_length=MAX_TURNS)], ()
_MISTAKE = Mistake | None, None
_REPLY = reply_like(WordleResult, mistake=_MISTAKE, boards=(list[reply_like(WordleBoard, mistake=_MISTAKE)], []))  # type: ignore[misc]
_EXAMPLE = {"clues": [{"guess": "crate", "pattern": "BYBBY"}], "limit": 3}


@route("wordle", solve_wordle, _REPLY, _EXAMPLE, clues=_CLUES)
def wordle(question: Question, shelf: Shelf) -> Json:
    """The best guesses, and the words that are left."""
    given = question.arguments(shelf)
    given["clues"] = [(clue.guess, clue.pattern) for clue in given["clues"]]
    return result_json(solve_wordle(**given))
