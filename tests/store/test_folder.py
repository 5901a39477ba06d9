"""A damaged or foreign index is refused, and never run."""

import io
import json
import os
import pickle
import random

import pytest

from puzzlemill.store.folder import fingerprint

QUESTIONS = {
    "en/ladder/04.pickle": "ladder cold warm",
    "en/ladder/region00.pickle": "ladder cold warm --moves change,add",
    "en/wordle/05.pickle": "wordle",
    "en/grid/trie.pickle": "grid co/ld",
    "en/chain/pairs.pickle": "chain mountain cheese 3",
    "en/chain/strong.pickle": "new chain --length 3",
    "en/words.pickle": "words show cold",
    "en/rejected.pickle": "words show csc",
}


def replace(workspace, name, data, vouch=False):
    """Replaces an artifact. With `vouch`, the manifest is forged to match it."""
    build = workspace / "data/processed/current"
    (build / name).write_bytes(data)
    if vouch:
        manifest = json.loads((build / "manifest.json").read_text())
        manifest["files"][name] = fingerprint(io.BytesIO(data))
        (build / "manifest.json").write_text(json.dumps(manifest))


def stored(workspace, name):
    return (workspace / "data/processed/current" / name).read_bytes()


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_truncated_altered_or_foreign_index(workspace, cli, name):
    data = stored(workspace, name)
    assert cli(QUESTIONS[name]).status == 0
    altered = data[:70] + bytes([data[70] ^ 1]) + data[71:]
    for damaged in (
        b"",
        data[: len(data) // 2],
        altered,
        pickle.dumps({"a": 1}),
        stored(workspace, "sv/ladder/03.pickle"),
    ):
        replace(workspace, name, damaged)
        assert "rebuild" in cli(QUESTIONS[name]).refusal()
    (workspace / "data/processed/current" / name).unlink()
    assert "rebuild" in cli(QUESTIONS[name]).refusal()


def test_a_pickle_that_calls_a_function_is_not_run_even_if_vouched_for(workspace, cli, tmp_path):
    class MakesFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    replace(workspace, "en/ladder/04.pickle", pickle.dumps(MakesFolder()), vouch=True)
    assert "rebuild" in cli("ladder cold warm").refusal()
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("name", QUESTIONS)
def test_an_index_of_the_wrong_shape_or_version(workspace, cli, name):
    index = pickle.loads(stored(workspace, name))
    for key in index.keys() - {"letters", "is_ranked", "is_listed"}:
        for value in (None, 99):
            replace(workspace, name, pickle.dumps({**index, key: value}), vouch=True)
            assert "rebuild" in cli(QUESTIONS[name]).refusal(), key


def test_no_flipped_bit_gets_past_the_kernels_checks(workspace, cli):
    name, rng = "en/ladder/04.pickle", random.Random(1)
    data, statuses = stored(workspace, name), set()
    for at in rng.sample(range(len(data)), 150):
        replace(workspace, name, data[:at] + bytes([data[at] ^ 1 << rng.randrange(8)]) + data[at + 1 :], vouch=True)
        statuses.add(cli("ladder cold warm --all").status)
    assert {0, 2} <= statuses <= {0, 1, 2}


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text[:50],
        lambda text: "[]",
        lambda text: text.replace('"index_format": ', '"index_format": -'),
        lambda text: text.replace('"alphabet"', '"x"'),
    ],
)
def test_a_damaged_or_older_manifest(workspace, cli, edit):
    replace(workspace, "manifest.json", edit(stored(workspace, "manifest.json").decode()).encode())
    assert "rebuild" in cli("ladder cold warm").refusal()
