"""The routes for word ladders. Their docstrings go into the OpenAPI description."""

from puzzlemill.front.routes import Answer, Question, Reply, Shelf, Text, first_made, with_options_of
from puzzlemill.puzzles.ladder.api import new_ladders, solve_ladder
from puzzlemill.puzzles.ladder.render import puzzle_json, result_json
from puzzlemill.text.objects import Json


@with_options_of(solve_ladder, start="cold", end="warm")
class Ladder(Question):
    start: Text
    end: Text


@with_options_of(new_ladders)
class NewLadder(Question):
    pass


class OneLadder(Reply):
    words: list[str]
    steps: int | None = None


class Ladders(Answer):
    steps: int | None
    count: int
    ladders: list[OneLadder]
    uncommon: list[str] = []
    common_ladder: OneLadder | None = None
    rare_steps: int | None = None
    notes: list[str] = []


class MadeLadder(Answer):
    start: str = ""
    end: str = ""
    steps: int = 0
    solution: list[str] = []


def ladder(question: Ladder, shelf: Shelf) -> Json:
    """The shortest word ladders."""
    result = solve_ladder(**question.keywords(shelf))
    return result_json(result, result.ladders, lambda: True).whole()


def new_ladder(question: NewLadder, shelf: Shelf) -> Json:
    """A ladder in familiar words."""
    return first_made(new_ladders, puzzle_json, question.keywords(shelf))


ROUTES = {"ladder": (ladder, Ladders), "new/ladder": (new_ladder, MadeLadder)}
