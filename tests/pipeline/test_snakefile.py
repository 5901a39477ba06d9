"""The real Snakefile, on the tiny configuration."""

import hashlib
import json
import os
import re
from concurrent.futures import ThreadPoolExecutor

import polars as pl
import pytest
from support import CHECKOUT, build_in_process, new_workspace, snakemake

from puzzlemill.api import InputError, open_lexicon, solve_ladder
from puzzlemill.pipeline.__main__ import run_job
from puzzlemill.pipeline.plan import Plan


def current(workspace):
    return workspace / "data/processed/current"


def published(workspace):
    files = (path for path in current(workspace).rglob("*") if path.is_file())
    return {str(path.relative_to(current(workspace))): path.read_bytes() for path in files}


def jobs(output):
    return sorted(re.findall(r"(?m)^Job \d+: ([^(\n]*[^(\s])", output))


def test_the_manifest_describes_the_build(tiny):
    manifest = json.loads((current(tiny) / "manifest.json").read_text())
    source = "data/raw/en/levels.tsv"
    assert manifest["format"] == 1
    assert manifest["sources"][source]["sha256"] == hashlib.sha256((tiny / source).read_bytes()).hexdigest()
    assert manifest["lexicons"]["sv"]["counts"]["lexicon"]["words"] == 7
    assert {*manifest["files"], "manifest.json"} == set(published(tiny))
    assert str(tiny.parent) not in json.dumps(manifest)


def test_the_tables_hold_what_the_sources_say(tiny):
    words = pl.read_parquet(current(tiny) / "en/words.parquet")
    assert words.row(0)[:8] == ("which", 5, "common", 1, 9000.0, False, "data/raw/en/levels.tsv", 10)
    assert words["word"].to_list()[-2:] == ["zesty", "abbey"]
    assert words.filter("offensive")["word"].to_list() == ["hell"]
    assert pl.read_parquet(current(tiny) / "en/rejected.parquet")["entry"].to_list() == [
        "tram",
        "Paris",
        "cat's",
        "csc",
        "b",
    ]
    assert pl.read_parquet(current(tiny) / "en/chain/pairs.parquet").filter(parent="mountain")["child"].to_list() == [
        "dew",
        "goat",
    ]


def test_builds_are_identical_at_any_cores_and_in_any_folder(tiny, tmp_path):
    snakemake(new_workspace(tmp_path, CHECKOUT / "tests/tiny"), "--cores", "1")
    assert published(tmp_path) == published(tiny)


def test_a_rebuild_keeps_the_books_and_pairs_that_a_new_word_leaves_alone(workspace, tmp_path, monkeypatch):
    fresh = new_workspace(tmp_path / "fresh", CHECKOUT / "tests/tiny")
    for folder in (workspace, fresh):
        with (folder / "data/raw/en/add.txt").open("a") as words:
            words.write("\nzorpledb\n")
    build_in_process(fresh, {})
    monkeypatch.delattr("puzzlemill.puzzles.wordle.build.opening_book")
    monkeypatch.delattr("puzzlemill.puzzles.chain.build.gather")
    assert "zorpledb" in build_in_process(workspace, {})
    assert published(workspace) == published(fresh)


def test_a_touch_or_a_comment_rebuilds_nothing(workspace):
    for path in (workspace / "data/raw").rglob("*.*"):
        path.touch()
    with (workspace / "config.yaml").open("a") as config:
        config.write("# A remark.\n")
    assert "Nothing to be done" in snakemake(workspace)


def test_new_content_rebuilds_only_what_it_affects_and_old_content_is_republished(workspace):
    before, source = published(workspace), workspace / "data/raw/sv/sv.dic"
    original = source.read_bytes()
    source.write_bytes(original + b"hel\n")
    os.utime(source, (1, 1))
    assert jobs(snakemake(workspace)) == ["publish", "sv: ladder", "sv: lexicon"]
    assert solve_ladder("hal", "hel", lexicon="sv").steps == 1
    source.write_bytes(original)
    assert jobs(snakemake(workspace)) == ["publish"]
    assert published(workspace) == before


def test_a_puzzles_own_settings_and_files_rebuild_it_alone(workspace):
    config = workspace / "config.yaml"
    config.write_text(config.read_text().replace("[4, 5]", "[5]"))
    (workspace / "data/raw/en/pairs.csv").write_text("mountain,lion\n")
    assert jobs(snakemake(workspace)) == ["en: chain", "en: wordle", "publish"]
    assert "en/wordle/04.pickle" not in published(workspace)


@pytest.mark.parametrize(
    ("content", "cause"), [(None, ": no such file"), (b"", " is empty"), (b"\x89PNG\0\0\1", " is binary")]
)
def test_a_bad_source_fails_by_name_and_the_old_build_answers(workspace, content, cause):
    before, source = published(workspace), workspace / "data/raw/en/levels.tsv"
    source.unlink()
    if content is not None:
        source.write_bytes(content)
    output = snakemake(workspace, succeeds=False)
    assert f"error: data/raw/en/levels.tsv{cause}" in output
    assert "Traceback" not in output
    assert published(workspace) == before
    assert solve_ladder("cold", "warm").steps == 4


def test_a_typo_in_the_config_is_all_that_is_printed(workspace):
    config = workspace / "config.yaml"
    config.write_text(config.read_text().replace("vowels", "vowles"))
    assert 'error: config.yaml: unknown key "vowles" in lexicons.en.filters. Did you mean vowels?' in snakemake(
        workspace, succeeds=False
    )


def test_a_rebuild_mends_damaged_artifacts(workspace, cli):
    before = published(workspace)
    for path in workspace.glob("data/processed/*/**/ladder/04.pickle"):
        path.write_bytes(b"")
    (current(workspace) / "manifest.json").unlink()
    assert cli("build").status == 0
    assert published(workspace) == before


def test_a_source_that_changes_during_the_build_is_noticed(workspace, monkeypatch):
    monkeypatch.chdir(workspace)
    plan = Plan({})
    plan.write_recipes()
    (workspace / "data/raw/en/extra.txt").write_text("sneaky\n")
    recipe = workspace / f"data/processed/recipes/{plan.steps[0].rpartition('-')[2]}.json"
    with pytest.raises(InputError, match=r"extra\.txt changed while the build was running"):
        run_job(str(recipe))


def test_readers_see_one_whole_build_while_two_runs_compete(workspace):
    pinned = open_lexicon()
    (workspace / "data/raw/en/remove.txt").write_text("cord\n")
    seen = set()
    with ThreadPoolExecutor(2) as pool:
        runs = [pool.submit(snakemake, workspace) for _ in range(2)]
        while not all(run.done() for run in runs):
            lexicon = open_lexicon()
            seen.add((lexicon.words().find("cord") >= 0, solve_ladder("cold", "card", lexicon=lexicon).steps))
    assert sorted(len(jobs(run.result())) for run in runs) == [0, 6]
    assert seen == {(True, 2), (False, 4)}
    assert solve_ladder("cold", "card", lexicon=pinned).steps == 2
