"""The Wordle optimiser beside alex1770/wordle, and the pattern table beside NumPy.

usage: wordle.py PEER_PROGRAM ANSWERS_FILE GUESSES_FILE [CASE ...]

The cases are table, salet, played, poor, best and ranking; all of them by default. The peer runs once for each opener
that a case needs, since its runs are long.
"""

import json
import random
import re
import subprocess
import sys
import tempfile
from functools import cache, partial
from pathlib import Path
from time import perf_counter, process_time

import numpy as np
from measure import CHECKOUT, ENVIRONMENT, describe_machine, median_seconds, peak_megabytes, run

from puzzlemill.api import read_words
from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.wordle.kernel import Table, Words
from puzzlemill.puzzles.wordle.setup import Setup
from puzzlemill.puzzles.wordle.strategy.pool.kernel import PATHS
from puzzlemill.puzzles.wordle.strategy.search import Optimiser

POOR = ("aguna", "hoops", "skell", "happy", "picky", "kiths", "quick")
SAMPLE = 100  # Openers, for the ranking's rate.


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


@cache
def peer_run(peer: str, answers: str, guesses: str, opener: str, hard: bool) -> tuple[int, float]:
    """The peer's total, and the seconds that it took."""
    began = perf_counter()
    output = subprocess.check_output([peer, "-h", answers, "-a", guesses, "-w", opener, *["-H"] * hard], text=True)
    seconds, total = perf_counter() - began, int(re.findall(r"score = (\d+)\n", output)[-1])
    print(f"{label(opener, hard, total) + ', the peer':36}{seconds:8.2f} s")
    return total, seconds


def label(opener: str, hard: bool, total: int) -> str:
    return f"{'hard ' * hard}{opener} {total}"


class Searches:
    """Whole processes of ours and of the peer's, on one pair of lists."""

    def __init__(self, peer: str, answers: str, guesses: str) -> None:
        self.peer = partial(peer_run, peer, answers, guesses)
        self._command = [sys.executable, str(CHECKOUT / "scripts/solve.py"), "wordle", "optimize", "--json"]
        self._command += ["--answers", answers, "--guesses", guesses]

    def command(self, opener: str | None, hard: bool = False, threads: int = 1) -> list[str]:
        return [
            *self._command,
            "--threads",
            str(threads),
            *["--hard"] * hard,
            *(["--opener", opener] if opener else []),
        ]

    def proven(self, command: list[str]) -> tuple[dict, float]:
        """Our answer, and the seconds that it took."""
        began = perf_counter()
        result = json.loads(subprocess.check_output(command, env=ENVIRONMENT))
        assert result["proven"]
        return result, perf_counter() - began

    def same_opener(self, opener: str, hard: bool = False, threads: int = 1, target: str = "") -> None:
        total, theirs = self.peer(opener, hard)
        command = self.command(opener, hard, threads)
        assert self.proven(command)[0]["total"] == total
        ours = median_seconds({"ours": partial(run, command)}, rounds=5)["ours"]
        name = f"{label(opener, hard, total)}, {threads} thread{'s' * (threads > 1)}"
        print(f"{name:36}{ours:8.2f} s{theirs / ours:7.1f} x as fast{peak_megabytes(command):6.0f} MB  {target}")

    def salet(self) -> None:
        for hard in (False, True):
            for threads in (1, 2):
                self.same_opener("salet", hard, threads)

    def played(self) -> None:
        for opener, hard in (("adieu", False), ("house", False), ("adieu", True)):
            self.same_opener(opener, hard, target="(target 30)")

    def poor(self) -> None:
        _, theirs = self.peer("adieu", False)
        for opener in POOR:
            result, ours = self.proven(self.command(opener))
            name = label(opener, False, result["total"])
            print(f"{name:36}{ours:8.2f} s{ours / theirs:7.2f} of the peer's adieu (target 1)")

    def best(self) -> None:
        _, theirs = self.peer("salet", False)
        result, ours = self.proven(self.command(None))
        name = f"best of all, {label(result['opener'], False, result['total'])}"
        print(f"{name:36}{ours:8.2f} s{ours / theirs:7.1f} x the peer's salet (target 30)")


def ranking_rate(answers: list[str], guesses: list[str]) -> None:
    """The CPU time of a seeded random sample of openers, searched as one shard searches its own."""
    game = Setup(None, answers, guesses).game(None)
    optimiser = Optimiser(game, len(game.answers), False, 1, Deadline(None), lambda _: None)
    openers = random.Random(0).sample(game.guesses, SAMPLE)
    began = process_time()
    assert all(total for total, _ in optimiser.figures(openers))
    each = (process_time() - began) / SAMPLE
    minutes = each * len(game.guesses) / 2 / 60
    name = f"ranking, each of {SAMPLE} openers"
    print(f"{name:36}{each:8.2f} s{minutes:7.0f} minutes for all on two cores (target 120)")


def main(peer: str, answers: str, guesses: str, *chosen: str) -> None:
    searches = Searches(*(str(Path(path).resolve()) for path in (peer, answers, guesses)))
    lists = read_words(answers), read_words(guesses)
    cases = {
        "table": partial(compare_tables, *lists),
        "salet": searches.salet,
        "played": searches.played,
        "poor": searches.poor,
        "best": searches.best,
        "ranking": partial(ranking_rate, *lists),
    }
    if not set(chosen) <= set(cases):
        sys.exit(__doc__)
    describe_machine()
    print(f"The optimiser takes the {PATHS[-1]} path")
    with tempfile.TemporaryDirectory() as folder:
        ENVIRONMENT["XDG_CACHE_HOME"] = folder
        run(searches.command("salet"))  # Fills the cache of the lists.
        for name in chosen or cases:
            cases[name]()


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) >= 4 else sys.exit(__doc__)
