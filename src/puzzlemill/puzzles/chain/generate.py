"""New chains: a random walk over the pool of well-known pairs, kept if it can be made fair and has the grade wanted."""

import random
from array import array
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.front.arguments import DIFFICULTIES
from puzzlemill.kinds.variety import Run
from puzzlemill.puzzles.chain.fairness import Path, fewest_letters, first_letters
from puzzlemill.puzzles.chain.grade import grade
from puzzlemill.puzzles.chain.index import ACCEPTED, Pairs, StrongPairs
from puzzlemill.puzzles.chain.kernel import edits_for

_STEPS = 100_000  # After this many steps of the random walk without a new puzzle, there are taken to be no more.
_HUB = 20  # A word with more children than this is chosen less often, or most walks would pass through "up" and "out".
_STEM = 4  # Words that differ only after this many letters, and only in their last three, count as forms of one word.


class ChainPuzzle(NamedTuple):
    """A puzzle, with a hint for each hidden word as `solve_chain` takes them."""

    start: str
    end: str
    length: int
    hints: tuple[str, ...]
    solution: tuple[str, ...]
    difficulty: str | None = None
    language: str | None = None  # Set only where capitals do not follow the usual rule.


class Setter:
    """Makes puzzles from the `strong` pairs and the user's own, to follow those of `run`.

    `usable` flags the words that may be in one. No word of `avoid` is, either alone or as two words joined. Nor is a
    word or phrase that is `screened`, but for a first word that was asked for.
    """

    def __init__(
        self,
        pairs: Pairs,
        strong: StrongPairs | None,
        usable: bytes | None,
        avoid: Collection[str],
        screened: Collection[str],
        run: Run,
    ) -> None:
        self._pairs, self._usable, self._avoid, self._run = pairs, usable, avoid, run
        self._screened = {phrase.replace(" ", "").replace("-", "") for phrase in screened}
        self._joints = ["", *(strong.joints if strong else ())]
        self._accepted = pairs.laid_over(strong.accepted if strong else None)
        self._pool = pairs.laid_over(strong.pool if strong else None)

    def puzzles(
        self, length: int, start: int | None, difficulty: str | None, rng: random.Random, deadline: Deadline
    ) -> Iterator[ChainPuzzle]:
        """Puzzles with different solutions, for as long as they turn up and time lasts."""
        starts = self._pool.with_children() if start is None else [start]
        if start is None:
            starts = list(filter(self._is_usable, starts))
        seen, steps = set(), 0
        while starts and steps < _STEPS and not deadline.has_passed():
            path = self._walk(rng.choice(starts), length, rng)
            steps += 4 * length
            if len(path) < length or path in seen:
                continue
            seen.add(path)
            try:
                puzzle = self._puzzle(path, difficulty, deadline)
            except TimeoutError:
                return
            if puzzle:
                self._run.add(puzzle)
                steps = 0
                yield puzzle

    def own(self, path: Path, deadline: Deadline) -> ChainPuzzle | None:
        """The puzzle of any chain, if it can be made fair in time. Its own pairs count as accepted, however weak."""
        words = list(map(self._pairs.word, path))
        edits = edits_for(list(pairwise(words)), dict(zip(words, path, strict=True)), ACCEPTED)
        weak = [edit for edit, pair in zip(edits, pairwise(path), strict=True) if self._accepted.strength(*pair) <= 0]
        self._accepted = self._accepted.edited(self._accepted.size, array("Q", weak))
        try:
            return self._puzzle(path, None, deadline)
        except TimeoutError:
            return None

    def _is_usable(self, word: int) -> bool:
        is_screened = self._pairs.word(word).replace("-", "") in self._screened
        return not is_screened and (self._usable is None or bool(self._usable[word]))

    def _walk(self, start: int, length: int, rng: random.Random) -> Path:
        """A path of `length` words, or a shorter one if it met too many dead ends."""
        path = [start]
        for _ in range(4 * length):
            if (child := self._step(path, length, rng)) is not None:
                path.append(child)
            elif len(path) > 1:
                del path[max(len(path) - rng.randint(1, 2), 1) :]
            else:
                break
            if len(path) == length:
                break
        return tuple(path)

    def _step(self, path: Sequence[int], length: int, rng: random.Random) -> int | None:
        """A word that may follow `path`, if there is one."""
        words, is_last = list(map(self._pairs.word, path)), len(path) + 1 == length
        degrees = {child: self._pool.degree(child) for child, _ in self._pool.children(path[-1])}
        weights = {child: min(1, _HUB / (1 + degree)) ** 2 for child, degree in degrees.items() if degree or is_last}
        while weights:
            (child,) = rng.choices(list(weights), list(weights.values()))
            if self._is_usable(child) and self._may_follow(words, self._pairs.word(child)):
                return child
            del weights[child]
        return None

    def _may_follow(self, words: Sequence[str], child: str) -> bool:
        parent = words[-1]
        if any(word in self._avoid for word in (parent, child, parent + child)):
            return False
        if any(parent + joint + child in self._screened for joint in self._joints):
            return False
        return not self._run.is_worn(f"{parent} {child}") and not any(_are_alike(child, word) for word in words)

    def _puzzle(self, path: Path, difficulty: str | None, deadline: Deadline) -> ChainPuzzle | None:
        words = tuple(map(self._pairs.word, path))
        hardest = grade(path, first_letters(words[1:-1]), self._pairs, self._accepted)
        if difficulty and DIFFICULTIES.index(hardest) < DIFFICULTIES.index(difficulty):
            return None
        hints = fewest_letters(path, self._pairs, self._accepted, deadline)
        if hints is None:
            return None
        graded = grade(path, hints, self._pairs, self._accepted)
        is_wanted = difficulty in (None, graded)
        return ChainPuzzle(words[0], words[-1], len(words), hints, words, graded) if is_wanted else None


def _are_alike(one: str, other: str) -> bool:
    """Whether two words are the same, or look like forms of one: dog and dogs, dance and dancing."""
    shorter, longer = sorted((one, other), key=len)
    stem = max(_STEM, len(shorter) - 1, len(longer) - 3)
    return one[:stem] == other[:stem] or (len(shorter) > 2 and shorter == longer[:-1])
