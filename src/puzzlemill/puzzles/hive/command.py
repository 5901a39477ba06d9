"""`puzzlemill hive`."""

from collections.abc import Sequence

from puzzlemill.errors import InputError
from puzzlemill.front.output import print_answer
from puzzlemill.front.parser import Options, Parser, keywords
from puzzlemill.front.terminal import in_colour
from puzzlemill.puzzles.hive import render
from puzzlemill.puzzles.hive.api import draw_hive, hint_hive, read_hive, solve_hive
from puzzlemill.puzzles.hive.solve import Hex
from puzzlemill.text.files import file_name


def run(arguments: list[str], checkout: str | None) -> int:
    """Solves a hive, or gives a hint."""
    about = "Solves a Bikupan. FILE has the bank's words, and lines like `given: 14 GENERA bottom-left ccw`."
    parser = Parser("hive", ["FILE"], about, solve_hive)
    parser.add_argument("--hint", action="store_true", help="reveal only the next forced word, and why")
    parser.add_argument("--svg", metavar="FILE", help="draw it with real hexagons too")
    options = parser.parse(arguments, checkout)
    if len(options.operands) != 1:
        parser.error("name one hive file, as in: hive examples/hive.txt")
    if options.hint and options.steps:
        parser.error("--hint reveals one word and --steps all of them, so give only one")
    puzzle = read_hive(options.operands[0])
    try:
        return (_hint if options.hint else _solve)(puzzle, options)
    except InputError as error:
        raise error.replace(file=file_name(options.operands[0])) if error.option == "puzzle" else error from None


def _solve(puzzle: str, options: Options) -> int:
    result = solve_hive(puzzle, **keywords(options, solve_hive))
    if not _drawn(result.solutions[0] if result.solutions else result.partial, result.rows, options):
        print_answer(options.json, render.result_json(result), render.result_lines(result, in_colour()))
    return 1 if result.reason else 0


def _hint(puzzle: str, options: Options) -> int:
    hint = hint_hive(puzzle, **keywords(options, hint_hive))
    if not _drawn([*hint.given, *filter(None, [hint.hex])], hint.rows, options):
        print_answer(options.json, render.hint_json(hint), render.hint_lines(hint, in_colour()))
    return 0 if hint.hex else 1


def _drawn(hexes: Sequence[Hex], rows: Sequence[int], options: Options) -> bool:
    """Writes any picture that was asked for, and returns whether that took standard output."""
    if options.svg is not None:
        from puzzlemill.store.atomic import write_output

        write_output(options.svg, draw_hive(hexes, rows=rows).encode())
    return bool(options.svg == "-")
