"""The served page under the keys and presses that people really make."""

from urllib.parse import urlencode

import pytest
from browsing import PHONE, button, settled, watched
from playwright.sync_api import expect
from sites import Hands, play
from support import served

HIVE = "rows: 2 3 2\ngiven: 3 COLLIE bottom-left ccw\nCEASED FOOLED REFINE SALTER SELLER SILENT"


def visit(page, name, **values):
    page.goto(f"/{name}?{urlencode(values)}")
    return settled(page)


def enter(page, label, text):
    page.get_by_label(label).fill(text)
    page.keyboard.press("Enter")
    return settled(page)


def test_enter_checks_the_players_rungs_and_reveals_nothing(page):
    visit(page, "ladder", start="cold", end="warm", show="nothing")
    assert "ward" not in "".join(enter(page, "Words to avoid", "card").split())
    page.get_by_label("Start").press("Enter")
    assert "shortest" not in settled(page)
    assert "Legal so far: 1 step" in enter(page, "Your rungs", "cord")


def test_a_wordle_row_that_is_being_edited_is_not_added_again_and_escape_cancels(page):
    visit(page, "wordle", clues="crate=BYBBY")
    for key in ("Enter", "Escape"):
        button(page, "Edit crate").click()
        page.get_by_label("Guess 1, letter 1").click()
        page.locator("#guess").press(key)
        expect(page.locator("#guess")).to_have_value("")
        expect(page.locator(".entered")).to_have_count(1)


def test_a_word_of_g_y_and_b_is_a_guess(page):
    visit(page, "wordle", lexicon="sv")
    for text, link in (("kall", "clues=kall&"), ("bygg", "clues=kall%2Cbygg&"), ("BYGG", "bygg%3DBYGG&")):
        page.locator("#guess").fill(text)
        page.keyboard.press("Enter")
        expect(page.locator("#guess")).to_have_value("")
        assert link in page.url


def test_a_pair_is_added_once_by_a_double_click(browser, workspace):
    with served(workspace) as address, watched(browser, address, base_url=address, **PHONE) as page:
        visit(page, "chain", parent="cold", child="warm")
        page.get_by_text("Add a pair that is missing").click()
        page.get_by_label("First word").fill("cold")
        page.get_by_label("Second word").fill("warm")
        button(page, "Add pair").dblclick()
        expect(page.locator("#added")).to_contain_text("is added to your pairs")


def test_a_typed_chain_takes_any_that_is_about_as_good_and_fits_a_phone(page):
    hands, verdict = play(page, "chain", start="snow", end="service", length=5, hints="b,r,c")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    for number, word in enumerate(("ball", "roll", "call"), 2):
        hands.write(page.locator(f"#word-{number}"), word)
    expect(verdict).to_contain_text("Solved")


def test_a_hives_right_word_is_turned_and_follows_between_the_modes(page):
    hexes = page.request.post("/api/hive", data={"puzzle": HIVE}).json()["solutions"][0]["hexes"]
    far = hexes[4]
    lie = "top:cw" if (far["slot"], far["direction"]) != ("top", "cw") else "top:ccw"
    visit(page, "hive", puzzle=HIVE, placed=f"5:{far['word']}:{lie}")
    button(page, "Check my words").click()
    expect(page.locator("#status")).to_contain_text("is now turned the right way. None of your 1 word is misplaced")
    page.get_by_role("link", name="Play").click()
    expect(page.locator(".player .used")).to_have_text(far["word"].upper())
    Hands(page, "mouse").write(page.locator("#play-hex"), "5", enter=False)
    page.locator("#play-remove").click()
    page.locator(".player").get_by_role("button", name=hexes[1]["word"]).click()
    page.locator(".player .hex .number").nth(1).click()
    expect(page.locator("#verdict")).to_contain_text("is in hex 2")
    page.get_by_role("link", name="Solve").click()
    expect(page.locator("#question .used")).to_have_text(hexes[1]["word"].upper())


def test_a_typo_in_a_solvable_hive_is_pointed_out_and_its_placed_word_is_mended_too(page):
    puzzle = "rows: 5\ngiven: 1 SILENT top cw\nBRIGDE GARDEN WINTER SUMMER"
    assert "BRIGDE is not in the word list" in visit(page, "hive", puzzle=puzzle, placed="4:brigde:top:cw")
    button(page, "Change BRIGDE to BRIDGE").click()
    expect(page.locator("#question .used")).to_have_text("BRIDGE")


def test_a_list_typed_with_spaces_shows_how_it_is_read_and_can_be_split(page):
    visit(page, "grid", find="cat dog bird fish")
    expect(page.locator("#find-read")).to_contain_text("Read as 1 entry")
    button(page, "Split at the spaces").click()
    button(page, "make a word search of it").click()
    expect(page.locator(".wanted li")).to_have_text(["BIRD", "CAT", "DOG", "FISH"])
    page.get_by_role("link", name="Solve").click()
    page.get_by_label("Only these words").fill("owl, hippopotamuses, cat")
    page.get_by_role("link", name="Play").click()
    expect(page.locator(".rules")).to_contain_text("left out: OWL, HIPPOPOTAMUSES")
    button(page, "New puzzle").click()
    expect(page.locator(".wanted li")).to_have_text(["CAT", "HIPPOPOTAMUSES", "OWL"])
    assert page.locator(".wanted li").evaluate_all("(all) => all.every((each) => each.scrollWidth <= each.clientWidth)")


def test_a_rare_word_scores_in_play(page):
    hands, verdict = play(page, "grid", board="cat/ore/dgs")
    words = page.request.post("/api/grid", data={"board": "cat/ore/dgs", "tier": "rare"}).json()["words"]
    hands.write(page.locator("#move"), next(each["word"] for each in words if each.get("tier") == "rare"))
    expect(verdict).to_contain_text("is a bonus word")


@pytest.mark.parametrize(("lexicon", "hint"), [("sv", "Ledtråd"), ("en", "Hint")])
def test_play_speaks_the_lexicons_language(page, lexicon, hint):
    play(page, "bee", letters="ignorta", lexicon=lexicon)
    expect(page.locator(".player .primary")).to_have_text(hint)
