"""What `print` and `new --pdf` share."""

from collections.abc import Sequence

from puzzlemill.api.sheet import draw_pdf
from puzzlemill.front.arguments import options_of
from puzzlemill.front.parser import Options, Parser
from puzzlemill.kinds.printing import Dated, numbered
from puzzlemill.pages.brand import Brand
from puzzlemill.pages.texts import Texts
from puzzlemill.pdf.book import Design
from puzzlemill.pdf.fonts import Fonts
from puzzlemill.pdf.typeset import pdf_of
from puzzlemill.store.output import PDF, write_output
from puzzlemill.text.files import read_file

FLAGS = [name for name, *_ in options_of(draw_pdf)]


def add_pdf_flags(parser: Parser) -> None:
    """Adds the options of a PDF."""
    for name, kind, option in options_of(draw_pdf):
        parser.add_option(name, kind, option)


def design_of(options: Options, title: str = "") -> tuple[Design, Fonts]:
    """What the options choose. `title` stands in if they give none."""
    chosen = options.page or "a4", options.large_print, options.book, options.title or title, options.answers or "last"
    return Design(*chosen), Fonts(list(map(read_file, options.font or ())))


def write_pdf(path: str, puzzles: Sequence[Dated], design: Design, fonts: Fonts, texts: Texts, brand: Brand) -> None:
    """Writes the PDF."""
    write_output(path, pdf_of(numbered(puzzles, texts, design.title), design, texts, brand, fonts), PDF)
