"""A view of the ring index: the words that new hives are made of, and which of them can put a letter in a slot."""

from puzzlemill.puzzles.hive.search import Options
from puzzlemill.store.folder import Index

BUILDER = f"{__package__}.build"
INDEX = "hive/rings.pickle"


class RingIndex:
    """Inoffensive six-letter words, the `familiar` first, with their options as `options_by_letter` gives them."""

    def __init__(self, index: Index) -> None:
        self.words: list[str] = index["text"].split()
        self.familiar = int(index["familiar"])
        self.by_letter: dict[str, list[Options]] = {
            letter: [int.from_bytes(bits, "little") for bits in slots] for letter, slots in index["options"].items()
        }
        if not 0 <= self.familiar <= len(self.words):
            raise ValueError("a ring index has more familiar words than words")
        sets = [self.by_letter[letter] for letter in set("".join(self.words))]
        if set(map(len, self.words)) - {6} or any(
            len(slots) != 6 or max(slots) >> 12 * len(self.words) for slots in sets
        ):
            raise ValueError("the arrays of a ring index differ in size")
