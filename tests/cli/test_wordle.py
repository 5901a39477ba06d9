import pickle

import pytest

pytestmark = pytest.mark.usefixtures("workspace")


def test_the_words_that_fit(cli):
    answer = cli("wordle crate=BYBBY opsin=🟨⬛🟩⬛⬛ --json").json
    assert (answer["guess"], answer["count"]) == ("loser", 2)
    assert [candidate["word"] for candidate in answer["candidates"]] == ["loser", "roses"]
    assert (
        cli("wordle crate=BYBBY --limit 1").out
        == "2 words fit. Try loser.\n  loser   54.5%\n  and 1 more (--all lists them)\n"
    )


def test_the_length_comes_from_the_guesses(cli):
    assert cli("wordle cold=GGBG --json").json["guess"] == "cord"
    assert cli("wordle --json").json["guess"] == "which"
    assert cli("wordle --length 4 --json").json["guess"] == "word"


def test_clues_that_nothing_fits(cli):
    outcome = cli("wordle crate=GGGGB --json")
    assert (outcome.status, outcome.json) == (
        1,
        {"guess": None, "count": 0, "candidates": [], "reason": "no word fits crate=GGGGB"},
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("crate", "as in crate=BYBBY"),
        ("export", "--output FILE"),
        ("cheese=BBBBBB", "has Wordle for 4 and 5 letters, not for 6"),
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
