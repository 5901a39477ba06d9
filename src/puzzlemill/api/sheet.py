"""New puzzles on paper."""

from collections.abc import Iterable

from puzzlemill.api.arguments import items
from puzzlemill.api.grid import solve_board
from puzzlemill.api.grid_game import GridGame
from puzzlemill.api.lexicons import Lexicon
from puzzlemill.chain.generate import ChainPuzzle
from puzzlemill.errors import InputError
from puzzlemill.grid.board import parse_board
from puzzlemill.grid.generate import GridPuzzle
from puzzlemill.grid.hiding import SearchPuzzle
from puzzlemill.hive.generate import HivePuzzle
from puzzlemill.ladder.generate import LadderPuzzle
from puzzlemill.ladder.index import CHANGE
from puzzlemill.ladder.moves import parse_moves
from puzzlemill.limits import GRID_SECONDS
from puzzlemill.sheets.boards import grid_item, hive_item, search_item
from puzzlemill.sheets.lines import chain_item, ladder_item
from puzzlemill.sheets.page import sheet


def draw_sheet(
    puzzles: Iterable[LadderPuzzle | ChainPuzzle | HivePuzzle | GridPuzzle | SearchPuzzle],
    *,
    moves: Iterable[str] = CHANGE,
    lexicon: str | Lexicon = "en",
    min_length: int | None = None,
    scoring: str = "classic",
    tier: str = "standard",
    plain_q: bool = False,
) -> str:
    """One HTML file of `puzzles`, solutions last. The keywords are those that ladders or boards were made with."""
    allowed, game, drawn = parse_moves(items(moves)), None, []
    for puzzle in puzzles:
        match puzzle:
            case LadderPuzzle():
                drawn.append(ladder_item(puzzle, allowed))
            case ChainPuzzle():
                drawn.append(chain_item(puzzle))
            case HivePuzzle():
                drawn.append(hive_item(puzzle))
            case SearchPuzzle():
                drawn.append(search_item(puzzle))
            case GridPuzzle():
                game = game or GridGame(lexicon, None, False, plain_q, False, min_length, scoring, tier)
                board = parse_board(puzzle.board, plain_q)
                drawn.append(grid_item(board, game.rules, solve_board(game, board, GRID_SECONDS, with_paths=False)))
            case _:
                raise InputError(f"a sheet takes the puzzles that the generators make, not a {type(puzzle).__name__}")
    if not drawn:
        raise InputError("a sheet needs at least one puzzle")
    return sheet(drawn)
