"""New ladder puzzles, whose par can be met with familiar words and cannot be beaten with any."""

from collections.abc import Collection, Iterator
from random import Random
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.kinds.variety import Run
from puzzlemill.lexicon.index import OFFENSIVE
from puzzlemill.puzzles.ladder.atlas import Atlas
from puzzlemill.puzzles.ladder.difficulty import difficulty_of, tries_needed
from puzzlemill.puzzles.ladder.index import CHANGE, END, FREQUENT, RUNG, LadderIndex, Moves


class LadderPuzzle(NamedTuple):
    """Two ends, and one of the shortest ladders between them."""

    start: str
    end: str
    solution: tuple[str, ...]
    difficulty: str | None = None
    tries: int | None = None  # How many climbs a sensible player needs to meet par. It decides the difficulty.
    moves: tuple[str, ...] = CHANGE
    language: str | None = None  # Its tag, if the language has capitals of its own.
    steps: int | None = None  # The par.


class Wanted(NamedTuple):
    """The puzzles that were asked for."""

    length: int
    steps: int
    difficulty: str | None
    avoid: Collection[str]


def ladder_puzzles(atlas: Atlas, wanted: Wanted, run: Run, rng: Random, deadline: Deadline) -> Iterator[LadderPuzzle]:
    """Puzzles at random, for as long as there are any and time lasts. No two have the same pair of ends.

    The common tier runs on to words like "tare" and "hies", so its more frequent half is used up first.
    """
    words = atlas.of_length(wanted.length)
    if words is None:
        return
    setter = _Setter(atlas, wanted, run, rng)
    for role in (RUNG | FREQUENT, RUNG) if words.is_ranked else (RUNG,):
        starts = [words.word(word) for word, own in enumerate(words.roles) if own & END and own & role == role]
        is_fruitful = True
        while is_fruitful:  # Each round gives every start one turn.
            rng.shuffle(starts)
            is_fruitful = False
            for start in starts:
                if deadline.has_passed():
                    return
                if puzzle := setter.puzzle_from(start, role, deadline):
                    is_fruitful = True
                    yield puzzle


class _Setter:
    """Sets one puzzle after another, and remembers their ends."""

    def __init__(self, atlas: Atlas, wanted: Wanted, run: Run, rng: Random) -> None:
        self._atlas, self._wanted, self._run, self._rng = atlas, wanted, run, rng
        self._show, self._language = atlas.lexicon.show, atlas.lexicon.letters.odd_language()
        self._spent = set(run.used)  # The pairs of ends that were set, or are of another grade.
        self._barred: dict[tuple[LadderIndex, int], list[int]] = {}

    def puzzle_from(self, played: str, role: int, deadline: Deadline) -> LadderPuzzle | None:
        """A new puzzle that starts with `played`, if there is one whose words all have the bits of `role`."""
        if played in self._wanted.avoid or self._run.is_worn(start_word := self._show(played)):
            return None
        index, moves = self._atlas.holding(played), self._atlas.moves
        assert index is not None
        start, barred = index.find(played), self._barred_in(index, role)
        for end in self._ends(index, start, barred, moves):
            end_word = self._show(index.word(end))
            if (pair := frozenset((start_word, end_word))) in self._spent or self._run.is_worn(end_word):
                continue
            if deadline.has_passed():
                break
            self._spent.add(pair)
            tries = tries_needed(index, start, end, moves)
            if self._wanted.difficulty in (None, difficulty := difficulty_of(tries)):
                solution = tuple(map(self._show, _solution(index, start, end, barred, moves)))
                labels = difficulty, tries, moves, self._language, self._wanted.steps
                puzzle = LadderPuzzle(start_word, end_word, solution, *labels)
                self._run.add(puzzle)
                return puzzle
        return None

    def _barred_in(self, index: LadderIndex, role: int) -> list[int]:
        """The common words that lack `role`, or are to be avoided."""
        if (index, role) not in self._barred:
            avoided = [word for word in map(index.find, self._wanted.avoid) if word >= 0]
            self._barred[index, role] = avoided + [word for word, own in enumerate(index.roles) if own & role != role]
        return self._barred[index, role]

    def _ends(self, index: LadderIndex, start: int, barred: list[int], moves: Moves) -> list[int]:
        """In random order, the ends that lie at par from `start` without the `barred` words, and no nearer with any."""
        graph, steps = index.graph(moves), self._wanted.steps
        if steps >= index.size:
            return []
        first_steps = graph.neighbours(start)
        reached = graph.reach(start, first_steps, index.tier_ends["common"], barred, steps)
        if ends := [end for end in reached if index.roles[end] & END]:
            ends = sorted(set(ends).intersection(graph.reach(start, first_steps, index.size, [], steps)))
            self._rng.shuffle(ends)
        return ends


def _solution(index: LadderIndex, start: int, end: int, barred: list[int], moves: Moves) -> tuple[str, ...]:
    graph = index.graph(moves)
    routes = graph.routes(start, graph.neighbours(start), end, index.tier_ends["common"], barred)
    assert routes is not None  # The same search has just reached this end.
    return tuple(map(index.word, routes.best(index.marks, OFFENSIVE)))
