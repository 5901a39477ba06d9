"""A build with nothing to do does not start Snakemake, and any other does."""

import shutil

import pytest

from puzzlemill.workspace.idle import idle_lines


def test_a_built_workspace_is_idle(workspace, cli, monkeypatch):
    monkeypatch.setattr("subprocess.Popen", None)
    assert cli("build") == (0, "", "Nothing to be done: the build is up to date.\n")
    assert cli("build --brief") == (0, "", "")


@pytest.mark.parametrize(
    ("name", "addition"),
    [
        ("Snakefile", "\nonsuccess:\n    print('done')\n"),
        ("rules/mine.smk", "rule mine:\n    default_target: True\n"),
        ("profiles/default/config.yaml", "forceall: true\n"),
        ("config.yaml", "unknown: [\n"),
    ],
)
def test_snakemake_decides_where_the_user_has_a_say(workspace, name, addition):
    (workspace / name).parent.mkdir(exist_ok=True)
    with (workspace / name).open("a") as file:
        file.write(addition)
    assert idle_lines(str(workspace)) is None


def test_an_added_word_is_work(workspace, cli):
    assert cli("words add zorb").status == 0
    assert idle_lines(str(workspace)) is None


def test_a_lost_build_is_work(workspace):
    shutil.rmtree((workspace / "data/processed/current").resolve())
    assert idle_lines(str(workspace)) is None
