"""The program as a process."""

import itertools
import os
import shutil
import signal
import subprocess
import sys

import pytest
from support import CHECKOUT

from puzzlemill.cli.main import COMMANDS
from puzzlemill.store.workspace import find_workspace

SOLVE = [sys.executable, str(CHECKOUT / "scripts/solve.py")]
BUILD_SIDE = {"polars", "pyarrow", "numpy", "yaml", "snakemake", "wordfreq", "jsonschema"}


def run(*arguments, **options):
    return subprocess.run([*map(str, arguments)], capture_output=True, encoding="utf-8", **options)


def imported(*arguments):
    done = run(SOLVE[0], "-X", "importtime", SOLVE[1], *arguments)
    assert done.returncode in (0, 2), done.stderr
    modules = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert "puzzlemill" in modules
    return modules


@pytest.mark.parametrize(
    "line",
    [
        "ladder cold warm",
        "ladder cold wram",
        "ladder --check cold cord",
        "new ladder",
        "wordle crate=BYBBY",
        "chain mountain cheese 3",
        "words show csc",
    ],
)
def test_a_query_imports_nothing_of_the_build_side(tiny, line):
    assert not imported(*line.split(), "--workspace", tiny) & BUILD_SIDE


def test_only_a_cache_miss_imports_the_build_side(written):
    arguments = "ladder", "cat", "dot", "--words", written("cat\ncot\ndot\n")
    assert "polars" in imported(*arguments)
    assert not imported(*arguments) & BUILD_SIDE


@pytest.mark.parametrize(
    ("ending", "status"),
    [(lambda process: process.stdout.close(), 141), (lambda process: process.send_signal(signal.SIGINT), 130)],
)
def test_a_closed_pipe_and_ctrl_c_end_quietly(written, ending, status):
    pairs = written("\n".join(map(",".join, itertools.permutations("abcdefghijklmnopqrstuvwxyz", 2))))
    with subprocess.Popen(
        [*SOLVE, "chain", "a", "z", "12", "--timeout", "60", "--pairs", pairs],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A shell has background jobs ignore it.
    ) as process:
        assert process.stdout.readline().startswith(b"a -> b")
        ending(process)
        if not process.stdout.closed:
            process.stdout.read()
        assert (process.stderr.read(), process.wait()) == (b"", status)


def test_an_ascii_locale(tiny):
    environment = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = run(*SOLVE, "ladder", "HÅL", "häl", "--lexicon", "sv", "--workspace", tiny, env=environment)
    assert done.stdout.startswith("hål -> häl")


def test_verbose_logs_to_standard_error(tiny):
    done = run(*SOLVE, "ladder", "-v", "cold", "warm", "--workspace", tiny)
    assert "ladder/04.pickle" in done.stderr
    assert done.stdout.startswith("cold -> ")


def test_the_script_restarts_under_the_venv_or_asks_for_make(tmp_path):
    script = shutil.copytree(CHECKOUT / "scripts", tmp_path / "scripts") / "solve.py"
    without_packages = [sys.executable, "-S", script, "--version"]
    done = run(*without_packages)
    assert (done.returncode, "run `make`" in done.stderr) == (2, True)
    (tmp_path / ".venv/bin").mkdir(parents=True)
    (python := tmp_path / ".venv/bin/python").write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
    python.chmod(0o755)
    assert run(*without_packages).stdout.startswith("puzzlemill 0.")


def test_where_the_workspace_is(tiny, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert find_workspace() == os.path.join(os.environ["XDG_DATA_HOME"], "puzzlemill")
    monkeypatch.chdir(tiny)
    assert find_workspace() == str(tiny)
    assert find_workspace(checkout=str(CHECKOUT)) == str(CHECKOUT)
    monkeypatch.setenv("PUZZLEMILL_WORKSPACE", "/from/the/environment")
    assert find_workspace(checkout=str(CHECKOUT)) == "/from/the/environment"
    assert find_workspace("/named") == "/named"


def test_nothing_built_and_no_command(cli, workspace, tmp_path):
    shutil.rmtree(workspace / "data/processed")
    assert "nothing is built" in cli("ladder cold warm").refusal()
    assert "is not a workspace" in cli("build --workspace", tmp_path / "none").refusal()
    assert '"lader" is not a command' in cli("lader").refusal()
    assert "begin with a command" in cli("").refusal()


@pytest.mark.parametrize("command", COMMANDS)
def test_help(command):
    done = run(*SOLVE, command, "--help")
    assert (done.returncode, done.stdout.split()[:3]) == (0, ["usage:", "puzzlemill", command])
