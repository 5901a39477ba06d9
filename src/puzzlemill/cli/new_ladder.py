"""`puzzlemill new ladder`."""

from puzzlemill import api
from puzzlemill.api.ladder import new_ladders
from puzzlemill.cli.ladder import MOVES_HELP
from puzzlemill.cli.new import Made
from puzzlemill.cli.options import Options, Parser, chosen_lexicon, whole_number
from puzzlemill.ladder.render import puzzle_json, puzzle_lines
from puzzlemill.text.wording import counted


def add_options(parser: Parser) -> None:
    """This kind's own."""
    parser.add_argument("--length", type=whole_number, default=4, metavar="N", help="letters a word (default: 4)")
    parser.add_argument("--steps", type=whole_number, default=5, metavar="N", help="the par (default: 5)")
    parser.add_argument("--moves", default="change", metavar="M,M", help=MOVES_HELP)


def make(options: Options) -> Made:
    """The ladders that the options ask for."""
    puzzles = new_ladders(
        length=options.length,
        steps=options.steps,
        count=options.count,
        seed=options.seed,
        lexicon=chosen_lexicon(options),
        moves=options.moves,
        timeout=options.timeout,
    )
    kind = f"{counted(options.steps, 'step')} and {counted(options.length, 'letter')}"
    return Made(
        [(puzzle_json(puzzle), puzzle_lines(puzzle)) for puzzle in puzzles],
        lambda found: f"familiar words make {found} of {kind} that no rarer word shortens",
        lambda: api.draw_sheet(puzzles, moves=options.moves),
    )
