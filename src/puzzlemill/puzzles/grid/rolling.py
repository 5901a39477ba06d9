"""Rolling dice until a board meets a goal.

Few rolls spell no flagged word at all, so a board is mended and not thrown away: one die is turned, or two change
places, and the change is kept unless it leads further from the goal. The board stays one that the dice could give.
"""

import random
from collections.abc import Sequence
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.grid.board import Board, Cell
from puzzlemill.puzzles.grid.dice import Die
from puzzlemill.puzzles.grid.index import AWKWARD, BARRED, RARE_AND_AWKWARD, GridIndex
from puzzlemill.puzzles.grid.rules import Rules
from puzzlemill.puzzles.grid.scoring.kernel import MOST_CELLS, Scorer
from puzzlemill.puzzles.grid.solve import solve
from puzzlemill.text.tiers import TIERS

LONG_WORD = 6  # Letters. A player remembers a board by such words.


_CHANGES = 50  # For each tile, before a board is given up.
_REACH = 3  # A large board is mended by the tiles within this many steps of a fault: 49, which the scorer can take.
# Distances from a goal are in words. A flagged word weighs several, since mending it costs the board about as many.
_FLAGGED_WORD, _NO_LONG_WORD = 6, 6


class Goal(NamedTuple):
    """What a board must have, besides no barred or avoided word."""

    min_words: int
    max_words: int | None
    common_words: int = 0
    long_words: int = 0  # Of the common ones.
    bars_awkward: bool = False


class Tally:
    """Counts a board's words of each sort. `unfit` has the flagged words, and `avoid` the user's unwanted ones."""

    def __init__(self, index: GridIndex, unfit: GridIndex, avoid: GridIndex | None, rules: Rules) -> None:
        self._index, self._avoid = index, avoid
        self._visible = rules.visible()._replace(tier=BARRED)
        self._unwanted = [unfit, avoid] if avoid else [unfit]
        points, visible = rules.points_table(), self._visible.points_table()
        self._words = Scorer(index.trie, points, rules.tier)
        long_ones_score = [min(each, int(letters >= LONG_WORD)) for letters, each in enumerate(points)]
        self._common = Scorer(index.trie, long_ones_score, TIERS.index("common") + 1)
        self._barred = Scorer(unfit.trie, visible, BARRED)
        self._flagged = Scorer(unfit.trie, visible, RARE_AND_AWKWARD if rules.tier == len(TIERS) else AWKWARD)
        self._avoided = Scorer(avoid.trie, visible, BARRED) if avoid else None

    def distance(self, board: Board, goal: Goal, bound: float) -> int:
        """How far a board of up to 64 cells is from `goal`. Counting stops once that is known to pass `bound`.

        The scorer says -1 for a board with too many paths, which thus never counts as clean.
        """
        codes, columns = self._index.codes(board.tiles), board.columns
        faults = abs((self._flagged if goal.bars_awkward else self._barred).score(codes, columns)[1])
        if self._avoid and self._avoided:
            faults += abs(self._avoided.score(self._avoid.codes(board.tiles), columns)[1])
        distance = _FLAGGED_WORD * faults
        if distance <= bound and (goal.common_words or goal.long_words):
            long_words, common = self._common.score(codes, columns)
            distance += max(goal.common_words - common, 0) + _NO_LONG_WORD * (long_words < goal.long_words)
        if distance <= bound and (goal.min_words or goal.max_words is not None):
            total = self._words.score(codes, columns)[1]
            distance += max(goal.min_words - total, 0 if goal.max_words is None else total - goal.max_words, 0)
        return distance

    def faults(self, board: Board, deadline: Deadline) -> list[Sequence[Cell]]:
        """A path of each barred or avoided word on a board of any size."""
        results = (solve(index, board, self._visible, deadline.has_passed) for index in self._unwanted)
        return [word.paths[0] for result in results for word in result.words]


class Roller:
    """Rolls `dice` into rows of `columns`."""

    def __init__(self, dice: Sequence[Die], columns: int, tally: Tally, rng: random.Random, deadline: Deadline) -> None:
        self._dice, self._columns, self._tally, self._rng, self._deadline = dice, columns, tally, rng, deadline

    def roll(self, goal: Goal) -> Board | None:
        """A board that meets `goal`, or None if this roll led to none. A large one is only rid of unwanted words."""
        if len(self._dice) > MOST_CELLS:  # No published set is so large, so the dice are all alike.
            tiles = self._rng.choices(self._dice[0], k=len(self._dice))
            is_met = self._clean(self._dice[0], tiles)
        else:
            dice = self._rng.sample(self._dice, len(self._dice))
            tiles = [self._rng.choice(die) for die in dice]
            is_met = self._approach(goal, dice, tiles)
        return Board(self._columns, tiles) if is_met else None

    def _approach(self, goal: Goal, dice: list[Die], tiles: list[str]) -> bool:
        rng, board = self._rng, Board(self._columns, tiles)
        distance = self._tally.distance(board, goal, float("inf"))
        for _ in range(_CHANGES * len(tiles)):
            if not distance or self._deadline.has_passed():
                break
            first = rng.randrange(len(tiles))
            second = rng.randrange(len(tiles)) if rng.random() < 0.5 else first
            before = tiles[first], tiles[second]
            tiles[second], tiles[first] = before if first != second else [rng.choice(dice[first])] * 2
            if tiles[first] == before[0]:
                continue
            if (tried := self._tally.distance(board, goal, distance)) <= distance:
                distance, dice[first], dice[second] = tried, dice[second], dice[first]
            else:
                tiles[first], tiles[second] = before
        return not distance

    def _clean(self, die: Die, tiles: list[str]) -> bool:
        board, anything = Board(self._columns, tiles), Goal(0, None)
        for _ in range(len(tiles)):
            faults = self._tally.faults(board, self._deadline)
            if not faults or self._deadline.has_passed():
                return not faults
            for row, column in map(self._rng.choice, faults):
                cell, distances = row * self._columns + column, {}
                for face in self._rng.choices(die, k=6):
                    tiles[cell] = face
                    distances[face] = self._tally.distance(_around(board, row, column), anything, 0)
                tiles[cell] = min(distances, key=distances.__getitem__)
        return False


def _around(board: Board, row: int, column: int) -> Board:
    """The part of `board` that is within reach of a cell."""
    rows = range(max(row - _REACH, 0), min(row + _REACH + 1, len(board.tiles) // board.columns))
    columns = range(max(column - _REACH, 0), min(column + _REACH + 1, board.columns))
    return Board(len(columns), [board.tiles[down * board.columns + across] for down in rows for across in columns])
