"""The rules of word ladders, written as plainly as can be."""

import itertools

import networkx as nx
from support import InMemory, inputs, word_table

from puzzlemill.lexicon.index import SHOWN_INDEX
from puzzlemill.puzzles.ladder import build

MOVES = ("change", "add", "remove", "anagram")


def is_move(a, b, moves):
    def drops_one(long, short):
        return any(long[:at] + long[at + 1 :] == short for at in range(len(long)))

    return (
        ("change" in moves and len(a) == len(b) and sum(x != y for x, y in zip(a, b, strict=True)) == 1)
        or ("add" in moves and drops_one(b, a))
        or ("remove" in moves and drops_one(a, b))
        or ("anagram" in moves and a != b and sorted(a) == sorted(b))
    )


def graph_of(words, moves):
    graph = nx.DiGraph((a, b) for a, b in itertools.permutations(words, 2) if is_move(a, b, moves))
    graph.add_nodes_from(words)
    return graph


def lexicon(words, settings=None, **options):
    """A lexicon with the ladder indexes of `words`. The `options` are those of `word_table`."""
    table = word_table(words.split() if isinstance(words, str) else words, **options)
    artifacts = build.build(inputs(table, settings))
    return InMemory(artifacts._replace(indexes=artifacts.indexes | {SHOWN_INDEX: {"words": {}}}), table)
