"""The page of a PDF, and how puzzles and answers are dealt onto pages. Lengths are in millimetres."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.pages.card import PER_PAGE, Entry
from puzzlemill.pages.pen import Pen, spans
from puzzlemill.pages.picture import BOLD, Picture, stacked

POINT = 25.4 / 72

Block = list[Picture]  # Rows that stay together, unless they are more than a column holds.

_TITLE = 1.2  # How much larger a title is.
_GAP = 7.0  # Between puzzles, and between columns.
_GRIDS = {6: [(3, 2)], 5: [(3, 2)], 4: [(2, 2)], 3: [(2, 2), (3, 1)], 2: [(2, 1), (1, 2)]}  # Columns and rows.
_SHARED, _LARGEST = 0.85, 3.0  # The least scale of a puzzle that shares its page, and the most of any.


class Page(NamedTuple):
    """What stands under a page's running head, and the numbers of the entries that begin there."""

    heading: str
    body: Picture
    entries: Sequence[int] = ()


class Paper(NamedTuple):
    """The room within the margins, and the type that is used there."""

    width: float
    height_under: Callable[[str], float]  # By the page's heading.
    pen: Pen
    least: float  # The smallest type that is allowed, even in a picture.
    ink: str  # The colour of titles.

    def title(self, text: str, width: float, factor: float = _TITLE) -> Block:
        """The rows of a title."""
        return self.pen.times(factor).lines(spans(text, f'{BOLD} fill="{self.ink}"'), width)

    def flowed(self, heading: str, blocks: Iterable[Block], columns: int = 1) -> list[Page]:
        """Pages of `blocks`, down one column after another."""
        height, width, space = self.height_under(heading), self.column(columns), 0.9 * self.pen.size
        pages, y, column = [(list[str](), list[int]())], 0.0, 0
        for number, block in enumerate(blocks):
            whole = sum(row.height for row in block)
            for at, row in enumerate(block):
                need = row.height if at else whole if whole <= height else height / 2
                if y and y + need > height + 0.01:
                    y, column = 0.0, (column + 1) % columns
                    pages += [] if column else [([], [])]
                pages[-1][0].append(row.at(column * (width + _GAP) + (width - row.width) / 2, y))
                pages[-1][1].extend([] if at else [number])
                y += row.height
            y += space
        return [Page(heading, Picture(self.width, height, "".join(rows)), begun) for rows, begun in pages if rows]

    def column(self, count: int) -> float:
        """The width of one of so many columns."""
        return (self.width + _GAP) / count - _GAP

    def too_large(self, entry: Entry) -> InputError:
        """The error for a picture that cannot be read at the size that fits."""
        cause = f"{entry.caption()} is too large for this page, in type of {self.least / POINT:.0f} points or more"
        return InputError(cause, remedy="choose a larger --page, or a smaller puzzle", option="page")


class Puzzles:
    """The pages of the puzzles. Each has a `remark` under its title. Rules that found no room are left in `rules`."""

    def __init__(self, paper: Paper, entries: Sequence[Entry], remarks: Sequence[str]) -> None:
        self._paper, self._entries, self._remarks = paper, entries, remarks
        self.pages: list[Page] = []
        self.rules: dict[str, Entry] = {}
        at = 0
        while at < len(entries):
            at += self._share(at) or self._alone(at)

    def _share(self, at: int) -> int:
        """Gives a page to as many puzzles as fit it, if two do, and says how many."""
        heading = self._entries[at].heading
        alike = list(takewhile(lambda each: each.heading == heading, self._entries[at : at + 7]))
        height = self._paper.height_under(heading)
        for count in range(min(len(alike), 6), 1, -1):
            if any(count > PER_PAGE[each.card.room] for each in alike[:count]) or (count % 2 and count < len(alike)):
                continue
            tried = []
            for across, down in _GRIDS[count]:
                width, room = self._paper.column(across), (height + _GAP) / down - _GAP
                if width < 15 * self._paper.pen.size:  # Too narrow for the rules to be read.
                    continue
                cards = [self._fitted(number, width, room, self._paper.pen) for number in range(at, at + count)]
                if (scale := min(scale for scale, _ in cards)) >= _SHARED:
                    places = ((each % across * (width + _GAP), each // across * (room + _GAP)) for each in range(count))
                    tried.append((scale, "".join(card.at(*xy) for (_, card), xy in zip(cards, places, strict=True))))
            if tried:
                self.pages.append(
                    Page(heading, Picture(self._paper.width, height, max(tried)[1]), range(at, at + count))
                )
                return count
        return 0

    def _alone(self, at: int) -> int:
        """Gives a puzzle a page. For want of room its type shrinks, or its rules and then its list go elsewhere."""
        paper, entry = self._paper, self._entries[at]
        height, card = paper.height_under(entry.heading), entry.card
        pens = [pen for factor in (1, 0.9, 0.8, 0.7) if (pen := paper.pen.times(factor)).size >= paper.least]
        ways = [(pen, True, True) for pen in pens] + [(pens[-1], False, True), (paper.pen, True, False)]
        for pen, has_rules, has_text in (*ways, (paper.pen, False, False)):
            scale, body = self._fitted(at, paper.width, height, pen, has_rules, has_text)
            is_dwarfed = card.puzzle.picture and scale * card.puzzle.picture.type_size() < pen.size
            if scale and not (is_dwarfed and pen != pens[-1]):
                break
        else:
            raise paper.too_large(entry)
        self.pages.append(Page(entry.heading, body, [at]))
        if not has_rules:
            self.rules.setdefault(card.rules, entry)
        if not has_text:
            rest = paper.title(entry.caption(), paper.width) + card.puzzle.rows(paper.pen, paper.width)
            self.pages += [page._replace(entries=()) for page in paper.flowed(entry.heading, [rest])]
        return 1

    def _head(self, caption: str, remark: str, width: float, pen: Pen) -> Block:
        """A puzzle's title, with its remark beside it if there is room."""
        title, large = self._paper.title(caption, width), self._paper.pen.times(_TITLE)
        if large.width(caption, BOLD) * 1.03 + pen.width(f"  {remark}") > width:
            return title + pen.lines(spans(remark), width)
        beside = pen.row(width, [(width, remark)], 'text-anchor="end"').at(0, large.size - pen.size)
        return [title[0]._replace(shapes=title[0].shapes + beside)]

    def _fitted(
        self, number: int, width: float, height: float, pen: Pen, has_rules: bool = True, has_text: bool = True
    ) -> tuple[float, Picture]:
        """The scale at which a puzzle's picture fills a room, and all that stands there. It is 0 if it cannot."""
        entry, gap = self._entries[number], 3.0
        drawing = entry.card.puzzle
        head = self._head(entry.caption(), self._remarks[number], width, pen)
        rules = [Picture(0, gap / 2), *pen.lines(spans(entry.card.rules), width)] if has_rules else []
        above, picture, ways = stacked(head + rules), drawing.picture or Picture(1, 1), []
        for factor in (1, 1.15, 1.3, 1.45) if drawing.words and pen.size < 12 * POINT else (1,):
            below = stacked(drawing.rows(pen.times(factor), width) * has_text)
            room = height - above.height - below.height - gap * (1 + bool(below.height))
            ways.append((min(picture.scale_to(width, room), _LARGEST), factor, below))
        scale, _, below = max(ways)  # A list grows into any room that the picture cannot use.
        if scale * picture.type_size() < self._paper.least or below.width > width + 0.01:
            return 0, above
        return scale, stacked([above, picture.scaled(scale), below], gap)


def answer_pages(paper: Paper, heading: str, entries: Sequence[Entry], captions: Sequence[str]) -> list[Page]:
    """The answers, in two columns if each can be read so."""
    pen = paper.pen._replace(size=max(0.9 * paper.pen.size, paper.least))
    pictures = [each.card.solution.picture for each in entries]
    is_legible = (paper.column(2) / each.width * each.type_size() >= paper.least for each in pictures if each)
    columns = 2 if paper.column(2) > 14 * pen.size and all(is_legible) else 1
    width, height = paper.column(columns), paper.height_under(heading)

    def blocks() -> Iterator[Block]:
        for entry, caption, picture in zip(entries, captions, pictures, strict=True):
            block = paper.title(caption, width, 1)
            if picture:
                room, size = height - sum(row.height for row in block) - 3, picture.type_size()
                wanted = pen.size * (1 if entry.card.solution_room == "line" or pen.size == paper.least else 1.25)
                if (scale := min(picture.scale_to(width, room), wanted / size)) * size < paper.least - 1e-6:
                    raise paper.too_large(entry)
                block += [Picture(0, 1.5), picture.scaled(scale), Picture(0, 1.5)]
            yield block + entry.card.solution.rows(pen, width)

    return paper.flowed(heading, blocks(), columns)
