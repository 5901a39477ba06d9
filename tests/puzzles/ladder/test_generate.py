import itertools
import random

import networkx as nx
import pytest
from ladder_twin import MOVES, graph_of, lexicon

from puzzlemill import api
from puzzlemill.api import InputError, new_ladders
from puzzlemill.puzzles.ladder import build
from puzzlemill.puzzles.ladder.kind import KIND


@pytest.mark.parametrize(("moves", "steps"), [(("change",), 1), (("change",), 3), (MOVES, 2)])
def test_new_ladders_are_fair_and_end_only_when_none_is_left(monkeypatch, moves, steps):
    rng = random.Random(steps)
    words = rng.sample(["".join(each) for size in (3, 4) for each in itertools.product("abcå", repeat=size)], 110)
    rare, offensive, sensitive, awkward, dull, avoid = (rng.sample(words, 5) for _ in range(6))
    flags = {"offensive": offensive, "sensitive": sensitive, "awkward": awkward, "dull": dull}
    monkeypatch.setattr(build, "_REGION_SIZE", 3)
    asked = {"lexicon": lexicon(words, tiers=dict.fromkeys(rare, "rare"), **flags), "moves": moves, "avoid": avoid}
    graph = graph_of(words, moves)
    familiar = graph.subgraph(set(words) - {*rare, *offensive, *sensitive, *awkward, *avoid})
    par, plain = (dict(nx.shortest_path_length(part)) for part in (graph, familiar))
    fair = {(a, b) for a in familiar for b in plain[a] if len(a) == 4 and par[a][b] == plain[a][b] == steps}
    fair = {pair for pair in fair if set(pair).isdisjoint(dull)}

    puzzles = new_ladders(steps=steps, count=10**6, seed=1, **asked)
    ends = [end for puzzle in puzzles for end in puzzle[:2]]
    assert len(set(ends)) == len(ends) > 20
    assert not [pair for pair in fair if set(pair).isdisjoint(ends)]
    for start, end, solution, *_ in puzzles:
        assert ((start, end) in fair, solution[0], solution[-1], len(solution) - 1) == (True, start, end, steps)
        assert nx.is_path(familiar, solution)
    assert new_ladders(steps=steps, count=5, seed=1, **asked) == puzzles[:5]


def test_an_inflected_form_may_be_a_rung_but_is_no_end():
    words, asked = "pin pun pit pint pins puns pups pupa", {"steps": 4, "seed": 1}
    assert new_ladders(lexicon=lexicon(words, {"endings": {"s": [""]}}), **asked)[0].solution[2] == "puns"
    assert new_ladders(lexicon=lexicon(words, {"avoid": {"s": [""]}}), **asked) == []
    assert new_ladders(lexicon=lexicon(words, stems={"pupa": "pup"}), **asked) == []
    assert new_ladders(lexicon=lexicon("pin pins pint", {"endings": {"s": [""]}}), steps=1) == []


def test_tries_count_the_false_trails():
    def tries(words):
        others = words.split()[2:]
        return new_ladders(lexicon=lexicon(words, dull=others), length=2, steps=3)[0][3:5]

    assert tries("aa bb ca cb") == ("easy", 1)
    # From either end, four more words look as hopeful as the right one, and lead nowhere.
    assert tries("aa bb ca cb ea fa ga ha be bf bg bh") == ("medium", 5)


def test_earlier_puzzles_count_in_any_form():
    asked = {"lexicon": lexicon("cat cot dog dig"), "length": 3, "steps": 1, "count": 2}
    first, second = new_ladders(seed=1, **asked)
    for earlier in (first, KIND.to_json(first), {"start": first.end, "end": "elk", "steps": 5}):
        assert [set(puzzle[:2]) for puzzle in new_ladders(after=iter([earlier]), **asked)] == [set(second[:2])]
    with pytest.raises(InputError, match="not a difficulty"):
        new_ladders(difficulty="fiendish", **asked)


@pytest.mark.parametrize(("name", "difficulty"), [("en", "easy"), ("en", "hard"), ("sv", "medium"), ("sv", "hard")])
def test_a_year_of_one_grade_is_varied_printable_and_confirmed(default, name, difficulty):
    import polars as pl

    puzzles = new_ladders(count=365, seed=1, difficulty=difficulty, lexicon=api.open_lexicon(name, workspace=default))
    assert [puzzle.difficulty for puzzle in puzzles] == [difficulty] * 365
    assert len({frozenset(puzzle[:2]) for puzzle in puzzles}) == 365
    assert all(len({end for puzzle in puzzles[day : day + 60] for end in puzzle[:2]}) == 120 for day in range(306))

    table = pl.read_parquet(default / "data/processed/current" / name / "words.parquet").filter(length=4)
    printable = set(table.filter(~pl.any_horizontal("offensive", "sensitive", "awkward"), tier="common")["word"])
    dull = set(table.filter(pl.col("dull") | pl.col("stem").is_not_null())["word"])
    # Words that differ in one letter meet at a pattern, such as co_d, so a step is two links.
    graph = nx.Graph((word, f"{word[:at]}_{word[at + 1 :]}") for word in table["word"] for at in range(4))
    for start, end, solution, *_ in puzzles:
        assert nx.shortest_path_length(graph, start, end) == 10
        assert nx.is_path(graph_of(solution, ["change"]), solution)
        assert (len(solution), printable.issuperset(solution), dull & {start, end}) == (6, True, set())
