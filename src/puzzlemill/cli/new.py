"""`puzzlemill new`."""

import sys
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import NamedTuple

from puzzlemill.cli.options import Options, Parser, whole_number
from puzzlemill.cli.output import print_json, print_lines
from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.store.atomic import check_output, write_output
from puzzlemill.text.objects import Json
from puzzlemill.text.wording import counted, listed, sentence

KINDS = {
    "ladder": "a word ladder in familiar words, with a par that no rare word can beat",
    "chain": "a Chain Reaction of well-known phrases, with the fewest letters that leave one solution",
    "hive": "a Bikupan of familiar words with exactly one solution, as a hive file",
    "grid": "a Boggle board: rolled, or the best that can be found",
    "search": "a word search that hides your list",
}


class Made(NamedTuple):
    """What the `make` of a module `new_<kind>` returns. The module's `add_options` adds that kind's own options."""

    puzzles: list[tuple[Json, Iterable[str]]]  # Each as JSON, and as lines.
    why_no_more: Callable[[str], str]  # The reason, given a phrase like "only 2 ladders".
    sheet: Callable[[], str]  # The puzzles as HTML.


def run(arguments: list[str], checkout: str | None) -> int:
    """Makes puzzles."""
    # A kind's name after an option may be that option's value.
    named = sorted(
        (before.startswith("-") and "=" not in before, word)
        for before, word in zip(["", *arguments], arguments, strict=False)
        if word in KINDS
    )
    if not named:
        if not {"-h", "--help"} & set(arguments):
            raise InputError(f"name the kind of puzzle to make: new {listed(list(KINDS), 'or')}")
        print("usage: puzzlemill new KIND [options]\n")
        print_lines(f"  {kind:8}{summary}" for kind, summary in KINDS.items())
        print("\n`puzzlemill new KIND --help` gives a kind's options.")
        return 0
    kind = named[0][1]
    module = import_module(f"puzzlemill.cli.new_{kind}")
    parser = Parser(f"new {kind}", [""], f"Makes {KINDS[kind]}.")
    module.add_options(parser)
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed and build give the same puzzles")
    parser.add_argument("--count", type=whole_number, default=1, metavar="N", help="how many, all different")
    parser.add_argument("--html", metavar="FILE", help="write a sheet to print, with the solutions last")
    options = parser.parse(arguments, checkout)
    if options.operands != [kind]:
        parser.error(f"name one kind of puzzle to make: new {kind}")
    if options.html == "-" and options.json:
        parser.error("the sheet and the JSON cannot both go to standard output")
    if options.html is not None:
        check_output(options.html)
    deadline = Deadline(options.timeout)
    made = module.make(options)
    is_complete = not deadline.has_passed()
    if options.html is not None and made.puzzles:
        write_output(options.html, made.sheet().encode())
    return _show(made, kind, options, is_complete)


def _show(made: Made, kind: str, options: Options, is_complete: bool) -> int:
    for json, lines in made.puzzles:
        if options.json:
            print_json(json)
        elif options.html is None:
            print_lines(lines)
    if made.puzzles and not options.json and options.html not in (None, "-"):
        print(f"Wrote {counted(len(made.puzzles), 'puzzle')} to {options.html}, with the solutions last.")
    if len(made.puzzles) == options.count:
        return 0
    noun = "puzzle" if kind == "search" else kind
    found = f"only {counted(len(made.puzzles), noun)}" if made.puzzles else f"no {noun}"
    reason = made.why_no_more(found) if is_complete else f"time ran out with {found} made"
    if options.json:
        print_json({"complete": is_complete, "reason": reason})
    else:
        print(sentence(reason), file=sys.stderr if options.html == "-" else sys.stdout)
    return 1
