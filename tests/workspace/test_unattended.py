"""init, build, watch and schedule."""

import queue
import shutil
import signal
import subprocess
import sys
import threading
import time

import pytest
from support import CHECKOUT, wait_for

from puzzlemill import api


def test_init_writes_a_workspace_and_overwrites_nothing(cli, tmp_path):
    (tmp_path / "config.yaml").write_text("mine")
    assert cli("init", tmp_path).out.startswith("Wrote ")
    assert (tmp_path / "config.yaml").read_text() == "mine"
    for name in ("profiles/default/config.yaml", "profiles/slurm/config.yaml", "data/raw/en/scowl.tsv.gz"):
        assert (tmp_path / name).read_bytes() == (CHECKOUT / name).read_bytes()
    assert "include: SNAKEFILE" in (tmp_path / "Snakefile").read_text()
    assert "has every file already" in cli("init", tmp_path).out
    assert "is a file, not a folder" in cli("init", tmp_path / "Snakefile").refusal()
    assert "name the folder" in cli("init").refusal()


def test_the_first_build_makes_the_users_own_workspace_and_no_other(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert cli("status").status == 1
    assert "run `puzzlemill build`" in cli("ladder cold warm").refusal()
    assert "make one with `puzzlemill init`" in cli("build --workspace typo").refusal()
    assert cli("build --dry-run").status == 0
    assert [path.parent.name for path in tmp_path.glob("*/Snakefile")] == ["puzzlemill"]


def test_a_brief_build_shows_a_failure_of_snakemakes_own(workspace, cli):
    with (workspace / "Snakefile").open("a") as snakefile:
        snakefile.write("rule a b\n")
    assert "SyntaxError" in cli("build --brief").err


def test_watch_builds_once_for_a_burst_and_outlives_a_failure(workspace, tmp_path):
    (outside := tmp_path / "elsewhere").mkdir()
    config = workspace / "config.yaml"
    good = config.read_text().replace("data/raw/sv/sv.dic", f"[data/raw/sv/sv.dic, '{outside}/*.txt']")
    said, stop = queue.Queue(), threading.Event()
    watching = threading.Thread(target=api.watch_workspace, kwargs={"progress": said.put, "stop": stop})
    watching.start()

    def round():
        return [said.get(timeout=60) for _ in range(2)]

    try:
        assert round() == [f"watching {workspace}: building", "up to date; waiting for changes"]
        config.write_text(good)
        assert round() == [
            "config.yaml changed: building",
            f"the build failed: {outside}/*.txt matches no file; waiting for changes",
        ]
        for word in ("ett", "två", "tre", "fyra", "fem", "sex", "sju", "åtta"):
            with (outside / "more.txt").open("a") as more:
                more.write(f"{word}\n")
            time.sleep(0.2)
        assert round() == [f"{outside}/more.txt changed: building", "up to date; waiting for changes"]
        assert api.workspace_status().lexicons["sv"].words == 15
        (workspace / "data/raw/sv/.add.txt.swp").touch()
        with pytest.raises(queue.Empty):
            said.get(timeout=1.5)
    finally:
        stop.set()
        watching.join()


@pytest.fixture
def awkward(workspace, monkeypatch):
    moved = workspace.rename(workspace.with_name("it's 100% $HOME å"))
    monkeypatch.setenv("PUZZLEMILL_WORKSPACE", str(moved))
    return moved


def test_the_cron_line_works_in_an_empty_environment(awkward, cli):
    *when, command = cli("schedule --every week --at 4:05").out.split(" ", 5)
    assert when == ["5", "4", "*", "*", "1"]
    assert command.count("%") == command.count("\\%") == command.count("\n") == 1
    (awkward / "data/raw/sv/add.txt").write_text("hel\n")
    first, second = (
        subprocess.run(["/bin/sh", "-c", command.replace("\\%", "%")], env={}, cwd="/", capture_output=True, check=True)
        for _ in range(2)
    )
    assert b"sv: 7 -> 8 words; 1 added (hel)" in first.stderr
    assert second.stdout + second.stderr == b""


def test_the_systemd_units(awkward, cli, tmp_path):
    units = api.systemd_units(every="hour")
    escaped = str(awkward).replace("%", "%%").replace("$", "$$")
    assert f"{sys.executable}" in units["puzzlemill.service"]
    assert f' -m puzzlemill build --workspace "{escaped}" --brief\n' in units["puzzlemill.service"]
    assert "OnCalendar=*-*-* *:17:00\n" in units["puzzlemill.timer"]
    assert all(text in cli("schedule --systemd --every hour").out for text in units.values())
    assert "loginctl enable-linger" in cli("schedule --systemd").out
    assert "not a time of day" in cli("schedule --at 25:00").refusal()
    if shutil.which("systemd-analyze"):
        paths = [tmp_path / name for name, text in units.items() if (tmp_path / name).write_text(text)]
        assert (
            "puzzlemill"
            not in subprocess.run(["systemd-analyze", "verify", *paths], capture_output=True, text=True).stderr
        )


def test_watch_ends_cleanly_when_it_is_told_to(workspace):
    command = [sys.executable, "-m", "puzzlemill", "watch"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as watch:
        lines = [watch.stdout.readline() for _ in range(2)]
        watch.terminate()
        assert (watch.communicate(timeout=30), watch.returncode) == (("", ""), 0)
    assert lines[1].endswith("up to date; waiting for changes\n")


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_nothing_of_a_build_outlives_the_command(workspace, ending):
    (workspace / "data/raw/sv/add.txt").write_text("hel\n")
    logs = set(workspace.glob("data/processed/logs/sv/*"))
    with subprocess.Popen([sys.executable, "-m", "puzzlemill", "build"], stderr=subprocess.PIPE) as build:
        wait_for(lambda: set(workspace.glob("data/processed/logs/sv/*")) - logs)
        build.send_signal(ending)
        assert b"published" not in build.stderr.read()  # This ends once every process that shares it has.
    assert api.workspace_status().stale


def test_allow_shrink_leaves_the_users_config_flag_alone(workspace, cli):
    assert 'unknown key "keep_build"' in cli("build --brief --allow-shrink --config=keep_build=2").refusal()


def test_a_workspace_needs_no_data_folder_but_another_project_is_none(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Snakefile").touch()
    (tmp_path / "config.yaml").write_text("samples: []")
    assert api.workspace_status().workspace != str(tmp_path)
    (tmp_path / "config.yaml").write_text(
        f"lexicons: {{en: {{alphabet: abc, words: '{CHECKOUT}/examples/words.txt'}}}}"
    )
    assert api.workspace_status().workspace == str(tmp_path)
