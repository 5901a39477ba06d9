"""Printable sheets."""

import re
from html.parser import HTMLParser

import pytest
from support import CHECKOUT

from puzzlemill import api

KINDS = ["wordle", "ladder", "chain", "hive", "grid", f"search --find '{CHECKOUT / 'examples/find.txt'}'"]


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
    front, back = map(Sheet, text.replace('<div class="solutions">', "\0<body>").split("\0"))
    assert len(puzzles) == front.tags.count("article") == back.tags.count("article") == 3
    assert not {"src", "href"} & Sheet(text).attributes
    assert not re.search(r"url\(|@import|<script|<link", text)
    assert front.tags.count("svg") == 3
    assert [text for text in front.texts if text in ("Easy", "Medium", "Hard")] == [
        puzzle["difficulty"].title() for puzzle in puzzles
    ]
    if kind in ("ladder", "chain"):
        assert back.texts[3::3] == [" → ".join(puzzle["solution"]) for puzzle in puzzles]
        assert not {word.upper() for puzzle in puzzles for word in puzzle["solution"][1:-1]} & set(front.texts)
    if kind.startswith("search"):
        assert back.tags.count("path") == sum(len(puzzle["solution"]) + 1 for puzzle in puzzles)  # And a frame.
    if kind == "hive":
        assert front.tags.count("text") == 3 * (25 + 6 + 24)
        assert back.tags.count("text") == 3 * (25 + 72)


def test_a_boards_words_are_listed_by_its_own_rules(sheet, default):
    (puzzle,), text = sheet("grid --scoring big --tier common --lexicon sv")
    front, back = (
        " ".join(Sheet(part).texts) for part in text.replace('<div class="solutions">', "\0<body>").split("\0")
    )
    assert "ord på minst 4 bokstäver" in front and "Bokstäver Poäng 4 1 5 2 6 3 7 5 8+ 11" in front
    assert re.findall(r"[a-zåäö]{4,}", back.partition(" p:")[2].partition("Mindre")[0]) == puzzle["words"]


def test_a_puzzle_that_a_program_put_together_takes_its_rules_from_keywords():
    ladder = api.LadderPuzzle("cat", "boat", ("cat", "coat", "boat"))
    assert "change one letter or add a letter" in api.draw_sheet([ladder], moves=["change", "add"])
    grid = api.GridPuzzle("ca/ts", 1, 1, words=("cats",))
    assert "words of 4 letters or more" in api.draw_sheet([grid, ladder], min_length=4)
    with pytest.raises(api.InputError, match="needs its words"):
        api.draw_sheet([grid._replace(words=())])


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


LONG_LIST = " ".join(
    f"{head}{tail}"
    for head in ("bar", "cat", "dim", "fog", "hut")
    for tail in ["land", "ness", "wood", "ling", "ward", "some", "ship", "hood"]
)
# Anything in a card that lies outside it, or any card outside its page, as the browser lays them out for print.
OVERFLOWING = """[...document.querySelectorAll(".page article, .page article > *")].filter((each) => {
    const [own, outer] = [each, each.parentNode.closest("article, .page")].map((box) => box.getBoundingClientRect());
    return own.bottom > outer.bottom + 1 || own.right > outer.right + 1 || own.height < 5;
}).length"""


@pytest.mark.parametrize(
    ("line", "pages"),
    [
        ("ladder --count 7", 3),
        ("ladder --length 3 --steps 6 --moves change,add", 2),
        ("chain --length 14", 2),
        ("grid --count 5 --title Weekly --date 2027-01-01", 4),
        ("hive --rows 5,6,5,6,5,6,5,6", 2),
        ("search --size 20 --count 2 --find LIST", 4),
    ],
)
def test_nothing_splits_on_a4_or_letter(browser, sheet, written, line, pages):
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content(sheet(line.replace("LIST", f"'{written(LONG_LIST.replace(' ', chr(10)))}'"))[1])
        page.emulate_media(media="print")
        assert page.evaluate(OVERFLOWING) == 0
        assert [len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) for paper in ("A4", "Letter")] == [pages] * 2
