"""`puzzlemill new search`."""

from puzzlemill.front.new import Made
from puzzlemill.front.parser import Options, keywords
from puzzlemill.puzzles.grid.api import read_phrases
from puzzlemill.puzzles.grid.api_new import new_searches
from puzzlemill.puzzles.grid.board import parse_board
from puzzlemill.puzzles.grid.hiding import SearchPuzzle
from puzzlemill.puzzles.grid.render import board_lines, place_lines, search_json

GENERATOR = new_searches


def make(options: Options) -> Made:
    """The word searches that the options ask for."""
    given = keywords(options, new_searches, fold=bool(options.lexicon))
    puzzles = new_searches(read_phrases(options.find), **given)
    reason = "{} could be made of this list at this size"
    return Made(puzzles, search_json, _lines, reason.format, is_spaced=True, noun="puzzle")


def _lines(puzzle: SearchPuzzle) -> list[str]:
    return [*board_lines(parse_board(puzzle.board, plain_q=True)), "", *place_lines(puzzle.solution)]
