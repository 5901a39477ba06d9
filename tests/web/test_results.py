"""Results that can be trusted, and a site that a reader comes back to."""

import functools
import http.server
import json
import os
import threading

import pytest
from browsing import DESK, button, serious_faults, settled, watched
from playwright.sync_api import expect
from sites import SMALL, TODAY, Hands, play, site_with

from puzzlemill.collection.site_folder import replace_site
from puzzlemill.lexicon.opening import open_lexicon, open_word_list

MISSES = ["crane", "moist", "jumpy", "vouch", "glyph", "waltz"]


def open_puzzle(reader, kind, day=TODAY):
    reader.goto(f"{reader.url.partition('#')[0]}#{day}/{kind}")
    expect(reader.locator(f".{kind}-game")).to_be_visible()
    expect(reader.locator(".date")).to_contain_text(f"{int(day[-2:])} ")
    return reader.locator("#verdict")


def guess(page, *words):
    for word in words:
        Hands(page, "mouse").write(page.locator("#move"), word)


def standing(reader, kind):
    reader.get_by_role("link", name="Today").click()
    return reader.locator(f".card[href$='/{kind}'] .standing")


def shared(page):
    page.evaluate("() => { navigator.clipboard.writeText = async (text) => { window.shared = text; }; }")
    button(page, "Share").click()
    return page.evaluate("shared")


@pytest.mark.parametrize("kind", SMALL)
def test_the_solution_asks_first_and_the_game_stays_given_up(reader, records, kind):
    open_puzzle(reader, kind)
    button(reader, "Solution").click()
    reader.keyboard.press("Enter")  # Keep playing.
    expect(reader.locator(".key")).to_have_count(0)
    expect(standing(reader, kind)).to_have_text("Play")
    verdict = open_puzzle(reader, kind)
    for label in ("Solution", "Give up and show it", "Hide solution"):
        button(reader, label).click()
    if kind == "wordle":
        guess(reader, records[kind]["answer"])
    elif kind != "search":
        button(reader, "Start again").click()
    expect(verdict).to_contain_text("Your first result stands: Given up.")
    assert "Solved" not in verdict.inner_text() and "Given up." in shared(reader)
    expect(standing(reader, kind)).to_have_text("Given up")


def test_a_daily_wordle_cannot_be_taken_back_and_shares_only_its_squares(reader, records):
    verdict = open_puzzle(reader, "wordle")
    guess(reader, *MISSES)
    reader.keyboard.press("ControlOrMeta+z")
    expect(verdict).to_contain_text("No guesses are left")
    assert not any(button(reader, name).count() for name in ("Undo", "Start again"))
    head, outcome, score, *rows, link = shared(reader).split("\n")
    assert (outcome, score, len(rows), link) == ("Lost.", "X/6", 6, reader.url) and "2 January 2027" in head
    assert set("".join(rows)) <= set("🟩🟨⬛")
    expect(reader.locator(".glossary dt")).to_have_text(records["wordle"]["answer"])
    expect(standing(reader, "wordle")).to_have_text("Lost")


def test_on_the_served_page_a_guess_taken_back_is_help_and_so_is_a_look_at_solve(page):
    hands, verdict = play(page, "ladder", start="cold", end="warm")
    hands.write(page.locator("#move"), "cord")
    page.get_by_role("link", name="Solve").click()
    button(page, "Solve").click()
    assert "4 steps" in settled(page)
    page.get_by_role("link", name="Play").click()
    guess(page, "word", "ward")
    expect(verdict).to_contain_text("You took 1 hint")
    word = page.evaluate("import('/static/wordle/secret.js').then(({ scrambled }) => scrambled('sleep'))")
    play(page, "wordle", word=word)
    guess(page, "crane")
    button(page, "Start again").click()
    guess(page, "sleep")
    expect(verdict).to_contain_text("You took a guess back")
    button(page, "Statistics").click()
    expect(page.locator(".statistics dd")).to_have_text(["1", "1", "1", "1"])


def test_hard_and_ultra_hard_modes(page):
    page.goto("/wordle")
    play(page, "wordle", word=page.evaluate("import('/static/wordle/secret.js').then((m) => m.scrambled('sleep'))"))
    page.locator("#mode").select_option("ultra")
    guess(page, "crane", "metre")
    expect(page.locator("#verdict")).to_contain_text("METRE does not fit the colours of CRANE")
    expect(page.locator("#mode")).to_be_disabled()


def test_statistics_count_earlier_progress_and_move_to_another_device(reader, records, tmp_path):
    answer = records["wordle"]["answer"]
    stored = {"guesses": ["crane", "moist", answer], "won": True}  # As the first release of sites left it.
    reader.evaluate("(kept) => localStorage.setItem('puzzlemill 2026-12-31 wordle mark', kept)", json.dumps(stored))
    open_puzzle(reader, "wordle")
    guess(reader, answer)
    reader.get_by_role("link", name="Statistics").click()
    panel = reader.locator(".statistics", has_text="Guess the word")
    expect(panel.locator("dd")).to_have_text(["2", "2", "2", "2"])
    expect(panel.locator("td:last-child")).to_have_text(["1", "0", "1", "0", "0", "0"])
    assert not serious_faults(reader)
    with reader.expect_download() as saved:
        button(reader, "Save to a file").click()
    reader.evaluate("localStorage.clear(), sessionStorage.clear()")
    reader.reload()
    (tmp_path / "other.json").write_text("[1]")
    for path, said, played in (
        (tmp_path / "other.json", "Nothing is changed", "0"),
        (saved.value.path(), "added", "2"),
    ):
        reader.locator("input[type=file]").set_input_files(path)
        expect(reader.get_by_role("status")).to_contain_text(said)
        expect(panel.locator("dd")).to_have_text([played] * 4)
    expect(open_puzzle(reader, "wordle")).to_contain_text("Solved in 1 guess")


def test_help_in_one_tab_counts_in_another(reader, records):
    verdict = open_puzzle(reader, "wordle")
    with reader.context.new_page() as other:
        other.goto(reader.url)
        button(other, "Hint").click()
    guess(reader, records["wordle"]["answer"])
    expect(verdict).to_contain_text("You took 1 hint")


@pytest.mark.parametrize("kind", ["wordle", "bee"])
def test_the_real_enter_ends_a_word_of_pressed_keys_and_spends_no_hint(reader, records, kind):
    verdict, word = open_puzzle(reader, kind), "crane" if kind == "wordle" else records[kind]["words"][0]
    button(reader, "Hint").click()
    told = verdict.inner_text()
    reader.keyboard.press("Enter")
    assert verdict.inner_text() == told
    for letter in word:
        reader.locator(".keyboard button:not(.broad), .wheel button").filter(has_text=letter).first.click()
    reader.keyboard.press("Enter")
    expect(verdict).to_contain_text(word.upper())
    assert "1 hint." in shared(reader)


def test_a_tab_follows_the_date_and_today_always_leads_there(browser, site):
    with watched(browser, site.as_uri(), timezone_id="UTC", **DESK) as page:
        page.clock.install(time="2027-01-02T23:58:00Z")
        page.goto(f"{site.as_uri()}/index.html#")
        expect(page.locator(".date")).to_contain_text("2 January")
        page.clock.fast_forward("05:00")
        expect(page.locator(".date")).to_contain_text("3 January")
        page.clock.set_fixed_time("2027-01-02T12:00:00Z")
        page.get_by_role("link", name="Today").click()
        expect(page.locator(".date")).to_contain_text("2 January")


def test_a_site_that_was_opened_once_works_offline_and_takes_new_days(browser, default, records, tmp_path):
    lines = [{"date": day, **records["wordle"]} for day in ("2020-05-04", "2020-05-05")]
    site = site_with("Daily", lines, open_lexicon(workspace=default))
    replace_site(tmp_path, site.files("2020-05-04"))
    os.utime(tmp_path / "index.html", (1e9, 1e9))  # The server tells one version from the next by its second.
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        home = f"http://127.0.0.1:{server.server_port}/"
        with watched(browser, home, **DESK) as page:
            page.goto(home)
            manifest = page.request.get(home + page.locator("link[rel=manifest]").get_attribute("href")).json()
            assert manifest["display"] == "standalone" and page.request.get(home + manifest["icons"][0]["src"]).ok
            replace_site(tmp_path, site.files("2020-05-05"))
            page.evaluate("dispatchEvent(new Event('focus'))")
            expect(page.locator(".date")).to_contain_text("5 May")
            kept = (
                "caches.match('index.html').then((page) => page?.text()).then((text) => text?.includes('2020-05-05'))"
            )
            while not page.evaluate(kept):
                page.wait_for_timeout(50)
            server.shutdown()
            server.server_close()
            page.goto(f"{home}index.html?offline#2020-05-05/wordle")
            guess(page, records["wordle"]["answer"])
            expect(page.locator("#verdict")).to_contain_text("Solved")


def test_rows_run_as_their_script_does(browser, cli, written, default, tmp_path):
    words = written("שלום\nחלום\nחלון\nמלון\nמלאך\nספרים")
    search = cli(
        f"new search --find {words} --words {words} --size 7 --difficulty easy --seed 1 --json --unscreened"
    ).json
    lines = [{"date": "2020-05-04", **search}, {"date": "2020-05-04", "kind": "wordle", "answer": "שלום"}]
    replace_site(tmp_path, site_with("Daily", lines, open_word_list(words), "en").files("2020-05-04"))
    with watched(browser, tmp_path.as_uri(), **DESK) as page:
        page.goto(f"{tmp_path.as_uri()}/index.html#2020-05-04/wordle")
        guess(page, "חלום")
        first, second = (page.locator(".guesses .tile").nth(at).bounding_box()["x"] for at in (0, 1))
        assert first > second
        page.goto(f"{tmp_path.as_uri()}/index.html#2020-05-04/search")
        assert page.locator("#cell-1-1").bounding_box()["x"] > page.locator("#cell-1-2").bounding_box()["x"]
        Hands(page, "mouse").trace(search["solution"][0]["paths"][0], straight=True)
        expect(page.locator("#verdict")).to_contain_text("1 of 6")
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
        top_row = page.locator("#paper svg").first.locator("text").all_text_contents()[:7]
        assert top_row == search["tiles"][0][::-1]
