from collections import Counter

import polars as pl
import pytest
from hive_twin import pairs, rings, solutions
from support import inputs, word_table

from puzzlemill import api
from puzzlemill.puzzles.hive import build
from puzzlemill.puzzles.hive.index import INDEX, RingIndex
from puzzlemill.puzzles.hive.kind import KIND


@pytest.fixture(scope="module", params=["en", "sv"])
def lexicon(request, default):
    return api.open_lexicon(request.param, workspace=default)


def test_a_long_run_is_varied_printable_and_confirmed(default, lexicon):
    puzzles = api.new_hives(count=200, seed=1, lexicon=lexicon)
    assert len({puzzle.bank for puzzle in puzzles}) == 200
    assert puzzles[:2] == api.new_hives(count=2, seed=1, lexicon=lexicon)
    assert {puzzle.difficulty for puzzle in puzzles} == {"easy", "medium", "hard"}
    table = pl.read_parquet(default / "data/processed/current" / lexicon.name / "words.parquet").filter(length=6)
    fit = table.filter(~pl.any_horizontal("offensive", "sensitive", "awkward"), tier="common")
    stems = dict(fit.select("word", pl.coalesce("stem", "word").alias("stem")).rows())
    for day, puzzle in enumerate(puzzles):
        givens = {hex.number: (hex.word, {hex.ring}) for hex in puzzle.given}
        assert solutions(puzzle.rows, puzzle.bank, givens) == {pairs(puzzle.solution)}
        words = [hex.word for hex in puzzle.solution]
        assert len({min(rings(word)) for word in words}) == len({stems[word] for word in words}) == 25
        assert not {"teisms", "världs", "kallas", "slyest", "murder", "sadist", "incest"} & set(words)
        assert max(Counter(hex.word for each in puzzles[day : day + 31] for hex in each.solution).values()) <= 3


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_a_difficulty_can_be_asked_for(lexicon, difficulty):
    puzzles = api.new_hives(count=3, seed=2, difficulty=difficulty, lexicon=lexicon)
    dead_ends = {"easy": range(2), "medium": range(2, 8), "hard": range(8, 10**6)}[difficulty]
    assert [(puzzle.difficulty, puzzle.dead_ends in dead_ends) for puzzle in puzzles] == [(difficulty, True)] * 3


def test_avoided_and_worn_words_are_left_out(lexicon):
    asked = {"rows": [2, 3, 2], "seed": 3, "lexicon": lexicon}
    (first,) = api.new_hives(**asked)
    released = {key: KIND.to_json(first)[key] for key in ("puzzle", "solution", "difficulty", "dead_ends")}
    week = [{"solution": {"hexes": []}}] * 6
    assert api.new_hives(after=[first, released, *week], **asked) == [first]
    thrice = [first, released, KIND.to_json(first), *week]
    for rule in ({"after": [first]}, {"after": thrice}, {"avoid": [word.upper() for word in first.bank]}):
        assert set(first.bank).isdisjoint(hex.word for hex in api.new_hives(**rule, **asked)[0].solution)


def test_forms_of_one_word_are_akin():
    words = ["bag", "bagged", "bagger", "player", "played", "tanden", "tänder", "gingen", "gången", "garden", "danger"]
    table = word_table(words, stems={"gingen": "gå", "gången": "gå"})
    index = RingIndex(build.build(inputs(table, {"endings": {"ed": [""], "er": [""]}})).indexes[INDEX])
    kin = dict(zip(index.words, map(set, index.kin), strict=True))
    akin = {(a, b) for a in kin for b in kin if a < b and kin[a] & kin[b]}
    assert akin == {("bagged", "bagger"), ("played", "player"), ("tanden", "tänder"), ("gingen", "gången")}


def test_a_large_hive_is_made_and_solved(default):
    (puzzle,) = api.new_hives(rows=[15, 14] * 8 + [15], seed=2, lexicon=api.open_lexicon(workspace=default))
    assert api.solve_hive(puzzle.puzzle).solutions == (puzzle.solution,)
