"""The default pairs."""

import itertools
from collections import Counter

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
    parents = pl.col("parent").is_in(["christmas", "break", "over", "the", "dog"])
    pairs = set(map(" ".join, table.filter(parents).select("parent", "child").rows()))
    assert {"christmas tree", "break down", "over time"} <= pairs
    assert not {"the dog", "dog and", "dog is"} & pairs
    assert not table.filter(parent="blow", child="job")["strength"].item()


def test_the_published_puzzles(english, table):
    pairs = api.read_pairs(reference("chain/pairs.csv"))
    assert table.join(
        pl.DataFrame(pairs, ["parent", "child"], orient="row"), on=["parent", "child"]
    ).height >= 0.96 * len(pairs)
    first = five = 0
    chains = [tuple(line.split()) for line in reference("chain/chains.txt").read_text().splitlines()]
    known = {*table["parent"].unique(), *table["child"].unique()}
    for chain in filter(known.issuperset, chains):
        result = api.solve_chain(
            chain[0], chain[-1], len(chain), hints=[word[0] for word in chain[1:-1]], lexicon=english, limit=5
        )
        best = [found.words for found in result.chains]
        first, five = first + (chain in best[:1]), five + (chain in best)
    assert first >= 0.66 * len(chains)
    assert five >= 0.78 * len(chains)


def test_a_year_of_new_chains_is_varied_and_each_has_one_solution_that_a_player_would_accept(default):
    for name in ("en", "en-gb", "sv"):
        table = pl.read_parquet(default / f"data/processed/current/{name}/chain/pairs.parquet")
        pool = set(table.filter("strong", ~pl.col("sensitive"))["parent", "child"].rows())
        accepted = table.filter(pl.col("strength") >= 2.25).group_by("parent").agg("child")
        children, lexicon = dict(accepted.rows()), api.open_lexicon(name, workspace=default)
        puzzles = api.new_chains(count=365, seed=1, lexicon=lexicon)
        assert puzzles[:2] == api.new_chains(count=2, seed=1, lexicon=lexicon)
        uses = Counter(pair for puzzle in puzzles for pair in itertools.pairwise(puzzle.solution))
        assert (len(puzzles), max(uses.values()) <= 3, uses.keys() <= pool) == (365, True, True)
        assert {puzzle.difficulty for puzzle in puzzles} == {"easy", "medium", "hard"}
        for start, end, _, hints, solution, *_ in puzzles:
            assert all(0 < len(hint) <= len(word) / 2 for hint, word in zip(hints, solution[1:], strict=False))
            assert plain_solutions(children, start, end, hints) == [solution]
        for start, end, length, hints, solution, *_ in puzzles[:30]:
            assert (
                api.solve_chain(start, end, length, hints=hints, lexicon=lexicon, limit=1).chains[0].words == solution
            )


def plain_solutions(children, start, end, hints):
    paths = [(start,)]
    for hint in hints:
        paths = [(*path, word) for path in paths for word in children.get(path[-1], ()) if word.startswith(hint)]
    return [(*path, end) for path in paths if end in children.get(path[-1], ()) and len({*path, end}) > len(path)]


def test_the_pool_is_wide_and_has_no_chance_splits(table):
    pool = set(map(" ".join, table.filter("strong", ~pl.col("sensitive"))["parent", "child"].rows()))
    assert len(pool) >= 15_000
    assert not {"up on", "up dates", "race riot", "gas chamber", "member ship"} & pool


def test_modern_phrases_and_names_are_known(english):
    for parent, child in [("air", "fryer"), ("remote", "worker"), ("selfie", "stick"), ("mount", "rushmore")]:
        assert api.solve_chain(parent, child, 2, lexicon=english).chains[0].weak == ()


def test_swedish_compounds_may_have_a_linking_s(default):
    swedish = api.open_lexicon("sv", workspace=default)
    assert api.solve_chain("fot", "spel", 3, hints=["b"], lexicon=swedish).chains[0].words == ("fot", "boll", "spel")
    assert api.solve_chain("fotboll", "plan", 2, lexicon=swedish).chains
