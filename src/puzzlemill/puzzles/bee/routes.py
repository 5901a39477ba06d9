"""The routes for letter wheels."""

from puzzlemill.front.routes import Question, Shelf, reply_like, route
from puzzlemill.puzzles.bee.api import hint_bee, solve_bee
from puzzlemill.puzzles.bee.render import as_json
from puzzlemill.puzzles.bee.solve import BeeHint, BeeResult
from puzzlemill.text.objects import Json


@route("bee", solve_bee, reply_like(BeeResult), {"letters": "tachkem"})
def bee(question: Question, shelf: Shelf) -> Json:
    """The words of a letter wheel, whose first letter is the centre one."""
    return as_json(solve_bee(**question.arguments(shelf)))


@route("bee/hint", hint_bee, reply_like(BeeHint), {"letters": "tachkem", "found": ["match"]})
def bee_hint(question: Question, shelf: Shelf) -> Json:
    """Counts of the words that are left, and none of those words."""
    return as_json(hint_bee(**question.arguments(shelf)))
