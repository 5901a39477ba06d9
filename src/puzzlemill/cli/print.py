"""`puzzlemill print`."""

import os
from collections import Counter
from collections.abc import Sequence

from puzzlemill.cli.printing import add_pdf_flags, design_of, write_pdf
from puzzlemill.collection.reading import read_puzzles
from puzzlemill.collection.recipe import RECORD
from puzzlemill.errors import InputError
from puzzlemill.front.parser import Options, Parser
from puzzlemill.kinds.contract import checked_date
from puzzlemill.kinds.printing import Dated, entry_of
from puzzlemill.lexicon.opening import open_lexicon
from puzzlemill.pages.brand import Brand, read_brand
from puzzlemill.pages.texts import Texts
from puzzlemill.store.output import PDF, SVG, check_output, write_output
from puzzlemill.text.files import read_file, read_own_file
from puzzlemill.text.letters import letters_of
from puzzlemill.text.wording import counted


def run(arguments: list[str], checkout: str | None) -> int:
    """Prints puzzles as a PDF, or as pictures."""
    forms = ["FILE... --output book.pdf", "--collection NAME --output may.pdf", "FILE... --output FOLDER --svg"]
    about = "Prints the JSON lines of `new --json` or of a record. - is standard input."
    parser = Parser("print", forms, about, also=["lexicon", "language", "workspace"])
    parser.add_argument("--output", metavar="FILE", required=True, help="the PDF, or with --svg a folder")
    parser.add_argument("--svg", action="store_true", help="write each puzzle and each answer as a picture")
    parser.add_argument("--collection", metavar="NAME", help="print this one, with its names and logo")
    parser.add_argument("--from", dest="first", metavar="DATE", help="no earlier day")
    parser.add_argument("--to", dest="last", metavar="DATE", help="no later day")
    add_pdf_flags(parser)
    options = parser.parse(arguments, checkout)
    if bool(options.operands) == bool(options.collection):
        parser.error("give either files of puzzles or --collection")
    if options.svg and (options.page or options.book or options.large_print or options.font):
        parser.error("--page, --book, --large-print and --font are for a PDF, and not for --svg")
    parser.check_standard_input(*options.operands)
    puzzles, title, brand = _read(options)
    if options.first or options.last:
        first, last = (
            checked_date(day).isoformat() for day in (options.first or "0001-01-01", options.last or "9999-12-31")
        )
        if not (puzzles := [each for each in puzzles if first <= (each.day or "") <= last]):
            raise InputError("no puzzle has a date within --from and --to")
    lexicon = options.lexicon and not options.language and open_lexicon(options.lexicon, workspace=options.workspace)
    language = (lexicon.letters if lexicon else letters_of(options.language)).language
    texts = Texts(language, options.workspace).named(brand.names)
    if options.svg:
        _write_pictures(options.output, puzzles, texts, options.answers or "last")
    else:
        design, fonts = design_of(options, title)
        check_output(options.output, PDF)
        write_pdf(options.output, puzzles, design, fonts, texts, brand)
    if options.output != "-":
        print(f"Wrote {counted(len(puzzles), 'puzzle')} to {options.output}.")
    return 0


def _read(options: Options) -> tuple[list[Dated], str, Brand]:
    """The puzzles, and any collection's title and look. Its lexicon becomes that of the options."""
    if not options.collection:
        return [each for path in options.operands for each in read_puzzles(read_file(path))], "", Brand()
    from puzzlemill.workspace.collections import collection_named

    recipe = collection_named(options.collection, options.workspace)
    if not os.path.exists(path := os.path.join(recipe.folder, RECORD)):
        raise InputError(f"{recipe.name} has no puzzles yet", remedy="run `puzzlemill build collections`")
    options.lexicon = options.lexicon or recipe.lexicon
    order = {kind: at for at, kind in enumerate(recipe.puzzles)}
    puzzles = sorted(
        read_puzzles(read_own_file(path)), key=lambda each: (each.day or "", order.get(each.kind.name, len(order)))
    )
    return puzzles, recipe.title, read_brand(recipe.brand, options.workspace)


def _write_pictures(folder: str, puzzles: Sequence[Dated], texts: Texts, answers: str) -> None:
    if folder == "-" or os.path.isfile(folder) or folder.lower().endswith((".pdf", ".svg")):
        raise InputError("with --svg, --output names a folder", option="output")
    uses, files = Counter((each.day, each.kind.name) for each in puzzles), dict[str, str]()
    for number, (kind, puzzle, day) in enumerate(puzzles, 1):
        count = f"{number:0{len(str(len(puzzles)))}}" if not day or uses[day, kind.name] > 1 else ""
        name, entry = (
            os.path.join(folder, "-".join(filter(None, [day, count, kind.name]))),
            entry_of(kind, puzzle, texts),
        )
        blank, key = (picture.svg(entry.caption()) for picture in entry.card.pictures())
        files |= {f"{name}.svg": blank} if answers != "only" else {}
        files |= {f"{name}-answer.svg": key} if answers != "none" else {}
    for path, picture in files.items():
        write_output(path, f"{picture}\n".encode(), SVG)
