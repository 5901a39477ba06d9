import io

import pytest

pytestmark = pytest.mark.usefixtures("workspace")


def test_a_ladder_as_text_json_and_file(cli, tmp_path):
    assert (
        cli("ladder Cold WARM").out
        == "cold -> cord -> word -> ward -> warm\n4 steps; 5 shortest ladders (--all lists them).\n"
    )
    assert cli("ladder --json cold --output", tmp_path / "new/dir", "warm").json == {
        "steps": 4,
        "count": 5,
        "ladders": [{"words": ["cold", "cord", "word", "ward", "warm"]}],
        "complete": True,
    }
    assert (tmp_path / "new/dir/result.txt").read_text() == "cold,cord,word,ward,warm"


@pytest.mark.parametrize(
    ("options", "listed", "count"),
    [
        ("--limit 0", 0, 5),
        ("--limit 2", 2, 5),
        ("--all", 5, 5),
        ("--all --tier common", 3, 3),
        ("--all --avoid cord,worm", 1, 1),
    ],
)
def test_limits_tiers_and_avoid(cli, options, listed, count):
    answer = cli(f"ladder cold warm --json {options}").json
    assert (len(answer["ladders"]), answer["count"]) == (listed, count)


def test_a_timeout_ends_the_listing_but_not_the_count(cli):
    answer = cli("ladder cold warm --all --timeout 0 --json").json
    assert (len(answer["ladders"]), answer["count"], answer["complete"]) == (1, 5, False)


def test_notes(cli):
    assert 'The start, "xold", is not in the word list.' in cli("ladder xold cold").out
    assert cli("ladder mold melt").out.splitlines() == [
        "mold -> molt -> melt",
        "2 steps; the only shortest ladder.",
        'The best ladder needs the less common "molt". '
        "In common words it takes 4 steps: mold -> bold -> bolt -> belt -> melt.",
    ]
    answer = cli("ladder teal tail --json").json
    assert (answer["steps"], answer["rare_steps"], answer["notes"]) == (3, 2, ["with --tier rare it takes 2 steps"])


def test_no_ladder_is_status_1_with_json(cli):
    outcome = cli("ladder cold milk --json")
    assert outcome.status == 1
    assert outcome.json == {
        "steps": None,
        "count": 0,
        "ladders": [],
        "complete": True,
        "reason": '"milk" has no neighbours',
    }


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("cold wram", '"wram" is not in the en word list. Did you mean warm or wrap?'),
        ("cold which", "--moves change,add"),
        ("cold warm --moves swap", '"swap" is not a move'),
        ("cold warm --avoid crod", "Did you mean cord?"),
        ("c0ld warm", "letters only"),
        ("'co\nld' warm", "letters only"),
        (f"{'a' * 65} warm", "more than 64 letters"),
        ("cold", "give two words"),
        ("cold warm --limit -1", "--limit"),
        ("cold warm --lexicon xx", 'no lexicon "xx" is built, only en and sv'),
        ("cold warm --words none.txt", "none.txt: no such file"),
        ("cold warm --frequencies f.txt", "--words"),
        ("cold warm --output /dev/null/x", "cannot be written"),
        ("--check cold", "at least two words"),
    ],
)
def test_bad_input(cli, line, message):
    assert message in cli(f"ladder {line}").refusal()


def test_accents(cli, written):
    assert cli("ladder HÅL här --lexicon sv --json").json["ladders"] == [{"words": ["hål", "häl", "här"]}]
    assert cli("ladder sauté saute --json").json["steps"] == 0
    own = written("sauté\nsauce\n")
    assert cli("ladder sauté sauce --words", own).status == 1
    assert cli("ladder sauté sauce --lexicon en --words", own).status == 0


def test_min_length_binds_the_words_between_the_ends(cli, written):
    rules = "--moves", "add,remove", "--json", "--words", written("red\nre\nroe\nrose\nreds\nres\nroes\n")
    assert cli("ladder red rose", *rules).json["steps"] == 3
    assert cli("ladder red rose --min-length 3", *rules).json["steps"] == 5
    assert cli("ladder red re --min-length 3", *rules).json["steps"] == 1
    assert cli("ladder --check red re roe rose --min-length 3", *rules).json["illegal_step"] == 1


def test_a_hint_is_the_next_word_alone(cli):
    assert cli("ladder cold warm --hint --json").json == {"hint": "cord", "steps": 4}
    assert cli("ladder cold warm --hint").out == "Try cord. The shortest ladder takes 4 steps, this one included.\n"
    assert cli("ladder cold warm --hint --avoid cord --json").json["hint"] != "cord"
    assert cli("ladder cold cold --hint")[:2] == (0, "The start is already the end.\n")
    stuck = cli("ladder cold milk --hint --json")
    assert (stuck.status, stuck.json) == (1, {"hint": None, "steps": None, "reason": '"milk" has no neighbours'})


def test_check(cli):
    assert cli("ladder --check cold bold wold wald ward warm --json").json == {"valid": True, "steps": 5, "shortest": 4}
    assert cli("ladder --check cold,cord,card").out == "A legal ladder of 2 steps, and none is shorter.\n"


@pytest.mark.parametrize(
    ("line", "step", "reason"),
    [
        ("cold cord ward wurm warm", 2, "cord to ward, changes 2 letters"),
        ("cold cord corm warm", 2, '"corm" is not in the en word list'),
        ("cold cold cord", 1, "changes nothing"),
        ("cold colds", 1, "adds a letter, which takes --moves change,add"),
        ("cold cord card --avoid cord", 1, "rules out"),
    ],
)
def test_check_names_the_first_illegal_step(cli, line, step, reason):
    outcome = cli(f"ladder --check {line} --json")
    assert (outcome.status, outcome.json["valid"], outcome.json["illegal_step"]) == (1, False, step)
    assert reason in outcome.json["reason"]
    assert ("--" in outcome.json["cause"], "option" in outcome.json) == (False, "--" in outcome.json["reason"])


def test_a_batch_goes_on_past_bad_lines(cli, written, monkeypatch):
    outcome = cli("ladder --json --batch", written("cold warm\ncold\ncold milk\ncold wram\nhead tail\n"))
    first, short, stuck, typo, last = outcome.json_lines
    assert first == cli("ladder cold warm --json").json
    assert ("line 2" in short["error"], "neighbours" in stuck["reason"], "wram" in typo["error"]) == (True, True, True)
    assert (last["steps"], outcome.status, outcome.err.count("\n")) == (5, 2, 1)

    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"cold cord\ncold milk\n")))
    assert cli("ladder --batch -")[:2] == (
        0,
        'cold cord: 1 step, 1 ladder: cold -> cord\ncold milk: no ladder: "milk" has no neighbours\n',
    )


def test_a_timeout_bounds_a_whole_batch(cli, written):
    outcome = cli("ladder --all --timeout 0 --json --batch", written("cold warm\n\nhead tail\ncold cord\n"))
    first, last = outcome.json_lines
    assert (outcome.status, first["count"], first["complete"]) == (1, 5, False)
    assert last == {"complete": False, "reason": "time ran out before line 3, with 1 of 3 answered"}


def test_letters_are_those_of_the_language(cli, written):
    greek, turkish = written("λογος λοφος λοφοι", "el.txt"), written("kır kir kar", "tr.txt")
    assert cli("ladder ΛΟΓΟΣ λοφοι --json --words", greek).json["ladders"] == [{"words": ["λογος", "λοφος", "λοφοι"]}]
    assert cli("ladder λοφοι λογοσ --hint --json --words", greek).json["hint"] == "λοφος"
    assert "λογος to λοφοι" in cli("ladder --check ΛΟΓΟΣ ΛΟΦΟΙ --words", greek).out
    made = cli("new ladder --length 5 --steps 2 --json --words", greek)
    assert sorted(made.json["solution"]) == ["λογος", "λοφοι", "λοφος"]
    assert cli("new ladder --length 5 --steps 1 --words", greek, "--after", written(made.out, "old.jsonl")).status == 1
    batch = cli("ladder --language tr --words", turkish, "--batch", written("KIR KİR"))
    assert batch.out == "kır kir: 1 step, 1 ladder: kır -> kir\n"
    assert cli("new ladder --length 3 --steps 1 --json --language tr --words", turkish).json["language"] == "tr"


def test_a_large_list_is_indexed_only_for_the_lengths_asked_about(cli, written, monkeypatch, tmp_path):
    monkeypatch.setattr("puzzlemill.lexicon.opening._LARGE", 0)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    words = written("cat\ncot\ncots\ndots\nhorse\n")
    assert cli("ladder cat cot --json --words", words).json["steps"] == 1
    assert [path.name for path in tmp_path.glob("cache/**/ladder/*")] == ["03.pickle"]
    assert cli("ladder cat dots --moves change,add --json --words", words).json["steps"] == 3
    assert '"ox" is not in' in cli("ladder ax ox --words", words).refusal()


def test_new_ladder(cli):
    puzzles = cli("new ladder --steps 3 --count 3 --seed 7 --json").json_lines
    assert puzzles == cli("new --seed 7 ladder --json --steps 3 --count 3").json_lines
    assert len({frozenset((puzzle["start"], puzzle["end"])) for puzzle in puzzles}) == 3
    assert all(len(puzzle["solution"]) == 4 for puzzle in puzzles)
    impossible = cli("new ladder --steps 20 --json")
    assert (impossible.status, list(impossible.json)) == (1, ["complete", "reason"])
    assert cli("new ladder --steps 3 --timeout 0 --json").json["complete"] is False
    assert "steps must be 1 or more" in cli("new ladder --steps 0").refusal()
