"""The record is the editor's: what they may do to it, and what is never done to it."""

import json
import shutil
import subprocess

import polars as pl
import pytest
from support import CHECKOUT, site_of

from puzzlemill.api import InputError, InputWarning

LIGHT = {"wordle": None, "ladder": None}
RELEASED = CHECKOUT / "tests/released/e2c02e5/daily"
OWN_KEYS = '{"big": 1180591620717411303424, "half": "\\ud800", "language": "Swedish", "hard": true, '


def files(folder):
    return {path: path.read_bytes() for path in folder.glob("*.*")}


def write(folder, lines):
    (folder / "puzzles.jsonl").write_text("".join(f"{line}\n" for line in lines), "utf-8")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data.replace(b"}\n", b', "note": "l\xe4tt"}\n', 1), "line 1: this is not valid UTF-8"),
        (lambda data: data.decode().encode("utf-16"), "line 1: this is not valid UTF-8"),
        (lambda _: b"\n", "is empty, though issued.txt"),
        (None, "is missing, though issued.txt"),
    ],
)
def test_a_damaged_record_stops_the_run_with_nothing_changed(make, tmp_path, damage, cause):
    make(days=2, puzzles=LIGHT)
    record = tmp_path / "puzzles.jsonl"
    record.write_bytes(damage(record.read_bytes())) if damage else record.unlink()
    before = files(tmp_path)
    with pytest.raises(InputError, match=cause):
        make(days=3, puzzles=LIGHT)
    assert files(tmp_path) == before


def test_every_byte_is_written_back(make, tmp_path):
    lines = make(days=3, puzzles={"wordle": None})
    top, end = f"\ufeff {lines[0]} \r\n\n".encode(), lines[2].replace("{", '{"a":"k\\u00e4mpe å",').encode()
    (tmp_path / "puzzles.jsonl").write_bytes(top + end)
    new = make(days=4, puzzles={"wordle": None})
    assert (
        tmp_path / "puzzles.jsonl"
    ).read_bytes() == top + f"{new[2]}\r\n".encode() + end + f"\r\n{new[4]}\r\n".encode()


def test_git_keeps_the_record_and_ignores_what_is_drawn(tmp_path):
    shutil.copy(CHECKOUT / ".gitignore", tmp_path)
    subprocess.run(["git", "init", "--quiet", tmp_path], check=True)
    names = ["puzzles.jsonl", "issued.txt", "start.txt", "print.html", "site/index.html", "preview/index.html"]
    paths = [f"data/collections/daily/{name}" for name in names]
    assert subprocess.check_output(["git", "check-ignore", *paths], cwd=tmp_path, text=True).split() == paths[3:]


def test_an_editors_own_keys_change_nothing_for_readers(make, tmp_path):
    lines = make(days=1)
    before = files(tmp_path / "preview/data"), site_of(tmp_path / "preview")
    write(tmp_path, [OWN_KEYS + line[1:-1] + ', "difficulty": "Friday?"}' for line in lines])
    make(days=1)
    assert (files(tmp_path / "preview/data"), site_of(tmp_path / "preview")) == before
    assert pl.read_parquet(tmp_path / "puzzles.parquet")["big"][0] == str(2**70)
    write(tmp_path, [json.dumps(json.loads(line) | {"difficulty": 3}) for line in lines])
    with pytest.warns(InputWarning, match='its "difficulty" is not easy, medium or hard'):
        make(days=1)
    assert site_of(tmp_path / "preview")["days"] == before[1]["days"]


def test_a_rejected_puzzle_never_returns_though_it_had_a_note(make, tmp_path):
    lines = make(days=1, puzzles=LIGHT)
    write(tmp_path, [lines[0].replace("{", '{"note": "no", '), lines[1]])
    make(days=1, puzzles=LIGHT)
    write(tmp_path, lines[1:])
    assert json.loads(make(days=1, puzzles=LIGHT)[0])["answer"] != json.loads(lines[0])["answer"]


def _moved(record):
    return {"solution": [{**record["solution"][0], "word": "comet"}]}


EDITS = [
    ("wordle", lambda _: {"answer": "wurds"}, '"wurds" is not in the en word list'),
    (
        "ladder",
        lambda _: {"start": "cold", "end": "ward", "solution": ["cold", "cord", "curd", "wurd", "ward"]},
        '"wurd" is not',
    ),
    ("ladder", lambda old: {"solution": old["solution"][:1] + old["solution"][2:]}, "step 1, .* changes 2 letters"),
    ("ladder", lambda _: {"end": "zinc"}, "does not lead from"),
    ("chain", lambda old: {"solution": [old["start"], "qwerty", old["end"]]}, "is not among the pairs"),
    ("chain", lambda old: {"hints": ["zz", *old["hints"][1:]]}, 'the hint "zz" does not fit'),
    ("grid", lambda old: {"words": [*old["words"], "zebra"]}, '"zebra" is not one of the words'),
    ("grid", lambda old: {"count": old["count"] + 1}, 'make a "count" of'),
    ("grid", lambda old: {"tiles": old["tiles"][::-1]}, 'its "tiles" do not follow'),
    ("hive", lambda old: {"bank": ["zebras", *old["bank"][1:]]}, 'its "bank" is not'),
    ("hive", lambda old: {"puzzle": old["puzzle"].replace(old["bank"][0].upper(), "ZZZZZZ")}, "no solution"),
    ("search", _moved, '"comet" is not where'),
]


def test_a_puzzle_that_was_not_issued_must_pass_its_check(make, tmp_path):
    records = {record["kind"]: record for record in map(json.loads, make(days=1))}
    for kind, edit, cause in EDITS:
        write(tmp_path, [json.dumps(records[kind] | edit(records[kind]))])
        before = files(tmp_path)
        with pytest.raises(InputError, match=f"line 1: this {kind} is at fault: .*{cause}"):
            make(days=1)
        assert files(tmp_path) == before
    own = {"date": "2027-01-02", "kind": "ladder", "start": "cold", "end": "ward"}
    write(tmp_path, map(json.dumps, [*records.values(), own | {"solution": ["cold", "cord", "card", "ward"]}]))
    (tmp_path / "issued.txt").unlink()  # So every kind's own puzzle is checked too.
    assert len(make(days=1)) == 9


def test_an_issued_puzzle_is_never_judged_again(make, tmp_path):
    lines = make(days=1)
    write(tmp_path, [line.replace("{", '{"note": 1, ', 1) for line in lines])
    assert len(make(days=1, lexicon="sv")) == 8


def test_a_released_collection_opens_whole_with_its_readers_progress(make, tmp_path):
    """The ladder of its first day has a note, and its second day's first Wordle was rejected."""
    shutil.copy(RELEASED / "issued.txt", tmp_path)
    lines, marks = (RELEASED / "puzzles.jsonl").read_text("utf-8").splitlines(), (RELEASED / "marks.json").read_text()
    for key in ("first", "second"):
        write(tmp_path, noted := [line.replace("{", f'{{"{key}": 1, ', 1) for line in lines])
        # No English puzzle would pass a check by that lexicon.
        assert make(days=2, lexicon="sv", puzzles={json.loads(line)["kind"]: None for line in lines}) == noted
        assert site_of(tmp_path / "preview")["days"] == json.loads(marks)
    assert (tmp_path / "issued.txt").read_text().startswith((RELEASED / "issued.txt").read_text())
