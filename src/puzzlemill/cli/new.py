"""`puzzlemill new`."""

from puzzlemill.api.ladder import new_ladders
from puzzlemill.cli.ladder import MOVES_HELP
from puzzlemill.cli.options import Parser, chosen_lexicon, whole_number
from puzzlemill.cli.output import print_json, print_lines
from puzzlemill.deadline import Deadline
from puzzlemill.ladder.render import puzzle_lines
from puzzlemill.text.wording import counted, sentence


def run(arguments: list[str], checkout: str | None) -> int:
    """Makes puzzles."""
    parser = Parser("new", ["ladder"], "Makes puzzles in familiar words, with a par that no rare word can beat.")
    parser.add_argument("--length", type=whole_number, default=4, metavar="N", help="letters a word (default: 4)")
    parser.add_argument("--steps", type=whole_number, default=5, metavar="N", help="the par (default: 5)")
    parser.add_argument("--moves", default="change", metavar="M,M", help=MOVES_HELP)
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed and build give the same puzzles")
    parser.add_argument("--count", type=whole_number, default=1, metavar="N", help="how many, all different")
    options = parser.parse(arguments, checkout)
    if options.operands != ["ladder"]:
        parser.error("name the kind of puzzle to make: new ladder")
    deadline = Deadline(options.timeout)
    puzzles = new_ladders(
        length=options.length,
        steps=options.steps,
        count=options.count,
        seed=options.seed,
        lexicon=chosen_lexicon(options),
        moves=options.moves,
        timeout=options.timeout,
    )
    for puzzle in puzzles:
        if options.json:
            print_json({**puzzle._asdict(), "steps": options.steps})
        else:
            print_lines(puzzle_lines(puzzle))
    if len(puzzles) == options.count:
        return 0
    found = f"only {counted(len(puzzles), 'ladder')}" if puzzles else "no ladder"
    kind = f"{counted(options.steps, 'step')} and {counted(options.length, 'letter')}"
    reason = f"familiar words make {found} of {kind} that no rarer word shortens"
    complete = not deadline.has_passed()
    if not complete:
        reason = f"time ran out with {found} made"
    if options.json:
        print_json({"complete": complete, "reason": reason})
    else:
        print(sentence(reason))
    return 1
