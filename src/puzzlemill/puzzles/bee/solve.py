"""The rules of the letter wheel, its words, and help that names none of them."""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.lexicon.letter_sets import OFFENSIVE, Entry, repeated, spelled_from, tier_of, typed_groups
from puzzlemill.text.tiers import TIERS
from puzzlemill.text.wording import counted

if TYPE_CHECKING:
    from puzzlemill.lexicon.opening import Lexicon

LETTERS, SHORTEST, PANGRAM_BONUS = 7, 4, 7
ONCE_LETTERS, USUAL_ONCE = range(5, 13), 9  # In a wheel whose letters are used only as often as they are shown.
PANGRAMS_INDEX = "bee/pangrams.pickle"


class BeeWord(NamedTuple):
    """A word of a wheel. A pangram uses every letter."""

    word: str
    score: int
    pangram: bool
    tier: str
    offensive: bool


class BeeFound(NamedTuple):
    """A player's words: how many are in the list, their score, how many are rarer, and why any other is refused."""

    listed: int
    score: int
    bonus: int
    refused: dict[str, str]


class BeeResult(NamedTuple):
    """The `words` of a wheel, longest first, and how many `rarer` ones it has."""

    total: int
    score: int
    rarer: int
    words: tuple[BeeWord, ...]
    found: BeeFound | None = None


class BeeHint(NamedTuple):
    """The words that are left: by first letter and then length, and by their first two letters."""

    total: int
    score: int
    pangrams: int
    lengths: dict[str, dict[int, int]]
    starts: dict[str, int]
    found: BeeFound | None = None


class Wheel:
    """Played `letters`, the centre one first. With `once`, each is used at most as often as it is there."""

    def __init__(self, letters: str, once: bool, shortest: int = SHORTEST) -> None:
        self.letters, self.once, self.shortest = letters, once, shortest

    def fault(self, word: str) -> str | None:
        """Why the letters do not allow `word`."""
        if stranger := next((letter for letter in word if letter not in self.letters), None):
            return f"the wheel has no {stranger}"
        if len(word) < self.shortest:
            return f"it has fewer than {counted(self.shortest, 'letter')}"
        if self.letters[0] not in word:
            return f"it lacks the centre letter, {self.letters[0]}"
        spent = self.once and overused(word, self.letters)
        return f"it uses {spent} more often than the wheel has it" if spent else None

    def is_pangram(self, word: str) -> bool:
        """Whether an allowed `word` uses every letter."""
        return len(word if self.once else set(word)) == len(self.letters)

    def score(self, word: str) -> int:
        """The points for an allowed `word`."""
        return 1 if self.once or len(word) <= SHORTEST else len(word) + PANGRAM_BONUS * self.is_pangram(word)

    def allowed(self, entries: Iterable[Entry]) -> list[Entry]:
        """Those of `entries`, which have no other letters than the wheel's, that it allows."""
        centred = [entry for entry in entries if self.letters[0] in entry[1] and len(entry[1]) >= self.shortest]
        return [entry for entry in centred if not overused(entry[1], self.letters)] if self.once else centred

    def entries(self, source: "Lexicon") -> list[Entry]:
        """All its words, most familiar first."""
        return self.allowed(spelled_from(source, "bee", self.letters))


def overused(word: str, letters: str) -> str:
    """A letter that `word` has more often than `letters` do, if there is one."""
    for letter in word:
        if word.count(letter) > letters.count(letter):
            return letter
    return ""


def typed_wheel(source: "Lexicon", typed: str, once: bool, shortest: int = SHORTEST) -> Wheel:
    """The wheel that a user typed."""
    letters = "".join(typed_groups(source, typed))
    if once and len(letters) not in ONCE_LETTERS:
        raise InputError(f"such a wheel has {ONCE_LETTERS[0]} to {ONCE_LETTERS[-1]} letters, not {len(letters)}")
    if not once and (len(letters) != LETTERS or repeated(letters)):
        cause = f'"{repeated(letters)}" is there twice' if len(letters) == LETTERS else f"this has {len(letters)}"
        cause = f"a wheel has {LETTERS} different letters, and {cause}"
        if len(letters) < LETTERS:
            raise InputError(cause)
        raise InputError(cause, remedy="for the newspaper's wheel, use --once", option="once")
    if shortest < 1:
        raise InputError(f"the shortest word must have 1 letter or more, not {shortest}", option="min_length")
    return Wheel(letters, once, shortest)


def solve(wheel: Wheel, source: "Lexicon", tier: str, found: list[str]) -> BeeResult:
    """The wheel's words down to `tier`, as they are played, and the verdict on any that were `found`."""
    entries, tiers = wheel.entries(source), TIERS[: TIERS.index(tier) + 1]
    words = [
        BeeWord(word, wheel.score(word), wheel.is_pangram(word), tier_of(number), bool(number & OFFENSIVE))
        for number, word in entries
        if tier_of(number) in tiers
    ]
    words.sort(key=lambda each: (not each.pangram, -len(each.word), source.alphabetical(each.word)))
    real, mine = {word for _, word in entries}, [each.score for each in words if each.word in found]
    refused = {word: wheel.fault(word) or f"it is not in {source.title}" for word in found if word not in real}
    verdict = BeeFound(len(mine), sum(mine), len(real.intersection(found)) - len(mine), refused) if found else None
    return BeeResult(len(words), sum(each.score for each in words), len(entries) - len(words), tuple(words), verdict)


def hint(wheel: Wheel, source: "Lexicon", tier: str, found: list[str]) -> BeeHint:
    """Counts of the words that are not yet `found`. They send nobody after an offensive one."""
    result = solve(wheel, source, tier, found)
    left = [each for each in result.words if each.word not in found and not each.offensive]
    words = sorted((each.word for each in left), key=source.alphabetical)
    firsts = dict.fromkeys(word[0] for word in words)
    lengths = {first: dict(Counter(sorted(len(word) for word in words if word[0] == first))) for first in firsts}
    score, pangrams = sum(each.score for each in left), sum(each.pangram for each in left)
    return BeeHint(len(left), score, pangrams, lengths, dict(Counter(word[:2] for word in words)), result.found)
