"""What was released keeps working. Each folder here holds a release's interface, and the files that users copied.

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
import pytest
from support import CHECKOUT, new_workspace, snakemake

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/interface.txt"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def released(release, kind):
    facts = {line for line in (release / "interface.txt").read_text("utf-8").splitlines() if line.startswith(kind)}
    assert facts
    return facts


@each_release
@pytest.mark.parametrize("kind", ["python", "flag", "route", "page"])
def test_nothing_is_lost(release, kind):
    assert sorted(released(release, kind) - set(getattr(interface, f"{kind}_facts")())) == []


@each_release
def test_no_json_key_is_lost(release, default):
    assert sorted(released(release, "json") - set(interface.json_facts(default))) == []


@each_release
def test_no_released_function_command_or_route_asks_for_more(release):
    facts = "\n".join(released(release, ""))
    new = set(interface.demands()) - released(release, "demands")
    names = {demand: demand.removeprefix("demands: ").partition(" needs ")[0] for demand in new}
    assert [demand for demand, name in names.items() if f".{name}\n" in facts or f" {name} " in facts] == []


def released_workspace(release, path, template):
    new_workspace(path, template)
    shutil.copy(release / "Snakefile", path)
    shutil.copytree(release / "profiles", path / "profiles", dirs_exist_ok=True)
    return path


@each_release
def test_a_releases_snakefile_and_config_build(release, tmp_path, cli):
    released_workspace(release, tmp_path, CHECKOUT)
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


@each_release
def test_a_releases_snakefile_runs_every_rule(release, tmp_path):
    released_workspace(release, tmp_path, CHECKOUT / "tests/tiny")
    config = tmp_path / "config.yaml"
    config.write_text(config.read_text() + "      hive:\n")
    output = snakemake(tmp_path, "all", "ranking", "--config", "ranking={length: 4, shards: 2, openers: 3}")
    for line in (
        "built en wordle",
        "built en grid",
        "built en chain",
        "built sv hive",
        "published",
        "ranked 3 openers",
    ):
        assert line in output


def test_the_same_sources_and_settings_keep_their_digest(tiny):
    """A rollback holds for as long as this digest stays the same, so an upgrade must not change it."""
    assert json.loads((tiny / "data/processed/current/manifest.json").read_text())["inputs"] == "4eaf767a1d4fa0ac"
