"""Counting chains beside plain depth-first search, and how well the built pairs serve published puzzles.

usage: chains.py PAIRS_FILE CHAINS_FILE      (a pair file, and puzzles' solutions a line each)
"""

import sys
from collections import defaultdict
from pathlib import Path

import polars as pl
from measure import CHECKOUT, describe_machine, median_seconds

from puzzlemill import api

QUESTION = "dog", "house", 9


def plain_count(children: dict[str, list[str]], path: list[str], end: str, length: int) -> int:
    if len(path) == length:
        return path[-1] == end
    count = 0
    for child in children.get(path[-1], ()):
        if child not in path:
            path.append(child)
            count += plain_count(children, path, end, length)
            path.pop()
    return count


def compare_counts(pairs: list[tuple[str, str]]) -> None:
    start, end, length = QUESTION
    children = defaultdict(list)
    for parent, child in pairs:
        children[parent].append(child)
    counts = set()
    jobs = {
        "puzzlemill": lambda: counts.add(api.solve_chain(*QUESTION, pairs=pairs, count=True).total),
        "depth-first": lambda: counts.add(plain_count(children, [start], end, length)),
    }
    seconds = median_seconds(jobs, rounds=3)
    (count,) = counts
    for name, taken in seconds.items():
        print(f"{name:12}{count:,} chains{taken * 1000:9.1f} ms{taken / seconds['puzzlemill']:7.0f} x")


def place_of(chain: list[str], lexicon: api.Lexicon) -> int | None:
    """Where the true chain comes among the best five, given its ends and each first letter."""
    hints = [word[0] for word in chain[1:-1]]
    try:
        best = api.solve_chain(chain[0], chain[-1], len(chain), hints=hints, lexicon=lexicon, limit=5).chains
    except api.InputError:
        return None
    return next((place for place, found in enumerate(best, 1) if list(found.words) == chain), None)


def main(pairs_file: str, chains_file: str) -> None:
    describe_machine()
    pairs = api.read_pairs(pairs_file)
    compare_counts(pairs)
    built = set(
        pl.read_parquet(CHECKOUT / "data/processed/current/en/chain/pairs.parquet").select("parent", "child").rows()
    )
    share = len(built.intersection(pairs)) / len(pairs)
    print(f"{share:.1%} of the {len(pairs):,} pairs are among the {len(built):,} built")
    lexicon = api.open_lexicon(workspace=CHECKOUT)
    places = [
        place_of(line.split(), lexicon) for line in Path(chains_file).read_text().splitlines() if line[:1].isalpha()
    ]
    first, in_five = places.count(1) / len(places), 1 - places.count(None) / len(places)
    print(f"of {len(places)} chains, first: {first:.1%}; in the best five: {in_five:.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 3 else sys.exit(__doc__)
