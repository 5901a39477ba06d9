"""Scoring Boggle boards beside danvk/hybrid-boggle's C++, on two threads, and on ever larger boards.

usage: grids.py PEER_FOLDER ENABLE2K_FILE      (the folder holds the peer's compiled cpp_boggle module)
"""

import random
import string
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

from measure import describe_machine, median_seconds, run

from puzzlemill import api
from puzzlemill.puzzles.grid.dice import dice_set

rng = random.Random(1)
DICE = [[face[0] for face in die] for die in dice_set("classic")]


def uniform() -> str:
    return "".join(rng.choices(string.ascii_lowercase, k=16))


def rolled() -> str:
    return "".join(map(rng.choice, rng.sample(DICE, 16)))


def near_best() -> str:
    letters = list("perslatgsineters")
    for cell in rng.sample(range(16), 2):
        letters[cell] = rng.choice(string.ascii_lowercase)
    return "".join(letters)


def in_rows(letters: str, columns: int) -> str:
    return "/".join(letters[start : start + columns] for start in range(0, len(letters), columns))


def compare_scorers(peer_score: Callable[[str], int], lexicon: api.Lexicon) -> None:
    for make, count in ((uniform, 120_000), (rolled, 60_000), (near_best, 24_000)):
        plain = [make() for _ in range(count)]
        boards = [in_rows(letters, 4) for letters in plain]

        def ours(threads: int, boards: list[str] = boards) -> list[int | None]:
            return [result.score for result in api.score_grids(boards, lexicon=lexicon, threads=threads)]

        def theirs(plain: list[str] = plain) -> list[int]:
            return list(map(peer_score, plain))

        assert ours(2) == theirs()
        seconds = median_seconds({"peer": theirs, "one": partial(ours, 1), "two": partial(ours, 2)}, rounds=5)
        rates = "".join(f"{name} {count / taken:9,.0f}/s   " for name, taken in seconds.items())
        ratios = f"one/peer {seconds['peer'] / seconds['one']:.2f}   two/one {seconds['one'] / seconds['two']:.2f}"
        print(f"{make.__name__:10}{rates}{ratios}")


def compare_processes(words: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        batch = Path(folder, "boards.txt")
        batch.write_text("".join(f"{in_rows(rolled(), 4)}\n" for _ in range(500_000)))
        command = [
            sys.executable,
            "scripts/solve.py",
            "grid",
            "--words",
            words,
            "--json",
            "--batch",
            str(batch),
            "--threads",
        ]
        seconds = median_seconds({threads: partial(run, [*command, threads]) for threads in "12"}, rounds=3)
    print(f"--batch, 500,000 rolled: {seconds['1']:.2f} s on one thread, two/one {seconds['1'] / seconds['2']:.2f}")


def compare_sizes(lexicon: api.Lexicon) -> None:
    faces = [face for die in DICE for face in die]
    for straight, sides in ((False, (10, 32, 100)), (True, (100, 316, 1000))):
        boards = {str(side): in_rows("".join(rng.choices(faces, k=side**2)), side) for side in sides}
        jobs = {
            side: partial(api.solve_grid, board, lexicon=lexicon, straight=straight) for side, board in boards.items()
        }
        for side, taken in median_seconds(jobs, rounds=3).items():
            name = f"{'straight' if straight else 'Boggle'} {side}x{side}"
            print(f"{name:20}{taken * 1000:9.1f} ms{taken * 1e6 / int(side) ** 2:8.2f} µs a cell")


def main(peer_folder: str, words: str) -> None:
    describe_machine()
    sys.path.insert(0, peer_folder)
    peer, lexicon = import_module("cpp_boggle"), api.open_word_list(words)
    trie = peer.Trie.create_from_file(words)
    compare_scorers(peer.Boggler44(trie).score, lexicon)
    compare_processes(str(Path(words).resolve()))
    compare_sizes(lexicon)


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 3 else sys.exit(__doc__)
