"""Counting chains beside plain depth-first search, and how well the built pairs serve published puzzles.

usage: chains.py PAIRS_FILE CHAINS_FILE      (a pair file, and puzzles' solutions a line each)
"""

import sys
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from statistics import fmean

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


def answer(chain: list[str], lexicon: api.Lexicon) -> api.ChainResult | None:
    """The best five chains, if there is any, given the ends of `chain` and each first letter."""
    hints = [word[0] for word in chain[1:-1]]
    try:
        result = api.solve_chain(chain[0], chain[-1], len(chain), hints=hints, lexicon=lexicon, limit=5)
    except api.InputError:
        return None
    return result if result.chains else None


def place_of(chain: list[str], lexicon: api.Lexicon) -> int | None:
    """Where the true chain comes among the best five."""
    best = result.chains if (result := answer(chain, lexicon)) else ()
    return next((place for place, found in enumerate(best, 1) if list(found.words) == chain), None)


def report_calibration(chains: list[list[str]], lexicon: api.Lexicon) -> None:
    """How often a slot's word is right, by the percentage shown; and a link of the best chain, by its mark."""
    words, links = defaultdict(list), defaultdict(list)
    for chain in chains:
        if not (result := answer(chain, lexicon)):
            continue
        for truth, slot in zip(chain[1:], result.slots, strict=False):
            for word, probability in slot:
                words[min(int(probability * 10 + 1) // 2, 5)].append((probability, word == truth))
        best = result.chains[0]
        for at, link in enumerate(pairwise(best.words)):
            links["weak" if at in best.weak else "other"].append(list(link) == chain[at : at + 2])
    for _, band in sorted(words.items()):
        shown, right = map(fmean, zip(*band, strict=True))
        print(f"{len(band):5} words shown at about {shown:.0%}: {right:.0%} are right")
    for mark, rights in sorted(links.items()):
        print(f"{len(rights):5} {mark} links of best chains: {fmean(rights):.0%} are right")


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
    for path in (Path(chains_file), CHECKOUT / "scripts/chains/held_out.txt"):
        chains = [line.split() for line in path.read_text().splitlines() if line[:1].isalpha()]
        places = [place_of(chain, lexicon) for chain in chains]
        first, in_five = places.count(1) / len(places), 1 - places.count(None) / len(places)
        print(f"of the {len(places)} chains of {path.name}, first: {first:.1%}; in the best five: {in_five:.1%}")
        report_calibration(chains, lexicon)


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 3 else sys.exit(__doc__)
