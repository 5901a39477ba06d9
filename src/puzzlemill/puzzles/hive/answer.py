"""A question about a hive, and its solutions as a stream, so that listing any number of them takes no more memory."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING

from puzzlemill.deadline import Deadline
from puzzlemill.errors import NotBuiltError
from puzzlemill.puzzles.hive.puzzle import parse_puzzle
from puzzlemill.puzzles.hive.search import Filling, HiveSearch
from puzzlemill.puzzles.hive.solve import OUT_OF_TIME, Hex, HiveResult, check_givens, hexes_of, steps_to
from puzzlemill.text.letters import Letters, letters_of
from puzzlemill.text.wording import listed

if TYPE_CHECKING:
    from puzzlemill.lexicon.opening import Lexicon
    from puzzlemill.puzzles.hive.typos import Dictionary


class Question:
    """The arguments that `solve_hive` and `hint_hive` share, read and checked.

    `puzzle` has the placed words as givens if they are all right. If not, `setback` says what is wrong.
    """

    def __init__(
        self,
        puzzle: str,
        given: Iterable[str],
        placed: Iterable[str],
        lexicon: "str | Lexicon | Iterable[Lexicon] | None",
        language: str | None,
        timeout: float | None,
    ) -> None:
        self.deadline, self._lexicon = Deadline(timeout), lexicon
        # Only a lexicon's rules of case apply. A bank's accents stay as they are written.
        self.letters = letters_of(language or getattr(lexicon, "letters", Letters()).language)
        self.puzzle = parse_puzzle(puzzle, _several(given), self.letters)
        check_givens(self.puzzle)
        self.setback: HiveResult | None = None
        texts = _several(placed)
        self.has_placed = bool(texts)
        if texts:
            self._place(texts)

    def _place(self, texts: list[str]) -> None:
        from puzzlemill.puzzles.hive.placed import misplaced, parse_placed, with_placed

        placed, rows = parse_placed(self.puzzle, texts, self.letters), self.puzzle.shape.rows
        try:
            wrong = misplaced(self.puzzle, placed, self.deadline)
        except TimeoutError:
            self.setback = self.out_of_time()
            return
        if wrong:
            hexes = listed(list(map(str, wrong)))
            which = f"the word in hex {hexes} is" if len(wrong) == 1 else f"the words in hexes {hexes} are"
            self.setback = HiveResult(0, (), rows, reason=f"{which} misplaced", misplaced=wrong)
        elif wrong is not None:
            self.puzzle = with_placed(self.puzzle, placed)

    def out_of_time(self) -> HiveResult:
        """The result if time is up before the first solution."""
        return HiveResult(0, (), self.puzzle.shape.rows, False, OUT_OF_TIME)

    def no_solution(self) -> HiveResult:
        """The result if there is no solution."""
        from puzzlemill.puzzles.hive.diagnose import no_solution

        return no_solution(self.puzzle, self._dictionaries(), self.deadline)

    def _dictionaries(self) -> Iterator["Dictionary"]:
        """The six-letter words of each lexicon that is built. A hive needs none."""
        from puzzlemill.lexicon.opening import Lexicon, opened
        from puzzlemill.puzzles.hive.index import BUILDER, SPELLINGS_INDEX, spellings

        lexicons = built_lexicons(None) if self._lexicon is None else self._lexicon
        for lexicon in [lexicons] if isinstance(lexicons, str | Lexicon) else lexicons:
            with suppress(NotBuiltError):
                yield opened(lexicon).index(BUILDER, SPELLINGS_INDEX, spellings)


def built_lexicons(workspace: str | None) -> Iterator["Lexicon"]:
    """Each lexicon that is built in `workspace`, opened only when it is asked for."""
    from puzzlemill.lexicon.opening import open_lexicon
    from puzzlemill.store.workspace import current_build, find_workspace

    with suppress(NotBuiltError):
        for name in current_build(find_workspace(workspace)).manifest.get("lexicons", ()):
            yield open_lexicon(name, workspace=workspace)


def _several(texts: Iterable[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)


class Solutions:
    """The solutions of a question. `first` is the result as far as the first one, or else says why there is none."""

    def __init__(self, question: Question, limit: int | None, with_steps: bool) -> None:
        self.letters, self.deadline, self._limit = question.letters, question.deadline, limit
        self._search, self._total, self._is_complete = HiveSearch(question.puzzle, self.deadline), 0, True
        self._fillings = self._counted()
        if question.setback:
            self.first = question.setback
        elif filling := next(self._fillings, None):
            steps = steps_to(self._search, filling) if with_steps else ()
            self.first = HiveResult(1, (hexes_of(self._search, filling),), question.puzzle.shape.rows, steps=steps)
        else:
            self.first = question.no_solution() if self._is_complete else question.out_of_time()

    def solutions(self) -> Iterator[tuple[Hex, ...]]:
        """The solutions up to the limit, the first included. They can be gone through once."""
        if self.first.solutions and self._limit != 0:
            yield from self.first.solutions
            for filling in islice(self._fillings, self._limit and self._limit - 1):
                yield hexes_of(self._search, filling)

    def counted(self) -> HiveResult:
        """`first`, with the total that comes of counting the solutions that were not listed."""
        if not self.first.solutions:
            return self.first
        for _ in self._fillings:
            pass
        return self.first._replace(total=self._total, complete=self._is_complete)

    def _counted(self) -> Iterator[Filling]:
        try:
            for filling in self._search.fillings(self._search.start()):
                self._total += 1
                yield filling
        except TimeoutError:
            self._is_complete = False
