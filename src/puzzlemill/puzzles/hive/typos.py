"""How likely a word of a bank is to be a mistyping of one that fits a hex.

By Bayes' rule, the odds that `typed` was meant to be `meant` are the chance of that slip, times how much likelier
`meant` is than `typed` as a word. A word's chance comes from a dictionary if one knows the bank, and always in part
from how its letters follow each other in the bank's other words.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations
from math import prod

from puzzlemill.puzzles.hive.geometry import PLACES, Turn

Dictionary = Mapping[str, int]  # Six-letter words, each with its tier's place in TIERS.

# The chance of one particular slip. There are few ways to swap two letters, and many to change one.
_NEIGHBOURS_SWAPPED, _OTHERS_SWAPPED, _LETTER_CHANGED = 0.4 / 5, 0.05 / 10, 0.5 / 150
_TIER_SHARES, _UNLISTED_SHARE = (0.7, 0.24, 0.04), 0.02  # Of the words that setters use.
_VOWELS = "aeiouyæøœıαεηιουωаеиоуыэюяіє"
_EDGE = " "  # Stands before a word and after it.


class Typos:
    """The likely slips in `words`. It uses the one of the `dictionaries` that knows most of them, if that is half."""

    def __init__(self, words: Sequence[str], dictionaries: Iterable[Dictionary]) -> None:
        known = [(sum(word in dictionary for word in words), dictionary) for dictionary in dictionaries]
        count, best = max(known, key=lambda each: each[0], default=(0, {}))
        self.dictionary = best if 2 * count >= len(words) else {}
        self._tier_sizes = Counter(self.dictionary.values())
        self._counts = Counter(event for word in words for event in _events(word))
        self._kinds = Counter(map(_kind, set("".join(words)) | {_EDGE}))

    def repairs(self, typed: str, needed: str, turns: Iterable[Turn]) -> dict[str, float]:
        """The words that `typed` may stand for in a hex that needs the ring `needed`, each with its odds."""
        slips: dict[str, float] = {}
        for turn in turns:
            wanted = "".join(needed[PLACES[turn].index(place)] for place in range(6))
            for meant, chance in _slips(typed, wanted):
                slips[meant] = max(chance, slips.get(meant, 0))
        others = Counter(_events(typed))
        as_typed = self._chance(typed, others)
        return {meant: chance * self._chance(meant, others) / as_typed for meant, chance in slips.items()}

    def _chance(self, word: str, left_out: Counter[tuple[str, ...]]) -> float:
        """The chance that a setter chooses `word`. The events `left_out` are those of the word under suspicion."""
        tier = self.dictionary.get(word)
        listed = 0 if tier is None else _TIER_SHARES[tier] / self._tier_sizes[tier]
        text = _EDGE * 2 + word + _EDGE
        return listed + _UNLISTED_SHARE * prod(self._follows(text[at : at + 3], left_out) for at in range(7))

    def _follows(self, run: str, left_out: Counter[tuple[str, ...]]) -> float:
        """The chance of the last of three letters. A bank is small, so each estimate leans on a vaguer one."""

        def leaning(context: tuple[str, ...], outcome: str, vaguer: float, weight: float) -> float:
            seen, total = (self._counts[event] - left_out[event] for event in ((*context, outcome), context))
            return (seen + weight * vaguer) / (total + weight)

        by_kinds, of_kind, by_letter, by_letters = _contexts(run)
        kind, letter = _kind(run[2]), run[2]
        chance = leaning(by_kinds, kind, 1 / 3, 2) * leaning(of_kind, letter, 1 / (self._kinds[kind] + 1), 5)
        return leaning(by_letters, letter, leaning(by_letter, letter, chance, 12), 6)


def is_one_slip(typed: str, meant: str) -> bool:
    """Whether the two differ by one letter, or by two that have changed places."""
    changed = sum(a != b for a, b in zip(typed, meant, strict=True))
    return changed == 1 or (changed == 2 and sorted(typed) == sorted(meant))


def _slips(typed: str, wanted: str) -> Iterator[tuple[str, float]]:
    """The nearest spellings to `typed` with the letters of `wanted`, in which _ is any, and each slip's chance."""
    wrong = {at for at in range(6) if wanted[at] not in ("_", typed[at])}
    changed = "".join(wanted[at] if at in wrong else typed[at] for at in range(6))
    yield changed, _LETTER_CHANGED * (_LETTER_CHANGED / 10) ** max(len(wrong) - 1, 0)
    for one, other in combinations(range(6), 2) if 0 < len(wrong) <= 2 else ():
        if wrong <= {one, other} and wanted[one] in ("_", typed[other]) and wanted[other] in ("_", typed[one]):
            swapped = typed[:one] + typed[other] + typed[one + 1 : other] + typed[one] + typed[other + 1 :]
            yield swapped, _NEIGHBOURS_SWAPPED if other == one + 1 else _OTHERS_SWAPPED


def _events(word: str) -> Iterator[tuple[str, ...]]:
    """What there is to count in `word`: each context of each letter, alone and with what came of it."""
    text = _EDGE * 2 + word + _EDGE
    for at in range(7):
        run = text[at : at + 3]
        for context, outcome in zip(_contexts(run), (_kind(run[2]), run[2], run[2], run[2]), strict=True):
            yield from (context, (*context, outcome))


def _contexts(run: str) -> tuple[tuple[str, str], ...]:
    """What the last of three letters is predicted from."""
    kinds = _kind(run[0]) + _kind(run[1])
    return ("after kinds", kinds), ("of kind", _kind(run[2])), ("after", run[1]), ("after", run[:2])


@cache
def _kind(letter: str) -> str:
    """V for a vowel and C for any other letter."""
    return letter if letter == _EDGE else "V" if unicodedata.normalize("NFD", letter)[0] in _VOWELS else "C"
