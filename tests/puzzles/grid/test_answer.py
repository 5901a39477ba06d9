"""Help for a player: their own words checked, counts that name no word, and lists to find."""

import random

import pytest
from fastapi.testclient import TestClient
from grid_twin import lexicon, paths_of
from wordle_twin import random_words

from puzzlemill.api import score_grids, solve_grid
from puzzlemill.puzzles.grid import answer, solve
from puzzlemill.web import create_app

pytestmark = pytest.mark.usefixtures("workspace")

BOARD = "cow/rld/m.a"  # It has cold, wold and worm.


def test_found_words_are_checked_and_left_out(cli):
    outcome = cli("grid wa/ld --json --found al,WALD,zebra --found law")
    refused = {word["word"]: word["reason"] for word in outcome.json["found"]["refused"]}
    assert refused == {"al": "short", "zebra": "absent", "law": "unlisted"}
    assert [(word["word"], word["tier"]) for word in outcome.json["found"]["words"]] == [("wald", "rare")]
    assert (outcome.json["found"]["score"], outcome.json["score"]) == (1, 0)
    assert cli(f"grid {BOARD} --found 'Cold, worm cold warm'").out == (
        "4 letters, 1 point each (1):\n  wold*\n(* uncommon)\n"
        "1 word, 1 point left.\nYou have found 2 words, for 2 points.\nNot on the board: warm.\n"
    )


def test_found_words_may_be_in_a_file(cli, written):
    assert cli(f"grid {BOARD} --hint --json --found", written("1. cold\n2. wold")).json["hint"] == {"w": {"4": 1}}
    assert cli(f"grid {BOARD} --json --found", written("")).json["count"] == 3


def test_a_found_phrase_stays_whole():
    result = solve_grid("icecream/xoxxxxxx", find="ice cream, ox", found="Ice Cream", straight=True)
    assert ([word.word for word in result.words], result.found[1::2]) == (["ox"], (1, ()))


def test_the_counts_on_tiles_are_those_of_every_path():
    rng = random.Random(1)
    words = [word for length in (4, 5, 6) for word in random_words(rng, "abc", length, 30)]
    rows = [["a", "b", "c"], ["b", "ca", "a"], [".", "c", "b"]]
    paths = {word: found for word in words if (found := paths_of(word, rows, straight=False))}
    theirs, *left = paths
    result = solve_grid("a b c/b ca a/. c b", lexicon=lexicon(words), squaredle=True, hint=True, found=[theirs])
    assert (result.words, sum(result.hint.lengths.values())) == ((), len(left))
    for row, column in ((row, column) for row in range(3) for column in range(3)):
        starts = sum(any(path[0] == (row, column) for path in paths[word]) for word in left)
        uses = sum(any((row, column) in path for path in paths[word]) for word in left)
        assert (result.hint.starts[row][column], result.hint.uses[row][column]) == (starts, uses)


def test_squaredles_hint_shows_the_counts_on_the_board(cli):
    out = cli(f"grid {BOARD} --squaredle --hint").out
    assert "  C 1/1   O 0/3   W 2/2\n  R 0/1   L 0/2   D 0/2\n" in out
    assert not any(word in out for word in ("cold", "wold", "worm"))


def test_a_word_in_no_list_earns_no_points(cli, written):
    find = written("cold\nworld\nco\nwarm")
    outcome = cli(f"grid {BOARD} --min-length 3 --json --find", find).json
    scores = [(word["word"], word["score"], "unlisted" in word) for word in outcome["words"]]
    assert scores == [("world", 0, True), ("cold", 1, False)]
    assert (outcome["score"], outcome["missing"], outcome["short"]) == (1, ["warm"], ["co"])
    assert cli(f"grid {BOARD} --min-length 3 --find", find).out.endswith(
        "2 words, 1 point.\nNo points, for the en word list lacks: world.\nMissing: warm.\nToo short to count: co.\n"
    )
    assert [score[:2] for score in score_grids([BOARD, "c o w/r l d"], find=["cold", "world"])] == [(1, 2)] * 2


def test_a_list_is_its_own_judge_where_nothing_is_built(cli, written, tmp_path):
    assert cli(f"grid {BOARD} --json --workspace", tmp_path, "--find", written("world")).json["score"] == 2


def test_a_word_search_leads_with_what_is_missing(cli, written):
    board, find = "coldxxx/" + "xxxxxxx/" * 6, written("cold\nhot dog")
    outcome = cli("grid --straight", board, "--find", find)
    assert (outcome.out, outcome.err) == ("Missing: hot dog.\ncold  row 1, column 1 →\n1 word on the board.\n", "")
    outcome = cli("grid --json", board, "--find", find)
    assert (outcome.json["suggest"], "add --straight" in outcome.err) == ("straight", True)


def test_the_routes_take_a_pasted_list(workspace):
    with TestClient(create_app(workspace), base_url="http://127.0.0.1") as client:
        pasted = "1. COLD     2. ICE CREAM\n3. WORLD"
        reply = client.post("/api/grid", json={"board": BOARD, "find": pasted}).json()
        assert (reply["score"], reply["count"], reply["missing"]) == (1, 2, ["ice cream"])
        made = client.post("/api/new/search", json={"find": pasted, "size": "fit", "difficulty": "easy"}).json()
        assert [word["word"] for word in made["solution"]] == ["ice cream", "world", "cold"]
        reply = client.post(
            "/api/grid", json={"board": BOARD.replace("/", ""), "found": "cold cow", "hint": True}
        ).json()
    assert ("words" in reply, reply["lengths"], reply["starts"][0]) == (False, {"4": 2}, [0, 0, 2])
    assert reply["found"]["refused"] == [{"word": "cow", "reason": "unlisted"}]
    assert reply["notes"] == ["The board has no row ends, so it was read as 3x3."]


@pytest.fixture
def late(monkeypatch):
    """Every deadline that is set has passed."""
    monkeypatch.setattr("puzzlemill.deadline.Deadline.has_passed", lambda deadline: deadline.is_set())
    monkeypatch.setattr(answer, "_ALWAYS_LISTED", 1)


@pytest.mark.usefixtures("late")
def test_a_timeout_bounds_the_listing(cli):
    outcome = cli(f"grid {BOARD} --json --timeout 1").json
    assert (outcome["count"], len(outcome["words"]), outcome["complete"]) == (3, 2, False)
    assert "cut short" in cli(f"grid {BOARD} --timeout 1").out
    assert (
        "Time ran out with 3 more to draw."
        in cli("grid coldloc/xxxxxxx/coldloc --straight --show cold --timeout 1").out
    )
    assert len(cli(f"grid {BOARD} --json").json["words"]) == 3  # The default waits for a slow reader.


@pytest.mark.usefixtures("late")
def test_a_timeout_bounds_a_batch(cli, written):
    for boards, scored in ((f"{BOARD}\n\nc_ld\n{BOARD}", 1), (f"{BOARD}\n" * 20_000, None)):
        outcome = cli("grid --json --timeout 1 --batch", written(boards))
        *lines, last = outcome.json_lines
        assert (outcome.status, last["complete"], 0 < len(lines) < 20_000) == (1, False, True)
        assert last["reason"] == f"time ran out before line {3 if scored else len(lines) + 1:,}"


def test_one_words_places_have_a_limit(monkeypatch):
    monkeypatch.setattr(solve, "MAX_WORD_CELLS", 6)
    result = solve_grid("ab" * 9, find=["ab"], straight=True)
    assert (len(result.words[0].paths), result.complete) == (3, False)
