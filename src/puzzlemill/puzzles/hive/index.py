"""Views of the indexes of six-letter words: those that new hives are made of, and all, to check spellings by."""

import re
from functools import lru_cache

from puzzlemill.puzzles.hive.search import Options
from puzzlemill.store.folder import Index

BUILDER = f"{__package__}.build"
INDEX, SPELLINGS_INDEX = "hive/rings.pickle", "hive/spellings.pickle"
_REMEMBERED = 200_000  # Patterns.


class RingIndex:
    """The words that new hives may use, the `familiar` first, with their options as `options_by_letter` gives them.

    Two words whose `kin` have a string in common may not be in one hive.
    """

    def __init__(self, index: Index) -> None:
        self.words: list[str] = index["text"].split()
        self.kin: list[list[str]] = [line.split() for line in index["kin"].splitlines()]
        by_letter: dict[str, list[Options]] = {
            letter: [int.from_bytes(bits, "little") for bits in slots] for letter, slots in index["options"].items()
        }
        if not 0 <= (familiar := int(index["familiar"])) <= len(self.words) == len(self.kin):
            raise ValueError("the lists of a ring index differ in size")
        sets = [by_letter[letter] for letter in set("".join(self.words))]
        if set(map(len, self.words)) - {6} or any(
            len(slots) != 6 or max(slots) >> 12 * len(self.words) for slots in sets
        ):
            raise ValueError("the arrays of a ring index differ in size")
        self.familiar, self.usable = Pool(by_letter, familiar), Pool(by_letter, len(self.words))


class Pool:
    """The first `size` words of a ring index. It remembers which fit a pattern: a ring with _ for any letter."""

    def __init__(self, by_letter: dict[str, list[Options]], size: int) -> None:
        self.size, self._by_letter = size, by_letter
        self.count, self.listed = lru_cache(_REMEMBERED)(self._count), lru_cache(_REMEMBERED)(self._listed)

    def _count(self, pattern: str) -> int:
        return self._options(pattern).bit_count()

    def _listed(self, pattern: str) -> list[int]:
        digits = f"{self._options(pattern):b}"[::-1]
        return [match.start() for match in re.finditer("1", digits)]

    def _options(self, pattern: str) -> Options:
        options = (1 << 12 * self.size) - 1
        for slot, letter in enumerate(pattern):
            if letter != "_":
                options &= self._by_letter[letter][slot]
        return options


def spellings(index: Index) -> dict[str, int]:
    """Every six-letter word, with its tier's place in TIERS."""
    return {word: tier for tier, text in enumerate(index["tiers"]) for word in text.split()}
