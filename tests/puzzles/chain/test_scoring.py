"""The optional target that scores pairs. Set PUZZLEMILL_TEST_MODEL=1 to run it with a real, small model."""

import json
import os
import subprocess
import sys

import polars as pl
import pytest
from support import CHECKOUT, new_workspace

from puzzlemill import api

pytestmark = pytest.mark.skipif(
    not os.environ.get("PUZZLEMILL_TEST_MODEL"), reason="needs the scoring extra, and downloads a model of 270 MB"
)
MODEL = "HuggingFaceTB/SmolLM2-135M"


def test_a_tree_of_paths_gets_the_answers_that_each_path_gets_alone():
    from puzzlemill.puzzles.chain.scoring.model import Model

    model, paths = Model(MODEL, [504, 1398, 28], threads=1), [(4000,), (4000, 900), (5000, 900, 700)]
    tokens, logarithms = model.likeliest(paths, 1)
    for row, path in enumerate(paths):
        token, logarithm = model.likeliest([path], 1)
        assert (token.item(), logarithm.item()) == (tokens[row].item(), pytest.approx(logarithms[row].item(), abs=0.2))


def test_the_target_makes_a_table_that_the_build_reads_and_resumes(tmp_path):
    workspace = new_workspace(tmp_path / "workspace", CHECKOUT / "tests/tiny")
    words = ["ice", "cream", "cheese", "peanut", "butter", "santa", "claus", "lonely", "pencil", "sharpener"]
    (workspace / "data/raw/en/few.txt").write_text("\n".join(words))
    (workspace / "data/raw/en/few.csv").write_text("\n".join(f"{word},100" for word in words))
    lexicon = {"alphabet": "abcdefghijklmnopqrstuvwxyz", "words": "data/raw/en/few.txt", "puzzles": {"chain": {}}}
    config = {"lexicons": {"en": lexicon | {"frequency": {"file": "data/raw/en/few.csv"}}}, "scoring": {"model": MODEL}}
    table = workspace / "data/raw/en/model_pairs.parquet"

    def snakemake(*targets):
        (workspace / "config.yaml").write_text(json.dumps(config))
        subprocess.run([sys.executable, "-m", "snakemake", "--cores", "1", *targets], cwd=workspace, check=True)
        return {path: path.stat().st_mtime_ns for path in workspace.glob("data/processed/scoring/*/*")}

    journals, first = snakemake("scoring"), table.read_bytes()
    best = pl.read_parquet(table).sort("cost").unique("parent", keep="first")
    assert {("ice", "cream"), ("peanut", "butter"), ("santa", "claus")} <= set(best["parent", "child"].rows())
    table.unlink()
    assert (snakemake("scoring"), table.read_bytes()) == (journals, first)
    lexicon["puzzles"]["chain"]["model_pairs"] = "data/raw/en/model_pairs.parquet"
    snakemake()
    english = api.open_lexicon(workspace=workspace)
    assert api.solve_chain("ice", "cheese", 3, lexicon=english).chains[0].words[1] == "cream"
