"""What holds for every kind."""

import inspect
import json
import pickle
from dataclasses import fields
from xml.etree import ElementTree

import pytest
from fastapi.testclient import TestClient
from interface import parser_of
from support import CHECKOUT

from puzzlemill import api
from puzzlemill.kinds.making import make, of_kind
from puzzlemill.kinds.printing import entry_of
from puzzlemill.pages.texts import Texts
from puzzlemill.puzzles import KINDS, kind_named
from puzzlemill.text.wording import counted
from puzzlemill.web import create_app

FIND = CHECKOUT / "examples/find.txt"
RECORD = (CHECKOUT / "tests/released/e2c02e5/daily/puzzles.jsonl").read_text("utf-8").splitlines()


@pytest.fixture(params=KINDS)
def kind(request):
    return kind_named(request.param)


@pytest.fixture(scope="module", params=["en", "sv"])
def lexicon(request, default):
    return api.open_lexicon(request.param, workspace=default)


@pytest.fixture
def needed(kind):
    return {"find": api.read_phrases(FIND)} if kind.name == "search" else {}


@pytest.fixture
def new(cli, kind, needed, default):
    return lambda line: cli(f"new {kind.name} {line} --workspace", default, *["--find", FIND] * bool(needed))


def function_of(kind):
    return getattr(api, f"new_{counted(2, kind.noun or kind.name).removeprefix('2 ')}")


def test_a_puzzle_passes_its_check_survives_its_json_and_can_be_drawn_and_played(kind, lexicon, needed):
    puzzles = make(kind, kind.settings(**needed, lexicon=lexicon, count=3, seed=2)).puzzles
    assert len({frozenset(kind.uses(puzzle)) for puzzle in puzzles}) == 3
    for puzzle in puzzles:
        record = json.loads(json.dumps(kind.to_json(puzzle)))
        assert type(puzzle) is kind.puzzle and kind.from_json(record) == puzzle
        assert record["kind"] == kind.name and set(kind.defining) <= set(record)
        assert list(kind.check(puzzle, lexicon, None)) == []
        assert json.dumps(kind.game(puzzle, lambda: lexicon).data) != "{}"
        card = entry_of(kind, puzzle, Texts(lexicon.name, "")).card
        blank, key = (ElementTree.fromstring(picture.svg("<&>")) for picture in card.pictures())
        assert blank.tag == key.tag == "{http://www.w3.org/2000/svg}svg" and "".join(key.itertext())
        assert not {"class", "style", "href"} & {name for each in (*blank.iter(), *key.iter()) for name in each.attrib}


def test_the_command_the_route_and_the_function_give_one_puzzle(kind, new, needed, default):
    printed = new("--seed 4 --difficulty medium --json").json
    asked = {**needed, "seed": 4, "difficulty": "medium"}
    client = TestClient(create_app(default), base_url="http://127.0.0.1")
    assert client.post(f"/api/new/{kind.name}", json=asked).json() == printed
    assert function_of(kind)(**asked, lexicon=api.open_lexicon(workspace=default)) == [kind.from_json(printed)]


def test_the_settings_are_its_flags_and_its_keywords(kind):
    names, function = {field.name for field in fields(kind.settings)}, function_of(kind)
    assert set(inspect.signature(function).parameters) == names
    assert names - {action.dest for action in parser_of(f"new {kind.name}")._actions} <= {"fold", "progress", "clues"}
    assert pickle.loads(pickle.dumps(function)) is function


def test_the_shared_options_mean_the_same(kind, new, needed, lexicon):
    assert new("--count 0") == (0, "", "")
    late = new("--timeout 0 --json")
    reason = f"time ran out with no {kind.noun or kind.name} made"
    assert (late.status, late.json) == (1, {"complete": False, "reason": reason})
    function = function_of(kind)
    assert function(**needed, lexicon=lexicon, count=0) == function(**needed, lexicon=lexicon, timeout=0) == []
    for option, value in {"count": -1, "difficulty": "tricky", "after": "puzzles.jsonl"}.items():
        with pytest.raises(api.InputError) as caught:
            function(**needed, lexicon=lexicon, **{option: value})
        assert caught.value.option == option


def test_earlier_puzzles_are_not_repeated_in_any_of_their_forms(kind, new, needed, default, written):
    first = new("--seed 1 --json").json
    unnamed = {key: value for key, value in first.items() if key != "kind"}
    lines = "\r\n".join([json.dumps(unnamed), "", '{"complete": true}', '{"kind": "other"}', "[1]"])
    second = new(f"--seed 1 --json --after {written(lines)}").json
    assert second != first
    for earlier in (first, kind.from_json(first)):
        made = function_of(kind)(**needed, lexicon=api.open_lexicon(workspace=default), seed=1, after=iter([earlier]))
        assert made == [kind.from_json(second)]
    assert f"holds no {kind.name} puzzle" in new(f"--after {written('{}')}").err
    assert "line 2: this is not JSON" in new(f"--after {written('{}' + chr(10) + 'cold warm')}").refusal()


@pytest.mark.parametrize("kind", ["wordle", "ladder", "chain", "hive", "grid", "search"], indirect=True)
def test_a_line_of_format_1_is_read_and_written_back_the_same(kind):
    records = [record for record in map(json.loads, RECORD) if record["kind"] == kind.name]
    puzzles = list(of_kind(kind, map(json.loads, RECORD)))
    assert len(puzzles) == len(records) == 2
    for record, puzzle in zip(records, puzzles, strict=True):
        record.pop("note", None)
        assert {"format": 1, "date": record["date"], **json.loads(json.dumps(kind.to_json(puzzle)))} == record
