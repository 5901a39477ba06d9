"""Playing each kind of puzzle to its end, on the served page and on a site that is opened from the disk."""

import re
from itertools import product
from math import ceil
from urllib.parse import urlencode

import pytest
from browsing import PHONE, button, serious_faults, settled, watched
from playwright.sync_api import expect
from sites import SMALL, TODAY, Hands, play, site_with
from support import CHECKOUT

from puzzlemill.collection.site_folder import replace_site
from puzzlemill.lexicon.opening import open_lexicon
from puzzlemill.puzzles.wordle.clues import feedback


def boggle_path(tiles, word, path=()):
    if not word:
        return path
    for row, column in product(range(len(tiles)), range(len(tiles[0]))):
        is_near = not path or max(abs(row - path[-1][0]), abs(column - path[-1][1])) == 1
        fits = is_near and (row, column) not in path and word.startswith(tile := tiles[row][column])
        if fits and (whole := boggle_path(tiles, word[len(tile) :], (*path, (row, column)))):
            return whole
    return None


def moves_of(record, hands):
    """A wrong move, what is said of it, and the moves that solve the puzzle."""
    page, kind = hands.page, record["kind"]

    def typing(word, field="#move"):
        return lambda: hands.write(page.locator(field), word)

    def pressing(word):
        def press():
            page.locator("#move").fill("")
            for letter in word:
                hands.press(page.locator(".stage [id^=letter-]", has_text=letter).first)
            hands.press(button(page, "Enter"))

        return typing(word) if hands.means == "keys" else press

    def tracing(path):
        return lambda: hands.trace(path, kind == "search")

    def placing(word, hex):
        def place():
            if hands.means == "keys" or word not in record["bank"]:
                hands.write(page.locator("#play-hex"), str(hex["number"]), enter=False)
                hands.write(page.locator("#play-word"), word)
            else:
                hands.press(page.locator(".player").get_by_role("button", name=word))
                hands.press(page.locator(".player .hex .number").nth(hex["number"] - 1))
            lie = f"{'counter-' * (hex['direction'] == 'ccw')}clockwise from the {hex['slot'].replace('-', ' ')}."
            for _ in range(12 * (word in record["bank"])):
                if re.search(f", {re.escape(lie)}|Solved", page.locator("#verdict").inner_text()):
                    return
                hands.press(page.locator("#play-turn"))

        return place

    if kind == "wordle":
        return typing("crnae"), "not in the word list. Did you mean CRANE", [typing("crane"), typing(record["answer"])]
    if kind == "ladder":
        return typing(record["end"]), "A step may change only one", list(map(typing, record["solution"][1:-1]))
    if kind == "bee":
        first, *others = record["words"][: ceil(0.7 * record["score"])]
        return typing(record["letters"][:3]), "is too short", [pressing(first), *map(typing, others)]
    if kind == "boxed":
        return typing(record["sides"][0]), "are on the same side", list(map(pressing, record["solution"]))
    if kind == "chain":
        words = enumerate(record["solution"][1:-1], 2)
        wrong = typing(record["solution"][1] + "x", "#word-2")
        return wrong, "is not the word here", [typing(word, f"#word-{number}") for number, word in words]
    if kind == "hive":
        hexes = [hex for hex in record["solution"]["hexes"] if hex not in record["given"]]
        return placing("zzzzzz", hexes[0]), "ZZZZZZ is not in the bank", [placing(hex["word"], hex) for hex in hexes]
    if kind == "grid":
        paths = [boggle_path(record["tiles"], word) for word in record["common"]]
        return tracing([(0, 0), (1, 1)]), "too short", list(map(tracing, paths))
    return tracing([(0, 0), (0, 1)]), "not in the list", [tracing(word["paths"][0]) for word in record["solution"]]


def play_to_the_end(record, hands):
    page, verdict = hands.page, hands.page.locator("#verdict")
    wrong, complaint, (first, *others) = moves_of(record, hands)

    def board():
        return [
            each.text_content()
            for each in page.locator(".stage :is(.tiles[role], .word, .letter), .boxed-words li, .aside").all()
        ]

    def progress():
        return board(), page.locator(".stage svg g polyline").count()

    expect(verdict).not_to_be_empty()
    blank = progress()
    wrong()
    expect(verdict).to_contain_text(complaint)
    expect(verdict).to_be_in_viewport()
    assert progress() == blank
    first()
    moved = progress()
    assert moved != blank
    page.reload()
    expect(verdict).not_to_be_empty()
    assert progress() == moved
    is_final = record["kind"] == "wordle" and page.url.startswith("file:")
    while progress() != blank and not is_final:  # A hive's word may have been turned too.
        hands.press(button(page, "Undo"))
    hands.press(button(page, "Hint"))
    if not is_final:
        expect(button(page, "Redo")).to_have_attribute("aria-disabled", "true")
        hands.press(button(page, "Undo"))
    for move in others if is_final else (first, *others):
        expect(verdict).not_to_contain_text("Solved")
        move()
    expect(verdict).to_contain_text(re.compile("Solved.* You took 1 hint"))
    expect(page.locator(".glossary")).to_contain_text("WordNet")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def link_of(record, page, address):
    """The served page's address for a new puzzle."""
    kind = record["kind"]
    if kind == "wordle":
        page.goto(f"{address}docs")
        scramble = "word => import('/static/wordle/secret.js').then(({scrambled}) => scrambled(word))"
        values = {"word": page.evaluate(scramble, record["answer"])}
    elif kind == "search":
        values = {"board": record["board"], "game": kind, "find": (CHECKOUT / "examples/find.txt").read_text("utf-8")}
    else:
        values = {key: record[key] for key in ("start", "end", "length", "puzzle", "board", "letters") if key in record}
        values |= {"bee": {"once": 1}, "boxed": {"sides": "/".join(record.get("sides", ""))}}.get(kind, {})
        values |= {"hints": ",".join(record["hints"])} if kind == "chain" else {}
    return f"{address}{'grid' if kind == 'search' else kind}?{urlencode({'mode': 'play', **values})}"


@pytest.mark.parametrize("kind", SMALL)
def test_on_the_served_page_by_touch_at_phone_width(page, address, records, kind):
    page.goto(link_of(records[kind], page, address))
    play_to_the_end(records[kind], Hands(page, "touch"))
    assert not serious_faults(page)


@pytest.mark.parametrize(
    ("kind", "means"), [*((kind, "keys") for kind in SMALL), ("grid", "mouse"), ("search", "mouse")]
)
def test_on_a_site_from_the_disk(reader, records, kind, means):
    hands, card = Hands(reader, means), reader.locator(f".card[href='#{TODAY}/{kind}']")
    hands.press(card)
    play_to_the_end(records[kind], hands)
    hands.press(reader.get_by_role("link", name="Today"))
    expect(card).to_contain_text("Solved with help")


def test_a_site_opens_on_today_and_hides_the_days_to_come(reader, site, records):
    expect(reader.locator(".date")).to_contain_text("2 January 2027")
    expect(reader.locator(".card")).to_have_count(8)
    expect(reader.locator(".brand")).to_have_text("<b>Daily</b></script>")
    assert not serious_faults(reader)
    reader.get_by_role("link", name="Archive").click()
    expect(reader.locator(".calendar a")).to_have_text(["2", "31"])
    assert not serious_faults(reader)
    reader.goto(f"{site.as_uri()}/index.html#2027-01-03/wordle")
    expect(reader.locator("main")).to_contain_text("These puzzles come on")
    for address in ("index.html?today=2027-01-03#2027-01-03", "preview/index.html?today=2027-01-03#2027-02-01"):
        reader.goto(f"{site.as_uri()}/{address}/wordle")
        expect(reader.locator("main")).to_contain_text("These puzzles come on")
    for address in ("preview/index.html?today=2027-01-03#2027-01-03", "preview/index.html#2027-02-01"):
        reader.goto(f"{site.as_uri()}/{address}/wordle")
        expect(reader.locator("#verdict")).to_have_text("6 guesses left.")
    assert not any(f'"{records["wordle"]["answer"]}"'.encode() in path.read_bytes() for path in site.rglob("*.*"))


def test_a_shared_link_passes_on_no_date(reader, site):
    reader.goto(f"{site.as_uri()}/index.html?today=2027-01-31#{TODAY}/wordle")
    reader.evaluate("() => { navigator.clipboard.writeText = async (text) => { window.shared = text; }; }")
    reader.locator(".more button").nth(1).click()
    assert reader.evaluate("shared").endswith(f"2 January 2027\n{site.as_uri()}/index.html#{TODAY}/wordle")


def test_an_older_tab_wipes_nothing(reader, site, records):
    reader.goto(address := f"{site.as_uri()}/index.html#{TODAY}/grid")
    first, second, *_ = records["grid"]["words"]
    expect(reader.locator("#move")).to_be_visible()
    with reader.context.new_page() as newer:
        newer.goto(address)
        Hands(newer, "mouse").write(newer.locator("#move"), first)
        expect(reader.locator(".aside")).to_contain_text(first)
        Hands(reader, "mouse").write(reader.locator("#move"), second)
        newer.reload()
        expect(newer.locator(".aside")).to_contain_text(first)
        expect(newer.locator(".aside")).to_contain_text(second)


def test_a_solution_shows_only_when_asked_for_and_prints_apart(reader, records):
    secret = records["chain"]["solution"][1].upper()
    reader.get_by_role("link", name="Word chain").click()
    for label, is_shown in (("Solution", False), ("Give up and show it", True), ("Hide solution", False)):
        button(reader, label).click()
        assert (secret in reader.locator("main").inner_html()) == is_shown
    reader.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert [secret in text.upper() for text in reader.locator("#paper section").all_text_contents()] == [False, True]
    for kind in SMALL:
        reader.locator(f".others [href$='/{kind}']").click()
        expect(reader.locator(f".{kind}-game")).to_be_visible()
        assert reader.pdf(format="Letter").count(b"/Type /Page\n") == 2, kind


def test_a_site_speaks_swedish(browser, default, tmp_path):
    record = {"date": "2020-05-04", "kind": "wordle", "answer": "björn", "difficulty": "easy"}
    replace_site(tmp_path, site_with("Dagens", [record], open_lexicon("sv", workspace=default)).files("2020-05-04"))
    with watched(browser, tmp_path.as_uri(), **PHONE) as page:
        page.goto(f"{tmp_path.as_uri()}/index.html")
        expect(page.locator("main")).to_contain_text("måndag 4 maj 2020")
        page.get_by_role("link", name="Spela").tap()
        for key in [*"björn", "Svara"]:
            button(page, key).tap()
        expect(page.locator("#verdict")).to_have_text("Löst på 1 gissning!")


def test_any_legal_ladder_is_compared_with_par_and_hints_lead_on_from_it(page):
    hands, verdict = play(page, "ladder", start="cold", end="warm")
    for word in ("bold", "bolz"):
        hands.write(page.locator("#move"), word)
    expect(verdict).to_have_text("BOLZ is not in the word list.")
    for word in ("bald", "bard", "ward"):
        hands.write(page.locator("#move"), word)
    expect(verdict).to_have_text("Solved in 5 steps: 1 over the par of 4.")
    hands, verdict = play(page, "ladder", start="cat", end="boats", add=1)
    hands.write(page.locator("#move"), "hat")
    while "Solved" not in verdict.inner_text():
        button(page, "Hint").click()
    assert page.locator(".climb [role=img]").last.get_attribute("aria-label") == "boats"


def test_typed_words_are_folded_as_the_lexicon_folds_them(page):
    hands, verdict = play(page, "grid", board="cat/ore/dgs")
    for typed, played in (("sœurs", "SOEURS"), ("müsli", "MUSLI"), ("straße", "STRASSE")):
        hands.write(page.locator("#move"), typed)
        expect(verdict).to_contain_text(played)


def test_a_search_states_only_the_directions_that_it_has_and_counts_what_it_lacks(page):
    play(page, "grid", game="search", board="cat/oxx/wxx", find="cat\ncow")
    expect(page.locator(".rules")).to_contain_text("running →")
    page.goto(f"/grid?{urlencode({'game': 'search', 'board': 'cat/oxx/wxx', 'find': 'cat,dog', 'show': 'hint'})}")
    assert "1 missing" in settled(page)


def test_wordle_colours_as_the_solver_does_and_ends_after_six_misses(page, address):
    page.goto(link_of({"kind": "wordle", "answer": "sleep"}, page, address))
    assert "sleep" not in page.url
    guesses = ["eerie", "speed", "peels", "level", "esses", "crane"]
    for guess in guesses:
        Hands(page, "mouse").write(page.locator("#move"), guess)
    colours = page.locator(".guesses .tile").evaluate_all("tiles => tiles.map(tile => tile.dataset.colour).join('')")
    assert colours == "".join(feedback(guess, "sleep") for guess in guesses)
    expect(page.locator("#verdict")).to_contain_text("No guesses are left")
    hands, verdict = play(page, "wordle", word=re.search("word=(\\w+)", page.url)[1], strict=1)
    for guess in ("speed", "crane"):
        hands.write(page.locator("#move"), guess)
    expect(verdict).to_have_text("Hard mode: letter 1 must be S.")


def test_a_hive_refuses_a_clash_keeps_its_given_word_and_names_a_misplaced_one(page):
    hands, verdict = play(page, "hive", puzzle=(CHECKOUT / "examples/hive.txt").read_text("utf-8"))
    for word, number, said in (
        ("AGERAR", 17, "holds the given word, RUTTNA"),
        ("AGERAR", 14, "clashes with the letters of hex 17"),
        ("AKUTEN", 1, "AKUTEN is in hex 1"),
    ):
        hands.write(page.locator("#play-hex"), str(number), enter=False)
        hands.write(page.locator("#play-word"), word)
        expect(verdict).to_contain_text(said)
    expect(page.locator(".player .used")).to_have_text("AKUTEN")
    button(page, "Hint").click()
    expect(verdict).to_have_text("AKUTEN is misplaced in hex 1.")
    expect(page.locator(".player .hex.filled")).to_have_count(2)


def test_a_link_holds_the_puzzle_alone_and_solve_keeps_its_answer_hidden(page):
    hands, _ = play(page, "ladder", start="cold", end="warm")
    link = page.url
    hands.write(page.locator("#move"), "cord")
    page.keyboard.type("ca")
    assert page.url == link
    page.get_by_role("link", name="Solve").click()
    assert "ward" not in settled(page)
    other = page.context.new_page()
    other.goto(link)
    expect(other.locator(".climb [aria-label=cord]")).to_be_visible()
    expect(other.locator("#move")).to_have_value("ca")
    other.close()
