"""Views of a lexicon's indexes."""

import re
from collections.abc import Callable
from typing import NamedTuple

from puzzlemill.lexicon.kernel import Spellings
from puzzlemill.store.folder import Index
from puzzlemill.text.tiers import TIERS

WORDS_INDEX, REJECTED_INDEX = "words.pickle", "rejected.pickle"
SHOWN_INDEX = "shown.pickle"  # Its "words" give the shown form of each word for which no rule does.
MEANINGS_INDEX = "meanings.pickle"  # Each word's stem and definition.
SCREEN_INDEX = "screen.pickle"  # What the lists of offensive and sensitive words cover.
BUILDER = "puzzlemill.lexicon.build"
# A list that is no lexicon, such as a game's answers, has just its words, as "text". `listed` makes that index itself.
ENTRIES_INDEX, LIST_BUILDER = "entries.pickle", "puzzlemill.lexicon.listed"
OFFENSIVE = 4  # A word's mark is its tier's place in TIERS, plus this if it is flagged.


class WordList:
    """Words in order of familiarity: by tier, then by rank. A word's place in that order is its id."""

    def __init__(self, index: Index) -> None:
        spellings = Spellings(index["text"], index["ends"], index["alphabetical"])
        self.word: Callable[[int], str] = spellings.word
        self.words, self.find = spellings.words, spellings.find
        self.size = len(spellings)
        self.marks: bytes = index["marks"]
        self.letters = str(index["letters"])
        self.is_ascii = self.letters.isascii()
        self.is_ranked = bool(index["is_ranked"])  # Without frequencies, the order is only that of the sources.
        self._text: bytes = index["text"]
        common, standard, rare = map(int, index["tier_sizes"])
        # The words of a tier and of all commoner ones are those with ids below its end.
        self.tier_ends = dict(zip(TIERS, (common, common + standard, common + standard + rare), strict=True))
        if not isinstance(self.marks, bytes) or not len(self.marks) == self.tier_ends["rare"] == self.size:
            raise ValueError("the arrays of a word list differ in size")

    def tier(self, word: int) -> str:
        """The tier of the word with this id."""
        return next(tier for tier, end in self.tier_ends.items() if word < end)

    def is_offensive(self, word: int) -> bool:
        """Whether the word with this id is flagged."""
        return self.marks[word] >= OFFENSIVE

    def matching(self, pattern: str) -> list[str]:
        """The words that the regular expression `pattern` matches whole, in id order."""
        return re.findall(f"(?m)^(?:{pattern})$", self.lines())

    def lines(self) -> str:
        """The words in id order, one a line."""
        return self._text.decode(errors="replace")


class RankedWords(WordList):
    """A whole lexicon, with each word's rank, source and sensitive flag."""

    def __init__(self, index: Index) -> None:
        super().__init__(index)
        self.ranks = memoryview(index["ranks"]).cast("I")
        self.sensitive: bytes = index["sensitive"]
        self.sources = [str(source) for source in index["sources"]]
        self.source_ids = memoryview(index["source_ids"]).cast("I")
        if not len(self.ranks) == len(self.source_ids) == len(self.sensitive) == self.size:
            raise ValueError("the arrays of a lexicon differ in size")


class Rejection(NamedTuple):
    """An entry of a source that did not become a word."""

    entry: str
    source: str
    line: int
    reason: str


class Rejections:
    """A lexicon's rejected entries: a line each, which begins with the word that it would have been."""

    def __init__(self, index: Index) -> None:
        self._text: str = index["text"].decode()

    def of(self, word: str) -> tuple[Rejection, ...]:
        """The rejected entries that spell `word`, those written just so first."""
        rows = (rest.partition("\n")[0].split("\t") for rest in self._text.split(f"\n{word}\t")[1:])
        found = (Rejection(entry, source, int(line), reason) for entry, source, line, reason in rows)
        return tuple(sorted(found, key=lambda rejection: rejection.entry != word))
