"""The routes for word ladders."""

from puzzlemill.front.routes import Question, Reply, Shelf, first_made, made_like, route
from puzzlemill.puzzles.ladder.api import new_ladders, solve_ladder
from puzzlemill.puzzles.ladder.generate import LadderPuzzle
from puzzlemill.puzzles.ladder.render import puzzle_json, result_json
from puzzlemill.text.objects import Json, LongJson


class OneLadder(Reply):
    words: list[str]
    steps: int | None = None


class Ladders(Reply):
    steps: int | None
    count: int
    ladders: list[OneLadder]
    complete: bool = True
    uncommon: list[str] = []
    common_ladder: OneLadder | None = None
    rare_steps: int | None = None
    notes: list[str] = []
    reason: str | None = None


@route("ladder", solve_ladder, Ladders, {"start": "cold", "end": "warm"})
def ladder(question: Question, shelf: Shelf) -> LongJson:
    """The shortest word ladders."""
    result = solve_ladder(**question.arguments(shelf))
    return result_json(result, result.ladders, lambda: True)


@route("new/ladder", new_ladders, made_like(LadderPuzzle, steps=int), {})
def new_ladder(question: Question, shelf: Shelf) -> Json:
    """A ladder in familiar words."""
    return first_made(new_ladders, puzzle_json, question.arguments(shelf))
