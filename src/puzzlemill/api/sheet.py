"""New puzzles of any kinds on paper: a sheet, a PDF or a picture."""

import os
from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, Any

from puzzlemill.errors import InputError, NotBuiltError
from puzzlemill.front.arguments import Option, defaults_of, items
from puzzlemill.kinds.printing import Dated, numbered, sheet
from puzzlemill.lexicon.opening import BuiltLexicon, Lexicon, opened
from puzzlemill.pages.brand import Brand
from puzzlemill.pages.texts import Texts
from puzzlemill.pdf.book import Answers, Design, IsBook, LargePrint, PageSize
from puzzlemill.pdf.fonts import Fonts
from puzzlemill.pdf.typeset import pdf_of
from puzzlemill.puzzles import KINDS, kind_named
from puzzlemill.store.workspace import find_workspace
from puzzlemill.text.files import FilePath, read_file


def draw_sheet(
    puzzles: Iterable[Any],
    *,
    moves: Iterable[str] = ("change",),
    lexicon: str | Lexicon = "en",
    min_length: int | None = None,
    scoring: str = "classic",
    tier: str = "standard",
    plain_q: bool = False,
) -> str:
    """One HTML file of `puzzles`, with the solutions last. The rules are for those that no generator has graded."""
    rules: dict[str, object] = {"min_length": min_length, "scoring": scoring, "tier": tier, "plain_q": plain_q}
    rules["moves"] = tuple(items(moves))
    given = {name: value for name, value in rules.items() if value != defaults_of(draw_sheet)[name]}
    drawn = [
        Dated(
            kind, each if each.difficulty else each._replace(**{key: given[key] for key in given.keys() & each._fields})
        )
        for kind, each, _ in _with_kinds(puzzles)
    ]
    return sheet(drawn, _texts(lexicon))


def draw_pdf(
    puzzles: Iterable[Any],
    *,
    lexicon: str | Lexicon = "en",
    page: PageSize = "a4",
    large_print: LargePrint = False,
    book: IsBook = False,
    title: Annotated[str, Option("what heads each page", "TEXT")] = "",
    font: Annotated[Iterable[FilePath], Option("a font to use before ours", "FILE", action="append")] = (),
    answers: Answers = "last",
) -> bytes:
    """A PDF of `puzzles`, in the language of `lexicon`."""
    texts, paths = _texts(lexicon), [font] if isinstance(font, str | os.PathLike) else font
    entries, design = numbered(_with_kinds(puzzles), texts, title), Design(page, large_print, book, title, answers)
    return pdf_of(entries, design, texts, Brand(), Fonts(list(map(read_file, paths))))


def draw_svg(puzzle: Any, *, lexicon: str | Lexicon = "en", answer: bool = False) -> str:
    """One puzzle, or its `answer`, as the text of an SVG file."""
    (entry,) = numbered(_with_kinds([puzzle]), _texts(lexicon))
    return (entry.card.key() if answer else entry.card.blank()).svg(entry.caption())


def _with_kinds(puzzles: Iterable[Any]) -> list[Dated]:
    kinds, known = list(map(kind_named, KINDS)), []
    for puzzle in puzzles:
        if not (kind := next((kind for kind in kinds if isinstance(puzzle, kind.puzzle)), None)):
            raise InputError(f"a sheet takes the puzzles that the generators make, not a {type(puzzle).__name__}")
        known.append(Dated(kind, puzzle))
    if not known:
        raise InputError("a sheet needs at least one puzzle")
    return known


def _texts(lexicon: str | Lexicon) -> Texts:
    language, workspace = "en", None
    with suppress(NotBuiltError):  # No kind needs a lexicon to be drawn.
        words = opened(lexicon)
        language, workspace = words.letters.language, words.workspace if isinstance(words, BuiltLexicon) else None
    return Texts(language, find_workspace(workspace))
