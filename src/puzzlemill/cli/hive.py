"""`puzzlemill hive`."""

from collections.abc import Sequence

from puzzlemill.api.hive import draw_hive, hint_hive, read_hive, solve_hive
from puzzlemill.cli.options import Options, Parser, chosen_limit
from puzzlemill.cli.output import print_json, print_lines
from puzzlemill.cli.terminal import in_colour
from puzzlemill.errors import InputError
from puzzlemill.hive import render
from puzzlemill.hive.solve import Hex
from puzzlemill.limits import HIVE_SECONDS
from puzzlemill.text.files import file_name


def run(arguments: list[str], checkout: str | None) -> int:
    """Solves a hive, or gives a hint."""
    about = "Solves a Bikupan. FILE has the bank's words, and lines like `given: 14 GENERA bottom-left ccw`."
    parser = Parser("hive", ["FILE"], about)
    add = parser.add_argument
    add(
        "--given", action="append", default=[], metavar="N:WORD[:SLOT:cw|ccw]", help="another word in place; repeatable"
    )
    add("--hint", action="store_true", help="reveal only the next forced word, and why")
    add("--steps", action="store_true", help="show the hive after each placement")
    add("--svg", metavar="FILE", help="draw it with real hexagons too")
    options = parser.parse(arguments, checkout)
    if len(options.operands) != 1:
        parser.error("name one hive file, as in: hive examples/hive.txt")
    if options.hint and options.steps:
        parser.error("--hint reveals one word and --steps all of them, so give only one")
    options.timeout = HIVE_SECONDS if options.timeout is None else options.timeout
    puzzle = read_hive(options.operands[0])
    try:
        return (_hint if options.hint else _solve)(puzzle, options)
    except InputError as error:
        is_of_file = str(error).startswith(("line", "the bank"))
        raise InputError(f"{file_name(options.operands[0])}: {error}" if is_of_file else str(error)) from None


def _solve(puzzle: str, options: Options) -> int:
    limit = chosen_limit(options, 10)
    result = solve_hive(puzzle, given=options.given, limit=limit, steps=options.steps, timeout=options.timeout)
    if not _drawn(result.solutions[0] if result.solutions else result.partial, result.rows, options):
        if options.json:
            print_json(render.result_json(result))
        else:
            print_lines(render.result_lines(result, in_colour()))
    return 1 if result.reason else 0


def _hint(puzzle: str, options: Options) -> int:
    hint = hint_hive(puzzle, given=options.given, timeout=options.timeout)
    if not _drawn([*hint.given, *filter(None, [hint.hex])], hint.rows, options):
        if options.json:
            print_json(render.hint_json(hint))
        else:
            print_lines(render.hint_lines(hint, in_colour()))
    return 0 if hint.hex else 1


def _drawn(hexes: Sequence[Hex], rows: Sequence[int], options: Options) -> bool:
    """Writes any picture that was asked for, and returns whether that took standard output."""
    if options.svg is not None:
        from puzzlemill.store.atomic import write_output

        write_output(options.svg, draw_hive(hexes, rows=rows).encode())
    return bool(options.svg == "-")
