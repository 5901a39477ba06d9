"""The English build beside the same with ten times the words, and the refusal of a file that expands without end."""

import gzip
import random
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import yaml
from measure import ENVIRONMENT, describe_machine, median_seconds, peak_megabytes, run

from puzzlemill import api

PUZZLEMILL = [sys.executable, "-m", "puzzlemill"]
BUILD = [*PUZZLEMILL, "build", "--workspace", ".", "--cores", "2"]
KINDS = ("aeiou", "bcdfghjklmnpqrtvwxz")


def english_workspace(folder: Path, copies: int) -> Path:
    """Each further copy of the list is in a cipher of its own, which keeps its lengths, levels, vowels and plurals."""
    api.init_workspace(folder)
    config = yaml.safe_load((folder / "config.yaml").read_text())
    del config["lexicons"]["sv"]
    (folder / "config.yaml").write_text(yaml.safe_dump(config))
    source = folder / "data/raw/en/scowl.tsv.gz"
    header, *rows = gzip.decompress(source.read_bytes()).decode().splitlines()
    chance, lines = random.Random(1), [header, *rows]
    for _ in range(copies - 1):
        cipher = str.maketrans("".join(KINDS), "".join("".join(chance.sample(kind, len(kind))) for kind in KINDS))
        lines += [f"{word.translate(cipher)}\t{rest}" for word, rest in (row.split("\t", 1) for row in rows)]
    source.write_bytes(gzip.compress("\n".join(lines).encode(), 1))
    return folder


def full_build(workspace: Path) -> None:
    shutil.rmtree(workspace / "data/processed", ignore_errors=True)
    run(BUILD, workspace)


def refusal(path: Path) -> None:
    command = [*PUZZLEMILL, "ladder", "cold", "warm", "--words", str(path)]
    assert "the limit for one file" in subprocess.run(command, capture_output=True, text=True, env=ENVIRONMENT).stderr


def main() -> None:
    describe_machine()
    with tempfile.TemporaryDirectory() as scratch:
        workspaces = {f"{copies} x": english_workspace(Path(scratch, str(copies)), copies) for copies in (1, 10)}
        seconds = median_seconds({name: partial(full_build, path) for name, path in workspaces.items()}, rounds=1)
        for name, workspace in workspaces.items():
            words = api.workspace_status(workspace).lexicons["en"].words
            shutil.rmtree(workspace / "data/processed")
            print(f"{words:10,} words{seconds[name]:7.1f} s{seconds[name] / seconds['1 x']:6.1f} x", end="")
            print(f"   largest job: {peak_megabytes(BUILD, workspace):,.0f} MB")

        (bomb := Path(scratch, "words.gz")).write_bytes(gzip.compress(b"word\n" * 20_000_000) * 100)
        jobs = {"bare": partial(run, [sys.executable, "-c", "pass"]), "refusal": partial(refusal, bomb)}
        seconds = median_seconds(jobs, rounds=3)
        print(f"10 GB in gzip, refused: {seconds['refusal']:.1f} s, {seconds['refusal'] / seconds['bare']:.0f} x bare")


if __name__ == "__main__":
    main()
