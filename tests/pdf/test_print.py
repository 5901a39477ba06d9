"""`print` and `new --pdf`, read back from the files that they write."""

import json
import math
import re
from io import BytesIO
from xml.etree import ElementTree

import pytest
from fontTools.ttLib import TTFont
from pypdf import PdfReader
from support import CHECKOUT

from puzzlemill import api
from puzzlemill.pdf.fonts import FOLDER
from puzzlemill.puzzles import KINDS

TITLE = '#read("x") $5 <b>'
POINTS = {"a4": (595, 842), "letter": (612, 792), "6x9in": (432, 648)}
RELEASED = CHECKOUT / "tests/released/e2c02e5/daily/puzzles.jsonl"


@pytest.fixture
def new(cli, default):
    return lambda line: cli(f"new {line} --seed 1 --json --workspace", default).out


@pytest.fixture
def printed(cli, default, tmp_path):
    def read(line, *more):
        outcome = cli(f"print {line} --output '{tmp_path}/out.pdf' --workspace", default, *more)
        assert (outcome.status, outcome.err) == (0, "")
        return PdfReader(BytesIO((tmp_path / "out.pdf").read_bytes()))

    return read


def texts_on(page):
    """Each run of text, with its place and its size in points."""
    found = []

    def visit(text, outer, inner, _, size):
        x, y = (outer[at] * inner[4] + outer[at + 2] * inner[5] + outer[at + 4] for at in (0, 1))
        found.extend([(text, x, y, size * math.hypot(*outer[:2]) * math.hypot(*inner[:2]))] * bool(text.strip()))

    page.extract_text(visitor_text=visit)
    return found


def words_of(page):
    return " ".join(page.extract_text().split())


@pytest.mark.parametrize(
    ("lexicon", "page", "large"),
    [("en", "a4", False), ("en", "6x9in", True), ("sv", "letter", True), ("sv", "6x9in", False)],
)
def test_every_kind_fits_its_page_in_embedded_fonts(new, printed, written, lexicon, page, large):
    lines = "".join(new(f"{kind} --lexicon {lexicon}") for kind in KINDS)
    pdf = printed(
        f"{written(lines)} --lexicon {lexicon} --page {page} --book" + " --large-print" * large, "--title", TITLE
    )
    assert pdf.metadata.title == TITLE and TITLE in words_of(pdf.pages[0])
    assert {"en": "Contents", "sv": "Innehåll"}[lexicon] in words_of(pdf.pages[1])
    for number, each in enumerate(pdf.pages, 1):
        assert (round(each.mediabox.width), round(each.mediabox.height)) == POINTS[page]
        assert number == 1 or len(words_of(each)) > len(TITLE) + 20
        assert min(size for *_, size in texts_on(each)) >= (16 if large else 5)
        for font in each["/Resources"]["/Font"].values():
            assert "/FontFile2" in font.get_object()["/DescendantFonts"][0].get_object()["/FontDescriptor"]


def test_a_book_names_the_page_of_each_answer_and_mirrors_its_margins(new, printed, written):
    pdf = printed(f"{written(new('search --count 9'))} --page 6x9in --book")
    texts = list(map(words_of, pdf.pages))
    told = [
        re.search(r"(\d+\. Word search: .*?) ?(?:Easy|Medium|Hard) · Answer on page (\d+)", text)
        for text in texts[2:11]
    ]
    for number, found in enumerate(told, 3):
        assert found[1] in texts[int(found[2]) - 1] and re.search(f"{re.escape(found[1])} ?{number}", texts[1])
    assert len(texts) == 14  # Four answers share a page.
    lefts = [min(x for _, x, *_ in texts_on(page)) for page in pdf.pages[2:4]]
    assert [round(left) for left in lefts] == [36, 28]


def test_a_longer_book_has_a_wider_gutter():
    puzzle = api.LadderPuzzle("cat", "dog", ("cat", *["cot"] * 12, "dog"))
    pdf = PdfReader(BytesIO(api.draw_pdf([puzzle] * 160, page="6x9in", book=True, answers="none")))
    assert len(pdf.pages) == 162
    assert round(min(x for _, x, *_ in texts_on(pdf.pages[2]))) == 45


def test_answers_may_be_left_out_or_stand_alone(new, printed, written):
    path, answer = written(line := new("wordle")), json.loads(line)["answer"].upper()
    for choice, has_answer in (("last", [False, True]), ("none", [False]), ("only", [True])):
        assert [answer in words_of(page) for page in printed(f"{path} --answers {choice}").pages] == has_answer


def test_a_letter_that_the_font_lacks_is_refused_until_one_is_named(cli, default, printed, written, new, tmp_path):
    path = written(new("ladder"))
    refusal = cli(f"print {path} --title 漢 --output {tmp_path}/no.pdf --workspace", default).refusal()
    assert '"漢"' in refusal and "--font" in refusal and not (tmp_path / "no.pdf").exists()
    font = TTFont(FOLDER / "DejaVuSansCondensed.ttf")
    for table in font["cmap"].tables:
        table.cmap.update({ord("漢"): "H"} if table.isUnicode() else {})
    for name in font["name"].names:
        name.string = "Own" if name.nameID in (1, 4, 6, 16) else name.string
    font.save(tmp_path / "own.ttf")
    page = printed(f"{path} --title 漢 --font {tmp_path}/own.ttf").pages[0]
    assert any("Own" in each.get_object()["/BaseFont"] for each in page["/Resources"]["/Font"].values())
    assert "is not a TrueType" in cli(f"print {path} --font {path} --output {tmp_path}/no.pdf").refusal()


def test_a_released_record_prints_as_it_did_with_or_without_its_kinds(printed, written):
    assert "A friend with the answer" in words_of(printed(f"'{RELEASED}' --to 2027-01-01").pages[0])
    bare = [{key: each[key] for key in each.keys() - {"kind", "format"}} for each in map(json.loads, RELEASED.open())]
    unnamed = printed(str(written("\r\n".join(map(json.dumps, bare)))))
    assert list(map(words_of, unnamed.pages)) == list(map(words_of, printed(f"'{RELEASED}'").pages))


def test_each_puzzle_and_answer_is_one_picture(cli, default, new, written, tmp_path):
    assert cli(f"print '{RELEASED}' --from 2027-01-02 --svg --output {tmp_path}/dated --workspace", default).status == 0
    assert {"2027-01-02-hive.svg", "2027-01-02-hive-answer.svg"} < {
        path.name for path in (tmp_path / "dated").iterdir()
    }
    cli(f"print {written(new('bee --count 2'))} --svg --output {tmp_path}/plain --workspace", default)
    names = sorted(path.name for path in (tmp_path / "plain").iterdir())
    assert names == ["1-bee-answer.svg", "1-bee.svg", "2-bee-answer.svg", "2-bee.svg"]
    for path in tmp_path.glob("*/*.svg"):
        assert ElementTree.parse(path).getroot().tag.endswith("}svg") and "href" not in path.read_text()


def test_bad_input_gets_one_line_and_writes_nothing(cli, default, new, written, tmp_path):
    good, large = written(new("ladder"), "good.jsonl"), written(new("search --size 30"), "large.jsonl")
    for line, cause in (
        (f"print {written('cold warm', 'a')}", "line 1: this is not a whole puzzle"),
        (f"""print {written('{"kind": "hive"}', "b")}""", "line 1: this is not a whole puzzle"),
        (f"print {written('', 'c')}", "holds no puzzle"),
        (f"print {good} --from 2027-01-01", "no puzzle has a date"),
        (f"print {large} --large-print", "too large for this page"),
        ("print --collection weekly", 'no collection "weekly"'),
        ("print --collection daily", "no puzzles yet"),
        ("print", "either files"),
    ):
        assert cause in cli(f"{line} --output {tmp_path}/out.pdf --workspace", default).refusal()
    assert not (tmp_path / "out.pdf").exists()
    assert "is an input too" in cli(f"print {good} --output {good} --workspace", default).refusal()
    assert "for --pdf" in cli("new ladder --book --workspace", default).refusal()


def test_new_writes_the_same_pdf(cli, default, new, printed, written, tmp_path):
    cli(f"new chain --count 3 --seed 1 --page letter --pdf {tmp_path}/new.pdf --workspace", default)
    printed(f"{written(new('chain --count 3'))} --page letter")
    assert (tmp_path / "new.pdf").read_bytes() == (tmp_path / "out.pdf").read_bytes()
