import pytest
from support import snakemake

pytestmark = pytest.mark.usefixtures("workspace")


def test_show(cli):
    assert cli("words show Which").out == "which: common, rank 1, from data/raw/en/levels.tsv\n"
    assert (
        cli("words show paris").out == 'paris: rejected (name or acronym): "Paris" in data/raw/en/levels.tsv, line 30\n'
    )
    assert cli("words show hell --json").json["offensive"] is True
    assert cli("words show tram --json").json["reason"] == "listed in remove.txt"
    assert "Did you mean warm" in cli("words show wram").refusal()


def test_match(cli):
    assert cli("words match w__d").out == "word\nward\nwold  (standard)\nwald  (rare)\n"
    answer = cli("words match w__d --from aol --limit 1 --json").json
    assert (answer["count"], [info["word"] for info in answer["words"]]) == (2, ["wold"])
    assert cli("words match zz_").status == 1
    assert "is not a pattern" in cli("words match [a").refusal()


def test_add_and_remove_take_effect_at_the_next_build(cli, workspace):
    assert "rebuild is due" in cli("words add Yéet tram").out
    assert "rebuild is due" in cli("words remove cord").out
    assert cli("words add yeet --json").json["words"] == []
    assert (workspace / "data/raw/en/add.txt").read_text() == "yeet\ntram\n"
    assert (workspace / "data/raw/en/remove.txt").read_text() == "# Left out.\ncord\n"
    snakemake(workspace)
    assert [cli(f"words show {word} --json").json["tier"] for word in ("yeet", "tram", "cord")] == [
        "standard",
        "common",
        None,
    ]


def test_an_edit_keeps_what_was_in_the_file(cli, workspace):
    path = workspace / "data/raw/sv/add.txt"
    path.write_bytes("# Mina ord\r\nSmör".encode("utf-16"))
    assert cli("words add bröd smör --lexicon sv").status == 0
    assert path.read_text(encoding="utf-8") == "# Mina ord\nSmör\nbröd\n"


@pytest.mark.parametrize(
    ("text", "line"), [('["cold"]', "add warm"), ("cold, card", "remove cold"), ("cold", "add warm x1")]
)
def test_an_edit_that_cannot_be_made_changes_nothing(cli, workspace, text, line):
    folder = workspace / "data/raw/en"
    (folder / "add.txt").write_text(text)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    cli(f"words {line}").refusal()
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_a_pattern_may_have_classes(cli, written):
    words = written("prize\nprise\npride\nmyth\nby\nice cream\n")
    expected = {"__i[sz]e": "prize prise", "[^aeiou][^aeiou]": "by", "*[!a-s]h": "myth", "*[^a]*[d]e": "pride"}
    assert {
        pattern: " ".join(cli("words match --words", words, pattern).out.split()) for pattern in expected
    } == expected
    assert cli("words match pri[sz]e --from s --words", words).out == "prise\n"
    assert cli("words match ice* --join-phrases --words", words) == (0, "icecream\n", "")
    for pattern in ("pri[sz", "[]", "[^]", "[z-a]", "[a-]", "[\\w]"):
        assert "is not a pattern" in cli("words match --words", words, pattern).refusal()
