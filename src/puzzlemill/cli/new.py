"""`puzzlemill new`."""

import sys
from argparse import ArgumentTypeError

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.front.new import Made, parser_for, read_files
from puzzlemill.front.output import print_json, print_lines
from puzzlemill.front.parser import Options
from puzzlemill.lexicon.opening import Lexicon, letters_for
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
    module = command_module(f"new {kind}")
    parser = parser_for(kind, module, f"Makes {SUMMARIES[f'new {kind}']}.")
    parser.add_argument("--html", metavar="FILE", help="write a sheet to print, with the solutions last")
    parser.add_argument("--title", default="", metavar="TEXT", help="what heads each page of the sheet")
    parser.add_argument("--date", type=_day, metavar="YYYY-MM-DD", help="the date on each page of the sheet")
    options = parser.parse(arguments, checkout)
    if options.operands != [kind]:
        parser.error(f"name one kind of puzzle to make: new {kind}")
    if options.html == "-" and options.json:
        parser.error("the sheet and the JSON cannot both go to standard output")
    if options.html is not None:
        check_output(options.html)
    elif options.title or options.date:
        parser.error("--title and --date are for the sheet of --html, which is missing")
    read_files(options, module)
    deadline = Deadline(options.timeout)
    made: Made = module.make(options)
    is_complete = not deadline.has_passed()
    lexicon = made.keywords["lexicon"] if isinstance(made.keywords.get("lexicon"), Lexicon) else None
    if made.puzzles and lexicon:
        lexicon.warn_if_unscreened()
    if options.html is not None and made.puzzles:
        _write_sheet(made, kind, options, letters_for(lexicon, options.language).language)
    return _show(made, kind, options, is_complete)


def _day(text: str) -> str:
    from datetime import date

    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise ArgumentTypeError(f'"{text}" is not a date like 2027-01-31') from None


def _write_sheet(made: Made, kind: str, options: Options, language: str) -> None:
    from puzzlemill.collection.pages import sheet, wording_of

    records = [{**made.as_json(puzzle), "kind": kind, "date": options.date} for puzzle in made.puzzles]
    write_output(options.html, sheet(records, wording_of(language, options.workspace), options.title).encode())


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
