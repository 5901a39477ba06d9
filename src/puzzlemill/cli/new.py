"""`puzzlemill new`."""

import sys

from puzzlemill.errors import InputError
from puzzlemill.front.output import print_json, print_lines, progress_line
from puzzlemill.front.parser import Options, Parser, chosen_lexicon
from puzzlemill.kinds.contract import Kind, P, S, checked_date
from puzzlemill.kinds.making import Batch, make
from puzzlemill.kinds.printing import sheet
from puzzlemill.kinds.typed import typed_settings
from puzzlemill.lexicon.opening import letters_for
from puzzlemill.pages.texts import Texts
from puzzlemill.puzzles import KINDS, SUMMARIES, kind_named
from puzzlemill.store.output import HTML, check_output, write_output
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
    kind = kind_named(name := named[0][1])
    about = f"Makes {SUMMARIES[f'new {name}']}."
    parser = Parser(f"new {name}", [""], about, kind.settings.__init__, also=["frequencies"])
    parser.add_argument("--html", metavar="FILE", help="write a sheet to print, with the solutions last")
    parser.add_argument("--title", default="", metavar="TEXT", help="what heads each page of the sheet")
    if not (is_dated := hasattr(kind.settings, "date")):
        parser.add_argument("--date", metavar="YYYY-MM-DD", help="the date on each page of the sheet")
    options = parser.parse(arguments, checkout)
    if options.operands != [name]:
        parser.error(f"name one kind of puzzle to make: new {name}")
    if options.html == "-" and options.json:
        parser.error("the sheet and the JSON cannot both go to standard output")
    if options.html is not None:
        check_output(options.html, HTML)
    elif options.title or (options.date and not is_dated):
        parser.error("--title and --date are for the sheet of --html, which is missing")
    day = options.date and checked_date(options.date).isoformat()
    with progress_line() as progress:
        settings = typed_settings(kind, vars(options) | {"progress": progress}, lambda: chosen_lexicon(options))
        batch = make(kind, settings)
    if options.html is not None and batch.puzzles:
        texts = Texts(letters_for(settings.lexicon or None, options.language).language, options.workspace)
        page = sheet([(kind, puzzle) for puzzle in batch.puzzles], texts, options.title, day)
        write_output(options.html, page.encode(), HTML)
    return _show(kind, batch, options)


def _show(kind: Kind[S, P], batch: Batch[P], options: Options) -> int:
    for puzzle in batch.puzzles:
        if options.json:
            print_json(kind.to_json(puzzle))
        elif options.html is None:
            print_lines([*kind.lines(puzzle), *[""] * (kind.is_spaced and options.count > 1)])
    if batch.puzzles and not options.json and options.html not in (None, "-"):
        print(f"Wrote {counted(len(batch.puzzles), 'puzzle')} to {options.html}, with the solutions last.")
    if batch.reason and options.json:
        print_json({"complete": batch.complete, "reason": batch.reason})
    elif batch.reason:
        print(sentence(batch.reason), file=sys.stderr if options.html == "-" else sys.stdout)
    return 1 if batch.reason else 0
