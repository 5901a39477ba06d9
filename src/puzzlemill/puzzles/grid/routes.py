"""The routes for word grids."""

from typing import Annotated

from pydantic import Field

from puzzlemill.front.arguments import defaults_of
from puzzlemill.front.routes import Key, Limit, Listed, Question, Shelf, reply_like, route
from puzzlemill.puzzles.grid.answer import Clock, Finds
from puzzlemill.puzzles.grid.api import solve_grid
from puzzlemill.puzzles.grid.board import BLANK_TILE
from puzzlemill.puzzles.grid.game import GridGame
from puzzlemill.puzzles.grid.render import hint_json, result_json
from puzzlemill.puzzles.grid.served import check_served
from puzzlemill.puzzles.grid.solve import GridResult, GridWord
from puzzlemill.text.objects import Json, LongJson, present
from puzzlemill.text.wording import sentence

_MOST_PATHS = 100
_KEYS: dict[str, Key] = {
    "board": (Annotated[str, Field(description="Rows split by / or line ends. _ is a blank and . a hole.")], ...),
    "find": (Annotated[Listed | None, Field(description="Look for these, and not the lexicon's words.")], None),
    "found": (Annotated[Listed | None, Field(description="The player's words, to check and to leave out.")], None),
    "limit": (Limit, 5000),
}
_WORDS = reply_like(
    GridResult,
    words=(list[reply_like(GridWord)], None),  # type: ignore[misc]
    hint=(dict[str, dict[int, int]] | None, None),
    lengths=(dict[int, int] | None, None),
    starts=(list[list[int]] | None, None),
    uses=(list[list[int]] | None, None),
    tiles=(list[list[str]], ...),
    blanks=(int, 0),
    lacking=(int, 0),
    too_short=(int, 0),
    suggest=(str | None, None),
    notes=(list[str], []),
    reason=(str | None, None),
)


@route("grid", solve_grid, _WORDS, {"board": "cat/ore/dgs", "limit": 3}, **_KEYS)
def grid(question: Question, shelf: Shelf) -> Json | LongJson:
    """The words on a board with their paths, or with `hint` only their counts; and its tiles as they were read."""
    given = dict(question)
    clock = Clock(given["timeout"])
    # As on the command line, a list to find needs no lexicon, and keeps its accents unless one is named.
    is_bare = given["find"] is not None and "lexicon" not in question.model_fields_set
    rules = {name: given[name] for name in defaults_of(GridGame.__init__) if name in given}
    game = GridGame(None if is_bare else shelf(given["lexicon"]), usual=lambda: shelf(given["lexicon"]), **rules)
    board = game.board(given["board"])
    check_served(len(board.rows()), board.columns, board.tiles.count(BLANK_TILE))
    answer = Finds(game, board, clock, found=given["found"], with_paths=not given["hint"])
    more = {"tiles": board.rows(), **present(notes=[sentence(doubt.cause) for doubt in answer.doubts(given["board"])])}
    if given["hint"]:
        return hint_json(answer, answer.hint()) | more
    words = answer.listed(answer.result.words[: given["limit"]])
    return result_json(answer, (word._replace(paths=word.paths[:_MOST_PATHS]) for word in words), **more)
