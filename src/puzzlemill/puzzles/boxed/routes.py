"""The routes for letter boxes."""

from typing import Annotated

from pydantic import Field

from puzzlemill.front.routes import Question, Shelf, Text, reply_like, route
from puzzlemill.puzzles.boxed.api import check_boxed, hint_boxed, solve_boxed
from puzzlemill.puzzles.boxed.render import as_json
from puzzlemill.puzzles.boxed.solve import MOST_LETTERS, BoxedCheck, BoxedHint, BoxedResult
from puzzlemill.text.objects import Json

_SIDES = Text | Annotated[list[Text], Field(max_length=MOST_LETTERS)], ...
_EXAMPLE: Json = {"sides": "rme/wcl/tgk/api"}


@route("boxed", solve_boxed, reply_like(BoxedResult), _EXAMPLE, sides=_SIDES)
def boxed(question: Question, shelf: Shelf) -> Json:
    """The solutions of a letter box that have the fewest words."""
    return as_json(solve_boxed(**question.arguments(shelf)))


@route("boxed/hint", hint_boxed, reply_like(BoxedHint), _EXAMPLE | {"found": ["wigwam"]}, sides=_SIDES)
def boxed_hint(question: Question, shelf: Shelf) -> Json:
    """One word that goes on from the player's."""
    return as_json(hint_boxed(**question.arguments(shelf)))


@route(
    "boxed/check", check_boxed, reply_like(BoxedCheck), _EXAMPLE | {"words": ["wigwam", "marketplace"]}, sides=_SIDES
)
def boxed_check(question: Question, shelf: Shelf) -> Json:
    """Whether some words solve a letter box."""
    return as_json(check_boxed(**question.arguments(shelf)))
