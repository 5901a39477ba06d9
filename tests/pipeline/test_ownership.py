"""A workspace that shares its folders with another project."""

import shutil

import pytest
from support import CHECKOUT, build_in_process, new_workspace, snakemake

from puzzlemill import api

SWEDISH = "lexicons: {sv: {alphabet: aehltåä, words: data/raw/sv/sv.dic, puzzles: {ladder: }}}\n"
THEIRS = [
    *(f"data/processed/{name}" for name in ("tables/sales.csv", "tables/sv/own.parquet", "report/summary.html")),
    *(f"data/processed/{name}" for name in ("recipes/cake.json", "steps/one/two-three/notes.txt", "steps/sv/a/b")),
    *(f"data/processed/{name}" for name in ("builds/2024/app", "changes/.draft.tmp", ".notes.tmp", "rollback.json")),
    *(f"data/processed/logs/{name}" for name in ("failures/monday.json", "sv/run-1.log")),
    *(f".snakemake/log/2020-01-01T0000{number:02}.snakemake.log" for number in range(60)),
]


def plant(workspace, names):
    for name in names:
        (workspace / name).parent.mkdir(parents=True, exist_ok=True)
        (workspace / name).write_text("theirs")


def lost(workspace, names):
    return [name for name in names if not (workspace / name).is_file() or (workspace / name).read_text() != "theirs"]


@pytest.fixture
def project(tmp_path):
    (new_workspace(tmp_path, CHECKOUT / "tests/tiny") / "config.yaml").write_text(SWEDISH + "keep_builds: 1\n")
    return tmp_path


@pytest.mark.parametrize("is_included", [False, True])
def test_a_projects_own_files_stay(project, is_included):
    if is_included:
        (project / "Snakefile").rename(project / "words.smk")
        (project / "Snakefile").write_text('include: "words.smk"\n')
    plant(project, THEIRS)
    snakemake(project, "tables")
    assert lost(project, THEIRS) == []
    assert (project / "data/processed/report/sv.html").exists()
    assert len(api.workspace_status(project).builds) == 1


@pytest.mark.parametrize(
    "name", ["current/data.csv", "current", "report/sv.html", "recipes/publish.json", "logs/publish.log"]
)
def test_what_is_in_the_way_is_named(project, name):
    plant(project, [path := f"data/processed/{name}"])
    with pytest.raises(api.InputError, match=f"^{path} is in the way"):
        build_in_process(project, {})
    assert lost(project, [path]) == []


def test_somebody_elses_link_named_current_stays(project):
    plant(project, ["data/processed/2024/data.csv"])
    (project / "data/processed/current").symlink_to("2024")
    with pytest.raises(api.InputError, match="current is in the way"):
        build_in_process(project, {})


def test_only_our_own_copies_of_tables_are_replaced_or_removed(workspace):
    plant(workspace, [theirs := "data/processed/tables/sv/words.parquet"])
    assert f"{theirs} is in the way" in snakemake(workspace, "tables", succeeds=False)
    (workspace / theirs).unlink()
    plant(workspace, [theirs := "data/processed/tables/en/own.parquet"])
    snakemake(workspace, "tables")
    (workspace / "config.yaml").write_text(SWEDISH)
    snakemake(workspace, "tables")
    assert list(workspace.glob("data/processed/tables/en/**/*.*")) == [workspace / theirs]
    assert [path.name for path in workspace.glob("data/processed/report/*")] == ["sv.html"]


def test_a_build_into_which_a_file_was_put_is_not_pruned(project):
    build_in_process(project, {})
    plant(first := (project / "data/processed/current").resolve(), ["notes.txt"])
    for word in ("hel", "tal", "lat"):
        (project / "data/raw/sv/add.txt").write_text(word)
        build_in_process(project, {})
    assert (lost(first, ["notes.txt"]), len(api.workspace_status(project).builds)) == ([], 3)


def test_the_logs_of_our_own_runs_are_pruned(tmp_path, monkeypatch):
    from puzzlemill.pipeline.prune import prune_logs

    monkeypatch.chdir(tmp_path)
    plant(tmp_path, names := [f".snakemake/log/{number:02}.log" for number in range(60)])
    for name in names[5:]:
        prune_logs([name])
    assert lost(tmp_path, names) == names[5:10]


def test_a_copy_that_followed_links_is_refused_once_it_has_a_file_of_the_users(workspace, tmp_path):
    copy = shutil.copytree(workspace, tmp_path / "copy", symlinks=False)
    plant(copy, ["data/processed/current/sv/notes.txt"])
    with pytest.raises(api.InputError, match=r"notes\.txt is in the way"):
        build_in_process(copy, {})
