"""Setting a letter box: two common words that have just its letters, sides that allow them, and a par."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from puzzlemill.kinds.contract import Bench
from puzzlemill.lexicon.barred import Screen, is_read_round, rude_words
from puzzlemill.lexicon.letter_sets import Entry, is_familiar
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.puzzles.boxed.solve import LIVELY_INDEX, Box

_PLAYERS, _IDEAS, _LONGEST, _GIVES_UP = 15, 7, 8, 9  # Each thinks of so many words a turn, of so many letters.
_GRADES = ("easy", "medium", "hard")  # By par, from a third of the letters up.
_PATIENCE = 3000  # Boxes in a row that may fail, before no more are looked for.


class BoxedPuzzle(NamedTuple):
    """A box, a solution of two common words, and the number of words that a person should need."""

    sides: tuple[str, ...]
    solution: tuple[str, ...]
    par: int
    difficulty: str | None = None
    language: str | None = None


def puzzle_of(
    box: Box, entries: list[Entry], solution: Sequence[str], source: Lexicon, barred: frozenset[str]
) -> BoxedPuzzle:
    """The puzzle of a box. Its par is what the middle one of some simulated players took. Too hard, it has no grade."""
    familiar = (word for number, word in entries if is_familiar(number) and word not in barred)
    ideas: dict[str, list[str]] = {"": [word for word in familiar if len(word) <= _LONGEST]}
    for word in ideas[""]:
        ideas.setdefault(word[0], []).append(word)
    rng, easiest = Random(box.letters), -(-len(box.letters) // 3)
    par = max(sorted(_words_taken(box, ideas, rng) for _ in range(_PLAYERS))[_PLAYERS // 2], len(solution))
    grade = _GRADES[max(par - easiest, 0)] if par < easiest + len(_GRADES) else None
    return BoxedPuzzle(box.sides, tuple(map(source.show, solution)), par, grade, source.letters.odd_language())


def _words_taken(box: Box, ideas: dict[str, list[str]], rng: Random) -> int:
    """By a player who never plans, but takes whichever word comes to mind that uses the most new letters."""
    left, letter = set(box.letters), ""
    for taken in range(1, _GIVES_UP):
        if not ideas.get(letter):
            break
        word = max(rng.choices(ideas[letter], k=_IDEAS), key=lambda each: len(left.intersection(each)))
        left, letter = left.difference(word), word[-1]
        if not left:
            return taken
    return _GIVES_UP


def _sides(words: Sequence[str], count: int, length: int, rng: Random) -> list[str] | None:
    """`count` sides on which no two successive letters of `words` meet, if a few tries find some."""
    pairs = {pair for word in words for one, other in pairwise(word) for pair in (one + other, other + one)}
    letters = sorted(set("".join(words)))
    for _ in range(20):
        sides = [""] * count
        for letter in rng.sample(letters, len(letters)):
            free = [
                at for at, side in enumerate(sides) if len(side) < length and pairs.isdisjoint(letter + x for x in side)
            ]
            if not free:
                break
            sides[rng.choice(free)] += letter
        else:
            return sides
    return None


def boxed_puzzles(
    source: Lexicon, count: int, length: int, difficulty: str | None, screen: Screen, bench: Bench
) -> Iterator[BoxedPuzzle]:
    """Boxes of `count` sides, each `length` letters long. Nothing rude can be read round one, either way."""
    run, rng, deadline = bench
    starting = source.index("puzzlemill.puzzles.boxed.build", LIVELY_INDEX, lambda index: _by_first(index["text"]))
    rude = rude_words(source, screen)
    size, firsts, misses = count * length, starting[""].copy(), 0

    def is_free(word: str) -> bool:
        return word not in screen.words and not run.is_worn(source.show(word))

    while firsts and misses < _PATIENCE and not deadline.has_passed():
        first, letters = firsts.pop(rng.randrange(len(firsts)))
        if not size / 3 < len(letters) < size - 2 or not is_free(first):
            continue
        misses += 1
        seconds = [word for word, more in starting.get(first[-1], ()) if len(letters | more) == size > len(more)]
        seconds = [word for word in seconds if is_free(word)]
        solution = (first, rng.choice(seconds)) if seconds else ()
        if not solution or not (sides := _sides(solution, count, length, rng)):
            continue
        if is_read_round("".join(sides), rude):
            continue
        entries = Box(sides).entries(source)
        puzzle = puzzle_of(Box(sides), entries, solution, source, screen.words)
        is_short = any(len(word) >= size == len(set(word)) for _, word in entries)
        if puzzle.difficulty and difficulty in (None, puzzle.difficulty) and not is_short:
            run.add(puzzle)
            misses = 0
            yield puzzle


def _by_first(text: str) -> dict[str, list[tuple[str, frozenset[str]]]]:
    """Words with their letters, by their first; and all of them under no letter."""
    words = {"": [(word, frozenset(word)) for word in text.split()]}
    for entry in words[""]:
        words.setdefault(entry[0][0], []).append(entry)
    return words
