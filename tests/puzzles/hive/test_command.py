import pytest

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


def test_a_new_hive_is_a_hive_file(cli, written, default):
    made = cli("new hive --rows 3,4,3 --seed 1 --json --workspace", default).json
    assert cli("new hive --rows 3,4,3 --seed 1 --workspace", default).out == made["puzzle"]
    assert cli("hive --json", written(made["puzzle"])).json["solutions"] == [made["solution"]]
    assert cli("new hive --words", written("abcdef ghijkl")).status == 1


@pytest.mark.parametrize(
    ("line", "message"), [("--given 9:abcdef", "no hex 9"), ("--given x", "write a hex and a word")]
)
def test_bad_input(cli, written, line, message):
    assert message in cli(f"hive {line}", written(SMALL)).refusal()


@pytest.mark.parametrize("rows", ["rows: 4 4", "rows: many", "rows: 0"])
def test_a_bad_rows_line_is_named_with_its_file(cli, written, rows):
    path = written(SMALL.replace("rows: 2", rows), "small.txt")
    assert f"{path}, line 2: " in cli("hive", path).refusal()
