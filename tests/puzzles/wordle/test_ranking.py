"""The optional ranking of Wordle's openers."""

import json
import shutil

import polars as pl
import pytest
from support import snakemake

from puzzlemill.api import InputError, optimize_wordle
from puzzlemill.pipeline.plan import Plan
from puzzlemill.puzzles.wordle.strategy.ranking import gather_shards, run_shard


@pytest.fixture
def recipe(workspace, monkeypatch):
    monkeypatch.chdir(workspace)

    def planned(**settings):
        plan = Plan({"ranking": settings})
        return plan.recipe(plan.ranking_key)

    return planned


def test_the_shards_gather_into_the_optimisers_own_totals(workspace):
    output = snakemake(workspace, "ranking", "--config", "ranking={length: 4, shards: 3, hard: true}")
    table = pl.read_parquet(workspace / "data/processed/ranking/en-4-hard.parquet")
    words = pl.read_parquet(workspace / "data/processed/current/en/words.parquet").filter(length=4)["word"]
    strategies = [optimize_wordle(word, hard=True) for word in words]
    assert table.select("total", "worst", "opener").rows() == sorted((s.total, s.worst, s.opener) for s in strategies)
    assert table["rank"].to_list() == [1 + sum(s.total < total for s in strategies) for total in table["total"]]
    assert table["mean"][0] == table["total"][0] / len(strategies[0].games)
    assert f"ranked {len(words)} openers in data/processed/ranking/en-4-hard.parquet" in output


def test_a_shard_carries_on_from_its_last_opener(workspace, recipe):
    whole = recipe(length=4, openers=6, shards=1)
    assert run_shard(whole, 0, 1).endswith("6 openers in shard 0, of which 0 were known")
    gather_shards(whole)
    table = (workspace / whole.output).read_bytes()
    (journal,) = workspace.glob("data/processed/ranking/journals/*/*")
    journal.write_text("".join(journal.read_text().splitlines(keepends=True)[:5])[:-4])
    shutil.rmtree(whole.folder)
    halves = recipe(length=4, openers=6, shards=2)
    assert [run_shard(halves, shard, 2)[-12:] for shard in (0, 1)] == ["3 were known", "1 were known"]
    gather_shards(halves)
    assert (workspace / halves.output).read_bytes() == table


def test_named_openers(workspace, recipe):
    named = recipe(length=4, openers=["COLD", "warm"])
    assert named.shards == 2
    for shard in (0, 1):
        run_shard(named, shard, 1)
    shards = [json.loads((workspace / named.folder / f"{shard}.json").read_text()) for shard in (0, 1)]
    assert sorted(row[0] for shard in shards for row in shard["rows"]) == ["cold", "warm"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"openers": ["zzzzz"]}, '"zzzzz" is not one of the legal guesses'),
        ({"length": 7}, "en has no Wordle of 7 letters"),
        ({"lexicon": "sv"}, "sv has no Wordle of 5 letters"),
        ({"lexicon": "de"}, 'ranking.lexicon must be en or sv, not "de"'),
        ({"hard": "very"}, "ranking.hard must be true or false"),
    ],
)
def test_a_ranking_that_cannot_be_made(recipe, settings, message):
    with pytest.raises(InputError, match=message):
        run_shard(recipe(**settings), 0, 1)
