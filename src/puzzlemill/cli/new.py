"""`puzzlemill new`."""

import sys
from functools import cache
from typing import Any

from puzzlemill.cli.printing import FLAGS, add_pdf_flags, design_of, write_pdf
from puzzlemill.errors import InputError
from puzzlemill.front.output import print_json, print_lines, progress_line
from puzzlemill.front.parser import Options, Parser, chosen_lexicon
from puzzlemill.kinds.contract import Kind, P, S, checked_date
from puzzlemill.kinds.making import Batch, make
from puzzlemill.kinds.printing import Dated, sheet
from puzzlemill.kinds.typed import each_file, typed_settings
from puzzlemill.lexicon.opening import letters_for
from puzzlemill.pages.brand import Brand
from puzzlemill.pages.texts import Texts
from puzzlemill.puzzles import KINDS, SUMMARIES, kind_named
from puzzlemill.store.output import HTML, PDF, check_output, write_output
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
    parser.add_argument("--pdf", metavar="FILE", help="write a PDF, as `puzzlemill print` would")
    add_pdf_flags(parser)
    if not (is_dated := hasattr(kind.settings, "date")):
        parser.add_argument("--date", metavar="YYYY-MM-DD", help="the date on each page")
    options = parser.parse(arguments, checkout)
    if options.operands[:1] != [name] or (options.operands[1:] and not vars(options).get(kind.each_file)):
        parser.error(f"name one kind of puzzle to make: new {name}")
    if [options.html, options.pdf, "-" * options.json].count("-") > 1:
        parser.error("only one of the sheet, the PDF and the JSON can go to standard output")
    if options.pdf is None and any(getattr(options, flag) for flag in FLAGS if flag != "title"):
        parser.error("--page, --large-print, --book, --font and --answers are for --pdf, which is missing")
    outputs = [(path, content) for path, content in ((options.html, HTML), (options.pdf, PDF)) if path is not None]
    if not outputs and (options.title or (options.date and not is_dated)):
        parser.error("--title and --date are for --pdf or the sheet of --html, which is missing")
    design = None if options.pdf is None else design_of(options)
    for path, content in outputs:
        check_output(path, content)
    day, batch = options.date and checked_date(options.date).isoformat(), Batch[Any]([], True, None)
    with progress_line() as progress:
        lexicon = cache(lambda: chosen_lexicon(options))
        for typed in each_file(kind, vars(options) | {"progress": progress}, options.operands[1:]):
            made = make(kind, settings := typed_settings(kind, typed, lexicon))
            batch = Batch(batch.puzzles + made.puzzles, batch.complete and made.complete, batch.reason or made.reason)
    if outputs and batch.puzzles:
        texts = Texts(letters_for(settings.lexicon or None, options.language).language, options.workspace)
        puzzles = [Dated(kind, puzzle, day) for puzzle in batch.puzzles]
        if design:
            write_pdf(options.pdf, puzzles, *design, texts, Brand())
        if options.html is not None:
            write_output(options.html, sheet(puzzles, texts, options.title or "").encode(), HTML)
    return _show(kind, batch, options, [path for path, _ in outputs])


def _show(kind: Kind[S, P], batch: Batch[P], options: Options, outputs: list[str]) -> int:
    for puzzle in batch.puzzles:
        if options.json:
            print_json(kind.to_json(puzzle))
        elif not outputs:
            print_lines([*kind.lines(puzzle), *[""] * (kind.is_spaced and len(batch.puzzles) > 1)])
    if batch.puzzles and not options.json and outputs and "-" not in outputs:
        last = ", with the solutions last" * (options.answers in (None, "last"))
        print(f"Wrote {counted(len(batch.puzzles), 'puzzle')} to {listed(outputs)}{last}.")
    if batch.reason and options.json:
        print_json({"complete": batch.complete, "reason": batch.reason})
    elif batch.reason:
        print(sentence(batch.reason), file=sys.stderr if "-" in outputs else sys.stdout)
    return 1 if batch.reason else 0
