"""What was released keeps working. Each folder here holds the files that a release gave users, and the latest its
interface, which has all that the earlier ones had.

Additions pass these tests, and losses fail them. Never edit a release's folder to make one pass.
"""

import gzip
import json
import lzma
import re
import shutil
from itertools import islice
from pathlib import Path

import interface
import polars as pl
import pytest
from support import CHECKOUT, new_workspace, site_of, snakemake

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/config.yaml"))
(INTERFACE,) = Path(__file__).parent.glob("*/interface.txt")
# What was given up on purpose. CHANGELOG.md has the upgrade step for each.
BREAKS = {
    "python puzzlemill.api.new_grids defaults scoring to 'classic'",
    'route POST /api/new/grid question.scoring defaults to "classic"',
}
# Defaults that now depend on a new option, and are as they were without it.
IMPLIED = {
    "python puzzlemill.api.new_searches defaults size to '15x15'",
    'route POST /api/new/search question.size defaults to "15x15"',
}
# Keys that still exist, but that these questions no longer call for, since the words that did so are now rare.
UNCALLED_FOR = (
    "json grid cat/ore/dgs: .words[].offensive",
    "json ladder xold warm --avoid cord: .common_ladder",
    "json ladder xold warm --avoid cord: .uncommon",
)


def released(kind):
    facts = {line for line in INTERFACE.read_text("utf-8").splitlines() if line.startswith(kind)}
    assert facts
    return facts


@pytest.mark.parametrize("kind", ["python", "flag", "route", "page"])
def test_nothing_is_lost(kind):
    assert sorted(released(kind) - set(getattr(interface, f"{kind}_facts")()) - BREAKS - IMPLIED) == []


def test_a_search_with_no_shape_or_message_keeps_its_size(cli, written):
    puzzle = cli("new search --json --find", written("waffle\ncrumpet\n")).json
    assert [len(row) for row in puzzle["tiles"]] == [15] * 15


def test_no_json_key_is_lost(default):
    lost = released("json") - set(interface.json_facts(default))
    assert [fact for fact in lost if not fact.startswith(UNCALLED_FOR)] == []


def test_no_released_function_command_or_route_asks_for_more():
    facts = "\n".join(released(""))
    new = set(interface.demands()) - released("demands")
    names = {demand: demand.removeprefix("demands: ").partition(" needs ")[0] for demand in new}
    assert [demand for demand, name in names.items() if f".{name}\n" in facts or f" {name} " in facts] == []


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_releases_config_builds(release, tmp_path, cli):
    new_workspace(tmp_path, CHECKOUT)
    shutil.copy(release / "config.yaml", tmp_path)
    for name in ("en/scowl.tsv.gz", "sv/sv_SE.dic.gz", "en/bigrams.tsv.xz"):  # Their short words are enough, and quick.
        path, packing = tmp_path / "data/raw" / name, gzip if name.endswith(".gz") else lzma
        first, *lines = packing.decompress(path.read_bytes()).splitlines(keepends=True)
        short = (line for line in lines if len(re.split(rb"[\t/\n]", line)[0]) <= 4)
        path.write_bytes(gzip.compress(b"".join([first, *islice(short, 50_000)]), 1))
    assert "published en, sv" in snakemake(tmp_path)
    status = cli("status --json --workspace", tmp_path)
    assert (status.status, status.json["lexicons"]["sv"]["puzzles"]) == (
        0,
        ["ladder", "wordle", "grid", "chain", "hive"],
    )
    assert cli("ladder cold warm --json --workspace", tmp_path).json["steps"] == 4


def test_the_same_sources_and_settings_keep_their_digest(tiny):
    """A rollback holds for as long as this digest stays the same, so an upgrade must not change it."""
    assert json.loads((tiny / "data/processed/current/manifest.json").read_text())["inputs"] == "4eaf767a1d4fa0ac"


def test_a_workspace_that_a_release_built_opens_whole(tmp_path, cli):
    """It has its tables' copies, an add.txt in Windows-1252, a collection in the past and one that is yet to begin."""
    shutil.unpack_archive(Path(__file__).with_name("e2c02e5") / "workspace.tar.xz", tmp_path, filter="data")
    records = {path: path.read_bytes() for path in tmp_path.glob("data/collections/*/puzzles.jsonl")}
    news, later = (tmp_path / "data/collections" / name / "site" for name in ("news", "later"))
    days, words = site_of(news)["days"], pl.read_parquet(tmp_path / "data/processed/tables/sv/words.parquet")
    assert cli("ladder cold warm --workspace", tmp_path).status == 0
    assert "rebuild" in cli("chain mountain cheese 3 --workspace", tmp_path).refusal()  # Its index has another shape.
    assert "add.txt, line 1: this is not valid UTF-8" in snakemake(tmp_path, succeeds=False)
    said = cli("init --upgrade", tmp_path).out
    assert "Saved data/raw/sv/add.txt as UTF-8" in said and "site_ahead" in said and "If you had edited" not in said
    assert "later/site has no day yet: its first is 2999-01-01" in snakemake(tmp_path, "all", "tables")
    assert pl.read_parquet(tmp_path / "data/processed/tables/sv/words.parquet").equals(words)
    assert {path: path.read_bytes() for path in records} == records
    assert (site_of(news)["days"], site_of(later)["days"], list(later.glob("data/*"))) == (days, {}, [])
    assert cli("status --workspace", tmp_path).status == 0
