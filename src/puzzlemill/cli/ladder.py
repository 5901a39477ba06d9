"""`puzzlemill ladder`."""

import os
from collections.abc import Iterator
from itertools import islice
from typing import Any

from puzzlemill.api.arguments import items
from puzzlemill.api.ladder import check_ladder, iter_ladders, solve_ladder
from puzzlemill.api.lexicons import Lexicon
from puzzlemill.cli.options import Options, Parser, chosen_lexicon, chosen_limit, whole_number
from puzzlemill.cli.output import answer_batch, print_json, print_lines, stream_json
from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.ladder import render
from puzzlemill.ladder.index import MOVES
from puzzlemill.ladder.moves import parse_moves
from puzzlemill.ladder.solve import Ladder, LadderResult
from puzzlemill.text.objects import Json, present

MOVES_HELP = f"any of {','.join(MOVES)} (default: change)"
_HEADERS = (("start", "end"), ("from", "to"), ("source", "target"))


def run(arguments: list[str], checkout: str | None) -> int:
    """Solves one ladder or a batch, or checks the player's own."""
    forms = ["START END", "--check WORD WORD ...", "--batch FILE"]
    parser = Parser("ladder", forms, "Finds the shortest word ladders, the one with the most familiar words first.")
    parser.add_argument("--moves", default="change", metavar="M,M", help=MOVES_HELP)
    parser.add_argument("--avoid", action="extend", type=items, default=[], metavar="W,W", help="words not to use")
    parser.add_argument(
        "--min-length", type=whole_number, default=1, metavar="N", help="use no shorter word on the way"
    )
    parser.add_argument("--output", metavar="DIR", help="write the first ladder to DIR/result.txt")
    parser.add_argument("--check", action="store_true", help="judge the ladder given")
    parser.add_argument("--batch", metavar="FILE", help="solve many: two words a line")
    options = parser.parse(arguments, checkout)
    options.moves = parse_moves(items(options.moves))
    if sum((options.check, options.batch is not None, options.output is not None)) > 1:
        parser.error("give only one of --check, --batch and --output")
    if options.check:
        return _check(options)
    if options.batch is not None:
        if options.operands:
            parser.error("--batch takes its words from the file alone")
        return _batch(options)
    if len(options.operands) != 2:
        parser.error("give two words, as in: ladder cold warm")
    return _single(options)


def _rules(options: Options) -> dict[str, Any]:
    return {"moves": options.moves, "avoid": options.avoid, "min_length": options.min_length}


class _Answer:
    """One question's result, and its ladders as a stream that ends at the limit or when time is up."""

    def __init__(self, start: str, end: str, lexicon: Lexicon, options: Options) -> None:
        self._deadline = Deadline(options.timeout)
        rules = {"tier": options.tier or "standard", **_rules(options)}
        self.result: LadderResult = solve_ladder(start, end, lexicon=lexicon, **rules)
        limit = chosen_limit(options, 1)
        more = iter_ladders(start, end, lexicon=lexicon, **rules) if limit != 1 else self.result.ladders
        self._ladders = islice(more, limit)
        self.complete = True

    def ladders(self) -> Iterator[Ladder]:
        for listed, ladder in enumerate(self._ladders):
            if listed and self._deadline.has_passed():
                self.complete = False
                return
            yield ladder

    def print_json(self) -> None:
        result = self.result

        ladders: Iterator[Json] = ({"words": ladder} for ladder in self.ladders())
        stream_json(
            {"steps": result.steps, "count": result.total},
            "ladders",
            ladders,
            lambda: render.json_tail(result, self.complete),
        )


def _single(options: Options) -> int:
    start, end = options.operands
    answer = _Answer(start, end, chosen_lexicon(options), options)
    if options.output is not None and answer.result.ladders:
        from puzzlemill.store.atomic import write_output

        write_output(os.path.join(options.output, "result.txt"), ",".join(answer.result.ladders[0]).encode())
    if options.json:
        answer.print_json()
    else:
        print_lines(render.result_lines(answer.result, answer.ladders()))
        if not answer.complete:
            print("Time ran out before all were listed.")
    return 1 if answer.result.reason else 0


def _batch(options: Options) -> int:
    from puzzlemill.text.files import read_file
    from puzzlemill.text.questions import read_questions

    if options.batch == "-" and "-" in (options.words, options.frequencies):
        raise InputError("the batch and the word list cannot both come from standard input")
    lexicon = chosen_lexicon(options)
    lexicon.locate("ladder")  # A list that cannot be read is the fault of no one line.
    file = read_file(options.batch)

    def answer_row(cells: list[str]) -> None:
        if len(cells) < 2 or not all(cell.isdecimal() for cell in cells[2:]):
            raise InputError(f'"{" ".join(cells)}" is not two words')
        answer = _Answer(cells[0], cells[1], lexicon, options)
        if options.json:
            answer.print_json()
        else:
            print_lines(render.batch_lines(cells[0].lower(), cells[1].lower(), answer.result, answer.ladders()))

    return answer_batch(file.name, read_questions(file, _HEADERS), answer_row, options.json)


def _check(options: Options) -> int:
    words = [word for operand in options.operands for word in operand.replace("->", " ").replace(",", " ").split()]
    check = check_ladder(words, lexicon=chosen_lexicon(options), **_rules(options))
    if options.json:
        fault = present(illegal_step=check.illegal_step, reason=check.reason)
        print_json({"valid": check.valid, "steps": check.steps, "shortest": check.shortest, **fault})
    else:
        print_lines(render.check_lines(check))
    return 0 if check.valid else 1
