"""After an edit of the words, the pairs are kept only where a fresh build would give the very same."""

import random
from itertools import product

import polars as pl
import pytest
from support import file, inputs, word_table

from puzzlemill.puzzles.chain.basis import unchanged
from puzzlemill.puzzles.chain.build import build
from puzzlemill.store.write import write_artifacts

PARTS = ["back", "yard", "door", "farm", "bell", "fire"]
COMPOUNDS = ["backyard", "backdoor", "farmyard", "doorbell", "firedoor", "backfire", "fireyard"]
OTHERS = ["colour", "color", "wheel", "cracker", "crackers", "animal", "zest", "quip", "blorp", "dooryard", "bells"]
STEMS = {"crackers": "cracker", "bells": "bell"}
FILES = {
    "phrases": "back yard\nback door\nfarm yard\nfire door\ncolor wheel",
    "bigrams": "animal crackers 50\ndoor bells 20\nback fire 9\nfarm animal 30",
}


def edited(words, rng):
    """`words`, a dict of each one's tier and flag, with one added, removed, moved, or given another tier or a flag."""
    words, word = dict(words), rng.choice(PARTS + COMPOUNDS + OTHERS * 2)
    if word in words and rng.random() < 0.4:
        del words[word]
    else:
        words[word] = rng.choice(list(product(["common", "standard", "rare"], ["", "", "offensive", "awkward"])))
    return words


def given(words, dialect, **more):
    flagged = {flag: {word for word in words if words[word][1] == flag} for flag in ("offensive", "awkward")}
    table = word_table(list(words), {word: tier for word, (tier, _) in words.items()}, stems=STEMS, **flagged)
    table = table.with_columns(frequency=pl.col("word").str.len_chars() / 1e6)  # Whatever the other words are.
    files = {role: [file(text, role)] for role, text in FILES.items()}
    return inputs(table, {"plurals": {}, "plural_ending": "s"}, files)._replace(dialect=dialect, **more)


def written(folder, artifacts):
    write_artifacts(str(folder), artifacts)
    return {path.name: path.read_bytes() for path in folder.rglob("*.*")}


@pytest.mark.parametrize(("dialect", "borrows"), [("", False), ("gb", True)])
def test_kept_pairs_are_those_of_a_fresh_build(tmp_path, dialect, borrows):
    rng, words = random.Random(1), dict.fromkeys(PARTS + COMPOUNDS + OTHERS[:6], ("common", ""))
    written(tmp_path / "lender", build(given(words, "")))
    lent = {"borrowed": str(tmp_path / "lender")} if borrows else {}
    written(tmp_path / "first", build(given(words, dialect, **lent)))
    kept = 0
    for number in range(60):
        later = given(edited(words, rng), dialect, **lent)
        if artifacts := unchanged(later._replace(earlier=[str(tmp_path / "first")])):
            kept += 1
            assert written(tmp_path / f"kept{number}", artifacts) == written(tmp_path / f"fresh{number}", build(later))
    assert 5 < kept < 55


def test_a_damaged_earlier_step_is_passed_over(tmp_path):
    words = given(dict.fromkeys(PARTS, ("common", "")), "", earlier=[str(tmp_path / "first")])
    written(tmp_path / "first", build(words))
    assert unchanged(words)
    (tmp_path / "first/chain/pairs.parquet").write_bytes(b"")
    assert unchanged(words) is None
