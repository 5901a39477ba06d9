"""`puzzlemill boxed`."""

from puzzlemill.front.output import print_answer
from puzzlemill.front.parser import Parser, keywords
from puzzlemill.puzzles.boxed.api import check_boxed, hint_boxed, solve_boxed
from puzzlemill.puzzles.boxed.render import as_json, check_line, hint_line, result_lines


def run(arguments: list[str], checkout: str | None) -> int:
    """Solves a box, judges a player's words, or gives the next one."""
    forms = ["SIDES", "SIDES --check W,W", "SIDES --hint [--found W,W]"]
    about = "Finds the fewest words that use every letter of a box, the most familiar first."
    parser = Parser("boxed", forms, about, solve_boxed, hint_boxed, also=["frequencies"])
    parser.add_argument("--hint", action="store_true", help="reveal only the next word")
    parser.add_argument("--check", metavar="W,W", action="append", help="judge these words")
    options = parser.parse(arguments, checkout)
    if not options.operands:
        parser.error("give the sides, as in: boxed rme/wcl/tgk/api")
    if options.check and options.hint:
        parser.error("give either --check or --hint, not both")
    if options.found and not options.hint:
        parser.error("--found is for --hint, which is missing")
    if options.check:
        check = check_boxed(options.operands, options.check, **keywords(options, check_boxed))
        print_answer(options.json, as_json(check), [check_line(check)])
        return 0 if check.valid else 1
    if options.hint:
        hint = hint_boxed(options.operands, **keywords(options, hint_boxed))
        print_answer(options.json, as_json(hint), [hint_line(hint)])
        return 1 if hint.length is None else 0
    result = solve_boxed(options.operands, **keywords(options, solve_boxed))
    print_answer(options.json, as_json(result), result_lines(result))
    return 1 if result.length is None else 0
