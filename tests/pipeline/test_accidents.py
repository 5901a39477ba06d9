"""Kills and full disks, on the real Snakefile, while a reader polls."""

import os
import shutil
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import snakemake, wait_for

from puzzlemill.api import PuzzlemillError, open_lexicon, solve_grid, solve_ladder, workspace_status
from puzzlemill.pipeline.__main__ import run_job
from puzzlemill.pipeline.plan import Plan

# What a run has just done when it is killed, as a path that appears in the workspace.
MOMENTS = {
    "planning": "data/processed/recipes/*.json",
    "in a step": "data/processed/logs/sv/lexicon-*.log",
    "writing a step": "data/processed/steps/sv/*lexicon-*",
    "between steps": "data/processed/steps/sv/ladder-*",
    "gathering": "data/processed/builds/*",
    "switching": "data/processed/changes/*.parquet",
}


@pytest.fixture
def reader(workspace):
    """Polls throughout a test. An added word must be in both the lexicon and its ladders, or in neither."""
    done = threading.Event()

    def poll():
        while not done.wait(0.01):
            swedish = open_lexicon("sv")
            neighbours = solve_ladder("hex", "hal", lexicon=swedish).steps
            assert (swedish.words().find("hel") >= 0) == (neighbours is not None)
            assert solve_grid("co/dl", lexicon=open_lexicon()).total

    with ThreadPoolExecutor(1) as pool:
        polling = pool.submit(poll)
        yield
        done.set()
    polling.result()


@pytest.mark.parametrize(("moment", "with_jobs"), [(moment, at % 2 == 0) for at, moment in enumerate(MOMENTS)])
def test_the_run_after_a_kill_succeeds(workspace, reader, moment, with_jobs):
    (workspace / "data/raw/sv/add.txt").write_text("hel\n")
    before = set(workspace.glob(MOMENTS[moment]))
    run = subprocess.Popen([sys.executable, "-m", "snakemake"], cwd=workspace, start_new_session=True)
    wait_for(lambda: set(workspace.glob(MOMENTS[moment])) - before)
    (os.killpg if with_jobs else os.kill)(run.pid, signal.SIGKILL)
    run.wait()
    snakemake(workspace)
    assert not workspace_status().stale
    assert solve_ladder("hal", "hel", lexicon="sv").steps == 1


def test_what_a_killed_run_left_is_cleared(workspace):
    key, suffix = "0123456789abcdef", "0123456789ab.tmp"
    names = f"steps/sv/.ladder-{key}.{suffix}", f"builds/.{key}.{suffix}", f"steps/gone/grid-{key}"
    left = [workspace / "data/processed" / name for name in names]
    for folder in left:
        (folder / "part").mkdir(parents=True)
    (workspace / "data/raw/sv/add.txt").write_text("hel\n")
    snakemake(workspace)
    assert not any(folder.exists() for folder in left)


def test_a_job_that_outlives_its_run_does_not_publish(workspace, monkeypatch):
    from puzzlemill.pipeline import publishing

    monkeypatch.chdir(workspace)
    plan, publish = Plan({}), publishing.publish
    plan.write_recipes()

    def late(*arguments):
        (workspace / "data/raw/sv/add.txt").write_text("hel\n")
        snakemake(workspace)
        return publish(*arguments)

    monkeypatch.setattr(publishing, "publish", late)
    with pytest.raises(PuzzlemillError, match="a newer build has begun"):
        run_job("data/processed/recipes/publish.json")


@pytest.mark.parametrize("room", [500, 3000])
def test_a_write_that_fails_publishes_nothing(workspace, reader, room):
    import resource

    (workspace / "data/raw/sv/add.txt").write_text("hel\n")
    run = subprocess.run(
        [sys.executable, "-m", "puzzlemill", "build", "--brief"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
    )
    assert (run.returncode, "File too large" in run.stderr) == (2, True), run.stderr
    assert workspace_status().lexicons["sv"].words == 7
    snakemake(workspace)
    assert workspace_status().lexicons["sv"].words == 8


def test_a_full_disk_publishes_nothing(workspace, tmp_path):
    """A small file system of the test's own, with room for some of the steps."""
    (disk := tmp_path / "disk").mkdir()
    private = ["unshare", "--map-root-user", "--mount", "sh", "-ec"]
    mount = 'mount -t tmpfs -o size=8m none "$0"'
    if not shutil.which("unshare") or subprocess.run([*private, mount, disk], capture_output=True).returncode:
        pytest.skip("needs a mount namespace, for a small file system")
    (workspace / "data/raw/en/add.txt").write_text("zebra\n")
    script = f"""{mount}; cp -a "$1/." "$0"; cd "$0"; export PUZZLEMILL_WORKSPACE="$0"
        head -c 90000 /dev/zero >spare; cat /dev/zero >filler 2>/dev/null || rm spare
        "$2" -m puzzlemill build --brief || echo failed; "$2" -m puzzlemill words match zebra || true
        rm filler; "$2" -m puzzlemill build --brief; "$2" -m puzzlemill words match zebra"""
    run = subprocess.run([*private, script, disk, workspace, sys.executable], capture_output=True, text=True)
    assert run.stdout.splitlines()[:3] == ["failed", "No word matches zebra.", "zebra  (standard)"], run.stderr
    assert "No space left on device" in run.stderr
