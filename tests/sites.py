"""What the tests of Play share: a small site, and a player."""

import json
from urllib.parse import urlencode

import pytest
from browsing import settled

from puzzlemill.collection.line import Line
from puzzlemill.collection.site import Site
from puzzlemill.kinds.printing import entry_of
from puzzlemill.pages.texts import Texts

TODAY = "2027-01-02"
SMALL = {
    "wordle": "",
    "ladder": "",
    "chain": "--length 4",
    "hive": "--rows 2,1,2",
    "grid": "--size 3x3 --min-words 4 --max-words 9",
    "search": "--size 6x9 --find examples/find.txt",
    "bee": "--once",
    "boxed": "",
}
MAKE = "import sys; from puzzlemill.cli.main import main; [main(line.split()) for line in sys.argv[1:]]"


def site_with(title, records, lexicon, language=None):
    site = Site(title, texts := Texts(language or lexicon.name, ""), lexicon)
    for line in (Line(json.dumps(record), b"") for record in records):
        site.add(line, "mark", entry_of(line.kind, line.puzzle, texts))
    return site


class Hands:
    """A player, who has a mouse, a touch screen or only a keyboard."""

    def __init__(self, page, means):
        self.page, self.means = page, means

    def press(self, control):
        if self.means == "keys":
            self.reach(control)
            self.page.keyboard.press("Enter")
        else:
            (control.tap if self.means == "touch" else control.click)()

    def reach(self, control):
        """Tabs to a control."""
        where = "e => e === document.activeElement ? 0 : e.compareDocumentPosition(document.activeElement)"
        for _ in range(40):
            if not (position := control.evaluate(where)):
                return
            self.page.keyboard.press("Shift+Tab" if position & 4 else "Tab")
        pytest.fail(f"the keyboard cannot reach {control}")

    def write(self, field, text, enter=True):
        self.reach(field) if self.means == "keys" else field.focus()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)
        if enter:
            self.page.keyboard.press("Enter")

    def trace(self, path, straight):
        page = self.page
        stops = [path[0], path[-1]] if straight else path
        cells = [page.locator(f"#cell-{row + 1}-{column + 1}") for row, column in stops]
        if self.means == "touch":
            for cell in cells if straight else [*cells, cells[-1]]:
                cell.tap()
        elif self.means == "mouse":
            boxes = [cell.bounding_box() for cell in cells]
            for number, box in enumerate(boxes):
                page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3 if number else 1)
                if not number:
                    page.mouse.down()
            page.mouse.up()
        else:
            self.reach(page.locator("#board"))
            _, *cursor = page.locator("#board").get_attribute("aria-activedescendant").split("-")
            for before, cell in zip([[int(at) - 1 for at in cursor], *stops], stops, strict=False):
                for keys, distance in zip(
                    (("Up", "Down"), ("Left", "Right")), map(int.__sub__, cell, before), strict=True
                ):
                    for _ in range(abs(distance)):
                        page.keyboard.press(f"Arrow{keys[distance > 0]}")
                page.keyboard.press("Space")
            if not straight:
                page.keyboard.press("Enter")


def play(page, name, **values):
    page.goto(f"/{name}?{urlencode({'mode': 'play', **values})}")
    settled(page)
    return Hands(page, "mouse"), page.locator("#verdict")
