import itertools

import pytest

pytestmark = pytest.mark.usefixtures("workspace")


def chains(outcome):
    return [" ".join(chain["words"]) for chain in outcome.json["chains"]]


def test_chains_from_the_build(cli):
    assert cli("chain mountain cheese 3").out == "mountain -> goat -> cheese\n1 chain.\n"
    assert sorted(chains(cli("chain mountain cake 4 --json"))) == [
        "mountain goat cheese cake",
        "mountain goat milk cake",
    ]
    assert chains(cli("chain mountain cake 4 --hints ,m --json")) == ["mountain goat milk cake"]


def test_the_count_does_not_depend_on_the_limit(cli):
    assert "count" not in cli("chain mountain cake 4 --json").json
    for options in ("--count --limit 1", "--all"):
        assert cli(f"chain mountain cake 4 --json {options}").json.items() >= {"count": 2, "complete": True}.items()


def test_an_edit_to_pairs_csv_counts_at_once_both_ways(cli, workspace):
    assert cli("chain mountain dew 2").status == 0
    (workspace / "data/raw/en/pairs.csv").write_text("mountain,Crème\ncrème,cheese\n")
    assert chains(cli("chain mountain cheese 3 --json")) == ["mountain creme cheese", "mountain goat cheese"]
    assert cli("chain mountain dew 2").status == 2


def test_a_pair_file_is_used_alone_and_every_chain_is_listed(cli, written, tmp_path):
    pairs = written("\n".join(map(",".join, itertools.permutations("abcdef", 2))))
    outcome = cli("chain a f 5 --json --workspace", tmp_path / "none", "--pairs", pairs)
    assert len(chains(outcome)) == outcome.json["count"] == 24
    assert cli("chain a f 5 --json --timeout 0 --pairs", pairs).json["complete"] is False


def test_a_search_ends_by_itself_unless_it_counts_or_lists_the_users_own_pairs(cli, monkeypatch, written):
    monkeypatch.setattr("puzzlemill.puzzles.chain.command.SECONDS", 0)
    assert cli("chain mountain cake 4 --json --count").json["complete"] is False
    assert cli("chain mountain cake 4 --json --all").json["complete"] is True
    assert cli("chain a b 2 --json --count --limit 1 --pairs", written("a,b")).json["complete"] is True


def test_a_batch(cli, written):
    lines = "start,end,length,hints\nmountain cake 4 ,m\nmountain,cake,4,,c,,\n"
    lines += "mountain;cake;4\nmountain cake\ncold cake 3\n"
    outcome = cli("chain --json --batch", written(lines))
    answers = outcome.json_lines
    assert [[chain["words"][2] for chain in answer["chains"]] for answer in answers[:2]] == [["milk"], ["cheese"]]
    assert (len(answers[2]["chains"]), answers[3]["error"][:6], "reason" in answers[4]) == (2, "line 5", True)
    assert outcome.status == 2


def test_the_likeliest_words_for_each_slot(cli):
    first, second = cli("chain mountain cake 4 --json").json["slots"]
    assert (first, {word["word"] for word in second}) == ([{"word": "goat", "probability": 1}], {"cheese", "milk"})


def test_a_new_chain_never_has_an_offensive_pair_of_the_users(cli, workspace):
    (workspace / "data/raw/en/pairs.csv").write_text("cold,hell,he\nhell,bolt\nhe,ll,art\n")
    outcome = cli("new chain --length 3 --start cold --count 2 --json")
    assert outcome.json_lines[0] == {
        "kind": "chain",
        "start": "cold",
        "end": "art",
        "length": 3,
        "hints": ["h"],
        "solution": ["cold", "he", "art"],
        "difficulty": "easy",
    }
    assert (outcome.status, "only 1 chain" in outcome.json_lines[1]["reason"]) == (1, True)


def test_a_word_list_limits_the_hidden_words(cli, written):
    assert chains(cli("chain mountain cake 4 --json --words", written("goat\nmilk\n"))) == ["mountain goat milk cake"]


@pytest.mark.parametrize("options", ["", "--all"])
def test_no_chain(cli, options):
    outcome = cli(f"chain cold cake 3 --json {options}")
    assert (outcome.status, outcome.json["chains"], outcome.json["reason"]) == (1, [], 'no pair begins with "cold"')


@pytest.mark.parametrize(
    ("line", "message"), [("mountian cake 4 --all --json", "Did you mean mountain?"), ("mountain cake x", "a length")]
)
def test_bad_input(cli, line, message):
    assert message in cli(f"chain {line}").refusal()
