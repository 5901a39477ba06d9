"""The routes for hives."""

from typing import Annotated, Any

from pydantic import Field

from puzzlemill.front.routes import Limit, Question, Reply, Shelf, Text, reply_like, route
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.lexicon.solve import near_spellings
from puzzlemill.puzzles.hive.api import hint_hive, solve_hive
from puzzlemill.puzzles.hive.puzzle import parse_puzzle
from puzzlemill.puzzles.hive.render import hint_json, result_json
from puzzlemill.puzzles.hive.solve import Hex
from puzzlemill.text.letters import Letters
from puzzlemill.text.objects import Json

_PUZZLE = Annotated[str, Field(description="The text of a hive file.")], ...
_LEXICON = (
    Annotated[Text | None, Field(description="The lexicon in which to look up a mistyped word.")],
    None,
)
_EXAMPLE: Json = {"puzzle": "rows: 2 3 2\ngiven: 3 COLLIE bottom-left ccw\nCEASED FOOLED REFINE SALTER SELLER SILENT"}


class OneHex(reply_like(Hex)):  # type: ignore[misc]
    choices: int | None = None
    why: str | None = None


class Hexes(Reply):
    hexes: list[OneHex]


class Faults(Reply):
    reason: str | None = None
    misplaced: list[int] = []
    suspect: str | None = None
    meant: str | None = None


class Hives(Faults):
    count: int
    solutions: list[Hexes]
    complete: bool = True
    steps: list[OneHex] = []
    partial: Hexes | None = None
    left_over: list[str] = []
    unknown: dict[str, str | None] = {}


class ForcedHex(Faults):
    hint: OneHex | None


def _arguments(question: Question, shelf: Shelf) -> dict[str, Any]:
    """A hive needs no build, so a request that names no lexicon opens none."""
    arguments = dict(question)
    return question.arguments(shelf) if arguments["lexicon"] else arguments | {"lexicon": ()}


@route(
    "hive", solve_hive, Hives, _EXAMPLE, puzzle=_PUZZLE, lexicon=_LEXICON, limit=(Annotated[Limit, Field(le=100)], 10)
)
def hive(question: Question, shelf: Shelf) -> Json:
    """Every solution of a Bikupan."""
    result = solve_hive(**_arguments(question, shelf))
    answer = result_json(result, result.solutions, lambda: result).whole()
    given = dict(question)
    return answer | (_unknown(given["puzzle"], shelf(given["lexicon"])) if given["lexicon"] else {})


def _unknown(puzzle: str, lexicon: Lexicon) -> Json:
    """The bank's words that a lexicon lacks, each with any that may be meant; unless it is of another language."""
    words, known = parse_puzzle(puzzle, letters=Letters(lexicon.letters.language)).bank, lexicon.words()
    unknown = {word: spelled for word in words if known.find(spelled := lexicon.spell(word)) < 0}
    if 4 * len(unknown) > len(words):
        return {}
    meant = {
        word: [each for each in near_spellings(known, spelled) if len(each) == 6] for word, spelled in unknown.items()
    }
    return {"unknown": {word: next(iter(near), None) for word, near in meant.items()}}


@route("hive/hint", hint_hive, ForcedHex, _EXAMPLE, puzzle=_PUZZLE, lexicon=_LEXICON)
def hive_hint(question: Question, shelf: Shelf) -> Json:
    """The next word of a Bikupan that is forced, and why."""
    return hint_json(hint_hive(**_arguments(question, shelf)))
