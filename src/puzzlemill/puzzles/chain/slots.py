"""The likeliest words for each hidden slot, with probabilities that mean what they say.

A word starts with its share of all the chains, where each weighs ten to the power of its score. Among many chains the
shares are worked out as if words could repeat. A fitted power evens them out. They are then scaled by a fitted chance
that the true word is in any chain, which falls as the leading chain's links get weaker.
"""

import heapq
from collections import defaultdict
from contextlib import suppress
from itertools import islice, pairwise
from math import exp

from puzzlemill.puzzles.chain.index import OWN_STRENGTH, Pairs, Strength
from puzzlemill.puzzles.chain.kernel import Walk

Slot = list[tuple[float, int]]  # Probabilities, each with a word's number.
Chains = list[tuple[tuple[int, ...], Strength]]  # The numbers of each one's words, and its score.

SLOT_WORDS = 5
_FEW = 300  # Up to this many chains, the slots' words are counted from the chains themselves.


def likeliest_words(walk: Walk, hidden: int, pairs: Pairs) -> list[Slot]:
    """Each word's share of all the chains, evened out, and scaled by the chance that the true word is in any."""
    some = first_chains(walk)
    slots = shares(walk, hidden, some)
    if not (some and pairs.index and (weights := pairs.index.trust)):
        return slots
    links = [pairs.graph.strength(*link) for link in pairwise(some[0][0])]
    odds = (sum(map(float.__mul__, weights, signs)) for signs in warning_signs(links))
    return [_tempered(slot, pairs.index.power, 1 / (1 + exp(-odd))) for slot, odd in zip(slots, odds, strict=False)]


def _tempered(slot: Slot, power: float, trust: float) -> Slot:
    """The shares raised to a `power`. Pairs are not independent evidence, so a leader's plain share is too large."""
    unlisted = max(1 - sum(share for share, _ in slot), 0)
    whole = unlisted**power + sum(share**power for share, _ in slot)
    return [(trust * share**power / whole, word) for share, word in slot]


def warning_signs(links: list[Strength]) -> list[tuple[float, ...]]:
    """For each slot, what tells whether the pairs lack the true chain, given the strengths of the leading chain."""
    return [(1.0, min(near) / 100, max(near) / 100, min(links) / 100) for near in pairwise(links)]


def shares(walk: Walk, hidden: int, some: Chains) -> list[Slot]:
    """Each word's share of all the chains, where a chain weighs ten to its score. `some` are the `first_chains`."""
    if not 0 < len(some) <= _FEW:
        return walk.likeliest(SLOT_WORDS, [10 ** (strength / 100 - 4) for strength in range(OWN_STRENGTH + 1)])
    best = max(score for _, score in some)
    slots = []
    for slot in range(1, hidden + 1):
        weights: defaultdict[int, float] = defaultdict(float)
        for words, score in some:
            weights[words[slot]] += 10 ** ((score - best) / 100)
        whole = sum(weights.values())
        slots.append(
            [(weights[word] / whole, word) for word in heapq.nlargest(SLOT_WORDS, weights, weights.__getitem__)]
        )
    return slots


def first_chains(walk: Walk) -> Chains:
    """One more than a few chains, or all. The first is the best, unless it had to go round a repeated word."""
    with suppress(TimeoutError):
        walk.restart(-1)
        return list(islice(iter(walk.next, None), _FEW + 1))
    return []
