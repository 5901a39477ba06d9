"""The routes for word ladders."""

from puzzlemill.front.routes import Question, Reply, Shelf, reply_like, route
from puzzlemill.puzzles.ladder.api import check_ladder, hint_ladder, solve_ladder
from puzzlemill.puzzles.ladder.check import LadderCheck, judge
from puzzlemill.puzzles.ladder.render import check_json, hint_json, result_json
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


class NextWord(Reply):
    hint: str | None
    steps: int | None
    reason: str | None = None


class CheckedLadder(reply_like(LadderCheck)):  # type: ignore[misc]
    cause: str | None = None
    option: str | None = None


@route("ladder", solve_ladder, Ladders, {"start": "cold", "end": "warm"})
def ladder(question: Question, shelf: Shelf) -> LongJson:
    """The shortest word ladders."""
    result = solve_ladder(**question.arguments(shelf))
    return result_json(result, result.ladders, lambda: True)


@route("ladder/hint", hint_ladder, NextWord, {"start": "cold", "end": "warm"})
def ladder_hint(question: Question, shelf: Shelf) -> Json:
    """The next word of a shortest ladder, and no other."""
    return hint_json(hint_ladder(**question.arguments(shelf)))


@route("ladder/check", check_ladder, CheckedLadder, {"words": ["cold", "cord", "card", "ward", "warm"]})
def ladder_check(question: Question, shelf: Shelf) -> Json:
    """Whether a ladder is legal, and how it compares with the shortest."""
    return check_json(judge(**question.arguments(shelf)))
