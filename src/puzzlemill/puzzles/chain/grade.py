"""How hard a chain is for a person, who works inwards from either end and tries the words that come to mind."""

from collections.abc import Iterable, Sequence
from math import log2

from puzzlemill.puzzles.chain.fairness import Path
from puzzlemill.puzzles.chain.index import Hint, Pairs, Strength
from puzzlemill.puzzles.chain.kernel import Graph

_BLANK: Strength = 400  # Drawing a blank is as likely as thinking of a pair of this strength.
_MEDIUM, _HARD = 0.45, 0.7  # The least effort of each grade.


def grade(path: Path, hints: Sequence[str], pairs: Pairs, accepted: Graph) -> str:
    """Easy, medium or hard. More letters never make a chain harder."""
    bits = effort(path, hints, pairs, accepted)
    return "easy" if bits < _MEDIUM else "medium" if bits < _HARD else "hard"


def effort(path: Path, hints: Sequence[str], pairs: Pairs, accepted: Graph) -> float:
    """The mean surprise at a hidden word in bits, given its letters and one neighbour, in the easiest order."""
    downwards, upwards = [], []
    for slot, hint in enumerate(hints, 1):
        fits = pairs.fitting(Hint(hint))
        downwards.append(_surprise(path[slot], accepted.children(path[slot - 1]), fits))
        upwards.append(_surprise(path[slot], accepted.parents(path[slot + 1]), fits))
    return min(sum(downwards[:meeting]) + sum(upwards[meeting:]) for meeting in range(len(hints) + 1)) / len(hints)


def _surprise(word: int, neighbours: Iterable[tuple[int, Strength]], fits: bytearray) -> float:
    weights = {other: 10 ** ((strength - _BLANK) / 100) for other, strength in neighbours if fits[other]}
    return log2((1 + sum(weights.values())) / weights[word])
