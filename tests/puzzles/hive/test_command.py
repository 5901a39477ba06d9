import json
import sys

import pytest
from support import CHECKOUT

EXAMPLE = CHECKOUT / "examples/hive.txt"
SMALL = "A small hive\nrows: 2\ngiven: 1 abcdef top cw\nghcbij\n"


def test_the_hive_is_drawn_as_on_the_page(cli, written, tmp_path):
    assert cli("hive --workspace", tmp_path, written(SMALL)).out == (
        "   A     I\nF     B     J\n   1     2\nE     C     G\n   D     H\n\n"
        "  1  abcdef  from top, clockwise\n  2  ghcbij  from bottom-right, clockwise\nThe solution is unique.\n"
    )


def test_other_solutions_show_only_where_they_differ(cli, written):
    path = written(SMALL.replace("ghcbij", "gbcbij"))
    *_, heading, line, summary = cli("hive", path).out.splitlines()
    assert (heading, line[:11], summary) == ("Solution 2 differs in:", "  2  gbcbij", "2 solutions.")
    answer = cli("hive --json --limit 1", path).json
    assert (answer["count"], len(answer["solutions"])) == (2, 1)
    assert answer["solutions"][0]["hexes"][0].items() >= {"number": 1, "word": "abcdef", "ring": "abcdef"}.items()


def test_steps_hint_and_picture(cli, written, tmp_path):
    assert "Step 2, 1 choice: hex 2  ghcbij" in cli("hive --steps", written(SMALL)).out
    hint = cli("hive --hint --json", written(SMALL), "--svg", tmp_path / "new/h.svg").json["hint"]
    assert (hint["word"], hint["why"][:18]) == ("ghcbij", "hex 2 reads ____cb")
    assert (tmp_path / "new/h.svg").read_text().startswith("<svg")


def test_no_solution(cli, written):
    outcome = cli("hive --json", written(SMALL.replace("ghcbij", "ghxbij")))
    assert (outcome.status, outcome.json["count"], len(outcome.json["partial"]["hexes"])) == (1, 0, 1)
    assert '"ghxbij" is left over, and hex 2 needs ____cb' in outcome.json["reason"]


def test_a_misplaced_word_is_named_and_nothing_is_given_away(cli):
    wrong = "--placed 14:akuten:top-right:cw --placed 5:FINANS:top:ccw"
    reason = {"reason": "the word in hex 5 is misplaced", "misplaced": [5]}
    assert cli(f"hive {wrong} --json", EXAMPLE).json == {"count": 0, "solutions": [], "complete": True, **reason}
    assert cli(f"hive {wrong} --hint --json", EXAMPLE).json == {"hint": None, **reason}
    for more in ("", "--hint", "--steps"):
        assert cli(f"hive {wrong} {more}", EXAMPLE)[:2] == (1, "The word in hex 5 is misplaced.\n")
    assert cli("hive --placed 14:akuten:top:cw --json", EXAMPLE).json["misplaced"] == [14]


def test_a_hint_goes_on_from_the_words_that_are_rightly_placed(cli):
    placed = ["--placed", "14:akuten:top-right:cw"]
    while (outcome := cli("hive --hint", EXAMPLE, *placed)).status == 0:
        placed += outcome.out.split()[-2:]
    assert (outcome.out, len(set(placed))) == ("The hive is solved.\n", 25)
    assert cli("hive --limit 0", EXAMPLE, *placed)[:2] == (0, "The solution is unique.\n")


def test_the_lexicon_that_knows_the_bank_says_what_was_meant(cli, written, default, tmp_path):
    path = written(EXAMPLE.read_text("utf-8").replace("TALANG", "TAALNG"))
    advice = 'The hive has no solution.\nMost likely "taalng" is mistyped.'
    assert cli("hive --hint", path, "--workspace", default)[:2] == (1, f"{advice} Did you mean talang?\n")
    assert cli("hive --hint", path, "--workspace", tmp_path)[:2] == (1, f"{advice}\n")
    answer = cli("hive --json --placed 14:akuten --lexicon sv", path, "--workspace", default).json
    assert (answer["suspect"], answer["meant"], "misplaced" in answer) == ("taalng", "talang", False)


@pytest.mark.parametrize("form", ["--json", ""])
def test_solutions_are_printed_as_they_are_found_until_time_is_up(cli, written, monkeypatch, form):
    """There are billions of solutions, and the clock stands still until one has been printed."""
    monkeypatch.setattr("puzzlemill.deadline.monotonic", lambda: 99 * ("aaaaab" in sys.stdout.getvalue()))
    outcome = cli(f"hive --all --timeout 2 {form}", written("aaaaab " * 25))
    if form:
        assert (outcome.json["complete"], len(outcome.json["solutions"])) == (False, outcome.json["count"])
    else:
        assert outcome.out.endswith("time ran out.\n")


@pytest.mark.parametrize(
    ("language", "typed", "word"),
    [("--language tr", "KİTAPI", "kitapı"), ("", "ΚΟΣΜΟΣ", "κοσμος"), ("", "STRAßE", "straße")],
)
def test_letters_are_those_of_the_language(cli, written, language, typed, word):
    path = written(f"ROWS: 1\nGIVEN: 1 {typed} TOP-RIGHT CW\n")
    picture, _, listing = cli(f"hive {language}", path).out.partition("\n\n")
    assert (sorted(filter(str.isalpha, picture)), listing.split()[1]) == (sorted(typed), word)
    assert all(f">{capital}<" in cli(f"hive --svg - {language}", path).out for capital in typed)


def test_a_hive_may_be_saved_in_any_form(cli, written, tmp_path):
    (tmp_path / "wide.csv").write_text('rows;2\r\n"given";1;abcdef;top;cw\r\nghcbij;;\r\n', "utf-16")
    keyed = json.dumps({"rows": [2], "given": "1 abcdef top cw", "bank": ["ghcbij"]})
    for path in (tmp_path / "wide.csv", written(keyed, "hive.json")):
        assert cli("hive", path) == cli("hive", written(SMALL))


def test_a_new_hive_is_a_hive_file(cli, written, default):
    made = cli("new hive --rows 3,4,3 --seed 1 --json --workspace", default).json
    assert cli("new hive --rows 3,4,3 --seed 1 --workspace", default).out == made["puzzle"]
    assert cli("hive --json", written(made["puzzle"])).json["solutions"] == [made["solution"]]
    assert cli("new hive --words", written("abcdef ghijkl")).status == 1


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--given 9:abcdef", "no hex 9"),
        ("--given x", "write a hex and a word"),
        ("--placed 1:ghcbij", 'hex 1 is given "abcdef"'),
        ("--placed 2:ghcbji", "not in the bank. Did you mean ghcbij?"),
        ("--placed 2:ghcbij:cw --placed 2:ghcbij:ccw", "placed twice"),
        ("--placed 2", 'the placed "2"'),
    ],
)
def test_bad_input(cli, written, line, message):
    assert message in cli(f"hive {line}", written(SMALL)).refusal()


@pytest.mark.parametrize("rows", ["rows: 4 4", "rows: many", "rows: 0"])
def test_a_bad_rows_line_is_named_with_its_file(cli, written, rows):
    path = written(SMALL.replace("rows: 2", rows), "small.txt")
    assert f"{path}, line 2: " in cli("hive", path).refusal()
