"""New Boggle boards: which are fit to print, and how hard each is."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.kinds.variety import Run
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.puzzles.grid.board import Board
from puzzlemill.puzzles.grid.dice import Die
from puzzlemill.puzzles.grid.directions import DIRECTIONS
from puzzlemill.puzzles.grid.index import AWKWARD, BUILDER, RARE_AND_AWKWARD, TRIE_INDEX, GridIndex
from puzzlemill.puzzles.grid.rolling import LONG_WORD, Goal, Roller, Tally
from puzzlemill.puzzles.grid.rules import Rules
from puzzlemill.puzzles.grid.solve import solve
from puzzlemill.puzzles.grid.trails import Turns, trails
from puzzlemill.text.tiers import TIERS

# A word is in plain sight if it can be traced with no step upwards, and no turn sharper than a right angle.
_NOT_UP = [step for step in DIRECTIONS.values() if step[0] >= 0]
_GENTLE_TURNS: Turns = {None: _NOT_UP} | {
    last: [step for step in _NOT_UP if step[0] * last[0] + step[1] * last[1] >= 0] for last in _NOT_UP
}
# The figures below are for 16 tiles and words of three letters or more. `Setter._scale` adapts them.
_EASY_FROM, _HARD_BELOW = 14, 9  # Common words in plain sight.
_COMMON_WORDS = {None: 30, "easy": 50, "medium": 36, "hard": 26}  # The fewest that make a board worth playing.
_IN_SIGHT_LEFT, _COMMON_LEFT = 0.3, 0.6  # The share that is left by each further letter that a word needs.
_MISSES = 60  # Boards turned down in a row, before less is asked of them or the search ends.
_REPEATS = 3000  # The same, for boards that were made before. Those are cheap, and the last new one may be rare.


class GridPuzzle(NamedTuple):
    """A board, as `solve_grid` reads it, with its words and the rules that they were counted by."""

    board: str
    score: int
    total: int
    difficulty: str | None = None
    words: tuple[str, ...] = ()  # The longest first.
    common: tuple[str, ...] = ()  # Those of `words` that any player should know.
    min_length: int = 3
    scoring: str = "classic"
    tier: str = "standard"
    plain_q: bool = False
    language: str | None = None  # Set only for a language that has its own rules of case, as Turkish does.
    complete: bool | None = None  # For the best board: whether the search ran to its end.


class Wishes(NamedTuple):
    """What the user asks of a board."""

    min_words: int
    max_words: int | None
    difficulty: str | None
    avoid: GridIndex | None


class Setter:
    """Makes boards from the words of `source`. `unfit` has those that a board should do without."""

    def __init__(self, source: Lexicon, unfit: GridIndex, rules: Rules) -> None:
        self._source, self._rules = source, rules
        self._index, self._unfit = source.index(BUILDER, TRIE_INDEX, GridIndex), unfit

    def rolled(
        self, dice: Sequence[Die], columns: int, wishes: Wishes, run: Run, rng: random.Random, deadline: Deadline
    ) -> Iterator[GridPuzzle]:
        """Different boards, for as long as such turn up.

        None spells a barred word, and all meet `wishes`. While they can, boards also have plenty of common words, a
        long one that no recent board had, and no awkward word: a short word list or a small board may not allow it.
        """
        seen: set[str] = set()
        roller = Roller(dice, columns, Tally(self._index, self._unfit, wishes.avoid, self._rules), rng, deadline)
        for goal in (self._choice_goal(len(dice), wishes), Goal(wishes.min_words, wishes.max_words)):
            misses = repeats = 0
            while misses < _MISSES and repeats < _REPEATS and not deadline.has_passed():
                board = roller.roll(goal)
                if board and ((text := board.text(self._rules.plain_q)) in seen or run.is_worn(text)):
                    repeats += 1
                    continue
                puzzle = self._checked(board, wishes, deadline) if board else None
                if puzzle is None or (goal.long_words and any(map(run.is_worn, puzzle.common[:1]))):
                    # A board that was rolled shows that the goal can be met, so only its grade is down to luck.
                    misses += 1 if board else 4
                    continue
                misses = repeats = 0
                seen.add(puzzle.board)
                run.add(puzzle)
                yield puzzle

    def described(self, board: Board, deadline: Deadline) -> tuple[GridPuzzle, int]:
        """`board` as a puzzle, and how many of its words are awkward."""
        result = solve(
            self._index, board, self._rules, deadline.has_passed, self._source.alphabetical, with_paths=False
        )
        every_mark = self._rules._replace(tier=RARE_AND_AWKWARD)
        flagged = solve(self._unfit, board, every_mark, deadline.has_passed, with_paths=False)
        marks = {word.word: TIERS.index(word.tier) + 1 for word in flagged.words}
        words = result.words
        common = [word.word for word in words if word.tier == "common" and word.word not in marks]
        rules = self._rules
        puzzle = GridPuzzle(
            board.text(rules.plain_q),
            result.score,
            result.total,
            difficulty=self._grade(board, common, deadline),
            words=tuple(self._source.show(word.word) for word in words),
            common=tuple(map(self._source.show, common)),
            min_length=rules.min_length,
            scoring=rules.scoring,
            tier=TIERS[rules.tier - 1],
            plain_q=rules.plain_q,
            language=self._source.letters.odd_language(),
        )
        return puzzle, sum(marks.get(word.word, 0) >= AWKWARD for word in words)

    def _checked(self, board: Board, wishes: Wishes, deadline: Deadline) -> GridPuzzle | None:
        puzzle, awkward = self.described(board, deadline)
        has_too_many = wishes.max_words is not None and puzzle.total > wishes.max_words
        if puzzle.total - awkward < wishes.min_words or has_too_many or deadline.has_passed():
            return None
        return puzzle if wishes.difficulty in (None, puzzle.difficulty) else None

    def _grade(self, board: Board, common: Sequence[str], deadline: Deadline) -> str:
        in_sight = len({word for word, _ in trails(board, set(common), _GENTLE_TURNS, deadline.has_passed)})
        scale = self._scale(len(board.tiles), _IN_SIGHT_LEFT)
        return "hard" if in_sight < _HARD_BELOW * scale else "medium" if in_sight < _EASY_FROM * scale else "easy"

    def _choice_goal(self, cells: int, wishes: Wishes) -> Goal:
        common = int(_COMMON_WORDS[wishes.difficulty] * self._scale(cells, _COMMON_LEFT))
        if wishes.max_words is not None:
            common = min(common, wishes.max_words // 2)
        return Goal(wishes.min_words, wishes.max_words, common, int(cells >= 2 * LONG_WORD), bars_awkward=True)

    def _scale(self, cells: int, share_left: float) -> float:
        return cells / 16 * share_left ** min(max(self._rules.min_length - 3, 0), MAX_WORD_LENGTH)
