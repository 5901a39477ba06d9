"""`puzzlemill new hive`."""

from collections.abc import Iterator

from puzzlemill import api
from puzzlemill.api.hive import new_hives
from puzzlemill.cli.new import Made
from puzzlemill.cli.options import Options, Parser, chosen_lexicon, whole_number
from puzzlemill.hive.generate import HivePuzzle
from puzzlemill.hive.geometry import USUAL_ROWS
from puzzlemill.hive.render import puzzle_json


def add_options(parser: Parser) -> None:
    """This kind's own."""
    parser.add_argument(
        "--rows", type=_rows, default=USUAL_ROWS, metavar="N,N", help="hexes a row (default: 4,3,4,3,4,3,4)"
    )


def _rows(text: str) -> list[int]:
    return [whole_number(count) for count in text.replace(",", " ").split()]


def make(options: Options) -> Made:
    """The hives that the options ask for."""
    lexicon = chosen_lexicon(options)
    puzzles = new_hives(
        rows=options.rows, count=options.count, seed=options.seed, lexicon=lexicon, timeout=options.timeout
    )
    return Made(
        [(puzzle_json(each), _lines(each, options)) for each in puzzles],
        lambda found: f"the familiar six-letter words of {lexicon.title} made {found} of this shape",
        lambda: api.draw_sheet(puzzles),
    )


def _lines(puzzle: HivePuzzle, options: Options) -> Iterator[str]:
    """A hive file and no more, so that it can be saved and then solved."""
    yield from puzzle.puzzle.splitlines()
    yield from [""] * (options.count > 1)
