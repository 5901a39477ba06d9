"""Which words are worth weighing in a position, and how much better than a familiar word another one has to be."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from math import inf

from puzzlemill.puzzles.wordle.assistant.kernel import highest
from puzzlemill.puzzles.wordle.assistant.position import Position
from puzzlemill.puzzles.wordle.index import DOUBTFUL, NOVEL, OBSCURE, OFFENSIVE, TRUSTED, UNCOMMON


def _by_mark(uncommon: float, obscure: float, doubtful: float, novel: float, offensive: float) -> list[float]:
    """For every mark that a word can have, the sum of the amounts that apply to it."""
    amounts = {UNCOMMON: uncommon, OBSCURE: obscure, DOUBTFUL: doubtful, NOVEL: novel, OFFENSIVE: offensive}
    sums = [0.0]
    for bit in range(8):
        sums += [each + amounts.get(1 << bit, 0) for each in sums]
    return [sums[mark & OFFENSIVE if mark & TRUSTED else mark] for mark in range(256)]


# A word's surcharge by its mark: what it must gain, in guesses, to be preferred. The real game may well refuse a rare
# or a novel word. A rare candidate's low weight already allows for that, but a novel one may be frequent.
AS_CANDIDATE = _by_mark(uncommon=0.02, obscure=0.04, doubtful=0.03, novel=0.1, offensive=0.25)
AS_PROBE = _by_mark(uncommon=0.02, obscure=0.04, doubtful=0.1, novel=0.1, offensive=inf)
# A probe with a surcharge is seldom chosen, so it has to promise this many bits more to be worth weighing.
_BITS = _by_mark(uncommon=0, obscure=0.25, doubtful=0.2, novel=0.2, offensive=inf)


def planning_weights(now: Position, words: Sequence[int], boards: int = 1) -> list[float]:
    """The weights that guesses are chosen by, while so many `boards` are still to be won.

    While there is time to deal with an obscure word later, guesses are spent on the words that everybody knows:
    weights are raised to a power, which leaves those near 1 as they are. Hard mode has a higher one, since there a
    long tail of obscure words in every trap would hide the traps that hold many common ones.
    """
    weights = now.game.weights
    power = 1 if now.turns - boards < 3 else 2 if now.rules.hard else 1.5
    return [weights[word] ** power for word in words]


def promising_probes(now: Position, answers: Sequence[int], weights: Sequence[float], room: int) -> Sequence[int]:
    """The legal guesses or, if there are more, about `room` of them whose letters tell most about the `answers`."""
    probes, marks = now.legal_guesses(), now.game.marks
    if len(probes) <= room:
        return probes
    return highest(probes, now.game.words.promise(probes, answers, weights), marks, _BITS, room)[: 2 * room]


def count_that_matter(weights: Sequence[float], affordable: int) -> int:
    """How many of the likeliest words to plan for. A long, light tail can wait for a later turn."""
    so_far = list(accumulate(weights))
    nearly_all, most = (bisect_left(so_far, share * so_far[-1]) + 1 for share in (0.995, 0.95))
    return affordable if most <= affordable < nearly_all else max(min(len(weights), 150), nearly_all)


def within_tier(now: Position, candidates: Sequence[int], surcharges: Sequence[float]) -> list[float]:
    """`surcharges`, which begin with those of `candidates`, with the candidates that are too rare ruled out.

    If all of them are too rare none is, since the game has to be won with one.
    """
    allowed = set(now.in_tier(candidates) or candidates)
    own = [surcharge if word in allowed else inf for word, surcharge in zip(candidates, surcharges, strict=False)]
    return [*own, *surcharges[len(own) :]]
