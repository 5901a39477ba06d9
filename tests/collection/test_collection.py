"""Collections. The job runs in this process on the default build, except where Snakemake itself is the subject."""

import json
from collections import Counter
from datetime import date, timedelta
from itertools import pairwise

import pytest
from support import CHECKOUT, snakemake

from puzzlemill.api import InputError, InputWarning, WordlePuzzle, new_wordles, open_lexicon
from puzzlemill.collection.recipe import is_up_to_date, plan_collection
from puzzlemill.collection.setter import Setter
from puzzlemill.kinds.making import Batch
from puzzlemill.pipeline.config import load_config

EXAMPLE = load_config(str(CHECKOUT / "config.yaml"))["collections"]["daily"]
LIGHT = {"wordle": None, "ladder": None}


def of_kind(lines, kind):
    return [record for record in map(json.loads, lines) if record["kind"] == kind]


def test_the_example_has_every_kind_on_every_day(make, tmp_path):
    lines = make()
    records = list(map(json.loads, lines))
    assert [(record["format"], record["date"], record["kind"]) for record in records] == [
        (1, f"2027-01-0{day}", kind) for day in range(1, 8) for kind in EXAMPLE["puzzles"]
    ]
    grades = [record["difficulty"] for record in of_kind(lines, "ladder")]
    assert grades == ["medium", "hard", "hard", "easy", "easy", "medium", "medium"]  # 1 January is a Friday.
    themes = [record["theme"] for record in of_kind(lines, "search")]
    assert themes[0] == "New Year's Day" and len(set(themes)) == 7


def test_an_issued_day_never_changes_and_new_days_repeat_none(make, tmp_path):
    kinds = LIGHT | {"chain": None, "hive": None}
    first = make(days=20, puzzles=kinds)
    # As an editor on Windows might save it, with a remark of their own.
    first[0] = first[0].replace("{", '{"remark":  "för lätt", ', 1)
    (tmp_path / "puzzles.jsonl").write_bytes("\r\n".join(first).encode("utf-8-sig"))
    lines = make(days=40, seed=2, puzzles=kinds | {"ladder": {"length": 3}})
    assert (lines[:80], len(lines)) == (first, 160)
    assert make(days=3, start="2027-01-05", puzzles=LIGHT)[0] in first
    assert len({record["answer"] for record in of_kind(lines, "wordle")}) == 40
    assert len({record[end] for record in of_kind(lines, "ladder") for end in ("start", "end")}) == 80
    pairs = [pair for record in of_kind(lines, "chain")[5:35] for pair in pairwise(record["solution"])]
    assert len(set(pairs)) == len(pairs)
    words = Counter(hex["word"] for record in of_kind(lines, "hive")[5:36] for hex in record["solution"]["hexes"])
    assert max(words.values()) <= 3


@pytest.mark.parametrize("at", [2, 9], ids=["in the middle", "the last"])
def test_a_deleted_line_is_made_again_and_differently_each_time(make, tmp_path, at):
    lines, seen = make(days=5, puzzles=LIGHT), set()
    for _ in range(3):
        seen.add(lines[at])
        others = lines[:at] + lines[at + 1 :]
        (tmp_path / "puzzles.jsonl").write_text("\n".join(others), "utf-8")
        lines = make(days=5, puzzles=LIGHT)
        assert lines[at] not in seen and lines[:at] + lines[at + 1 :] == others


def test_a_gap_is_not_filled_with_a_later_days_word(make, tmp_path, monkeypatch):
    lines = make(days=3, puzzles={"wordle": None})
    offered = [WordlePuzzle(answer, "easy") for answer in (json.loads(lines[2])["answer"], "zebra")]
    monkeypatch.setattr("puzzlemill.collection.setter.make", lambda *_: Batch(offered, True, None))
    (tmp_path / "puzzles.jsonl").write_text(f"{lines[0]}\n{lines[2]}\n")
    assert json.loads(make(days=3, puzzles={"wordle": None})[1])["answer"] == "zebra"


def test_a_run_that_fails_keeps_its_days_and_the_next_makes_the_same_collection(make, tmp_path, monkeypatch):
    whole = make(days=6, puzzles=LIGHT)
    for name in ("puzzles.jsonl", "issued.txt"):
        (tmp_path / name).unlink()
    line = Setter.line
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Setter, "line", lambda self, *given: 1 / (given[1].date < "2027-01-04") and line(self, *given))
        make(days=6, puzzles=LIGHT)
    assert (tmp_path / "puzzles.jsonl").read_text().splitlines() == whole[:6]
    assert make(days=6, puzzles=LIGHT) == whole


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"date": "2027-01-09", "kind": "wor', "line 3: this is not a JSON object"),
        ('{"date": "2027-01-09", "kind": "ladder"}', "line 3: this is not a whole ladder puzzle"),
        ('{"date": "2027-01-01", "kind": "wordle", "answer": "again"}', "line 3: line 1 has the wordle of 2027-01-01"),
        ('{"format": 2, "date": "2027-01-09", "kind": "wordle"}', "line 3: .* upgrade puzzlemill"),
    ],
)
def test_a_bad_line_is_named_and_the_record_left_alone(make, tmp_path, line, cause):
    text = "\n".join([*make(days=1, puzzles=LIGHT), line])
    (tmp_path / "puzzles.jsonl").write_text(text)
    with pytest.raises(InputError, match=cause):
        make(days=2, puzzles=LIGHT)
    assert (tmp_path / "puzzles.jsonl").read_text() == text


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"lenght": 4}, 'unknown key "lenght". Did you mean length'),
        ({"seed": 4}, 'unknown key "seed"'),
        ({"difficulty": ["easy", "hard"]}, "difficulty needs one value, or seven"),
        ({"difficulty": ["easy"] * 6 + ["tough"]}, ".*tough"),
        ({"avoid": "nowhere/*.txt"}, r"nowhere/\*.txt matches no file"),
        ({"steps": 500}, "for 2027-01-01, .*no ladder of 500 steps"),
    ],
)
def test_a_bad_option_is_named_by_its_place_in_the_config(make, options, cause):
    with pytest.raises(InputError, match=f"^config.yaml: collections.daily.puzzles.ladder: {cause}"):
        make(puzzles={"ladder": options})


def test_settings_are_read_as_their_flags_would_be(make, written):
    grid = {"size": 5, "plain-q": "yes", "min_words": "20", "best": False, "max_words": None}
    search = {"find": str(written("cat\ndog\nemu")), "directions": ["e", "s"], "avoid": ["dog", "owl"], "theme": 2027}
    puzzles = {"grid": grid, "search": search, "hive": {"rows": [2, 3, 2]}}
    grid, search, hive = map(json.loads, make(days=1, puzzles=puzzles))
    assert (len(grid["tiles"]), grid["plain_q"], hive["rows"]) == (5, True, [2, 3, 2])
    assert sorted(word["word"] for word in search["solution"]) == ["cat", "emu"]
    assert (search["directions"], search["theme"]) == (["e", "s"], "2027")
    for puzzles, cause in (({"search": {"theme": "zzz"}}, "no theme"), ({"grid": {"best": "maybe"}}, "true or false")):
        with pytest.raises(InputError, match=cause):
            make(days=2, puzzles=puzzles)


def test_a_grade_that_runs_dry_takes_the_word_used_longest_ago(make, tmp_path, default):
    words = [
        puzzle.answer for puzzle in new_wordles(count=9999, difficulty="easy", lexicon=open_lexicon(workspace=default))
    ]
    (tmp_path / "avoid.txt").write_text("\n".join(words[5:]))
    puzzles = {"wordle": {"difficulty": "easy", "avoid": "avoid.txt"}}
    with pytest.warns(InputWarning, match="for 7 days from 2027-01-06, no wordle .* longest ago, over 4 puzzles away"):
        lines = make(days=12, puzzles=puzzles)
    answers = [record["answer"] for record in of_kind(lines, "wordle")]
    assert set(answers[:5]) == set(words[:5]) and answers[5:] == answers[:7]
    (tmp_path / "puzzles.jsonl").write_text("\n".join(lines[:-1]))
    with pytest.warns(InputWarning, match="over 3 puzzles away"):
        assert json.loads(make(days=12, puzzles=puzzles)[-1])["answer"] == answers[7]


def test_what_was_made_is_drawn_though_the_run_fails(workspace):
    with open(workspace / "config.yaml", "a") as config:
        config.write("collections: {news: {days: 2, puzzles: {ladder: {steps: 50}, wordle: }}}\n")
    for target in ("collections", "all"):
        output = snakemake(workspace, target, succeeds=False)
        assert f"error: config.yaml: collections.news.puzzles.ladder: for {date.today()}" in output
        assert (workspace / "data/collections/news/print.html").read_text("utf-8").count("<article") == 2


def test_without_a_start_the_day_of_the_first_run_stays(make, tmp_path, monkeypatch):
    today = date.today()
    lines = make(start=None, days=2, puzzles=LIGHT)
    assert json.loads(lines[0])["date"] == str(today)
    (tmp_path / "puzzles.jsonl").write_text("\n".join(lines[2:]))
    monkeypatch.setattr(
        "puzzlemill.collection.recipe.date", type("Later", (date,), {"today": lambda: today + timedelta(9)})
    )
    assert not is_up_to_date(plan_collection("daily", EXAMPLE | {"days": 2, "puzzles": LIGHT}, ".", "stamp"))
    assert [json.loads(line)["date"] for line in make(start=None, days=2, puzzles=LIGHT)][::2] == [
        str(today),
        str(today + timedelta(1)),
    ]


def test_each_kind_has_its_own_encoding(make, tmp_path):
    (tmp_path / "find.txt").write_text("crème\nsorbet", "utf-8")
    (tmp_path / "avoid.txt").write_text("élan\nzebra", "cp1252")
    puzzles = {"search": {"find": "find.txt"}, "wordle": {"avoid": "avoid.txt", "encoding": "cp1252"}}
    assert "creme" in make(days=2, puzzles=puzzles)[2].replace("è", "e")


def test_snakemake_keeps_a_collection_ahead_and_makes_the_others_only_when_asked(workspace):
    start, folder = date.today() - timedelta(2), workspace / "data/collections"
    with open(workspace / "config.yaml", "a") as config:
        config.write(f"collections:\n  news: {{start: {start}, ahead: 1, puzzles: {{wordle: }}}}\n")
        config.write("  book: {start: 2027-01-01, days: 2, puzzles: {wordle: {length: 4}}}\n")
    assert f"has 4 puzzles from {start} to {start + timedelta(3)}; 4 new" in snakemake(workspace)
    assert not (folder / "book").exists()
    lines = (folder / "news/puzzles.jsonl").read_text().splitlines()
    (folder / "news/puzzles.jsonl").write_text("\n".join(lines[1:]))
    (workspace / "data/raw/en/remove.txt").write_text(json.loads(lines[1])["answer"])
    output = snakemake(workspace, "collections")
    assert "; 1 new" in output and "book has 2 puzzles" in output
    assert (folder / "news/puzzles.jsonl").read_text().splitlines()[1:] == lines[1:]
    (folder / "book/print.html").unlink()
    output = snakemake(workspace, "collections")
    assert "book has 2 puzzles" in output and "news has" not in output
    assert f"news/site reaches {date.today() + timedelta(1)}" in output
    (folder / "book/print.html").unlink()
    assert "book has 2 puzzles" in snakemake(workspace)  # Now that it has a record.
