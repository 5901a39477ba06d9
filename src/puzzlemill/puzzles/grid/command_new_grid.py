"""`puzzlemill new grid`."""

from collections.abc import Iterator

from puzzlemill.deadline import Deadline
from puzzlemill.front.new import Made
from puzzlemill.front.parser import Options, keywords
from puzzlemill.front.terminal import progress_line
from puzzlemill.puzzles.grid.api_new import new_grids
from puzzlemill.puzzles.grid.board import parse_board
from puzzlemill.puzzles.grid.generate import GridPuzzle
from puzzlemill.puzzles.grid.render import board_lines, puzzle_json
from puzzlemill.text.wording import counted

GENERATOR = new_grids


def make(options: Options) -> Made:
    """The boards that the options ask for."""
    deadline = Deadline(options.timeout)
    with progress_line() as progress:
        given = keywords(options, new_grids, progress=progress)
        puzzles = new_grids(**given)
    cut = {"complete": not deadline.has_passed()} if options.best else {}
    enough = f" with {counted(options.min_words, 'word')} or more" if options.min_words else ""
    reason = f"{{}}{enough} turned up in {'the search' if options.best else 'many rolls'}"

    def lines(puzzle: GridPuzzle) -> Iterator[str]:
        yield from board_lines(parse_board(puzzle.board, options.plain_q))
        claim = "; the best found, not proven" if options.best else ""
        yield f"{puzzle.board}: {counted(puzzle.total, 'word')}, {counted(puzzle.score, 'point')}{claim}."

    return Made(puzzles, lambda puzzle: puzzle_json(puzzle) | cut, lines, reason.format, given, is_spaced=True)
