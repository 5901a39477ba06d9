"""What a newcomer and an editor wait for, in a fresh clone of this commit and in one of an earlier commit.

usage: waiting.py COMMIT
"""

import sys
import tempfile
from functools import partial
from itertools import count
from pathlib import Path
from time import perf_counter

from measure import CHECKOUT, describe_machine, median_seconds, run

PUZZLEMILL = [".venv/bin/python", "scripts/solve.py"]
_letters = (chr(ord("a") + number) for number in count())


def first_make(commit: str, folder: Path) -> float:
    run(["git", "clone", str(CHECKOUT), str(folder)])
    run(["git", "checkout", commit], folder)
    began = perf_counter()
    run(["make"], folder)
    return perf_counter() - began


def add_and_build(beginning: str, folder: Path) -> None:
    run([*PUZZLEMILL, "words", "add", beginning + next(_letters)], folder)
    run([*PUZZLEMILL, "build"], folder)


def report(name: str, seconds: dict[str, float]) -> None:
    now, before = seconds.values()
    print(f"{name:36}{now:7.2f} s{before:7.2f} s before{now / before:6.2f} x", flush=True)


def main(earlier: str) -> None:
    describe_machine()
    with tempfile.TemporaryDirectory() as scratch:
        clones = {"HEAD": Path(scratch, "now"), earlier: Path(scratch, "before")}
        report("first make", {commit: first_make(commit, folder) for commit, folder in clones.items()})
        jobs = {
            "nothing to do": (partial(run, [*PUZZLEMILL, "build"]), 9),
            "a word of five letters is added": (partial(add_and_build, "zorp"), 2),
            "a word of eight letters is added": (partial(add_and_build, "zorpled"), 2),
        }
        for name, (job, rounds) in jobs.items():
            report(name, median_seconds({commit: partial(job, folder) for commit, folder in clones.items()}, rounds))


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
