"""Each route's work: a call of the API, shaped as the command line shapes it. The docstrings describe the routes."""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import BaseModel

from puzzlemill import api
from puzzlemill.chain import render as chains
from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.grid import render as grids
from puzzlemill.grid.board import BLANK_TILE, parse_board, parse_size
from puzzlemill.hive import render as hives
from puzzlemill.ladder import render as ladders
from puzzlemill.text.objects import Json
from puzzlemill.web import questions, replies
from puzzlemill.web.shelf import Shelf
from puzzlemill.wordle import render as wordles

Puzzle = TypeVar("Puzzle")

# A search can be stopped, but not the listing of what it found, which on such boards can be most of a lexicon.
_MOST_CELLS, _MOST_BLANKS, _MOST_PATHS = 2500, 5, 100


def ladder(question: questions.Ladder, shelf: Shelf) -> Json:
    """The shortest word ladders."""
    result = api.solve_ladder(**_arguments(question, shelf))
    listed = [{"words": words} for words in result.ladders]
    return {"steps": result.steps, "count": result.total, "ladders": listed, **ladders.json_tail(result, True)}


def wordle(question: questions.Wordle, shelf: Shelf) -> Json:
    """The best guesses, and the words that are left."""
    arguments = _arguments(question, shelf)
    arguments["clues"] = [(clue.guess, clue.pattern) for clue in question.clues]
    return wordles.result_json(api.solve_wordle(**arguments))


def grid(question: questions.Grid, shelf: Shelf) -> Json:
    """The words on a board, with their paths, and its tiles as they were read."""
    board = parse_board(question.board, question.plain_q or question.straight or question.squaredle)
    _check_board(len(board.tiles), board.tiles.count(BLANK_TILE))
    # As on the command line, a list to find needs no lexicon, and keeps its accents unless one is named.
    is_bare = question.find is not None and "lexicon" not in question.model_fields_set
    result = api.solve_grid(**(dict(question) | {"lexicon": None} if is_bare else _arguments(question, shelf)))
    words = [grids.word_json(word._replace(paths=word.paths[:_MOST_PATHS])) for word in result.words]
    head = {"score": result.score, "count": result.total, "words": words}
    return {**head, **grids.json_tail(result, question.find is not None), "tiles": board.rows()}


def chain(question: questions.Chain, shelf: Shelf) -> Json:
    """The best chains, and the likeliest words for each hidden slot."""
    result = api.solve_chain(**_arguments(question, shelf))
    return {"chains": [each._asdict() for each in result.chains], **chains.json_tail(result)}


def hive(question: questions.Hive, shelf: Shelf) -> Json:
    """Every solution of a Bikupan."""
    return hives.result_json(api.solve_hive(**dict(question)))


def hive_hint(question: questions.HiveHint, shelf: Shelf) -> Json:
    """The next word of a Bikupan that is forced, and why."""
    return hives.hint_json(api.hint_hive(**dict(question)))


def new_ladder(question: questions.NewLadder, shelf: Shelf) -> Json:
    """A ladder in familiar words."""
    return _new(api.new_ladders, ladders.puzzle_json, question, shelf)


def new_chain(question: questions.NewChain, shelf: Shelf) -> Json:
    """A chain of well-known phrases, with the fewest letters that leave one solution."""
    return _new(api.new_chains, api.ChainPuzzle._asdict, question, shelf)


def new_hive(question: questions.NewHive, shelf: Shelf) -> Json:
    """A Bikupan with exactly one solution."""
    return _new(api.new_hives, hives.puzzle_json, question, shelf)


def new_grid(question: questions.NewGrid, shelf: Shelf) -> Json:
    """A rolled Boggle board."""
    _check_size(question.size)
    return _new(api.new_grids, grids.puzzle_json, question, shelf)


def new_search(question: questions.NewSearch, shelf: Shelf) -> Json:
    """A word search that hides a list."""
    _check_size(question.size)
    fold = "lexicon" in question.model_fields_set
    return _new(lambda **given: api.new_searches(fold=fold, **given), grids.search_json, question, shelf)


def _arguments(question: questions.WithLexicon, shelf: Shelf) -> dict[str, Any]:
    """A question's keys are the API's own keywords."""
    return dict(question) | {"lexicon": shelf.lexicon(question.lexicon)}


def _new(
    make: Callable[..., list[Puzzle]], as_json: Callable[[Puzzle], Json], question: questions.New, shelf: Shelf
) -> Json:
    deadline = Deadline(question.timeout)
    for puzzle in make(**_arguments(question, shelf)):
        return as_json(puzzle)
    if deadline.has_passed():
        return {"complete": False, "reason": "time ran out with no puzzle made"}
    return {"complete": True, "reason": f"no such puzzle could be made from the {question.lexicon} lexicon"}


def _check_size(size: str | None) -> None:
    rows, columns = parse_size("1" if size is None else size)
    _check_board(rows * columns, 0)


def _check_board(cells: int, blanks: int) -> None:
    for count, most, what in ((cells, _MOST_CELLS, "cells"), (blanks, _MOST_BLANKS, "blanks")):
        if count > most:
            raise InputError(f"the board has {count:,} {what}, and the limit here is {most:,}: use the command line")


ROUTES: dict[str, tuple[Callable[[Any, Shelf], Json], type[BaseModel]]] = {
    "ladder": (ladder, replies.Ladders),
    "wordle": (wordle, replies.Advice),
    "grid": (grid, replies.GridWords),
    "chain": (chain, replies.Chains),
    "hive": (hive, replies.Hives),
    "hive/hint": (hive_hint, replies.HiveHint),
    "new/ladder": (new_ladder, replies.NewLadder),
    "new/chain": (new_chain, replies.NewChain),
    "new/hive": (new_hive, replies.NewHive),
    "new/grid": (new_grid, replies.NewGrid),
    "new/search": (new_search, replies.NewSearch),
}
