"""`puzzlemill swap`."""

from puzzlemill.front.output import print_answer
from puzzlemill.front.parser import Parser
from puzzlemill.puzzles import kind_named
from puzzlemill.workspace.collections import swap_puzzle


def run(arguments: list[str], checkout: str | None) -> int:
    """Replaces one puzzle of a collection, and shows the new one."""
    about = (
        "Replaces a day's puzzle with another, or with your own. WORDS are a Wordle's answer, a ladder's ends, a whole "
        "chain, a search's words, a grid's board, a bee's letters, a box's sides, or a hive's file."
    )
    parser = Parser("swap", ["COLLECTION DATE KIND [WORDS...]"], about, also=["workspace"])
    parser.add_argument("--unscreened", action="store_true", help="allow offensive and sensitive words in your own")
    options = parser.parse(arguments, checkout)
    if len(options.operands) < 3:
        parser.error("name the collection, the day and the kind, as in: swap daily 2027-01-05 ladder")
    collection, day, name, *words = options.operands
    puzzle = swap_puzzle(collection, day, name, words, unscreened=options.unscreened, workspace=options.workspace)
    kind = kind_named(name)
    print_answer(options.json, {"date": day, **kind.to_json(puzzle)}, kind.lines(puzzle))
    return 0
