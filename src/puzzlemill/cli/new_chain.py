"""`puzzlemill new chain`."""

from typing import Any

from puzzlemill import api
from puzzlemill.api.chain import new_chains, read_pairs
from puzzlemill.chain.render import puzzle_lines
from puzzlemill.cli.new import Made
from puzzlemill.cli.options import Options, Parser, chosen_lexicon, whole_number


def add_options(parser: Parser) -> None:
    """This kind's own."""
    parser.add_argument("--length", type=whole_number, default=7, metavar="N", help="words, with the ends (default: 7)")
    parser.add_argument("--start", metavar="WORD", help="the first word (default: any)")
    parser.add_argument("--pairs", metavar="FILE", help="use this pair file alone")


def make(options: Options) -> Made:
    """The chains that the options ask for."""
    given: dict[str, Any] = {name: getattr(options, name) for name in ("length", "start", "count", "seed", "timeout")}
    given |= {"lexicon": chosen_lexicon(options)} if options.pairs is None else {"pairs": read_pairs(options.pairs)}
    puzzles = new_chains(**given)
    start = f' from "{options.start.lower()}"' if options.start else ""
    return Made(
        [(puzzle._asdict(), puzzle_lines(puzzle)) for puzzle in puzzles],
        lambda found: f"well-known pairs make {found} of {options.length} words{start}",
        lambda: api.draw_sheet(puzzles),
    )
