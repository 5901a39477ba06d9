"""Setting a letter wheel: the letters of a common word, about a centre that leaves a fair number of common words."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from puzzlemill.kinds.contract import Bench
from puzzlemill.lexicon.barred import Screen, is_read_round, rude_words
from puzzlemill.lexicon.letter_sets import EVERYDAY, Entry, is_familiar, spelled_from
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.puzzles.bee.solve import PANGRAMS_INDEX, SHORTEST, Wheel, overused

SIZES = range(20, 71)  # The words in a new wheel's list.
# By `once`: the shares of the score in everyday words that part hard from medium, and medium from easy.
_GRADES = {False: (0.27, 0.36), True: (0.41, 0.5)}


class BeePuzzle(NamedTuple):
    """A wheel, with the centre letter first, and the common `words` that are to be found."""

    letters: str
    once: bool
    words: tuple[str, ...]
    difficulty: str | None = None
    language: str | None = None

    @property
    def score(self) -> int:
        """The points for all the words."""
        return sum(map(Wheel(self.letters, self.once).score, self.words))


def letter_set(letters: str) -> str:
    """What all wheels with these `letters` have in common."""
    return "".join(sorted(letters))


def puzzle_of(wheel: Wheel, entries: list[Entry], source: Lexicon, barred: frozenset[str]) -> BeePuzzle:
    """The puzzle of a wheel whose words are `entries`."""
    listed = [(number, word) for number, word in entries if is_familiar(number) and word not in barred]
    everyday = sum(wheel.score(word) for number, word in listed if number & EVERYDAY)
    share = everyday / (sum(wheel.score(word) for _, word in listed) or 1)
    grade = ("hard", "medium", "easy")[sum(share >= least for least in _GRADES[wheel.once])]
    words = tuple(map(source.show, sorted((word for _, word in listed), key=source.alphabetical)))
    return BeePuzzle(wheel.letters, wheel.once, words, grade, source.letters.odd_language())


def slur_in(letters: str, once: bool, source: Lexicon, screen: Screen) -> str | None:
    """An offensive word that `letters` spell, with or without the centre one, if it is long enough to be played."""
    lines = source.kept("slurs", lambda: "\n".join(["", *sorted(screen.slurs()), ""])) if screen.listings else ""
    spelled = re.findall(rf"\n([{letters}]{{{SHORTEST},}})(?=\n)", lines)
    return next((word for word in spelled if not (once and overused(word, letters))), None)


def bee_puzzles(
    source: Lexicon, once: bool, with_s: bool, difficulty: str | None, screen: Screen, bench: Bench
) -> Iterator[BeePuzzle]:
    """Wheels with different letters. Those of inflected forms come last: a wheel with -ING is much like the next."""
    run, rng, deadline = bench
    pangrams = source.index("puzzlemill.puzzles.bee.build", PANGRAMS_INDEX, dict)["once" if once else "again"]
    rude = rude_words(source, screen)
    for words in map(str.split, pangrams):
        while words and not deadline.has_passed():
            word = words.pop(rng.randrange(len(words)))
            letters = letter_set(word if once else "".join(set(word)))
            if ("s" in letters and not with_s) or word in screen.words or run.is_worn(letters):
                continue
            if slur_in(letters, once, source, screen):
                continue
            entries = spelled_from(source, "bee", letters, "common")
            for centre in rng.sample(sorted(set(letters)), len(set(letters))):
                wheel = Wheel(centre + letters.replace(centre, "", 1), once)
                puzzle = puzzle_of(wheel, wheel.allowed(entries), source, screen.words)
                if (
                    len(puzzle.words) in SIZES
                    and difficulty in (None, puzzle.difficulty)
                    and not is_read_round(wheel.letters[1:], rude)
                ):
                    run.add(puzzle)
                    yield puzzle
                    break
