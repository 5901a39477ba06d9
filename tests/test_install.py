"""The package as users install it: in a new environment, away from the checkout. See `make test-install`."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from support import CHECKOUT

WAYS = os.environ.get("PUZZLEMILL_TEST_INSTALL", "").split()


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr * ("--json" not in command)


def package(way, folder):
    """What pip is given. A wheel is built from the sdist, so it proves that whole too."""
    source = folder / "source"
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=CHECKOUT).split("\0"):
        if (CHECKOUT / name).is_file():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, source / name)
    if way == "git":
        for command in (["init"], ["add", "."], ["-c", "user.name=test", "-c", "user.email=", "commit", "-m", "All"]):
            run("git", *command, cwd=source)
        return f"git+{source.as_uri()}"
    run(sys.executable, "-m", "build", "--no-isolation", *["--sdist"] * (way == "sdist"), cwd=source)
    return next(source.glob("dist/*.whl" if way == "wheel" else "dist/*.tar.gz"))


@pytest.mark.parametrize("way", ["wheel", "sdist", "git"])
def test_an_installation_builds_and_solves(way, tmp_path):
    if way not in WAYS:
        pytest.skip("opt-in: `make test-install`")
    programs = tmp_path / "an environment/bin"
    run(sys.executable, "-m", "venv", "--without-pip", programs.parent)
    locked = ["--no-compile", "--constraint", CHECKOUT / "requirements.lock"]
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    run(*pip, "install", *locked, package(way, tmp_path), cwd=tmp_path)
    shutil.rmtree(tmp_path / "source")
    assert list(programs.parent.glob("lib/*/site-packages/puzzlemill/py.typed"))
    (about,) = programs.parent.glob("lib/*/site-packages/puzzlemill-*.dist-info")
    assert "LGPL-3.0" in (about / "METADATA").read_text("utf-8").partition("License-Expression:")[2].partition("\n")[0]
    assert {path.name for path in about.rglob("*")} >= {path.name for path in CHECKOUT.glob("data/raw/licences/*")}

    def puzzlemill(line):
        return run(programs / "puzzlemill", *line.split(), cwd=tmp_path, env={"HOME": str(tmp_path)})

    # The same sources and code make the same steps, so borrowing them saves time. American is still built here.
    steps, home = "data/processed/steps", tmp_path / ".local/share/puzzlemill"
    for lexicon in ("en-gb", "sv"):
        if (CHECKOUT / steps / lexicon).exists():
            shutil.copytree(CHECKOUT / steps / lexicon, home / steps / lexicon)
    assert "published en, en-gb, sv" in puzzlemill("build")
    assert puzzlemill("status").endswith("Up to date.\n")
    puzzlemill("init mine")
    assert json.loads(puzzlemill("ladder cold warm --json"))["steps"] == 4
    assert json.loads(puzzlemill("wordle crate=BYBBY opsin=YBGBB --json"))["guess"] == "loser"
    assert json.loads(puzzlemill("grid ca/.t --json"))["words"][0]["word"] == "act"
    assert json.loads(puzzlemill("chain mountain cheese 3 --json"))["chains"][0]["words"][1] == "goat"
    assert json.loads(puzzlemill("hive mine/examples/hive.txt --json"))["count"] == 1

    shutil.copytree(home / steps, tmp_path / "mine" / steps)
    run(programs / "snakemake", "collections", "results/en/game.json", cwd=tmp_path / "mine", env={})
    assert puzzlemill("status --workspace mine").endswith("Up to date.\n")
    assert (tmp_path / "mine/data/collections/daily/site/index.html").exists()
