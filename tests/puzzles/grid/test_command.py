import gzip
import lzma
import select
import subprocess
import sys

import pytest

pytestmark = pytest.mark.usefixtures("workspace")

BOARD = "cow/rld/m.a"


def test_words_by_length_with_the_uncommon_marked(cli):
    assert cli(f"grid {BOARD}").out == (
        "4 letters, 1 point each (3):\n  cold wold* worm\n(* uncommon)\n3 words, 3 points.\n"
    )
    assert cli(f"grid {BOARD} --json --limit 1").json == {
        "score": 3,
        "count": 3,
        "words": [{"word": "cold", "score": 1, "paths": [[[0, 0], [0, 1], [1, 1], [1, 2]]]}],
        "complete": True,
    }
    assert "--tier rare would give 1 more." in cli("grid wa/ld").out


def test_a_board_without_words_is_answered(cli):
    outcome = cli("grid zz/zz --json")
    assert (outcome.status, outcome.json["score"], outcome.json["count"]) == (0, 0, 0)


def test_a_hint_names_no_word(cli):
    assert cli(f"grid {BOARD} --hint --json").json["hint"] == {"c": {"4": 1}, "w": {"4": 2}}
    assert cli(f"grid {BOARD} --hint").out.split("\n")[:4] == [
        "length   4  all",
        "c        1    1",
        "w        2    2",
        "all      3    3",
    ]


def test_a_path_is_drawn(cli):
    assert cli("grid co/dl --show COLD").out == "cold, from row 1, column 1:\n  [C]→  O\n        ↓\n   D ←  L\n"
    assert cli("grid co/dl --show warm").status == 1


def test_the_output_goes_by_length_and_then_by_the_lexicons_alphabet(cli, written, tmp_path):
    words = written("öka äta åka åker aka")
    cli("grid _____ --lexicon sv --limit 1 --words", words, "--output", tmp_path / "new/out.txt")
    assert (tmp_path / "new/out.txt").read_text("utf-8") == "aka\nåka\näta\nöka\nåker\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Ice Cream\n\nHOT DOG\n"),
        ("a.txt", "Words:\n1. ice cream\n2. hot dog"),
        ("a.csv", "word,clue\nice cream,cold\nhot dog,warm"),
        ("a", '["ice cream", "hot dog"]'),
    ],
)
def test_find_needs_no_lexicon(cli, written, tmp_path, name, text):
    board = written("1 8\nM A E R C E C I", "board")
    outcome = cli("grid --straight --json --workspace", tmp_path, board, "--find", written(text, name))
    assert (outcome.status, outcome.json["words"][0]["word"], outcome.json["missing"]) == (0, "ice cream", ["hot dog"])


@pytest.mark.parametrize(
    "pack",
    [
        str.encode,
        lambda text: gzip.compress(text.encode()),
        lambda text: lzma.compress(text.encode()),
        lambda text: text.encode("utf-16"),
    ],
)
def test_a_batch_goes_on_past_a_bad_line(cli, tmp_path, pack):
    (tmp_path / "boards").write_bytes(pack("board\r\n" + f"{BOARD}\r\n" * 12_000 + "\r\nabc/d\r\n#co/_dl"))
    outcome = cli("grid --json --batch", tmp_path / "boards")
    *many, bad, last = outcome.json_lines
    assert many == [{"score": 3, "count": 3}] * 12_000
    assert (outcome.status, bad["error"][:17], last["count"]) == (2, "line 12003: row 2", 1)
    assert outcome.err.count("\n") == 1


def test_a_batch_answers_a_pipe_as_its_lines_come():
    command = [sys.executable, "-m", "puzzlemill", "grid", "--batch", "-", "--threads", "2"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        for board, figures in ((BOARD, "3\t3"), ("co/dl", "1\t1")):
            process.stdin.write(f"{board}\n".encode())
            assert select.select([process.stdout], [], [], 60)[0]
            assert process.stdout.readline().decode() == f"{board}\t{figures}\n"
    assert process.returncode == 0


def test_new_boards(cli, written):
    grids = cli("new --seed 1 grid --count 2 --json").json_lines
    assert [list(grid) for grid in grids] == [
        ["kind", "board", "score", "count", "difficulty", "words", "common", "tiles"]
    ] * 2
    search = cli("new search --size 5x6 --json --find", words := written("warm\ncold")).json
    assert cli("grid --straight --json", search["board"], "--find", words).json["words"] == search["solution"]
    outcome = cli("new grid --min-words 99 --timeout 0 --json")
    assert (outcome.status, outcome.json["complete"]) == (1, False)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("grid", "give one board"),
        ("grid boards/today.txt", "boards/today.txt: no such file"),
        ("grid ../boards/today", "no such file"),
        ("grid abc/de", "row 2"),
        ("grid abc --lexicon sv", "grid is not built for sv"),
        ("grid --batch nowhere", "no such file"),
        ("grid --batch - --hint", "takes no --hint"),
        ("new search --theme tres", "Did you mean trees"),
        ("new grid --steps 3", "--steps"),
        ("new", "new ladder"),
    ],
)
def test_bad_input(cli, line, message):
    assert message in cli(line).refusal()


def test_a_hint_counts_the_words_that_are_missing_and_names_none(cli, written):
    path = written("cat\ndog")
    assert cli("grid cat/xxx --straight --hint --json --find", path).json["lacking"] == 1
    said = cli("grid cat/xxx --straight --hint --find", path).out
    assert "Missing: 1 word of the list." in said and "dog" not in said
