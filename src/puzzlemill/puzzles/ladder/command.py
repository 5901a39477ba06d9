"""`puzzlemill ladder`."""

import os
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Any

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.front.output import answer_batch, print_answer
from puzzlemill.front.parser import Options, Parser, keywords
from puzzlemill.puzzles.ladder import render
from puzzlemill.puzzles.ladder.api import check_ladder, hint_ladder, iter_ladders, solve_ladder
from puzzlemill.puzzles.ladder.atlas import Atlas
from puzzlemill.puzzles.ladder.moves import parse_moves
from puzzlemill.puzzles.ladder.solve import Ladder
from puzzlemill.text.wording import sentence

_HEADERS = (("start", "end"), ("from", "to"), ("source", "target"))


def run(arguments: list[str], checkout: str | None) -> int:
    """Solves one ladder or a batch, or checks the player's own."""
    forms = ["START END [--hint]", "--check WORD WORD ...", "--batch FILE"]
    about = "Finds the shortest word ladders, the one with the most familiar words first."
    parser = Parser("ladder", forms, about, solve_ladder, also=["frequencies", "timeout"])
    parser.add_argument("--output", metavar="DIR", help="write the first ladder to DIR/result.txt")
    parser.add_argument("--hint", action="store_true", help="reveal only the next word")
    parser.add_argument("--check", action="store_true", help="judge the ladder given")
    parser.add_argument("--batch", metavar="FILE", help="solve many: two words a line")
    options = parser.parse(arguments, checkout)
    options.moves = parse_moves(options.moves)  # A bad move is the fault of no one line of a batch.
    if sum((options.hint, options.check, options.batch is not None, options.output is not None)) > 1:
        parser.error("give only one of --hint, --check, --batch and --output")
    if options.check:
        return _check(options)
    if options.batch is not None:
        if options.operands:
            parser.error("--batch takes its words from the file alone")
        return _batch(options)
    if len(options.operands) != 2:
        parser.error("give two words, as in: ladder cold warm")
    return _hint(options) if options.hint else _single(options)


class _Ladders:
    """One question's result, and its ladders as a stream that ends at the limit or when time is up."""

    def __init__(self, start: str, end: str, rules: dict[str, Any], deadline: Deadline) -> None:
        self._deadline, self.complete = deadline, True
        limit, rules = rules["limit"], {name: value for name, value in rules.items() if name != "limit"}
        self.result = solve_ladder(start, end, **rules)
        every = iter_ladders(start, end, **rules) if limit != 1 else self.result.ladders
        self.ladders = self._in_time(islice(every, limit))
        self.json = render.result_json(self.result, self.ladders, lambda: self.complete)

    def _in_time(self, ladders: Iterator[Ladder]) -> Iterator[Ladder]:
        for listed, ladder in enumerate(ladders):
            if listed and self._deadline.has_passed():
                self.complete = False
                return
            yield ladder


def _single(options: Options) -> int:
    deadline, (start, end) = Deadline(options.timeout), options.operands
    answer = _Ladders(start, end, keywords(options, solve_ladder), deadline)
    if options.output is not None and answer.result.ladders:
        from puzzlemill.store.output import WORDS, write_output

        write_output(os.path.join(options.output, "result.txt"), ",".join(answer.result.ladders[0]).encode(), WORDS)
    print_answer(options.json, answer.json, render.result_lines(answer.result, answer.ladders))
    if not answer.complete and not options.json:
        print("Time ran out before all were listed.")
    return 1 if answer.result.reason else 0


def _hint(options: Options) -> int:
    hint = hint_ladder(*options.operands, **keywords(options, hint_ladder))
    print_answer(options.json, render.hint_json(hint), render.hint_lines(hint))
    return 1 if hint.steps is None else 0


def _batch(options: Options) -> int:
    from puzzlemill.text.files import read_file
    from puzzlemill.text.rows import read_questions

    if options.batch == "-" and "-" in (options.words, options.frequencies):
        raise InputError("the batch and the word list cannot both come from standard input")
    deadline, rules = Deadline(options.timeout), keywords(options, solve_ladder)
    lexicon, file = rules["lexicon"], read_file(options.batch)
    rows, answered = read_questions(file, _HEADERS), 0
    # A list that cannot be read is the fault of no one line.
    Atlas(lexicon, options.moves).of_length(len(lexicon.spell("".join(rows[0].cells[:1]))) or 1)

    def answer_row(cells: list[str]) -> None:
        nonlocal answered
        answered += 1
        if len(cells) < 2 or not all(cell.isdecimal() for cell in cells[2:]):
            raise InputError(f'"{" ".join(cells)}" is not two words')
        answer = _Ladders(cells[0], cells[1], rules, deadline)
        start, end = (lexicon.show(lexicon.spell(cell)) for cell in cells[:2])
        print_answer(options.json, answer.json, render.batch_lines(start, end, answer.result, answer.ladders))
        if not answer.complete and not options.json:
            print("  Time ran out before all were listed.")

    answer_batch(
        file.name, takewhile(lambda _: not answered or not deadline.has_passed(), rows), answer_row, options.json
    )
    if answered == len(rows):
        return 0
    reason = f"time ran out before line {rows[answered].line}, with {answered:,} of {len(rows):,} answered"
    print_answer(options.json, {"complete": False, "reason": reason}, [sentence(reason)])
    return 1


def _check(options: Options) -> int:
    from puzzlemill.puzzles.ladder.check import judge

    words = [word for operand in options.operands for word in operand.replace("->", " ").replace(",", " ").split()]
    verdict = judge(words, **keywords(options, check_ladder))
    print_answer(options.json, render.check_json(verdict), render.check_lines(verdict.check))
    return 1 if verdict.fault else 0
