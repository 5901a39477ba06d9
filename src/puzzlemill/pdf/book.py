"""A whole PDF, page by page: any title page and contents, the puzzles, and their answers."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from itertools import groupby
from typing import Annotated, NamedTuple

from puzzlemill.front.arguments import Option, check_choice
from puzzlemill.pages.brand import Brand
from puzzlemill.pages.card import Entry
from puzzlemill.pages.pen import Measure, Pen, spans
from puzzlemill.pages.picture import Picture, stacked
from puzzlemill.pages.texts import Texts
from puzzlemill.pdf.paper import POINT, Block, Page, Paper, Puzzles, answer_pages

INCH = 25.4
# Each page's width and height, its margin, and the size of its text in points.
PAGES = {
    "a4": (210.0, 297.0, 15.0, 10),
    "letter": (8.5 * INCH, 11 * INCH, 15.0, 10),
    "6x9in": (6 * INCH, 9 * INCH, 10.0, 9),
}
ANSWERS = ("last", "none", "only")
LARGE_PRINT, _SMALL_PRINT = 16.05, 5  # In points. The first has a little to spare, for rounding.
# A book's inner margin in inches, by the most pages that it suits. Each is an eighth above what printers on demand ask.
_GUTTERS = {150: 0.5, 300: 0.625, 500: 0.75, 700: 0.875, float("inf"): 1.0}
_MOST_CONTENTS = 150  # Lines. A longer book lists only where each kind begins.
_LOGO = 30.0, 8.0  # Its room in a running head.

PageSize = Annotated[str, Option("the size of the paper (default: a4)", choices=PAGES)]
LargePrint = Annotated[bool, Option("set everything in 16 points or more")]
IsBook = Annotated[bool, Option("add a title page and contents, and mirror the margins")]
Answers = Annotated[str, Option("where the answers go (default: last)", choices=ANSWERS)]


class Design(NamedTuple):
    """What the user chooses."""

    page: str
    large_print: bool
    book: bool
    title: str
    answers: str

    def checked(self) -> "Design":
        """This design, unless it has a choice that does not exist."""
        check_choice("page", self.page, list(PAGES))
        check_choice("answers", self.answers, ANSWERS)
        return self


class Sheet(NamedTuple):
    """A finished page: its picture, how far in from the left that lies, and the box for any logo within it."""

    picture: Picture
    left: float
    logo: tuple[float, float, float, float]
    bookmarks: list[str]


class Book:
    """The `sheets` of some entries."""

    def __init__(self, entries: Sequence[Entry], design: Design, texts: Texts, brand: Brand, measure: Measure) -> None:
        self._entries, self._design, self._texts, self._brand = entries, design, texts, brand
        self.width, self.height, self.margin, points = PAGES[design.page]
        self._pen = Pen(POINT * (LARGE_PRINT if design.large_print else points), measure)
        self._least = POINT * (LARGE_PRINT if design.large_print else _SMALL_PRINT)
        kinds = dict.fromkeys(texts.say(entry.kind) for entry in entries)
        self.title = design.title or (texts.say("puzzles") if len(kinds) > 1 else "".join(kinds))
        self._sections = self._runs()
        for most, gutter in _GUTTERS.items():
            self._inner = max(gutter * INCH, self.margin) if design.book else self.margin
            if design.book and len(entries) > 6 * most:
                continue
            if len(pages := self._pages()) < most or not design.book:
                break
        self.sheets = [self._title_page()] if design.book else []
        self.sheets += [self._sheet(page, number) for number, page in enumerate(pages, 1 + design.book)]

    def _runs(self) -> dict[int, str]:
        """The lines of the contents, by the number of the entry that each begins with."""
        entries, days = self._entries, {entry.date for entry in self._entries}
        if len(days) > 1 and all(days):
            dates = [date.fromisoformat(entry.date) for entry in entries]
            names = [self._texts.month(day) if len(days) > 62 else self._texts.day(day) for day in dates]
        elif len(entries) <= _MOST_CONTENTS and any(entry.card.subject for entry in entries):
            names = [entry.caption() for entry in entries]
        else:
            names = [self._texts.say(entry.kind) for entry in entries]
            if len(list(groupby(names))) > _MOST_CONTENTS:
                names = [self._texts.say("puzzles")] * len(entries)
        return {at: name for at, name in enumerate(names) if not at or name != names[at - 1]}

    def _pages(self) -> list[Page]:
        """All but the title page. Page numbers take room, so they are laid out until those stay the same."""
        design, texts, entries = self._design, self._texts, self._entries
        height_under = cache(lambda heading: self.height - 2 * self.margin - self._head(heading, 0).height)
        paper = Paper(self.width - self._inner - self.margin, height_under, self._pen, self._least, self._brand.ink())
        is_dated, solutions = len({entry.date for entry in entries}) > 1, texts.say("solutions")
        days = [texts.day(date.fromisoformat(entry.date)) if is_dated and entry.date else "" for entry in entries]
        captions = [" · ".join(filter(None, [entry.caption(), day])) for entry, day in zip(entries, days, strict=True)]
        heading = " · ".join(filter(None, [design.title if is_dated else entries[0].heading, solutions]))
        answers = [] if design.answers == "none" else answer_pages(paper, heading, entries, captions)
        within = {number: at for at, page in enumerate(answers) for number in page.entries}
        front, puzzles, first_answer = list[Page](), list[Page](), 1
        while True:
            if design.answers != "only":
                told = {at: texts.say("answer_page", page=first_answer + page) for at, page in within.items()}
                remarks = [" · ".join(filter(None, [each.difficulty, told.get(at)])) for at, each in enumerate(entries)]
                dealt = Puzzles(paper, entries, remarks)
                rules = [self._rule(paper, entry) for entry in dealt.rules.values()]
                front, puzzles = paper.flowed(texts.say("how_to"), rules), dealt.pages
            listed = len(self._contents(paper, puzzles or answers, 0, 0)) if design.book else 0
            first = 1 + design.book + listed + len(front)
            if first + len(puzzles) <= first_answer:
                break
            first_answer = first + len(puzzles)
        contents = self._contents(paper, puzzles or answers, first, first_answer * bool(puzzles and answers))
        self._begun = {page: self._sections[at] for page, at in self._starts(puzzles or answers, first)}
        self._begun |= {first_answer: solutions} if puzzles and answers else {}
        return [*contents * design.book, *front, *puzzles, *answers]

    def _rule(self, paper: Paper, entry: Entry) -> Block:
        title = paper.title(self._texts.say(entry.kind), paper.width)
        return title + paper.pen.lines(spans(entry.card.rules), paper.width)

    def _starts(self, pages: Sequence[Page], first: int) -> list[tuple[int, int]]:
        """The page and the entry with which each section begins."""
        return [(number, at) for number, page in enumerate(pages, first) for at in page.entries if at in self._sections]

    def _contents(self, paper: Paper, pages: Sequence[Page], first: int, first_answer: int) -> list[Page]:
        lines = [(self._sections[at], number) for number, at in self._starts(pages, first)]
        lines += [(self._texts.say("solutions"), first_answer)] * (self._design.answers == "last")
        blocks = [[self._numbered(name, number, paper.width, "")] for name, number in lines]
        return paper._replace(pen=paper.pen.times(0.4)).flowed(self._texts.say("contents"), blocks)  # Less spaced.

    def _numbered(self, text: str, number: int, width: float, style: str, room: float = 0) -> Picture:
        """`text`, with a page's number on the right. Some `room` is left between them."""
        pen = self._pen
        rows = stacked(pen.lines(spans(text, style), width - room - pen.width("00000")))
        folio = pen.row(width, [(width, str(number))], 'text-anchor="end"')
        return Picture(width, max(rows.height, folio.height), rows.shapes + folio.shapes)

    def _head(self, heading: str, number: int) -> Picture:
        """The heading and the page's number, over a line."""
        width, (wide, high) = self.width - self._inner - self.margin, _LOGO if self._brand.logo else (0, 0)
        text = self._numbered(heading, number, width, f'font-weight="bold" fill="{self._brand.ink()}"', wide)
        height = max(text.height, high)
        rule = (
            f'<path d="M0 {height + 0.6:.1f}h{width:.1f}" stroke="{self._brand.colour or "#000"}" stroke-width="0.4"/>'
        )
        return Picture(width, height + 3.5, text.at(0, height - text.height) + rule)

    def _sheet(self, page: Page, number: int) -> Sheet:
        head = self._head(page.heading, number)
        box = head.width - self._pen.width("00000") - _LOGO[0], 0, *_LOGO
        picture = Picture(head.width, self.height - 2 * self.margin, head.shapes + page.body.at(0, head.height))
        left = self._inner if number % 2 else self.margin
        return Sheet(picture, left, box, [self._begun[number]] if number in self._begun else [])

    def _title_page(self) -> Sheet:
        width, height = self.width - self._inner - self.margin, self.height - 2 * self.margin
        pen, style = self._pen._replace(size=32 * POINT), f'font-weight="bold" fill="{self._brand.ink()}"'
        while len(title := pen.lines(spans(self.title, style), width, is_centred=True)) > 4 and pen.size > 18 * POINT:
            pen = pen.times(0.9)
        key = "book_answers" if self._design.answers == "only" else "book_puzzles"
        under = pen._replace(size=17 * POINT).lines(
            spans(self._texts.say(key, count=len(self._entries))), width, is_centred=True
        )
        rule = Picture(30, 1, f'<path d="M0 0h30" stroke="{self._brand.colour or "#000"}" stroke-width="0.8"/>')
        body = stacked([stacked(title), rule, stacked(under)], 9)
        picture = Picture(width, height, body.at(0, (height - body.height) * 0.33))
        return Sheet(picture, self._inner, (width / 2 - 30, height - 35, 60, 25), [])
