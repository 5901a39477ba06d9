"""The routes for word grids."""

from typing import Annotated

from pydantic import Field

from puzzlemill.errors import InputError
from puzzlemill.front.arguments import defaults_of
from puzzlemill.front.routes import Key, Limit, Question, Shelf, Texts, first_made, made_like, reply_like, route
from puzzlemill.puzzles.grid.answer import Answer, Clock
from puzzlemill.puzzles.grid.api import solve_grid
from puzzlemill.puzzles.grid.api_new import FITTING, fitting_size, new_grids, new_searches
from puzzlemill.puzzles.grid.board import BLANK_TILE, parse_size
from puzzlemill.puzzles.grid.game import GridGame
from puzzlemill.puzzles.grid.phrases import given_phrases, played
from puzzlemill.puzzles.grid.records import GridPuzzle, SearchPuzzle, puzzle_json, search_json
from puzzlemill.puzzles.grid.render import hint_json, result_json
from puzzlemill.puzzles.grid.solve import GridResult, GridWord
from puzzlemill.text.objects import Json, LongJson, present
from puzzlemill.text.wording import sentence

# A search can be stopped, but not the listing of what it found, which on such boards can be most of a lexicon.
_MOST_CELLS, _MOST_BLANKS, _MOST_PATHS = 2500, 5, 100
_LIST = Texts | Annotated[str, Field(max_length=60_000)]  # Entries, or a list as it was pasted.
_KEYS: dict[str, Key] = {
    "board": (Annotated[str, Field(description="Rows split by / or line ends. _ is a blank and . a hole.")], ...),
    "find": (Annotated[_LIST | None, Field(description="Look for these, and not the lexicon's words.")], None),
    "found": (Annotated[_LIST | None, Field(description="The player's words, to check and to leave out.")], None),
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
    _check_board(len(board.tiles), board.tiles.count(BLANK_TILE))
    answer = Answer(game, board, clock, found=given["found"], with_paths=not given["hint"])
    more = {"tiles": board.rows(), **present(notes=[sentence(doubt.cause) for doubt in answer.doubts(given["board"])])}
    if given["hint"]:
        return hint_json(answer, answer.hint()) | more
    words = answer.listed(answer.result.words[: given["limit"]])
    return result_json(answer, (word._replace(paths=word.paths[:_MOST_PATHS]) for word in words), **more)


_NUMBERS: dict[str, Key] = {
    "min_words": (Annotated[int, Field(ge=0, le=100_000)], 0),
    "max_words": (Annotated[int | None, Field(ge=0, le=100_000)], None),
}


@route("new/grid", new_grids, made_like(GridPuzzle, tiles=list[list[str]]), {}, **_NUMBERS)
def new_grid(question: Question, shelf: Shelf) -> Json:
    """A rolled Boggle board."""
    _check_size(question)
    return first_made(new_grids, puzzle_json, question.arguments(shelf))


_SEARCH = made_like(SearchPuzzle, tiles=list[list[str]])


@route("new/search", new_searches, _SEARCH, {"find": ["waffle"], "size": "8x8"}, find=(_LIST, ...))
def new_search(question: Question, shelf: Shelf) -> Json:
    """A word search that hides a list."""
    _check_size(question)
    fold = "lexicon" in question.model_fields_set
    return first_made(new_searches, search_json, question.arguments(shelf) | {"fold": fold})


def _check_size(question: Question) -> None:
    given = dict(question)
    if given["size"] is not None:
        is_fitted = given["size"] == FITTING and "find" in given
        words = [played(phrase) for phrase in given_phrases(given["find"])] if is_fitted else []
        rows, columns = fitting_size(words) if is_fitted else parse_size(given["size"])
        _check_board(rows * columns, 0)


def _check_board(cells: int, blanks: int) -> None:
    for count, most, what in ((cells, _MOST_CELLS, "cells"), (blanks, _MOST_BLANKS, "blanks")):
        if count > most:
            cause = f"the board has {count:,} {what}, and the limit here is {most:,}"
            raise InputError(cause, remedy="use the command line")
