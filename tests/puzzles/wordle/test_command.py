import os
import pickle
import pty
import select
import subprocess
import sys
from contextlib import suppress

import polars as pl
import pytest
from support import snakemake

pytestmark = pytest.mark.usefixtures("workspace")


def test_the_words_that_fit(cli):
    answer = cli("wordle crate=BYBBY opsin=🟨⬛🟩⬛⬛ --json").json
    assert (answer["guess"], answer["count"]) == ("loser", 2)
    assert [candidate["word"] for candidate in answer["candidates"]] == ["loser", "roses"]
    assert list(answer["suggestions"][0]) == ["word", "probability", "expected", "worst", "risk"]
    assert cli("wordle crate=BYBBY --limit 1").out.endswith("  loser   50.0%\n  and 1 more (--all lists them)\n")


def test_the_length_comes_from_the_guesses(cli):
    assert cli("wordle cold=GGBG --json").json["guess"] == "cord"
    assert [len(cli(f"wordle {flag} --json").json["guess"]) for flag in ("", "--length 4")] == [5, 4]


def test_clues_that_nothing_fits(cli):
    outcome = cli("wordle crate=BYBBY opsin=YBGBY --json")
    assert (outcome.status, outcome.json["guess"], outcome.json["count"]) == (1, None, 0)
    assert outcome.json["reason"] == (
        "no word fits opsin=YBGBY and the clues before it; tile 5 of opsin (n) may be grey: "
        "with opsin=YBGBB, loser would fit"
    )


def test_exclusions_are_typed_or_in_a_file(cli, written):
    for excluded in ("loser,which", written("LOSER\nother\n")):
        assert cli("wordle crate=BYBBY --json --exclude", excluded).json["guess"] == "roses"


def test_review_and_play(cli, written):
    turns = cli("wordle review crate loser --json").json["turns"]
    assert [list(turn) for turn in turns] == [["guess", "pattern", "left", "best", "skill", "luck"]] * 2
    assert (turns[0]["pattern"], turns[0]["left"]) == ("BYBBY", 2)
    result = cli("wordle play --json --limit 1", written("roses\nzzzzz\nroses\n")).json
    assert (result["games"], result["failed"], [game["answer"] for game in result["results"]]) == (3, 1, ["roses"])
    assert "Failed: zzzzz." in cli("wordle play", written("zzzzz")).out


def test_optimize_and_verify_need_no_build(cli, written, tmp_path):
    lists = "--workspace", tmp_path, "--answers", written("cat bat hat"), "--guesses", written("cob", "guesses.txt")
    answer = cli("wordle optimize --json --tree", tmp_path / "new/tree.parquet", *lists).json
    assert answer == {"opener": "cob", "total": 6, "worst": 2, "proven": True, "complete": True, "answers": 3}
    assert cli("wordle verify --json", tmp_path / "new/tree.parquet", *lists).json["total"] == 6
    assert cli("wordle verify --workspace", tmp_path, written("cat GGB1", "tree")).status == 1


def test_no_tree_fits(cli, written):
    outcome = cli("wordle optimize --json --words", written("bat cat fat hat mat pat rat"))
    assert (outcome.status, outcome.json["total"], outcome.json["proven"]) == (1, None, True)


def test_the_assistant_follows_a_configured_tree(cli, workspace):
    answers = ["drill", "frill", "grill", "krill", "prill"]
    (workspace / "answers.txt").write_text(" ".join(answers))
    (workspace / "guesses.txt").write_text("fudge trill")
    config = workspace / "config.yaml"
    lists = "answers: answers.txt, guesses: guesses.txt, openers: [Drill]"
    config.write_text(config.read_text().replace("lengths: [4, 5]", lists))
    assert "guesses in tree" in snakemake(workspace)
    for flag, name in (("", "tree"), ("--hard", "tree_hard")):
        tree = workspace / f"data/processed/current/en/wordle/{name}.parquet"
        played = cli(f"wordle play --json {flag}", workspace / "answers.txt").json["results"]
        stored = pl.read_parquet(tree).group_by("answer").agg("guess")
        assert {game["answer"]: game["guesses"] for game in played} == dict(stored.rows())
        assert cli(f"wordle verify {flag}", tree.with_suffix(".txt")).status == 0
    beyond = cli("wordle fudge=BBBBB krill=BGGGG prill=BGGGG --json").json
    assert (beyond["guess"], beyond["widened"]) == ("trill", "the guess list")


def test_a_terminal_gets_the_interactive_assistant():
    entries = ["undo", "crate BYBBX", "crate=BYBBY", "no", "undo", "⬛⬛⬛⬛⬛", "undo", "ggggg"]
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", "PYTHONUTF8": "1"}
    with subprocess.Popen(
        [sys.executable, "-m", "puzzlemill", "wordle"], stdin=theirs, stdout=theirs, env=environment
    ) as process:
        os.close(theirs)
        screens = [read_screen(ours)]
        for entry in entries:
            os.write(ours, entry.encode() + b"\n")
            screens.append(read_screen(ours))
    os.close(ours)
    assert process.returncode == 0
    shown = ["Try", "nothing to undo", "not a colour", "Try loser", "Try roses", "Try loser", "`undo`", "Try loser"]
    assert all(text in screen for text, screen in zip(shown, screens, strict=False))
    assert "\033[1;30;42m L " in screens[-1]
    assert "Solved in 2." in screens[-1]


def read_screen(terminal):
    """All that is written up to the next prompt, or the end."""
    text = b""
    with suppress(OSError):
        while (
            not text.endswith(b"> ") and select.select([terminal], [], [], 30)[0] and (more := os.read(terminal, 4096))
        ):
            text += more
    return text.decode()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("crate", "as in crate=BYBBY"),
        ("export", "--output FILE"),
        ("cheese=BBBBBB", "has Wordle for 4 and 5 letters, not for 6"),
        ("play", "wordle play FILE"),
        ("--opener which", "--opener is for `wordle optimize`"),
        ("optimize --opener whihc", "Did you mean which?"),
        ("optimize --tree /dev/null/tree", "cannot be written"),
        ("--exclude past.txt", "past.txt: no such file"),
        ("--answers - --guesses -", "only one file"),
        ("--lexicon sv", "wordle is not built for sv"),
    ],
)
def test_bad_input(cli, line, message):
    assert message in cli(f"wordle {line}").refusal()


def test_export_writes_what_the_pipeline_does(cli, workspace, tmp_path):
    assert cli("wordle export --output", tmp_path / "d.pickle").status == 0
    assert (tmp_path / "d.pickle").read_bytes() == (
        workspace / "data/processed/current/en/wordle/dictionary.pickle"
    ).read_bytes()


def test_export_of_any_list(cli, written, tmp_path):
    words, counts = written("zesty\nabbey\nbooks\ncat\n"), written("books 5 90 7\nother 5 80 6\n", "counts.txt")
    cli("wordle --words", words, "export", "--frequencies", counts, "--output", tmp_path / "d.pickle")
    dictionary = pickle.loads((tmp_path / "d.pickle").read_bytes())
    assert dictionary.pop("FIRST_WORD") == "books"
    assert {word: entry["next"] for word, entry in dictionary.items()} == {
        "books": "zesty",
        "zesty": "abbey",
        "abbey": "",
    }
