"""What a Snakemake user expects of any workflow, with the real Snakefile."""

import re
import shutil
import zipfile

import pytest
from support import CHECKOUT, new_workspace, snakemake

from puzzlemill import api

SWEDISH = "lexicons: {sv: {alphabet: aehltåä, words: data/raw/sv/sv.dic, puzzles: {ladder: }}}\n"
OWN_RULE = """
rule own:
    input: "data/processed/tables/sv/words.parquet"
    output: "own.txt"
    params: colour=config["colour"]
    shell: "echo {params.colour} > {output}"
"""


def files(workspace):
    paths = (path for path in workspace.glob("data/**/*") if path.is_file())
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in paths}


def test_a_dry_run_changes_nothing_and_foresees_the_mending(workspace):
    next(workspace.glob("data/processed/steps/sv/ladder-*/ladder/03.pickle")).write_bytes(b"")
    before = files(workspace)
    assert re.findall(r"(?m)^Job \d+: (\S+(?: \w+)?)", snakemake(workspace, "-n")) == ["sv: ladder"]
    assert files(workspace) == before


def test_the_graphs_are_whole_on_a_built_workspace(tiny):
    labels = re.findall(r'label = "(.*?)"', snakemake(tiny, "--dag"))
    steps = [re.sub(r"\\nkey: \w+", "", label) for label in labels]
    assert {r"lexicon\nname: sv", r"ladder\nlexicon: sv", r"ladder\nlexicon: en", "publish"} <= set(steps)
    rules = set(re.findall(r'label = "(.*?)"', snakemake(tiny, "all", "tables", "--rulegraph")))
    assert rules == {"all", "lexicon", "ladder", "wordle", "grid", "chain", "publish", "table", "tables"}


def test_the_summary_and_the_report(workspace):
    rows = [line.split("\t") for line in snakemake(workspace, "--summary").splitlines() if line.startswith("data/")]
    assert {row[2] for row in rows} == {"lexicon", "ladder", "wordle", "grid", "chain", "publish"}
    assert {tuple(row[-2:]) for row in rows} == {("ok", "no update")}
    snakemake(workspace, "--report", "report.zip")
    with zipfile.ZipFile(workspace / "report.zip") as report:
        page = report.read(next(name for name in report.namelist() if name.endswith("/en.html"))).decode()
    assert "rejected: possessive<td>1<" in page and "kept: common<td>36<" in page
    assert re.search(r"wordle<td>\d+\.\d s<td>\d+ MB", page)


HOSTS = {
    # The host's keys and ours share config.yaml, and both workflows have a rule named all.
    "include": ('configfile: "config.yaml"\nrule all:\n    input: "own.txt"\ninclude: SNAKEFILE\n', SWEDISH),
    # Ours are under a key of the host's, and the Snakefile is read twice.
    "module": (
        'configfile: "config.yaml"\nmodule words:\n    snakefile: SNAKEFILE\n    config: config["words"]\n'
        "use rule * from words as words_*\nuse rule ladder from words as words_ladder with:\n    priority: 1\n",
        f"words: {{{SWEDISH}}}\n",
    ),
}


@pytest.mark.parametrize("way", HOSTS)
def test_another_workflow_can_host_it(tmp_path, way):
    workspace, (snakefile, settings) = new_workspace(tmp_path, CHECKOUT / "tests/tiny"), HOSTS[way]
    shutil.rmtree(workspace / "profiles")
    (workspace / "rules/broken.smk").write_text("a host includes its own rules, if it wants them")
    (workspace / "Snakefile").write_text(f"from puzzlemill.pipeline import SNAKEFILE\n{snakefile}{OWN_RULE}")
    (workspace / "config.yaml").write_text(f"colour: red\nlexicon: its own\n{settings}")
    snakemake(workspace, "own.txt", "--cores", "2")
    assert (workspace / "own.txt").read_text() == "red\n"
    assert api.solve_ladder("hal", "hål", lexicon=api.open_lexicon("sv", workspace=workspace)).steps == 1
    assert "Nothing to be done" in snakemake(workspace, "own.txt", "--cores", "2")
    if way == "include":
        assert not api.workspace_status(workspace).stale


def test_own_rules_may_have_keys_of_their_own_but_a_typo_of_ours_is_refused(workspace):
    (workspace / "rules/own.smk").write_text(OWN_RULE)
    snakemake(workspace, "own", "--config", "colour=blue")
    assert (workspace / "own.txt").read_text() == "blue\n"
    output = snakemake(workspace, "--config", "colour=blue", "keep_build=2", succeeds=False)
    assert 'unknown key "keep_build" in the top level. Did you mean keep_builds?' in output
    assert "Traceback" not in output


def test_a_clusters_job_gets_more_threads_than_this_machine_has(workspace):
    """The cluster is a script that notes what it is asked for, and turns the job down."""
    cluster = ["--executor", "cluster-generic", "--cluster-generic-submit-cmd", "echo {threads} > asked; false"]
    ranking = "ranking={length: 4, shards: 1, threads: 200}"
    snakemake(
        workspace,
        "ranking",
        "--jobs=1",
        "--seconds-between-status-checks=1",
        *cluster,
        "--config",
        ranking,
        succeeds=False,
    )
    assert (workspace / "asked").read_text() == "200\n"
