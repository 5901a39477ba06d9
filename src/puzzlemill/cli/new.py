"""`puzzlemill new`."""

import sys

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.front.arguments import defaults_of
from puzzlemill.front.new import Made, earlier_puzzles
from puzzlemill.front.output import print_json, print_lines
from puzzlemill.front.parser import Options, Parser, words_or_file
from puzzlemill.puzzles import KINDS, SUMMARIES, command_module
from puzzlemill.store.atomic import check_output, write_output
from puzzlemill.text.wording import counted, listed, sentence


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
            raise InputError("name the kind of puzzle to make", remedy=f"new {listed(KINDS, 'or')}")
        print("usage: puzzlemill new KIND [options]\n")
        print_lines(f"  {kind:8}{SUMMARIES[f'new {kind}']}" for kind in KINDS)
        print("\n`puzzlemill new KIND --help` gives a kind's options.")
        return 0
    kind = named[0][1]
    module, about = command_module(f"new {kind}"), f"Makes {SUMMARIES[f'new {kind}']}."
    parser = Parser(f"new {kind}", [""], about, module.GENERATOR, also=getattr(module, "ALSO", ()))
    parser.add_argument("--html", metavar="FILE", help="write a sheet to print, with the solutions last")
    options = parser.parse(arguments, checkout)
    if options.operands != [kind]:
        parser.error(f"name one kind of puzzle to make: new {kind}")
    if options.html == "-" and options.json:
        parser.error("the sheet and the JSON cannot both go to standard output")
    if options.html is not None:
        check_output(options.html)
    if getattr(options, "avoid", None):
        options.avoid = [word for value in options.avoid for word in words_or_file(value)]
    if getattr(options, "after", None):
        options.after = earlier_puzzles(options.after, module.VARIETY)
    deadline = Deadline(options.timeout)
    made: Made = module.make(options)
    is_complete = not deadline.has_passed()
    if options.html is not None and made.puzzles:
        from puzzlemill.api.sheet import draw_sheet

        rules = {name: made.keywords[name] for name in defaults_of(draw_sheet) if name in made.keywords}
        write_output(options.html, draw_sheet(made.puzzles, **rules).encode())
    return _show(made, kind, options, is_complete)


def _show(made: Made, kind: str, options: Options, is_complete: bool) -> int:
    for puzzle in made.puzzles:
        if options.json:
            print_json(made.as_json(puzzle))
        elif options.html is None:
            print_lines([*made.as_lines(puzzle), *[""] * (made.is_spaced and options.count > 1)])
    if made.puzzles and not options.json and options.html not in (None, "-"):
        print(f"Wrote {counted(len(made.puzzles), 'puzzle')} to {options.html}, with the solutions last.")
    if len(made.puzzles) == options.count:
        return 0
    noun = made.noun or kind
    found = f"only {counted(len(made.puzzles), noun)}" if made.puzzles else f"no {noun}"
    reason = made.why_no_more(found) if is_complete else f"time ran out with {found} made"
    if options.json:
        print_json({"complete": is_complete, "reason": reason})
    else:
        print(sentence(reason), file=sys.stderr if options.html == "-" else sys.stdout)
    return 1
