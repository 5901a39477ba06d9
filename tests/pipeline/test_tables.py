"""The tables that a user's own rule depends on, with the real Snakefile."""

import json
import os
import shutil

import polars as pl
import pytest
from support import CHECKOUT, new_workspace, snakemake

from puzzlemill import api

TABLES = "data/processed/tables"
RULE = """
rule mine:
    input: "data/processed/%s/sv/words.parquet"
    output: "mine.parquet"
    shell: "cp {input} {output}; echo >> runs"
"""


def test_a_rule_runs_again_exactly_when_its_table_has_changed(workspace):
    (workspace / "rules/mine.smk").write_text(RULE % "tables")
    added, source = workspace / "data/raw/sv/add.txt", workspace / "data/raw/sv/sv.dic"

    def run(*flags, succeeds=True):
        """How often the rule has run, and whether it last saw the added word."""
        snakemake(workspace, "mine.parquet", *flags, succeeds=succeeds)
        return len((workspace / "runs").read_text()), "hel" in pl.read_parquet(workspace / "mine.parquet")["word"]

    assert run() == (1, False)
    added.write_text("hel\n")
    os.utime(added, (1, 1))
    assert run() == (2, True)
    api.roll_back()
    assert run() == (3, False)
    # The lexicon is made again, with the same words, and another lexicon changes.
    added.write_text("# Nothing yet.\n")
    (workspace / "data/raw/en/add.txt").write_text("zebra\n")
    assert run() == (3, False)
    # A build that is refused for English has Swedish news too.
    added.write_text("hel\n")
    levels = workspace / "data/raw/en/levels.tsv"
    whole = levels.read_text()
    levels.write_text("".join(whole.splitlines(keepends=True)[:5]))
    assert run(succeeds=False) == (3, False)
    levels.write_text(whole)
    shutil.rmtree(workspace / ".snakemake")  # None of this rests on Snakemake's metadata.
    assert run("--rerun-triggers", "mtime") == (4, True)
    added.unlink()
    source.touch()
    assert run() == (5, False)


def test_every_table_and_the_example_rule_from_nothing(tmp_path):
    workspace = new_workspace(tmp_path, CHECKOUT / "tests/tiny")
    (workspace / "data/raw/en/extra.txt").write_text("word,clue,category\nloser,Not the winner,people\n")
    snakemake(workspace, "tables", "results/en/game.json")
    copies, published = (
        {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}
        for folder in (workspace / TABLES, workspace / "data/processed/current")
    )
    assert copies == {
        path: data for path, data in published.items() if path.suffix == ".parquet" or path.stem == "dictionary"
    }
    game = json.loads((workspace / "results/en/game.json").read_text())
    assert "loser" in game["answers"] and set(game["answers"]) <= set(game["guesses"])
    assert game["clues"] == {"loser": "Not the winner"}
    assert "cold" in game["ladder"] and "hell" not in game["ladder"]
    assert "Nothing to be done" in snakemake(workspace, "tables", "results/en/game.json")


def test_a_table_that_does_not_exist_is_named(workspace):
    output = snakemake(workspace, f"{TABLES}/sv/wrods.parquet", succeeds=False)
    assert "sv/wrods.parquet is no table of the published build. It has " in output and "Traceback" not in output


@pytest.mark.parametrize("rule", [RULE, RULE.replace("input:", "input: lambda _:")], ids=["name", "function"])
def test_a_rule_that_reads_current_is_warned(workspace, rule):
    (workspace / "rules/mine.smk").write_text(rule % "current")
    output = snakemake(workspace, "mine")
    assert output.count("warning: rule mine reads") == 1 and f"use {TABLES}/sv/words.parquet" in output
