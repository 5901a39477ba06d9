"""`puzzlemill new search`."""

from collections.abc import Iterator

from puzzlemill import api
from puzzlemill.api.grid import read_phrases
from puzzlemill.api.new_grid import new_searches
from puzzlemill.cli.new import Made
from puzzlemill.cli.options import Options, Parser, chosen_lexicon
from puzzlemill.grid.board import parse_board
from puzzlemill.grid.hiding import SearchPuzzle
from puzzlemill.grid.render import board_lines, place_lines, search_json


def add_options(parser: Parser) -> None:
    """This kind's own."""
    parser.add_argument("--find", required=True, metavar="FILE", help="the words and phrases to hide, one a line")
    parser.add_argument("--size", default="15x15", metavar="RxC", help="rows and columns (default: 15x15)")


def make(options: Options) -> Made:
    """The word searches that the options ask for."""
    lexicon = chosen_lexicon(options)
    given = {name: getattr(options, name) for name in ("size", "count", "seed", "timeout")}
    puzzles = new_searches(read_phrases(options.find), lexicon=lexicon, fold=bool(options.lexicon), **given)
    return Made(
        [(search_json(each), _lines(each, options)) for each in puzzles],
        lambda found: f"{found} could be made of this list at this size",
        lambda: api.draw_sheet(puzzles),
    )


def _lines(puzzle: SearchPuzzle, options: Options) -> Iterator[str]:
    yield from board_lines(parse_board(puzzle.board, plain_q=True))
    yield ""
    yield from place_lines(puzzle.solution)
    yield from [""] * (options.count > 1)
