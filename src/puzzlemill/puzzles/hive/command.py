"""`puzzlemill hive`."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from puzzlemill.errors import InputError, NotBuiltError
from puzzlemill.front.output import in_colour, print_answer
from puzzlemill.front.parser import Options, Parser, chosen_lexicon, keywords
from puzzlemill.puzzles.hive import render
from puzzlemill.puzzles.hive.answer import Question, Solutions, built_lexicons
from puzzlemill.puzzles.hive.api import draw_hive, read_hive, solve_hive
from puzzlemill.puzzles.hive.solve import Hex
from puzzlemill.text.files import file_name

if TYPE_CHECKING:
    from puzzlemill.lexicon.opening import Lexicon


def run(arguments: list[str], checkout: str | None) -> int:
    """Solves a hive, or gives a hint."""
    about = "Solves a Bikupan. FILE has the bank's words, and lines like `given: 14 GENERA bottom-left ccw`. "
    about += "A lexicon only helps to find a mistyped word: unless you name one, whichever knows the bank."
    parser = Parser("hive", ["FILE"], about, solve_hive)
    parser.add_argument("--hint", action="store_true", help="reveal only the next forced word, and why")
    parser.add_argument("--svg", metavar="FILE", help="draw it with real hexagons too")
    options = parser.parse(arguments, checkout)
    if len(options.operands) != 1:
        parser.error("name one hive file, as in: hive examples/hive.txt")
    if options.hint and options.steps:
        parser.error("--hint reveals one word and --steps all of them, so give only one")
    parser.check_standard_input(options.operands[0], options.words)
    asked = keywords(options, solve_hive, lexicon=_lexicons(options))
    limit, with_steps = asked.pop("limit"), asked.pop("steps")
    try:
        question = Question(read_hive(options.operands[0]), **asked)
    except InputError as error:
        raise error.replace(file=file_name(options.operands[0])) if error.option == "puzzle" else error from None
    return _hint(question, options) if options.hint else _solve(Solutions(question, limit, with_steps), options)


def _lexicons(options: Options) -> "Lexicon | Iterable[Lexicon]":
    if options.lexicon is None and options.words is None:
        return built_lexicons(options.workspace)
    with suppress(NotBuiltError):
        return chosen_lexicon(options)
    return ()


def _solve(answer: Solutions, options: Options) -> int:
    first = answer.first
    if not _drawn(
        first.solutions[0] if first.solutions else first.partial, first.rows, answer.letters.language, options
    ):
        json = render.result_json(first, answer.solutions(), answer.counted)
        print_answer(options.json, json, render.answer_lines(answer, in_colour()))
    return 1 if first.reason else 0


def _hint(question: Question, options: Options) -> int:
    from puzzlemill.puzzles.hive.explain import hint

    found, letters = hint(question), question.letters
    if not _drawn([*found.given, *filter(None, [found.hex])], found.rows, letters.language, options):
        flag = "--placed" if options.placed else "--given"
        print_answer(options.json, render.hint_json(found), render.hint_lines(found, flag, letters, in_colour()))
    return 0 if found.hex else 1


def _drawn(hexes: Sequence[Hex], rows: Sequence[int], language: str, options: Options) -> bool:
    """Writes any picture that was asked for, and returns whether that took standard output."""
    if options.svg is not None:
        from puzzlemill.store.output import SVG, write_output

        write_output(options.svg, draw_hive(hexes, rows=rows, language=language).encode(), SVG)
    return bool(options.svg == "-")
