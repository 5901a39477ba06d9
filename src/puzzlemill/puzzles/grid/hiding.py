"""New word searches: a list hidden in straight lines, among letters that add nothing unwanted."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.puzzles.grid.board import Board, Path
from puzzlemill.puzzles.grid.dice import Die
from puzzlemill.puzzles.grid.index import listed_index
from puzzlemill.puzzles.grid.rules import Rules
from puzzlemill.puzzles.grid.solve import GridWord, as_typed, solve
from puzzlemill.text.wording import counted

Line = range  # The cells of a place, by number.

_DIRECTIONS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
_ENLARGE: dict[str, Any] = {"remedy": "give a larger --size", "option": "size"}
_RULES = Rules(straight=True, plain_q=True, min_length=1)
_EFFORT = 3_000_000  # Places looked at for one puzzle, beyond a few for each word, before the list is said not to fit.


class SearchPuzzle(NamedTuple):
    """A board, as `solve_grid` reads it with `straight`, and where each word lies."""

    board: str
    solution: tuple[GridWord, ...]


class Hider:
    """Hides the phrases `wanted`, each given with its letters, so that the filler spells none of `offensive`."""

    def __init__(
        self, wanted: Mapping[str, str], rows: int, columns: int, filler: Die, offensive: Sequence[str]
    ) -> None:
        self._wanted, self._rows, self._columns, self._filler = wanted, rows, columns, filler
        self._words = set(wanted.values())
        for phrase, letters in wanted.items():
            if len(letters) > max(rows, columns):
                raise InputError(f'"{phrase}" has {len(letters)} letters, too many for {rows}x{columns}', **_ENLARGE)
        self._index = listed_index(sorted(self._words))
        self._outermost = self._not_inside_others()
        self._offensive = listed_index(offensive) if offensive else None
        self._effort = 0

    def puzzles(self, rng: random.Random, deadline: Deadline) -> Iterator[SearchPuzzle]:
        """Different puzzles, for as long as they can be made. If not even one can, the list is refused."""
        seen: set[str] = set()
        allowed = _EFFORT + 200 * len(self._words)
        while self._effort < allowed and not deadline.has_passed():
            self._effort += 50 + self._rows * self._columns
            layout = _Layout(self._rows, self._columns, rng)
            is_placed = layout.place_all(self._outermost, allowed - self._effort, deadline)
            self._effort += layout.effort
            if is_placed and (puzzle := self._filled(layout, rng)) and puzzle.board not in seen:
                seen.add(puzzle.board)
                self._effort = 0
                yield puzzle
        if not seen and not deadline.has_passed():
            size = f"{counted(len(self._words), 'word')} of {sum(map(len, self._outermost)):,} letters in all"
            raise InputError(f"no way was found to fit {size} into {self._rows}x{self._columns}, each once", **_ENLARGE)

    def _not_inside_others(self) -> list[str]:
        """The words that need a place of their own. A word inside another, either way round, is found there."""
        hosts: dict[str, str] = {}
        outermost = []
        for word in sorted(self._words, key=lambda word: (-len(word), word)):
            if word in hosts:
                continue
            outermost.append(word)
            for inner in solve(self._index, Board(len(word), word), _RULES, lambda: False).words:
                if inner.word in hosts or len(inner.paths) > 1:
                    where = f'"{hosts[inner.word]}" and in "{word}"' if inner.word in hosts else f'"{word}" twice'
                    cause = f'"{inner.word}" cannot occur just once, for it is in {where}'
                    raise InputError(cause, remedy="leave one out")
                hosts[inner.word] = word
        return outermost

    def _filled(self, layout: "_Layout", rng: random.Random) -> SearchPuzzle | None:
        """The puzzle, once no filler spells anything unwanted; None if the words themselves do so where they meet."""
        tiles = [letter or rng.choice(self._filler) for letter in layout.cells]
        board = Board(self._columns, tiles)
        for _ in range(200):
            self._effort += len(tiles)
            found = solve(self._index, board, _RULES, lambda: False)
            three_letters = _RULES._replace(min_length=3)
            rude = solve(self._offensive, board, three_letters, lambda: False).words if self._offensive else ()
            paths = (self._numbered(path) for word in (*found.words, *rude) for path in word.paths)
            unwanted = [[cell for cell in path if not layout.cells[cell]] for path in paths if not layout.holds(path)]
            if not unwanted:
                return SearchPuzzle(board.text(plain_q=True), as_typed(found, self._wanted).words)
            if not all(unwanted):
                return None
            for cell in map(rng.choice, unwanted):
                tiles[cell] = rng.choice(self._filler)
        return None

    def _numbered(self, path: Path) -> list[int]:
        return [row * self._columns + column for row, column in path]


class _Layout:
    """One attempt at placing the words: the longest first, each at the place of a sample that shares most letters."""

    def __init__(self, rows: int, columns: int, rng: random.Random) -> None:
        self._rows, self._columns, self._rng = rows, columns, rng
        self.cells = [""] * (rows * columns)
        self._lines: dict[int, list[Line]] = {}  # For each cell, the lines of the words that pass through it.
        self.effort = 0

    def holds(self, path: Sequence[int]) -> bool:
        """Whether `path` lies wholly within one word that was placed."""
        return any(all(cell in line for cell in path) for line in self._lines.get(path[0], ()))

    def place_all(self, words: Sequence[str], effort: int, deadline: Deadline) -> bool:
        """False if a word found no place, or `effort` places were looked at."""
        # A crowded board needs every letter that can be shared. On a roomy one, that would only make a clump.
        is_crowded = sum(map(len, words)) > 0.65 * len(self.cells)
        for word in sorted(words, key=lambda word: -len(word) - 2 * self._rng.random()):
            sample = [] if is_crowded and len(self.cells) <= 2500 else self._some_lines(word)
            line = self._best(word, sample) or self._best(word, self._all_lines(word))
            if not line or self.effort > effort or deadline.has_passed():
                return False
            for cell, letter in zip(line, word, strict=True):
                self.cells[cell] = letter
                self._lines.setdefault(cell, []).append(line)
        return True

    def _some_lines(self, word: str) -> list[Line]:
        rng, lines = self._rng, []
        down, across = rng.choice(_DIRECTIONS)  # One for the whole sample, or the short ways across would always win.
        rows, columns = self._starts(word, down, across)
        for _ in range(20 if rows and columns else 0):
            lines.append(self._line(word, rng.choice(rows), rng.choice(columns), down, across))
        return lines

    def _all_lines(self, word: str) -> Iterator[Line]:
        for down, across in _DIRECTIONS:
            rows, columns = self._starts(word, down, across)
            yield from (self._line(word, row, column, down, across) for row in rows for column in columns)

    def _starts(self, word: str, down: int, across: int) -> tuple[range, range]:
        reach = len(word) - 1
        rows = range(max(-down * reach, 0), self._rows - max(down * reach, 0))
        return rows, range(max(-across * reach, 0), self._columns - max(across * reach, 0))

    def _line(self, word: str, row: int, column: int, down: int, across: int) -> Line:
        first, step = row * self._columns + column, down * self._columns + across or 1
        return range(first, first + step * len(word), step)

    def _best(self, word: str, lines: Iterable[Line]) -> Line | None:
        best, most, cells = None, -1.0, self.cells
        for line in lines:
            self.effort += 1
            shared = 0
            for cell, letter in zip(line, word, strict=True):
                if cells[cell]:
                    if cells[cell] != letter:
                        break
                    shared += 1
            else:
                if (merit := shared + self._rng.random()) > most:
                    best, most = line, merit
        return best
