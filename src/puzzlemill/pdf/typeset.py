"""From entries to the bytes of a PDF."""

import json
import re
import shutil
from collections.abc import Sequence
from html import unescape
from pathlib import Path
from tempfile import TemporaryDirectory

from puzzlemill.errors import InputError
from puzzlemill.pages.brand import Brand
from puzzlemill.pages.card import Entry
from puzzlemill.pages.texts import Texts
from puzzlemill.pdf.book import Book, Design
from puzzlemill.pdf.fonts import FOLDER, Fonts, unusable

MOST_PUZZLES = 5000  # In one PDF.


def pdf_of(entries: Sequence[Entry], design: Design, texts: Texts, brand: Brand, fonts: Fonts) -> bytes:
    """The PDF. Typst is given a folder with nothing else in it, so that it can read no other file."""
    import typst

    if len(entries) > MOST_PUZZLES:
        raise InputError(f"a PDF holds at most {MOST_PUZZLES:,} puzzles, not {len(entries):,}")
    book = Book(entries, design.checked(), texts, brand, fonts.measure)
    for sheet in book.sheets:
        fonts.check(unescape(re.sub("<[^>]*>", "", sheet.picture.shapes)))
    with TemporaryDirectory() as scratch:
        folder, logo = Path(scratch), brand.logo and f"logo.{brand.logo.format}"
        for number, file in enumerate(fonts.own):
            (folder / f"{number}.ttf").write_bytes(file.data)
        loaded = typst.Fonts(False, False, [scratch, str(FOLDER)])
        family_of = {Path(font.path or "").name: font.family for font in loaded.fonts()}
        for number, file in enumerate(fonts.own):
            if f"{number}.ttf" not in family_of:
                raise unusable(file)
        families = [family_of[name] for name in sorted(family_of)]
        listed = ", ".join(json.dumps(family, ensure_ascii=False) for family in dict.fromkeys(families))
        sheets = [{**sheet._asdict(), "picture": None, "svg": sheet.picture.svg("", listed)} for sheet in book.sheets]
        data = {"title": book.title, "width": book.width, "height": book.height, "margin": book.margin}
        data |= {"fonts": families, "language": texts.language, "logo": logo, "sheets": sheets}
        (folder / "pages.json").write_bytes(json.dumps(data, ensure_ascii=False).encode(errors="replace"))
        if brand.logo and logo:
            (folder / logo).write_bytes(brand.logo.data)
        template = shutil.copy(Path(__file__).with_name("pages.typ"), folder)
        try:
            pdf = typst.Compiler(str(template), scratch, loaded).compile(format="pdf", pdf_tags=False)
        except typst.TypstError as error:
            raise InputError(
                f"the PDF could not be made: {error.message}", remedy="check the logo and the font"
            ) from None
    assert isinstance(pdf, bytes)
    return pdf
