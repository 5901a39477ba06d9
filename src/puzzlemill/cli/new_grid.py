"""`puzzlemill new grid`."""

from collections.abc import Iterator
from typing import Any

from puzzlemill import api
from puzzlemill.api.new_grid import new_grids
from puzzlemill.cli.grid import add_rule_options
from puzzlemill.cli.new import Made
from puzzlemill.cli.options import Options, Parser, chosen_lexicon, whole_number
from puzzlemill.cli.terminal import progress_line
from puzzlemill.deadline import Deadline
from puzzlemill.grid.board import parse_board
from puzzlemill.grid.dice import SETS
from puzzlemill.grid.generate import GridPuzzle
from puzzlemill.grid.render import board_lines, puzzle_json
from puzzlemill.text.objects import Json
from puzzlemill.text.wording import counted


def add_options(parser: Parser) -> None:
    """This kind's own."""
    parser.add_argument("--dice", metavar="SET", help=f"{', '.join(SETS)} (default: those of the size)")
    parser.add_argument("--size", metavar="RxC", help="rows and columns (default: those of the dice, or 4x4)")
    parser.add_argument("--min-words", type=whole_number, default=0, metavar="N", help="roll until there are this many")
    parser.add_argument("--best", action="store_true", help="search for the highest-scoring board, of any letters")
    add_rule_options(parser)


def make(options: Options) -> Made:
    """The boards that the options ask for."""
    names = "dice", "size", "min_words", "best", "count", "seed", "min_length", "plain_q", "threads", "timeout"
    rules = {"scoring": options.scoring or "classic", "tier": options.tier or "standard"}
    deadline, lexicon = Deadline(options.timeout), chosen_lexicon(options)
    with progress_line() as progress:
        given: dict[str, Any] = {name: getattr(options, name) for name in names} | rules
        puzzles = new_grids(lexicon=lexicon, progress=progress, **given)
    cut: Json = {"complete": not deadline.has_passed()} if options.best else {}
    enough = f" with {counted(options.min_words, 'word')} or more" if options.min_words else ""
    return Made(
        [(puzzle_json(each) | cut, _lines(each, options)) for each in puzzles],
        lambda found: f"{found}{enough} turned up in {'the search' if options.best else 'many rolls'}",
        lambda: api.draw_sheet(
            puzzles, lexicon=lexicon, min_length=options.min_length, plain_q=options.plain_q, **rules
        ),
    )


def _lines(puzzle: GridPuzzle, options: Options) -> Iterator[str]:
    yield from board_lines(parse_board(puzzle.board, options.plain_q))
    claim = "; the best found, not proven" if options.best else ""
    yield f"{puzzle.board}: {counted(puzzle.total, 'word')}, {counted(puzzle.score, 'point')}{claim}."
    yield from [""] * (options.count > 1)
