"""A collection's own names, logo, colour and style, and one of its puzzles in another page."""

import re
import tarfile

import pytest
from browsing import DESK, serious_faults, watched
from playwright.sync_api import expect
from support import CHECKOUT

from puzzlemill.api import InputError, InputWarning
from puzzlemill.collection.recipe import is_up_to_date
from puzzlemill.collection.site_folder import replace_site, signed
from puzzlemill.pages.brand import Brand, contrast, read_brand
from puzzlemill.pipeline.config import load_config

LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 20"><rect width="90" height="20"/></svg>'
NAME = "<b>$5 {a|b} ${day}</script>"
SMALL = {"start": "2020-05-04", "days": 1, "puzzles": {"wordle": None, "ladder": None}}


def test_published_pages_have_plain_names_and_no_logo_of_ours(make, tmp_path):
    make(days=1)
    pages = "".join((tmp_path / name).read_text() for name in ("print.html", "answers.html", "preview/index.html"))
    assert all(name in pages for name in ("Guess the word", "Word ladder", "Letter grid"))
    assert re.findall("Wordle|Boggle|Chain Reaction|Bikupan|<img", pages) == []
    assert not list(tmp_path.glob("preview/*.svg"))


def test_a_brand_shows_in_print_and_on_the_site_and_one_puzzle_fits_an_iframe(make, written, tmp_path, browser):
    written(LOGO, "mark.svg")
    written("h1 { letter-spacing: 3px } /* </style><script>throw 1</script> */", "own.css")
    make(**SMALL, names={"ladder": NAME}, logo="mark.svg", colour="#FE0", style="own.css")
    snippet = re.search(r"```html\n(<iframe.*?)```", (CHECKOUT / "docs/web.md").read_text(), re.DOTALL)[1]
    written(f'<div style="width: 300px">{snippet.replace("hive", "ladder")}</div>', "paper.html")
    with watched(browser, tmp_path.as_uri(), **DESK) as page:
        for address in ("print.html", "site/index.html"):
            page.goto(f"{tmp_path.as_uri()}/{address}")
            expect(page.locator("h2")).to_have_text(["Guess the word", NAME])
            expect(page.locator("h1")).to_have_css("letter-spacing", "3px")
        expect(page.locator(".standing").first).to_have_css("background-color", "rgb(255, 238, 0)")
        assert page.locator(".brand img").bounding_box()["width"] == 144 and not serious_faults(page)
        page.goto((tmp_path / "paper.html").as_uri())
        frame = page.frame_locator("iframe")
        expect(frame.locator("h1")).to_have_text(NAME)
        expect(frame.get_by_role("link")).to_have_count(0)
        page.frames[1].wait_for_function("innerWidth === 300 && innerHeight - document.body.offsetHeight === 1")
        assert frame.locator("html").evaluate("(root) => root.scrollWidth") == 300
    assert "data:image/svg+xml" in (tmp_path / "answers.html").read_text()


def test_a_new_logo_or_style_is_drawn_and_the_old_copy_goes(make, written, tmp_path):
    for name, text in (("mark.svg", LOGO), ("own.css", "p {}")):
        written(text, name)
    for name, text in (("mark.svg", LOGO + "\n"), ("own.css", "a {}")):
        make(**SMALL, logo="mark.svg", style="own.css")
        assert is_up_to_date(make.recipe)
        written(text, name)
        assert not is_up_to_date(make.recipe)
    make(**SMALL)
    assert [path.name for path in tmp_path.glob("site/*") if path.name.startswith(("logo", "style"))] == ["style.css"]
    with pytest.raises(InputError, match="is written by each build"):
        make(**SMALL, style="site/style.css")


@pytest.mark.filterwarnings("error")
def test_an_edited_style_is_kept_whether_of_a_release_or_of_today(tmp_path):
    with tarfile.open(CHECKOUT / "tests/released/e2c02e5/workspace.tar.xz") as archive:
        archive.extractall(tmp_path, [each for each in archive if "/site/" in each.name], filter="data")
    news, later = (tmp_path / "data/collections" / name for name in ("news", "later"))
    files = {"style.css": signed(b"p {}"), "index.html": b""}
    replace_site(later / "site", files)
    replace_site(later / "site", files | {"style.css": signed(b"a {}")})
    assert sorted(path.name for path in later.rglob("*.*")) == ["index.html", "style.css"]
    for copy in ("edited-site.css", "edited-site-2.css"):
        (news / "site/style.css").write_bytes(edited := (news / "site/style.css").read_bytes() + b"b { color: red }")
        with pytest.warns(InputWarning, match=f"had been edited, and is kept as .*{copy}"):
            replace_site(news / "site", files)
        assert (news / copy).read_bytes() == edited


@pytest.mark.parametrize("colour", ["#ffffff", "#000000", "#ffee00", "#00aa55", "#000080", "#777777"])
def test_text_can_be_read_in_any_colour(colour):
    fill, on_fill, ink, night_fill, on_night_fill, _ = re.findall("#[0-9a-f]{6}", Brand(colour=colour).site_style())
    pairs = (fill, on_fill), (ink, "#ffffff"), (night_fill, on_night_fill), (night_fill, "#232628")
    assert fill == colour and min(contrast(*pair) for pair in pairs) >= 4.5


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("colour: #0a5", 'must be a colour like "#0a5" or "#00aa55", in quotes, not empty'),
        ("colour: 'red; } *{'", "is not a colour like"),
        ("color: '#0a5'", "Did you mean colour"),
        ("names: {hvie: Honeycomb}", "Did you mean hive"),
        ("names: {hive: ' '}", "is not a name"),
        ("logo: none.png", "none.png: no such file"),
        ("logo: config.yaml", "is no picture that a page can show"),
    ],
)
def test_a_bad_brand_is_refused_with_the_cause(written, tmp_path, line, cause):
    config = "lexicons: {en: {alphabet: ab, words: w}}\ncollections:\n  daily:\n    puzzles: {hive: }\n    "
    with pytest.raises(InputError, match=cause):
        read_brand(load_config(str(written(config + line, "config.yaml")))["collections"]["daily"], tmp_path)
