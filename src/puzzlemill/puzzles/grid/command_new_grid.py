"""`puzzlemill new grid`."""

from collections.abc import Iterator

from puzzlemill.deadline import Deadline
from puzzlemill.front.new import Made
from puzzlemill.front.parser import Options, keywords
from puzzlemill.front.terminal import progress_line
from puzzlemill.puzzles.grid.api_new import new_grids
from puzzlemill.puzzles.grid.board import parse_board
from puzzlemill.puzzles.grid.drawing import board_lines
from puzzlemill.puzzles.grid.records import GRID_VARIETY, GridPuzzle, puzzle_json
from puzzlemill.text.letters import letters_of
from puzzlemill.text.wording import counted

GENERATOR, VARIETY = new_grids, GRID_VARIETY


def make(options: Options) -> Made:
    """The boards that the options ask for."""
    deadline = Deadline(options.timeout)
    with progress_line() as progress:
        given = keywords(options, new_grids, progress=progress)
        puzzles = new_grids(**given)
    cut = {"complete": not deadline.has_passed()} if options.best else {}
    reason = f"{{}}{_wishes(options)} turned up in {'the search' if options.best else 'many rolls'}"

    def lines(puzzle: GridPuzzle) -> Iterator[str]:
        yield from board_lines(parse_board(puzzle.board, options.plain_q), letters_of(puzzle.language))
        claim = "the best found, not proven" if options.best else puzzle.difficulty
        yield f"{puzzle.board}: {counted(puzzle.total, 'word')}, {counted(puzzle.score, 'point')}; {claim}."

    return Made(puzzles, lambda puzzle: puzzle_json(puzzle) | cut, lines, reason.format, given, is_spaced=True)


def _wishes(options: Options) -> str:
    """What the boards had to be, as in " with 80 words or more"."""
    least, most = options.min_words, options.max_words
    if most is None:
        words = f" with {counted(least, 'word')} or more" if least else ""
    else:
        words = f" with {least:,} to {most:,} words" if least else f" with at most {counted(most, 'word')}"
    return words + (f" of {options.difficulty} difficulty" if options.difficulty else "")
