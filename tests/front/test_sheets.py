"""Printable sheets."""

import re
from html.parser import HTMLParser

import pytest
from support import CHECKOUT

from puzzlemill import api

KINDS = ["ladder", "chain", "hive", "grid", f"search --find '{CHECKOUT / 'examples/find.txt'}'"]


class Sheet(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.texts = [], set(), []
        self.feed(text.partition("<body>")[2])

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= dict(attributes).keys()

    def handle_data(self, text):
        self.texts += [text] if text.strip() else []


@pytest.fixture
def sheet(cli, default, tmp_path):
    def make(line):
        outcome = cli(f"new {line} --seed 1 --json --workspace", default, "--html", tmp_path / "new/sheet.html")
        return outcome.json_lines, (tmp_path / "new/sheet.html").read_text("utf-8")

    return make


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.split()[0])
def test_a_sheet_stands_alone_with_its_solutions_last(sheet, kind):
    puzzles, text = sheet(f"{kind} --count 3")
    front, back = map(Sheet, text.replace("<h1>Solutions</h1>", "\0<body>").split("\0"))
    assert len(puzzles) == front.tags.count("article") == back.tags.count("article") == 3
    assert not {"src", "href"} & Sheet(text).attributes
    assert not re.search(r"url\(|@import|<script|<link", text)
    if kind in ("ladder", "chain"):
        assert back.texts[1::2] == [" → ".join(puzzle["solution"]) for puzzle in puzzles]
        assert not {word for puzzle in puzzles for word in puzzle["solution"][1:-1]} & set(front.texts)
    else:
        assert front.tags.count("svg") == back.tags.count("svg") == 3
    if kind == "hive":
        assert (front.tags.count("text"), front.tags.count("li")) == (3 * (25 + 6), 3 * 24)
        assert back.tags.count("text") == 3 * (25 + 72)


def test_a_boards_words_are_listed_by_its_own_rules(sheet, default):
    (puzzle,), text = sheet("grid --scoring big --tier common --lexicon sv")
    result = api.solve_grid(
        puzzle["board"], scoring="big", tier="common", lexicon=api.open_lexicon("sv", workspace=default)
    )
    assert "words of 4 letters or more" in text
    assert ", ".join(re.findall(r"</b> (.*?)</p>", text)).split(", ") == [word.word for word in result.words]


def test_users_text_stays_text(sheet, written):
    _, text = sheet(f"search --find '{written('<b>&amp')}' --size 6")
    assert "<B>&AMP" in Sheet(text).texts
    chain = api.ChainPuzzle("<i>", "</i>", 3, ("<u>",), ("<i>", "<u>", "</i>"))
    assert not {"i", "u"} & set(Sheet(api.draw_sheet([chain, api.LadderPuzzle("<i>", "<u>", ("<i>", "<u>"))])).tags)


def test_the_sheet_takes_the_place_of_the_text(cli, default, tmp_path):
    line = f"new ladder --workspace '{default}' --html"
    assert cli(line, tmp_path / "a.html").out == f"Wrote 1 puzzle to {tmp_path}/a.html, with the solutions last.\n"
    assert cli(line, "-").out.startswith("<!DOCTYPE html>")
    assert "it is a folder" in cli(line, tmp_path).refusal()
    assert cli(line, tmp_path / "b.html", "--steps", "500").status == 1
    assert not (tmp_path / "b.html").exists()


@pytest.mark.parametrize(("kind", "count", "pages"), [*zip(KINDS, (9, 9, 4, 2, 2), (2, 2, 5, 2, 3), strict=True)])
def test_a_sheet_takes_the_same_pages_on_a4_and_letter(browser, sheet, kind, count, pages):
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content(sheet(f"{kind} --count {count}")[1])
        assert [len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) for paper in ("A4", "Letter")] == [pages] * 2
