"""The Wordle optimiser beside alex1770/wordle, and the pattern table beside NumPy.

usage: wordle.py PEER_PROGRAM ANSWERS_FILE GUESSES_FILE [OPENER]
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from measure import CHECKOUT, ENVIRONMENT, describe_machine, median_seconds, peak_megabytes, run

from puzzlemill.api import read_words
from puzzlemill.puzzles.wordle.kernel import Table, Words


def numpy_patterns(answers: list[str], guesses: list[str]) -> np.ndarray:
    """A row for each answer, worked out a block of rows at a time so that the temporaries stay in the cache."""
    hidden, guessed = (
        np.frombuffer("".join(words).encode(), np.uint8).reshape(len(words), -1) for words in (answers, guesses)
    )
    places = range(hidden.shape[1])
    guessed = np.ascontiguousarray(guessed.T)
    table = np.zeros((len(answers), len(guesses)), np.uint8)
    for start in range(0, len(answers), 16):
        block = hidden[start : start + 16, :, None]
        missed = [block[:, at] != guessed[at] for at in places]
        for at in places:
            spare = sum(
                ((block[:, other] == guessed[at]) & missed[other]).view(np.uint8) for other in places if other != at
            )
            claimed = sum(((guessed[other] == guessed[at]) & missed[other]).view(np.uint8) for other in range(at))
            colour = 2 * (~missed[at]).view(np.uint8) + (missed[at] & (spare > claimed)).view(np.uint8)
            table[start : start + 16] += colour * np.uint8(3**at)
    return table


def our_patterns(answers: list[str], guesses: list[str]) -> Table:
    words = Words("".join(answers + guesses), len(answers[0]))
    return Table(words, range(len(answers)), range(len(answers), words.size))


def compare_tables(answers: list[str], guesses: list[str]) -> None:
    ours = our_patterns(answers, guesses)
    cells = np.frombuffer(ours.memory, np.uint8).reshape(len(answers), ours.stride)[:, : len(guesses)]
    assert np.array_equal(cells, numpy_patterns(answers, guesses))
    jobs = {"puzzlemill": partial(our_patterns, answers, guesses), "NumPy": partial(numpy_patterns, answers, guesses)}
    seconds = median_seconds(jobs, rounds=9)
    for name, taken in seconds.items():
        print(f"pattern table, {name:28}{taken * 1000:8.1f} ms{taken / seconds['puzzlemill']:7.1f} x")


def compare_searches(peer: str, answers: str, guesses: str, opener: str, hard: bool, cache: str) -> None:
    theirs = [peer, "-h", answers, "-a", guesses, "-w", opener, *["-H"] * hard]
    ours = [sys.executable, str(CHECKOUT / "scripts/solve.py"), "wordle", "optimize", "--json", *["--hard"] * hard]
    ours += ["--answers", answers, "--guesses", guesses, "--opener", opener, "--threads"]
    result = json.loads(subprocess.check_output([*ours, "1"], env=ENVIRONMENT))
    assert result["proven"]
    assert re.search(rf"score = {result['total']}\n", subprocess.check_output(theirs, text=True))

    def first_run() -> None:
        shutil.rmtree(cache)
        run([*ours, "1"])

    commands = {"peer": theirs, "1 thread": [*ours, "1"], "2 threads": [*ours, "2"]}
    jobs = {name: partial(run, command) for name, command in commands.items()}
    seconds = median_seconds({**jobs, "1 thread, lists not cached": first_run}, rounds=7)
    for name, taken in seconds.items():
        memory = f"{peak_megabytes(commands[name]):7.0f} MB" if name in commands else ""
        label = f"{'hard' if hard else 'normal'} {result['total']}, {name}"
        print(f"{label:43}{taken * 1000:8.0f} ms{seconds['peer'] / taken:7.1f} x as fast{memory}")


def main(peer: str, answers: str, guesses: str, opener: str = "salet") -> None:
    describe_machine()
    compare_tables(read_words(answers), read_words(guesses))
    with tempfile.TemporaryDirectory() as folder:
        ENVIRONMENT["XDG_CACHE_HOME"] = cache = f"{folder}/cache"
        for hard in (False, True):
            compare_searches(*(str(Path(path).resolve()) for path in (peer, answers, guesses)), opener, hard, cache)


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) in (4, 5) else sys.exit(__doc__)
