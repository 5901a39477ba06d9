"""Word grids: Boggle and word search."""

import warnings
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from puzzlemill.api.arguments import check_limit, thread_count
from puzzlemill.api.grid_game import GridGame
from puzzlemill.api.lexicons import Lexicon
from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputWarning
from puzzlemill.grid.board import Board, parse_board
from puzzlemill.grid.solve import GridResult, as_typed, solve
from puzzlemill.limits import GRID_SECONDS
from puzzlemill.text.files import FilePath, read_file

if TYPE_CHECKING:
    from puzzlemill.grid.scoring.batch import GridScore


def solve_grid(
    board: str,
    *,
    lexicon: str | Lexicon | None = None,
    find: Iterable[str] | None = None,
    straight: bool = False,
    plain_q: bool = False,
    squaredle: bool = False,
    min_length: int | None = None,
    scoring: str = "classic",
    tier: str = "standard",
    limit: int | None = None,
    timeout: float | None = GRID_SECONDS,
) -> GridResult:
    """The words on `board`: those of `find`, or else of `lexicon`, by default English."""
    check_limit(limit)
    game = GridGame(lexicon, find, straight, plain_q, squaredle, min_length, scoring, tier)
    result = solve_board(game, parse_board(board, game.rules.plain_q, game.spell), timeout)
    return result._replace(words=result.words[:limit])


def solve_board(game: GridGame, board: Board, timeout: float | None, with_paths: bool = True) -> GridResult:
    """Every word of a board that has been parsed."""
    if len(board.tiles) == board.columns in (9, 16, 25, 36) and not (game.rules.straight or game.wanted):
        warnings.warn("the board was read as one row: put / between rows", InputWarning, stacklevel=3)
    result = solve(game.index, board, game.rules, Deadline(timeout).has_passed, game.order, with_paths)
    return as_typed(result, game.wanted) if game.wanted else result


def score_grids(
    boards: Iterable[str],
    *,
    lexicon: str | Lexicon | None = None,
    find: Iterable[str] | None = None,
    straight: bool = False,
    plain_q: bool = False,
    squaredle: bool = False,
    min_length: int | None = None,
    scoring: str = "classic",
    tier: str = "standard",
    threads: int | None = None,
    timeout: float | None = GRID_SECONDS,
) -> "Iterator[GridScore]":
    """The score and number of words of each board, in order. It reads a few thousand boards ahead."""
    from itertools import islice

    from puzzlemill.grid.scoring.batch import Batch

    game = GridGame(lexicon, find, straight, plain_q, squaredle, min_length, scoring, tier)
    rest = iter([boards] if isinstance(boards, str) else boards)
    runs = iter(lambda: list(islice(rest, 2048)), [])
    scored = Batch(game.index, game.rules, game.spell, timeout).stream(runs, thread_count(threads))
    return (score for run in scored for score in run.each())


def read_board(path: FilePath) -> str:
    """The board in a file, for `solve_grid`."""
    from puzzlemill.text.decode import clean_text
    from puzzlemill.text.rows import json_rows

    file = read_file(path)
    text = clean_text(file)
    rows = json_rows(file.name, text)
    if rows is not None:
        return "\n".join(",".join(row.cells) for row in rows)
    return text.partition("\n")[2] if text.lower().startswith("sep=") else text  # Excel's hint.


def read_phrases(path: FilePath) -> list[str]:
    """The words and phrases of a word search's list, for `find`."""
    from puzzlemill.text.phrases import read_phrase_list

    return read_phrase_list(read_file(path))
