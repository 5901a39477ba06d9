"""The page, in a real browser."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from support import CHECKOUT, served

PAGES = ["wordle", "ladder", "grid", "chain", "hive"]
HIVE = (CHECKOUT / "examples/hive.txt").read_text("utf-8")
MARKUP = "<img src=x onerror=alert(1)>"

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def address(browser, default):
    with served(default) as address:
        yield address


@pytest.fixture
def page(browser, address):
    """A phone-sized page. A script error, a blocked resource or a request to another host fails the test."""
    faults = []
    with browser.new_context(base_url=address, viewport={"width": 360, "height": 740}) as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
        yield page
    assert not faults


def settled(page):
    expect(page.locator("#answer")).to_have_attribute("aria-busy", "false")
    return page.locator("#answer").inner_text()


def visit(page, name, **values):
    page.goto(f"/{name}?{urlencode(values)}")
    return settled(page)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()
    return settled(page)


@pytest.mark.parametrize("name", PAGES)
def test_the_example_and_a_new_puzzle_fit_a_phone_and_are_restored_by_their_urls(page, name):
    empty = visit(page, name)
    for button in ["Example", "New puzzle"][: 1 if name == "wordle" else 2]:
        shown = press(page, button)
        assert shown != empty
        expect(page.locator("#error")).to_be_empty()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        page.reload()
        assert settled(page) == shown
    assert press(page, "Clear") == empty


def test_wordle_by_keyboard(page):
    visit(page, "wordle")
    page.get_by_label("Guess", exact=True).fill("CRATE")
    page.keyboard.press("Enter")
    for key in ["Shift+Tab", "Shift+Tab", "Space", "Shift+Tab", "Shift+Tab", "Shift+Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page.get_by_label("Guess 1, letter 2, r: yellow")).to_be_focused()
    page.get_by_label("Guess", exact=True).fill("opsin=🟨⬛🟩⬛⬛")
    page.keyboard.press("Enter")
    assert settled(page).startswith("7 words fit. Try loser.")
    assert "loser" not in press(page, "Strike loser")
    assert re.match(r"\d{3} words fit", press(page, "Remove opsin"))


def test_wordle_marks_a_tile_that_may_be_wrong(page):
    assert "may be" in visit(page, "wordle", clues="crate=GGGGY")
    expect(page.locator(".suspect")).to_have_count(1)


def test_a_ladder_marks_each_changed_letter(page):
    visit(page, "ladder")
    page.get_by_label("Start").fill("cold")
    page.get_by_label("End").fill("warm")
    assert press(page, "Solve").startswith("4 steps; 6 shortest ladders.")
    assert page.locator(".rungs mark").all_text_contents() == ["r", "w", "a", "m"]
    expect(page.locator(".other")).to_have_count(5)
    page.get_by_label("Lexicon").select_option("sv")
    expect(page.locator("#error")).to_contain_text("not in the sv word list")
    assert press(page, "Example").startswith("5 steps")
    visit(page, "ladder", start="cat", end="coat", add=1)
    assert page.locator(".rungs mark").all_text_contents() == ["o"]


def test_choosing_a_word_draws_its_path(page):
    visit(page, "grid")
    page.get_by_label("Board", exact=True).fill("q i\nt e")
    assert press(page, "Find words").startswith("4 words")
    page.get_by_label("quiet", exact=True).focus()
    page.keyboard.press("ArrowDown")
    expect(page.locator(".trail polyline")).to_have_attribute("points", "5,5 15,5 5,15 15,15")
    page.reload()
    expect(page.get_by_role("img", name="quite: row 1 column 1, row 1 column 2")).to_be_visible()
    page.get_by_label("Word search").check()
    assert press(page, "New puzzle").startswith("6 words to find")
    assert press(page, "Find words").startswith("6 words")


def test_a_chain_takes_letters_and_offers_words(page):
    visit(page, "chain", start="snow", end="service", length=4)
    page.get_by_label("Words, with both ends").fill("5")
    for number, letter in enumerate("brc", 2):
        page.get_by_role("textbox", name=f"Word {number}").fill(letter)
    assert "snow → bank → rate → customer → service" in press(page, "Solve")
    page.get_by_role("group", name="Likely for word 2").get_by_text("ball").click()
    settled(page)
    assert {line.split()[2] for line in page.locator(".chains li").all_inner_texts()} == {"ball"}
    assert "hints=ball." in page.url


def test_a_hive_from_bank_to_solution(page):
    visit(page, "hive")
    page.get_by_label("Bank").fill(HIVE.split("ccw\n")[1])
    page.get_by_label("Word", exact=True).fill("ruttna")
    page.locator(".hex").nth(16).click()
    for _ in ("clockwise", "counter-clockwise"):
        page.locator(".cell.open").nth(4).click()
    expect(page.get_by_label("Bank")).to_have_value(re.compile("^given: 17 RUTTNA bottom-right ccw\nAGERAR"))
    assert "AKUTEN goes in hex 14. Hex 14 reads ___ut_" in press(page, "Next hint")
    page.keyboard.press("Enter")
    expect(page.locator(".hex.filled")).to_have_count(3)
    press(page, "Back")
    page.reload()
    expect(page.locator(".letter")).to_have_count(10)
    assert "The solution is unique." in press(page, "Solution")
    expect(page.locator(".letter")).to_have_count(72)
    assert '"akutex" is left over' in visit(page, "hive", puzzle=HIVE.replace("AKUTEN", "AKUTEX"), solution=1)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("wordle", {"clues": "<img/src=x>=G"}),
        ("ladder", {"start": MARKUP, "end": "warm"}),
        ("grid", {"board": "ab/cd", "find": "<img src=x>"}),
        ("chain", {"start": "snow", "end": "ball", "length": 3, "hints": MARKUP, "unsolved": 1}),
        ("hive", {"puzzle": "given: 1 <img/src=x> top cw", "lexicon": MARKUP}),
    ],
)
def test_users_text_stays_text(page, name, values):
    assert "<img" in visit(page, name, **values)
    expect(page.locator("main img")).to_have_count(0)


def test_the_api_can_be_tried_from_its_own_page(page):
    page.goto("/docs")
    page.get_by_text("POST /api/ladder").click()
    page.get_by_role("button", name="Try it").click()
    expect(page.locator("details[open] pre")).to_contain_text('200 {"')


def test_a_message_names_the_pages_control_and_not_a_flag(page):
    visit(page, "ladder", start="cold", end="warmer")
    expect(page.locator("#error")).to_contain_text("tick “add one”")
    expect(page.locator("#error")).not_to_contain_text("--")
