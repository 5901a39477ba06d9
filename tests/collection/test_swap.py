"""`swap`, the proof, and a collection as a PDF."""

import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from pypdf import PdfReader
from support import CHECKOUT

from puzzlemill import api
from puzzlemill.collection import job
from puzzlemill.collection.recipe import is_up_to_date
from puzzlemill.store.atomic import locked_folder
from puzzlemill.workspace.collections import collection_named

SETTINGS = "    start: 2020-01-31\n    days: 2\n    names: {ladder: Rungs}\n    logo: logo.svg\n"


@pytest.fixture
def folder(default, tmp_path, monkeypatch):
    """A collection of two days in two months, whose workspace is the working folder."""
    (tmp_path / "data/processed").mkdir(parents=True)
    for name in ("data/raw", "data/processed/current"):
        (tmp_path / name).symlink_to(default / name)
    (tmp_path / "config.yaml").write_text(re.sub(r"    days: 7.*\n", SETTINGS, (default / "config.yaml").read_text()))
    shutil.copy(CHECKOUT / "src/puzzlemill/pages/static/icon.svg", tmp_path / "logo.svg")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PUZZLEMILL_WORKSPACE", str(tmp_path))
    list(job.run(collection_named("daily", "")))
    return tmp_path / "data/collections/daily"


def lines(folder):
    return (folder / "puzzles.jsonl").read_text().splitlines()


def test_one_line_changes_the_pages_follow_and_no_rejected_puzzle_returns(cli, folder):
    before, seen, month = lines(folder), set(), (folder / "site/data/2020-02.js").read_bytes()
    for _ in range(4):
        seen.add(json.loads(lines(folder)[8])["answer"])
        answer = cli("swap daily 2020-02-01 wordle --json").json["answer"]
        assert answer not in seen and answer.upper() in (folder / "answers.html").read_text()
    assert [at for at, pair in enumerate(zip(before, lines(folder), strict=True)) if len(set(pair)) > 1] == [8]
    assert (folder / "site/data/2020-02.js").read_bytes() != month and is_up_to_date(collection_named("daily", ""))
    files = {path: path.read_bytes() for path in folder.glob("site/**/*.*")}
    shutil.rmtree(folder / "preview")  # So nothing that was made before can be used again.
    (folder / "puzzles.jsonl").write_text("\n".join(lines(folder)) + "\n")
    list(job.run(collection_named("daily", "")))
    assert files == {path: path.read_bytes() for path in folder.glob("site/**/*.*")}


def test_an_editors_own_puzzle_is_completed_from_its_words(cli, folder, written):
    hive = written(json.loads(cli("new hive --rows 2,3,2 --seed 1 --json").out)["puzzle"])
    for line, expected in (
        ("wordle CRANE", {"answer": "crane"}),
        ("ladder cold warm", {"solution": ["cold", "cord", "word", "ward", "warm"], "steps": 4}),
        ("chain hunter green bean counter", {"start": "hunter", "hints": ["g", "b"]}),
        ("search cat dog 'ice cream'", {"directions": ["e", "s", "se", "ne", "w", "n", "nw", "sw"]}),
        ("grid hone gtcy imod lber", {"board": "hone/gtcy/imod/lber"}),
        ("bee tachkem", {"letters": "tachkem", "once": False}),
        ("boxed rme/wcl/tgk/api", {"solution": ["wigwam", "marketplace"]}),
        (f"hive {hive}", {"rows": [2, 3, 2]}),
    ):
        made = cli(f"swap daily 2020-01-31 {line} --json --unscreened").json
        assert made.items() >= expected.items() and made["difficulty"]
        assert {"format": 1, **made} in map(json.loads, lines(folder))
    assert json.loads(lines(folder)[0])["clues"] and len(lines(folder)) == 16


def test_an_unfit_puzzle_is_refused_and_nothing_changes(cli, folder):
    before = {path: path.read_bytes() for path in folder.rglob("*.*")}
    for line, cause in (
        ("2020-01-31 wordle crnae", "Did you mean crane"),
        ("2020-01-31 wordle bitch", "--unscreened"),
        ("2020-01-31 ladder cold", "two words"),
        ("2020-01-31 ladder cold ugly", ""),
        ("2020-01-31 chain snow cheese park", '"snow cheese" is not among the pairs'),
        ("2020-01-31 chain snow ball park bench", "snow bank park bench"),
        ("2020-01-31 bee tqzxkem", "every letter"),
        ("2020-01-31 boxed qzx/jvw/kfb/gpy", "no chain"),
        ("2020-01-31 grid cat/ore/dgs", "the board spells"),
        ("2020-01-31 hive missing.txt", "no such file"),
        ("2020-03-01 wordle", "has no wordle on 2020-03-01"),
        ("someday wordle", "is not a date"),
        ("2020-01-31 sudoku", "is not a kind"),
    ):
        assert cause in cli(f"swap daily {line}").refusal()
    assert before == {path: path.read_bytes() for path in folder.rglob("*.*")}


def test_a_swap_waits_for_a_running_job(folder):
    with ThreadPoolExecutor() as pool:
        with locked_folder(str(folder)):
            swap = pool.submit(api.swap_puzzle, "daily", "2020-01-31", "wordle", ["crane"])
            with pytest.raises(TimeoutError):
                swap.result(timeout=0.5)
            (folder / "puzzles.jsonl").write_text(
                "\n".join(lines(folder)).replace('"kind": "bee"', '"note": 1, "kind": "bee"')
            )
        assert swap.result().answer == "crane"
    assert '"crane"' in lines(folder)[0] and '"note": 1' in lines(folder)[5]


def test_the_proof_marks_a_rare_word_and_a_repeat_and_defines_each_word(cli, folder):
    for day in ("2020-01-31", "2020-02-01"):
        outcome = cli(f"swap daily {day} wordle xylem")
    assert "2020-01-31 has this wordle too" in outcome.err
    proof = (folder / "proof.html").read_text()
    assert "rare word “xylem”: " in proof and "recent repeat: xylem (2020-01-31)" in proof
    assert all(word in proof for word in json.loads(lines(folder)[1])["solution"])
    assert "<dt>xylem<dd>" in proof and "WordNet" in proof


def test_a_collection_prints_with_its_names(cli, folder):
    assert cli("print --collection daily --from 2020-02-01 --output day.pdf").out == "Wrote 8 puzzles to day.pdf.\n"
    text = PdfReader("day.pdf").pages[0].extract_text()
    assert "Daily · Saturday 1 February 2020" in text and "2. Rungs" in text
