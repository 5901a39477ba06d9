"""The routes for word grids."""

from typing import Annotated

from pydantic import Field

from puzzlemill.errors import InputError
from puzzlemill.front.routes import Key, Limit, Question, Shelf, Texts, first_made, made_like, reply_like, route
from puzzlemill.puzzles.grid.api import solve_grid
from puzzlemill.puzzles.grid.api_new import FITTING, new_grids, new_searches
from puzzlemill.puzzles.grid.board import BLANK_TILE, parse_board, parse_size
from puzzlemill.puzzles.grid.records import GridPuzzle, SearchPuzzle, puzzle_json, search_json
from puzzlemill.puzzles.grid.render import result_json
from puzzlemill.puzzles.grid.solve import GridResult
from puzzlemill.text.objects import Json, LongJson

# A search can be stopped, but not the listing of what it found, which on such boards can be most of a lexicon.
_MOST_CELLS, _MOST_BLANKS, _MOST_PATHS = 2500, 5, 100
_KEYS: dict[str, Key] = {
    "board": (Annotated[str, Field(description="Rows split by / or line ends. _ is a blank and . a hole.")], ...),
    "find": (Annotated[Texts | None, Field(description="Look for these, and not the lexicon's words.")], None),
    "limit": (Limit, 5000),
}
_WORDS = reply_like(GridResult, tiles=(list[list[str]], ...), reason=(str | None, None))


@route("grid", solve_grid, _WORDS, {"board": "cat/ore/dgs", "limit": 3}, **_KEYS)
def grid(question: Question, shelf: Shelf) -> LongJson:
    """The words on a board, with their paths, and its tiles as they were read."""
    given = dict(question)
    board = parse_board(given["board"], given["plain_q"] or given["straight"] or given["squaredle"])
    _check_board(len(board.tiles), board.tiles.count(BLANK_TILE))
    # As on the command line, a list to find needs no lexicon, and keeps its accents unless one is named.
    is_bare = given["find"] is not None and "lexicon" not in question.model_fields_set
    result = solve_grid(**given | {"lexicon": None} if is_bare else question.arguments(shelf))
    words = (word._replace(paths=word.paths[:_MOST_PATHS]) for word in result.words)
    return result_json(result, words, given["find"] is not None, tiles=board.rows())


_NUMBERS: dict[str, Key] = {
    "min_words": (Annotated[int, Field(ge=0, le=100_000)], 0),
    "max_words": (Annotated[int | None, Field(ge=0, le=100_000)], None),
}


@route("new/grid", new_grids, made_like(GridPuzzle, tiles=list[list[str]]), {}, **_NUMBERS)
def new_grid(question: Question, shelf: Shelf) -> Json:
    """A rolled Boggle board."""
    _check_size(question)
    return first_made(new_grids, puzzle_json, question.arguments(shelf))


@route("new/search", new_searches, made_like(SearchPuzzle), {"find": ["waffle"], "size": "8x8"}, find=(Texts, ...))
def new_search(question: Question, shelf: Shelf) -> Json:
    """A word search that hides a list."""
    _check_size(question)
    fold = "lexicon" in question.model_fields_set
    return first_made(new_searches, search_json, question.arguments(shelf) | {"fold": fold})


def _check_size(question: Question) -> None:
    if (size := dict(question)["size"]) not in (None, FITTING):
        rows, columns = parse_size(size)
        _check_board(rows * columns, 0)


def _check_board(cells: int, blanks: int) -> None:
    for count, most, what in ((cells, _MOST_CELLS, "cells"), (blanks, _MOST_BLANKS, "blanks")):
        if count > most:
            cause = f"the board has {count:,} {what}, and the limit here is {most:,}"
            raise InputError(cause, remedy="use the command line")
