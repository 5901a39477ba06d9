"""`puzzlemill bee`."""

from puzzlemill.front.output import print_answer
from puzzlemill.front.parser import Parser, keywords, words_or_file
from puzzlemill.puzzles.bee.api import hint_bee, solve_bee
from puzzlemill.puzzles.bee.render import as_json, hint_lines, result_lines


def run(arguments: list[str], checkout: str | None) -> int:
    """Lists a wheel's words, or counts those that are left."""
    about = "Finds the words of a letter wheel. The first letter is the centre one, which every word uses."
    parser = Parser("bee", ["LETTERS [--once]", "LETTERS --hint [--found W,W|FILE]"], about, solve_bee)
    parser.add_argument("--hint", action="store_true", help="count the words that are left, and name none")
    options = parser.parse(arguments, checkout)
    if not options.operands:
        parser.error("give the letters, the centre one first, as in: bee tachkem")
    parser.check_standard_input(options.words, options.frequencies, *options.found)
    found = [word for text in options.found for word in words_or_file(text, options.language)]
    letters, rules = " ".join(options.operands), keywords(options, solve_bee, found=found)
    if options.hint:
        hint = hint_bee(letters, **rules)
        print_answer(options.json, as_json(hint), hint_lines(hint))
        return 0 if hint.total or (hint.found and hint.found.listed) else 1
    result = solve_bee(letters, **rules)
    print_answer(options.json, as_json(result), result_lines(result))
    return 0 if result.total else 1
