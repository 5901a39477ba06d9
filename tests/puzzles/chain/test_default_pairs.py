"""The default English pairs."""

import itertools

import polars as pl
import pytest
from support import reference

from puzzlemill import api


@pytest.fixture(scope="module")
def english(default):
    return api.open_lexicon(workspace=default)


@pytest.fixture(scope="module")
def table(default):
    return pl.read_parquet(default / "data/processed/current/en/chain/pairs.parquet")


def test_compounds_are_split_where_they_join(table):
    splits = table.filter(pl.col("sources").list.contains("compounds"))
    assert splits.select(pl.col("parent") + pl.col("child")).is_unique().all()
    pairs = {f"{parent}+{child}" for parent, child in splits.select("parent", "child").rows()}
    assert {"back+yard", "sun+spots", "rain+bow", "pine+apple"} <= pairs
    assert not {"suns+pots", "rep+aired", "quiz+zed"} & pairs
    assert not table.filter("strong", parent="bar", child="on").height


def test_names_and_particles_are_there_and_grammar_is_not(table):
    pairs = set(map(" ".join, table.select("parent", "child").rows()))
    assert {"christmas tree", "break down", "over time"} <= pairs
    assert not {"the dog", "dog and", "dog is"} & pairs
    assert not table.filter(parent="blow", child="job")["strength"].item()


def test_the_published_puzzles(english, table):
    pairs = api.read_pairs(reference("chain/pairs.csv"))
    assert len(set(table.select("parent", "child").rows()).intersection(pairs)) >= 0.87 * len(pairs)
    first = five = 0
    chains = [tuple(line.split()) for line in reference("chain/chains.txt").read_text().splitlines()]
    known = {*table["parent"].unique(), *table["child"].unique()}
    for chain in filter(known.issuperset, chains):
        result = api.solve_chain(
            chain[0], chain[-1], len(chain), hints=[word[0] for word in chain[1:-1]], lexicon=english, limit=5
        )
        best = [found.words for found in result.chains]
        first, five = first + (chain in best[:1]), five + (chain in best)
    assert first >= 0.38 * len(chains)
    assert five >= 0.5 * len(chains)


def test_a_new_chain_is_the_solvers_first_choice_and_the_only_strong_one(english, table):
    strong = table.filter("strong").select("parent", "child").rows()
    puzzles = api.new_chains(count=20, seed=1, lexicon=english)
    assert puzzles[:2] == api.new_chains(count=2, seed=1, lexicon=english)
    assert len({puzzle.solution for puzzle in puzzles}) == 20
    for start, end, length, hints, solution, _ in puzzles:
        assert set(itertools.pairwise(solution)) <= set(strong)
        assert [chain.words for chain in api.iter_chains(start, end, length, hints=hints, pairs=strong)] == [solution]
        assert api.solve_chain(start, end, length, hints=hints, lexicon=english, limit=1).chains[0].words == solution
