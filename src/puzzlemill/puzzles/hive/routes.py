"""The routes for hives. Their docstrings go into the OpenAPI description."""

from typing import Annotated

from pydantic import Field

from puzzlemill.front.routes import Answer, Limit, Question, Reply, Shelf, first_made, with_options_of
from puzzlemill.puzzles.hive.api import hint_hive, new_hives, solve_hive
from puzzlemill.puzzles.hive.render import hint_json, puzzle_json, result_json
from puzzlemill.text.objects import Json

_EXAMPLE = "rows: 2 3 2\ngiven: 3 COLLIE bottom-left ccw\nCEASED FOOLED REFINE SALTER SELLER SILENT"


@with_options_of(hint_hive, puzzle=_EXAMPLE)
class HiveHint(Question):
    puzzle: Annotated[str, Field(description="The text of a hive file.")]


@with_options_of(solve_hive, puzzle=_EXAMPLE)
class Hive(HiveHint):
    limit: Annotated[Limit, Field(le=100)] = 10


@with_options_of(new_hives)
class NewHive(Question):
    pass


class Hex(Reply):
    number: int
    word: str
    ring: str
    slot: str
    direction: str
    choices: int | None = None
    why: str | None = None


class Hexes(Reply):
    hexes: list[Hex]


class Hives(Answer):
    count: int
    solutions: list[Hexes]
    steps: list[Hex] = []
    partial: Hexes | None = None
    left_over: list[str] = []


class ForcedHex(Reply):
    hint: Hex | None
    reason: str | None = None


class MadeHive(Answer):
    puzzle: str = ""
    solution: Hexes | None = None
    difficulty: str = ""
    dead_ends: int = 0


def hive(question: Hive, shelf: Shelf) -> Json:
    """Every solution of a Bikupan."""
    return result_json(solve_hive(**question.keywords(shelf))).whole()


def hive_hint(question: HiveHint, shelf: Shelf) -> Json:
    """The next word of a Bikupan that is forced, and why."""
    return hint_json(hint_hive(**question.keywords(shelf)))


def new_hive(question: NewHive, shelf: Shelf) -> Json:
    """A Bikupan with exactly one solution."""
    return first_made(new_hives, puzzle_json, question.keywords(shelf))


ROUTES = {"hive": (hive, Hives), "hive/hint": (hive_hint, ForcedHex), "new/hive": (new_hive, MadeHive)}
