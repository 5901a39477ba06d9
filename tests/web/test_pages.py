"""The page's Solve mode and its shell, in a real browser."""

import re
from urllib.parse import urlencode

import pytest
from browsing import PHONE, button, serious_faults, settled, watched
from playwright.sync_api import expect
from support import CHECKOUT, served

PAGES = ["wordle", "ladder", "grid", "chain", "hive", "bee", "boxed"]
HIVE = (CHECKOUT / "examples/hive.txt").read_text("utf-8")
MARKUP = "<img src=x onerror=alert(1)>"


def visit(page, name, **values):
    page.goto(f"/{name}?{urlencode(values)}")
    return settled(page)


def press(page, name):
    button(page, name).first.click()
    return settled(page)


def enter(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Enter")
    return settled(page)


@pytest.mark.parametrize("name", PAGES)
def test_example_clear_and_new_puzzle_fit_a_phone_survive_a_reload_and_are_undone(page, name):
    empty = visit(page, name)
    example, link = press(page, "Example"), page.url
    assert example != empty
    expect(page.locator("#error")).to_be_empty()
    expect(page.locator("#status")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert not serious_faults(page)
    assert press(page, "Clear") == empty
    press(page, "New puzzle")
    puzzle = page.locator(".player").inner_text()
    page.reload()
    expect(page.locator(".player")).to_have_text(puzzle, use_inner_text=True)
    assert press(page, "Undo") == empty
    assert (press(page, "Undo"), page.url) == (example, link)
    page.evaluate("sessionStorage.clear()")
    page.reload()
    assert settled(page) == example


@pytest.mark.parametrize(
    ("link", "shown"),
    [
        ("wordle?length=5&exclude=loser&clues=crate%3DBYBBY%2Copsin%3DYBGBB&lexicon=en", "6 words fit"),
        ("ladder?start=cat&end=coat&change=0&add=1&tier=rare&lexicon=en", "1 step; the only"),
        ("ladder?start=cold&end=warm&lexicon=en&unsolved=1", "Turn COLD into WARM"),
        ("grid?board=qi%0Ate&word=quite&lexicon=en", "4 words"),
        ("grid?board=cat%0Adog&game=search&find=cat%2C+dog&lexicon=en&unsolved=1", "0 of 2 words"),
        ("chain?start=snow&end=park&length=3&hints=ba&lexicon=en&unsolved=1", "1 word to find"),
        (f"hive?{urlencode({'puzzle': HIVE, 'hints': '14:akuten:top-right:cw', 'unsolved': 1})}", "2 words placed"),
    ],
    ids=lambda value: value[:6],
)
def test_a_link_from_the_first_release_opens(page, link, shown):
    page.goto(f"/{link}")
    expect(page.locator("main")).to_contain_text(shown)


def test_wordle_by_keyboard(page):
    opening = visit(page, "wordle")
    assert enter(page, "Guess", "CRATE") == opening  # A row is no clue until it is coloured.
    for key in ["Shift+Tab"] * 4 + ["Space"] + ["Shift+Tab"] * 3 + ["Enter"]:
        page.keyboard.press(key)
    expect(page.get_by_label("Guess 1, letter 2, r: yellow")).to_be_focused()
    assert enter(page, "Guess", "opsin=🟨⬛🟩⬛⬛").startswith("7 words fit. Try loser.")
    assert "loser" not in press(page, "Strike loser")
    button(page, "Remove crate").dblclick()
    expect(page.locator(".entered")).to_have_count(1)


def test_a_wordle_row_is_corrected_in_its_place(page):
    visit(page, "wordle", hard=1)
    assert "3 colours" in enter(page, "Guess", "crate=BYB")
    expect(page.get_by_label("Guess", exact=True)).to_have_value("crate=BYB")
    enter(page, "Guess", "crtae BYBBY")
    enter(page, "Guess", "loser=BBBYG")
    press(page, "crate")
    assert "clues=crate%3DBYBBY%2Closer" in page.url
    press(page, "Edit crate")
    assert "fit" in enter(page, "Correct guess 1", "grate")
    assert "clues=grate%3DBYBBY%2Closer" in page.url
    page.get_by_label("Only count the words left").check()
    assert re.fullmatch(r"\d+ words fit\.[^a-z]*(of them .* unlikely\.)?\s*", settled(page))
    press(page, "Clear")
    expect(page.get_by_label("Hard mode", exact=True)).to_be_checked()


def test_a_wordle_is_won_lost_or_mistaken(page):
    assert visit(page, "wordle", clues="crate=BBBBB,zyzzq=GGGGG").startswith("Solved in 2.")
    assert "Try" not in visit(page, "wordle", clues=",".join(f"{first}atch=BGGGG" for first in "blmpwh"))
    assert "may be" in visit(page, "wordle", clues="crate=GGGGY")
    expect(page.locator(".suspect")).to_have_count(1)


def test_several_wordle_boards(page):
    visit(page, "wordle")
    assert enter(page, "Guess", "crane=GGGGG,GBBBB,BBBBB,BYBBB").startswith("3 boards to win. Try ")
    enter(page, "Guess", "moist")
    page.get_by_label("Guess 2, board 2, letter 2").click()
    assert "Board 1: won" in press(page, "The rest are grey")
    expect(page.get_by_label("Guess 2, board 1")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_ladder_marks_each_changed_letter_and_its_answer_follows_the_form(page):
    visit(page, "ladder")
    page.get_by_label("Start").fill("cold")
    page.get_by_label("End").fill("warm")
    assert "step" not in settled(page)
    assert "4 steps; 3 shortest ladders." in press(page, "Solve")
    assert page.locator(".rungs mark").all_text_contents() == ["r", "w", "a", "m"]
    expect(page.locator(".other")).to_have_count(2)
    page.get_by_label("Words to avoid").fill("word")
    assert "word" not in "".join(settled(page).split()) and "avoid=word" in page.url
    assert "step" not in press(page, "Hide")
    press(page, "Solve")
    page.get_by_label("Lexicon").select_option("sv")
    expect(page.locator("#error")).to_contain_text("not in the sv word list")
    assert "5 steps" in press(page, "Example")


def test_a_ladder_is_hinted_at_and_checked(page):
    visit(page, "ladder", start="cold", end="warm", show="nothing")
    assert "Next comes cord" in press(page, "Hint")
    expect(page.locator(".rungs li")).to_have_count(2)
    assert "Legal so far" in press(page, "Add it to my rungs")
    page.get_by_label("Your rungs").fill("cord cords")
    assert "“A step may” does not allow that" in press(page, "Check my rungs")
    page.get_by_label("Your rungs").fill("cold → bold → bald → bard → ward → warm")
    assert "5 steps. The shortest takes 4." in press(page, "Check my rungs")


def test_choosing_a_word_draws_its_path(page):
    visit(page, "grid")
    page.get_by_label("Board", exact=True).fill("q i\nt e")
    assert "4 words" in press(page, "Find words")
    page.get_by_label("quiet", exact=True).focus()
    page.keyboard.press("ArrowDown")
    expect(page.locator(".trail polyline")).to_have_attribute("points", "5,5 15,5 5,15 15,15")
    page.reload()
    expect(page.get_by_role("img", name="quite: row 1 column 1, row 1 column 2")).to_be_visible()


def test_squaredle_counts_what_is_left_and_names_no_word(page):
    visit(page, "grid", board="cat/ore/dgs")
    page.get_by_role("radio", name="Squaredle").check()
    assert "coarse" not in settled(page)
    total = int(page.locator("#status").inner_text().split()[0])
    page.get_by_label("Words you have found").fill("1. coarse\n2. zebra")
    assert f"{total - 1} words left" in (answer := settled(page)) and "Not on the board: zebra" in answer
    assert "crates" in press(page, "Show words")


def test_a_teachers_list_outlives_new_puzzles_and_what_is_missing_comes_first(page):
    typed = "1. Ice cream   2. Waffle\n3. Mango"
    visit(page, "grid", find=typed)
    press(page, "New puzzle")
    page.get_by_role("combobox", name="Game").select_option("search")
    expect(page.locator(".wanted li")).to_have_text(["ICE CREAM", "MANGO", "WAFFLE"])
    page.get_by_role("link", name="Solve").click()
    expect(page.get_by_label("Only these words")).to_have_value(typed)
    page.get_by_label("Only these words").fill(f"{typed}\n4. Sorbet")
    press(page, "Find words")
    expect(page.locator("#status")).to_contain_text("1 missing: sorbet.")


def test_a_chain_keeps_its_letters_and_offers_words(page):
    visit(page, "chain", start="snow", end="service", length=4)
    page.get_by_label("Words, with both ends").fill("5")
    for number, letter in enumerate("brc", 2):
        page.get_by_role("textbox", name=f"Word {number}").fill(letter)
    page.reload()
    assert re.search(r"snow\W+b\w+\W+r\w+\W+c\w+\W+service", settled(page))
    page.get_by_role("group", name="Likely for word 2").get_by_text("ball").click()
    settled(page)
    assert set(page.locator(".chains li b:first-of-type").all_inner_texts()) == {"ball"}
    assert "hints=ball." in page.url


def test_a_chains_weak_link_is_marked(page):
    answer = {"chains": [{"words": ["snow", "ball", "remain"], "score": 5.0, "weak": [1]}], "complete": True}
    page.route("**/api/chain", lambda route: route.fulfill(json=answer), times=1)
    assert "needs a weak link: “ball remain”" in visit(page, "chain", start="snow", end="remain", length=3)
    expect(page.locator(".chains li")).to_contain_text("snow → ball →? remain")


def test_a_chain_pair_is_added_and_taken_back(browser, workspace):
    with served(workspace) as address, watched(browser, address, base_url=address, **PHONE) as page:
        before = visit(page, "chain", start="cold", end="warm", length=2)
        page.get_by_text("Add a pair that is missing").click()
        page.get_by_label("First word").fill("cold")
        enter(page, "Second word", "warm")
        expect(page.locator(".chains li")).to_contain_text("cold → warm")
        assert "cold,warm" in (workspace / "data/raw/en/pairs.csv").read_text("utf-8")
        press(page, "Take it back")
        expect(page.locator("#answer")).to_have_text(before, use_inner_text=True)


def test_a_hive_from_bank_to_solution(page):
    visit(page, "hive")
    page.get_by_label("Bank").fill(HIVE.split("ccw\n")[1])
    page.get_by_label("Word", exact=True).fill("ruttna")
    page.locator(".hex .number").nth(16).click()
    for _ in ("clockwise", "counter-clockwise"):
        page.locator(".cell.open").nth(4).click()
    given = re.compile("^given: 17 RUTTNA bottom-right ccw\nAGERAR")
    expect(page.get_by_label("Bank")).to_have_value(given)
    assert "AKUTEN goes in hex 14. Hex 14 reads ___ut_" in press(page, "Next hint")
    press(page, "AGERAR")
    page.locator(".hex .number").nth(16).click()
    expect(page.locator("#error")).to_contain_text("holds the given word")
    page.locator(".hex .number").nth(24).click()
    expect(page.locator(".hex.filled")).to_have_count(3)  # The hint is still there.
    assert "AGERAR is misplaced in hex 25." in press(page, "Next hint")
    expect(page.locator(".hex.filled")).to_have_count(3)
    expect(page.get_by_label("Bank")).to_have_value(given)
    assert "The solution is unique." in press(page, "Solution")
    expect(page.locator(".letter")).to_have_count(72)
    press(page, "Hide solution")
    expect(page.locator(".hex.filled")).to_have_count(3)
    visit(page, "hive", puzzle=HIVE.replace("AKUTEN", "AKUTNE"), solution=1)
    assert "The solution is unique." in press(page, "Change AKUTNE to AKUTEN")


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("wordle", {"clues": "<img/src=x>=G"}),
        ("ladder", {"start": MARKUP, "end": "warm"}),
        ("grid", {"board": "ab/cd", "find": "<img src=x>"}),
        ("chain", {"start": "snow", "end": "ball", "length": 3, "hints": MARKUP, "unsolved": 1}),
        ("hive", {"puzzle": "given: 1 <img/src=x> top cw", "lexicon": MARKUP, "solution": 1}),
    ],
)
def test_users_text_stays_text(page, name, values):
    assert "<img" in visit(page, name, **values)
    expect(page.locator("main img")).to_have_count(0)


def test_the_api_can_be_tried_from_its_own_page_and_a_failed_call_says_so(page):
    page.goto("/docs")
    page.get_by_text("POST /api/ladder", exact=True).click()
    output = page.locator("details[open] pre")
    button(page, "Try it").click()
    expect(output).to_have_text(re.compile('^200 {"'))
    page.get_by_label("Body for /api/ladder", exact=True).fill("{}")
    button(page, "Try it").click()
    expect(output).to_contain_text("Failed: 422")
    page.context.set_offline(True)
    button(page, "Try it").click()
    expect(output).to_have_text("Failed: the server does not answer.")


def test_a_message_names_the_pages_control_and_not_a_flag(page):
    for name, values, control in (
        ("ladder", {"start": "cold", "end": "warmer"}, "tick “add one”"),
        ("ladder", {"start": "cold", "end": "warm", "lexicon": "fr"}, "“Lexicon”"),
        ("ladder", {"start": "cold", "end": "warm", "min_length": 5000}, "“Fewest letters”"),
        ("wordle", {"clues": "cat=BBB"}, "“Letters”"),
    ):
        message = visit(page, name, **values)
        assert control in message and not re.search("--|yaml|_", message)
        expect(page.locator("#error")).to_be_in_viewport()


def test_a_wheel_is_counted_before_it_is_listed(page):
    visit(page, "bee")
    page.get_by_label("Letters", exact=True).fill("T achkem")
    page.get_by_label("Words that you have").fill("match, cake")
    hint = press(page, "Hint")
    assert "1 word for 5 points" in hint and "lacks the centre letter" in hint and "checkmate" not in hint
    assert "Pangrams\ncheckmate" in press(page, "Solve")


def test_a_box_is_checked_hinted_and_solved(page):
    visit(page, "boxed")
    page.get_by_label("Sides").fill("rmewcltgkapi")
    page.get_by_label("Your words so far").fill("wigwam")
    assert "Legal so far" in press(page, "Check my words")
    assert "Try marketplace" in press(page, "Hint")
    assert "Solved in 2 words" in press(page, "Add it to my words")
    assert "pragmatic – cakewalk" in press(page, "Solve")
