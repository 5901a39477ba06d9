"""How hard a ladder is: how many tries a sensible player needs to meet its par.

The player knows the common words and looks no further than the next one. They rule out a word that has more wrong
letters than there are steps left, and choose among the rest at random, favouring those that put a letter right. The
chance that such a climb meets par is a sum over the shortest ladders, so only their words need be visited.
"""

from collections import Counter
from functools import cache
from operator import ne

from puzzlemill.puzzles.ladder.index import CHANGE, LadderIndex, Moves, undoing

_PULL = 4  # How many times as likely a word is to be chosen if it puts a letter right.
_DIFFICULTIES = ((2, "easy"), (7, "medium"), (float("inf"), "hard"))  # Each with the most tries that it takes.


def difficulty_of(tries: int) -> str:
    """The grade of a ladder that takes so many `tries`."""
    return next(name for most, name in _DIFFICULTIES if tries <= most)


def tries_needed(index: LadderIndex, start: int, end: int, moves: Moves) -> int:
    """The tries that it takes on average, from the easier end. Common words must join the two."""
    chance = max(_chance(index, start, end, moves), _chance(index, end, start, undoing(moves)))
    return round(1 / max(chance, 1e-15))


def _chance(index: LadderIndex, start: int, end: int, moves: Moves) -> float:
    """The chance that one climb from `start` meets par."""
    graph, common, goal = index.graph(moves), index.tier_ends["common"], index.word(end)
    routes = graph.routes(start, graph.neighbours(start), end, common, [])
    assert routes is not None
    wrong = cache(lambda word: _wrong_letters(index.word(word), goal, moves))
    chances, steps_left = {end: 1.0}, {end: 0}
    for word, onward in routes.following().items():
        if onward:
            steps_left[word] = steps_left[onward[0]] + 1
            hopeful = (other for other in graph.neighbours(word) if other < common and wrong(other) < steps_left[word])
            weights = {other: _PULL if wrong(other) < wrong(word) else 1 for other in hopeful}
            chances[word] = sum(weights[other] * chances[other] for other in onward) / sum(weights.values())
    return chances[start]


def _wrong_letters(word: str, goal: str, moves: Moves) -> int:
    """How far `word` looks from `goal`. No ladder between them has fewer steps."""
    if moves == CHANGE:
        return sum(map(ne, word, goal))
    return max(len(word), len(goal)) - (Counter(word) & Counter(goal)).total()  # Other moves shift the letters.
