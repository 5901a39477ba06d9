"""The ladder search beside igraph and networkx, and how building its tables scales.

Usage: ladders.py WORDS, where WORDS is a large word list such as ENABLE2K.
"""

import sys
import warnings
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import combinations
from random import Random

import igraph
import networkx
from measure import describe_machine, median_seconds

from puzzlemill.api import open_word_list, solve_ladder
from puzzlemill.lexicon.listed import listed_words
from puzzlemill.lexicon.table import Inputs
from puzzlemill.puzzles.ladder.build import build
from puzzlemill.text.files import read_file
from puzzlemill.text.letters import Letters

PAIRS = 1000


def one_letter_apart(words: Sequence[str]) -> list[tuple[str, str]]:
    """The peers' graph, made without any of our code."""
    groups = defaultdict(list)
    for word in words:
        for at in range(len(word)):
            groups[word[:at], word[at + 1 :]].append(word)
    return [pair for group in groups.values() for pair in combinations(group, 2)]


def compare_searches(path: str, words: list[str]) -> None:
    """The peers find one ladder a pair. Ours also counts them all, picks the best and explains a failure."""
    rng = Random(1)
    pairs = [rng.sample(words, 2) for _ in range(PAIRS)]
    network = networkx.Graph(one_letter_apart(words))
    network.add_nodes_from(words)
    ids = {word: at for at, word in enumerate(words)}
    graph = igraph.Graph(len(words), [(ids[a], ids[b]) for a, b in network.edges])
    lexicon = open_word_list(path)

    def ours() -> list[int | None]:
        return [solve_ladder(start, end, lexicon=lexicon).steps for start, end in pairs]

    def by_igraph() -> list[int | None]:
        found = (graph.get_shortest_path(ids[start], ids[end]) for start, end in pairs)
        return [len(ladder) - 1 if ladder else None for ladder in found]

    def by_networkx() -> list[int | None]:
        steps: list[int | None] = [None] * PAIRS
        for at, (start, end) in enumerate(pairs):
            with suppress(networkx.NetworkXNoPath):
                steps[at] = len(networkx.bidirectional_shortest_path(network, start, end)) - 1
        return steps

    warnings.filterwarnings("ignore", "Couldn't reach")
    if not ours() == by_igraph() == by_networkx():
        sys.exit("the searches disagree")
    seconds = median_seconds({"puzzlemill": ours, "igraph": by_igraph, "networkx": by_networkx}, rounds=15)
    print(f"{PAIRS:,} random pairs of {len(words):,} five-letter words:")
    for name, taken in seconds.items():
        print(f"  {name:12}{taken * 1000:8.1f} ms{taken / seconds['puzzlemill']:7.1f} x")


def main(path: str) -> None:
    describe_machine()
    words = listed_words(read_file(path), None, Letters())
    table = words.table
    compare_searches(path, [word for word in table["word"] if len(word) == 5])
    parts = table.sample(fraction=0.1, seed=1), table
    lists = {f"{part.height:,} words": Inputs(words._replace(table=part), {"endings": {}}) for part in parts}
    seconds = median_seconds({name: partial(build, part) for name, part in lists.items()}, rounds=5)
    print("Building the tables:")
    for name, taken in seconds.items():
        print(f"  {name:14}{taken * 1000:6.0f} ms{taken / min(seconds.values()):7.1f} x")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
