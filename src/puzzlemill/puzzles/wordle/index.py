"""A view of the Wordle index of one word length."""

from array import array
from collections.abc import Iterable, Sequence
from functools import cached_property

from puzzlemill.lexicon.kernel import letter_counts
from puzzlemill.puzzles.wordle.clues import Clue
from puzzlemill.puzzles.wordle.kernel import Words
from puzzlemill.store.folder import Index

BUILDER = f"{__package__}.build"

# A word's mark is a sum of these.
DOUBTFUL = 1  # The real game may not accept it as a guess.
OFFENSIVE = 2
UNCOMMON = 4  # It is outside the common tier.
LIVELY = 8  # A new puzzle may have it as its answer, unless it is screened out.
OBSCURE = 16  # It is uncommon, and weighs little too: few players would think of it.
TRUSTED = 32  # It is advised on its merits alone, however uncommon.
NOVEL = 64  # Though not rare, it is in none of the lists that have levels: a game's older dictionary may lack it.
OUTSIDE = {"common": UNCOMMON, "standard": DOUBTFUL, "rare": 0}  # By tier: the mark of the words that are rarer.

LEAST_WEIGHT = 1e-4  # No word is ever ruled out.

# A guess, the guesses expected, the most words that it leaves, the risk of losing.
Advice = tuple[str, float, int, float]


def index_name(length: int) -> str:
    """The index of the words of one length."""
    return f"wordle/{length:02}.pickle"


def book_key(clues: Iterable[Clue], hard: bool) -> str:
    """What a position is filed under in a game's book."""
    return " ".join(["hard" if hard else "normal", *(f"{guess}={pattern}" for guess, pattern in clues)])


def boards_key(boards: int) -> str:
    """What the openers for several boards are filed under."""
    return f"{boards} boards"


class Game:
    """The words of one game, each with its weight. A word's id is its place among them.

    The possible `answers` come first, the likeliest first. They begin the legal `guesses`. All words after the answers
    are `spare`: they count only once no answer fits. The `book` holds advice that was worked out in advance.
    """

    def __init__(self, index: Index) -> None:
        self._index = index
        self.length = int(index["length"])
        self._text: str = index["text"]
        self.words = Words(self._text, self.length)
        self.weights = memoryview(index["weights"]).cast("f")
        self.marks = bytes(index["marks"])
        self.answers, self.guesses = range(index["answers"]), range(index["guesses"])
        self.spare = range(len(self.answers), self.words.size)
        self.is_listed = bool(index["is_listed"])  # Whether somebody named the answers, or they are a whole lexicon.
        self.book: dict[str, list[Advice]] = dict(index["book"])
        self.ranking: str = index["ranking"].strip()  # The lexicon's own words by frequency, between spaces.
        fits = 0 < len(self.answers) <= len(self.guesses) <= self.words.size == len(self.weights) == len(self.marks)
        if not fits:
            raise ValueError("the arrays of a Wordle index differ in size")

    def word(self, word: int) -> str:
        """The spelling of the word with this id."""
        return self._text[word * self.length : (word + 1) * self.length]

    def find(self, spelling: str) -> int | None:
        """The id of one word. For many, `ids` is quicker."""
        at = self._text.find(spelling) if len(spelling) == self.length else -1
        while at > 0 and at % self.length:
            at = self._text.find(spelling, at + 1)
        return None if at < 0 else at // self.length

    def id_of(self, spelling: str) -> int:
        """The id of a word that the game is known to have."""
        word = self.find(spelling)
        assert word is not None
        return word

    @cached_property
    def ids(self) -> dict[str, int]:
        """Every word's id."""
        return {self.word(word): word for word in range(self.words.size)}

    def ids_like(self, spelling: str) -> dict[str, int]:
        """The ids of at least those words that are one slip from `spelling`. It is quicker than `ids`."""
        if len(spelling) != self.length:
            return self.ids
        return {self.word(word): word for word in self.words.like(spelling, 2)}

    @cached_property
    def letters(self) -> str:
        """Every letter that the words use."""
        return "".join(letter_counts(self._text))

    def by_frequency(self) -> list[str]:
        """The legal guesses in order of frequency alone. Those that the lexicon lacks come last."""
        legal = dict.fromkeys(map(self.word, self.guesses))
        return list(dict.fromkeys([*(word for word in self.ranking.split() if word in legal), *legal]))

    def with_spare(self, *extra: str) -> "Game":
        """A copy of this game that also has the `extra` words, as its least likely spare words."""
        new = [word for word in dict.fromkeys(extra) if self.find(word) is None]
        if not new:
            return self
        added = game_index(new, [LEAST_WEIGHT] * len(new), [DOUBTFUL] * len(new))
        return Game({**self._index, **{key: self._index[key] + added[key] for key in ("text", "weights", "marks")}})


def game_index(words: Sequence[str], weights: Iterable[float], marks: Iterable[int], **more: object) -> Index:
    """What a `Game` views. `more` has the numbers of `answers` and `guesses`, `is_listed` and `ranking`."""
    arrays = {"text": "".join(words), "weights": array("f", weights).tobytes(), "marks": bytes(marks)}
    return {"length": len(words[0]), **arrays, "book": {}, **more}
