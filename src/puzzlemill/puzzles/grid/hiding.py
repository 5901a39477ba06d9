"""New word searches: a list hidden in straight lines, among letters that add nothing unwanted.

A search's grade counts three things that slow a person down: a word that runs other than across or down; a third of
the words running backwards; and a false start for every word, which is its first three letters leading nowhere.
"""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.front.arguments import DIFFICULTIES
from puzzlemill.kinds.variety import Run
from puzzlemill.puzzles.grid.board import HOLE, Board, Path
from puzzlemill.puzzles.grid.dice import Die
from puzzlemill.puzzles.grid.directions import ACROSS_AND_DOWN, DIRECTIONS, FORWARDS, Step, parse_directions, step_of
from puzzlemill.puzzles.grid.index import BARRED, GridIndex, listed_index
from puzzlemill.puzzles.grid.layout import Layout, Tiles
from puzzlemill.puzzles.grid.rules import Rules
from puzzlemill.puzzles.grid.solve import GridWord, as_typed, solve
from puzzlemill.text.wording import counted, listed

_ENLARGE: dict[str, Any] = {"remedy": "give a larger --size", "option": "size"}
_RULES = Rules(straight=True, plain_q=True, min_length=1)
_UNWANTED_RULES = _RULES._replace(min_length=3, tier=BARRED)
_EFFORT = 3_000_000  # Places looked at for one puzzle, beyond a few for each word and cell, before it is given up.
_GLANCE = 200_000  # The same, while no attempt has come near to placing every word.
_ROUNDS = 60  # Of mending one layout, or its filler.
_START = 3  # The tiles of a false start.
_USUAL_DIRECTIONS = {"easy": ACROSS_AND_DOWN, "medium": FORWARDS}


class SearchPuzzle(NamedTuple):
    """A board, as `solve_grid` reads it with `straight`, and where each word lies. Its first path is its own place."""

    board: str
    solution: tuple[GridWord, ...]
    difficulty: str | None = None
    directions: tuple[str, ...] = tuple(DIRECTIONS)  # Those in which a word may have been hidden.
    theme: str | None = None
    language: str | None = None  # As in a `GridPuzzle`.
    message: str | None = None  # What the first of the unused letters spell.
    clues: Mapping[str, str] | None = None  # By word.


class Plan(NamedTuple):
    """The search that is asked for."""

    rows: int
    columns: int
    holes: frozenset[int]
    directions: tuple[str, ...]
    difficulty: str | None
    is_strict: bool = True  # Whether not even a word that lies backwards within another may run in other directions.
    message: Tiles = ()


def directions_for(difficulty: str | None, names: Iterable[str] | None) -> tuple[str, ...]:
    """The directions that `names` give, or else the grade's own. They are refused if they cannot give that grade."""
    if names is None:
        return _USUAL_DIRECTIONS.get(difficulty or "", tuple(DIRECTIONS))
    directions = parse_directions(names)
    is_plain, is_backwards = set(directions) <= set(ACROSS_AND_DOWN), set(directions).isdisjoint(FORWARDS)
    if {"easy": not is_plain, "medium": is_backwards, "hard": is_plain}.get(difficulty or ""):
        cause = f"a search that runs {listed(directions)} cannot be {difficulty}"
        raise InputError(cause, remedy="choose other directions, or any difficulty", option="directions")
    return directions


class Hider:
    """Hides the phrases `wanted`, each given with its tiles. Nothing else on the board spells a word of `unwanted`."""

    def __init__(
        self, wanted: Mapping[str, Tiles], plan: Plan, filler: Die, unwanted: Sequence[GridIndex], deadline: Deadline
    ) -> None:
        self._plan, self._filler, self._unwanted, self._deadline = plan, filler, unwanted, deadline
        self._steps = [DIRECTIONS[name] for name in plan.directions]
        longest = max(self._room(step) for step in self._steps)
        for phrase, tiles in wanted.items():
            if len(tiles) > longest:
                size = f"{plan.rows}x{plan.columns}"
                raise InputError(f'"{phrase}" has {len(tiles)} letters, too many for {size}', **_ENLARGE)
        self._wanted = {phrase: "".join(tiles) for phrase, tiles in wanted.items()}
        self._tiles = {"".join(tiles): tiles for tiles in wanted.values()}
        self._index = listed_index(self._tiles)
        self._placed = self._needing_a_place()
        self._long = [word for word in self._placed if len(word) > _START]
        self._starts = listed_index("".join(word[:_START]) for word in self._long)
        self._effort = 0
        if len(plan.message) + max(map(len, self._placed)) > plan.rows * plan.columns - len(plan.holes):
            raise self._no_fit()

    def puzzles(self, rng: random.Random, run: Run, theme: str | None, language: str | None) -> Iterator[SearchPuzzle]:
        """Puzzles that `run` lacks, for as long as they can be made. If the list cannot be fitted, it is refused."""
        plan, has_fitted, most_placed = self._plan, False, 0
        # A medium search may have a few words backwards, but not a third of them.
        forwards = [DIRECTIONS[name] for name in plan.directions if name in FORWARDS and plan.difficulty == "medium"]
        allowed = _EFFORT + 200 * len(self._tiles) + 10 * plan.rows * plan.columns
        while self._effort < allowed and not self._deadline.has_passed():
            self._effort += 300 + plan.rows * plan.columns
            layout = Layout(plan.rows, plan.columns, plan.holes, self._steps + 4 * forwards, rng, self._deadline)
            is_placed = layout.place_all(self._placed, allowed - self._effort)
            board = self._filled(layout, rng) if is_placed and self._untangle(layout, rng) else None
            self._effort += layout.effort
            most_placed = max(most_placed, len(layout.places))
            if self._effort > _GLANCE and most_placed < min(0.9 * len(self._placed), len(self._placed) - 1):
                break
            if board is None:
                continue
            has_fitted, puzzle = True, self._described(board, layout)._replace(theme=theme, language=language)
            is_wanted = plan.difficulty in (None, puzzle.difficulty) and not run.is_worn(puzzle.board)
            if is_wanted and not self._deadline.has_passed():
                run.add(puzzle)
                self._effort = 0
                yield puzzle
        if not has_fitted and not self._deadline.has_passed():
            raise self._no_fit()

    def _no_fit(self) -> InputError:
        plan = self._plan
        size = f"{counted(len(self._tiles), 'word')} of {sum(map(len, self._placed)):,} letters in all"
        cause = f"no way was found to fit {size} into {plan.rows}x{plan.columns}, each once"
        return InputError(cause + ", with the message" * bool(plan.message), **_ENLARGE)

    def _room(self, step: Step) -> int:
        """The longest line in a direction."""
        return min(size for size, moves in zip((self._plan.rows, self._plan.columns), step, strict=True) if moves)

    def _needing_a_place(self) -> list[Tiles]:
        """The words that get a place of their own. One that can be read in just one other word needs none."""
        may_reverse = not self._plan.is_strict or all((-down, -across) in self._steps for down, across in self._steps)
        inside: dict[str, list[tuple[str, Path]]] = {}
        placed = []
        for word, tiles in sorted(self._tiles.items(), key=lambda item: (-len(item[1]), item[0])):
            if len(inside.get(word, [])) == 1:
                ((outer, path),) = inside[word]
                if may_reverse or path[0] <= path[-1] or tiles == tiles[::-1]:
                    continue
                cause = f'"{word}" reads backwards in "{outer}", so it would be on the board twice'
                raise InputError(
                    cause, remedy="leave one of them out, or let words run in every direction", option="find"
                )
            placed.append(tiles)
            for inner in solve(self._index, Board(len(tiles), tiles), _RULES, lambda: False).words:
                inside.setdefault(inner.word, []).extend((word, path) for path in inner.paths)
        return placed

    def _untangle(self, layout: Layout, rng: random.Random) -> bool:
        """Moves words until they spell nothing unwanted where they meet. False if they go on doing so."""
        for _ in range(_ROUNDS):
            faults = self._faults(Board(self._plan.columns, [tile or HOLE for tile in layout.cells]), layout)
            if not faults:
                return True
            culprits = [min(layout.words_at[rng.choice(path)], key=len) for path in faults]
            if not all(map(layout.move, dict.fromkeys(culprits))):
                break
        return False

    def _filled(self, layout: Layout, rng: random.Random) -> Board | None:
        """The whole board, once no filler spells anything unwanted."""
        plan = self._plan
        wants_false_starts = plan.difficulty == "hard" or (
            plan.difficulty == "medium" and set(plan.directions) <= set(ACROSS_AND_DOWN)
        )
        tiles, free = list(layout.cells), [cell for cell, tile in enumerate(layout.cells) if not tile]
        if len(free) < len(plan.message):
            return None
        for cell, tile in zip(free, plan.message, strict=False):
            tiles[cell] = tile
        fixed, message = list(tiles), "".join(plan.message)
        for word in self._long * 2 if wants_false_starts else ():
            for cell, tile in zip(layout.free_line(word[:_START], tiles) or (), word, strict=False):
                tiles[cell] = tile
        tiles = [tile or face for tile, face in zip(tiles, rng.choices(self._filler, k=len(tiles)), strict=True)]
        board = Board(plan.columns, tiles)
        for _ in range(_ROUNDS):
            faults = self._faults(board, layout)
            # What the message itself spells is the user's choice, but not what it spells with the words around it.
            stuck = ("".join(tiles[cell] for cell in path) for path in faults if all(fixed[cell] for cell in path))
            if message and any(text in self._tiles or text not in f"{message} {message[::-1]}" for text in stuck):
                return None
            if plan.difficulty and not wants_false_starts:
                faults += self._false_starts(board, layout)
            changeable = [cells for path in faults if (cells := [cell for cell in path if not fixed[cell]])]
            if not changeable or self._deadline.has_passed():
                return None if changeable else board
            for cell in map(rng.choice, changeable):
                tiles[cell] = rng.choice(self._filler)
        return None

    def _faults(self, board: Board, layout: Layout) -> list[list[int]]:
        """The cells of each unwanted word, and of each wanted one that chance has spelled again."""
        searches = [(self._index, _RULES), *((index, _UNWANTED_RULES) for index in self._unwanted)]
        return [cells for search in searches for cells in self._strays(board, layout, *search, lambda _: True)]

    def _false_starts(self, board: Board, layout: Layout) -> list[list[int]]:
        return self._strays(board, layout, self._starts, _RULES, lambda path: step_of(path) in self._steps)

    def _strays(
        self, board: Board, layout: Layout, index: GridIndex, rules: Rules, counts: Callable[[Path], bool]
    ) -> list[list[int]]:
        """The cells of each place that `counts`, where a word of `index` lies outside every word that was placed."""
        self._effort += len(board.tiles) // 2
        words = solve(index, board, rules, self._deadline.has_passed).words
        paths = (_numbered(path, board) for word in words for path in word.paths if counts(path))
        return [cells for cells in paths if not layout.holds(cells)]

    def _described(self, board: Board, layout: Layout) -> SearchPuzzle:
        found = solve(self._index, board, _RULES, self._deadline.has_passed)
        words = tuple(self._own_place_first(word, layout) for word in found.words)
        steps = [step_of(word.paths[0]) for word in words if len(word.paths[0]) > 1]
        hindrances = (
            not set(steps) <= {DIRECTIONS[name] for name in ACROSS_AND_DOWN},
            3 * sum(step not in map(DIRECTIONS.get, FORWARDS) for step in steps) >= max(len(steps), 1),
            len(self._false_starts(board, layout)) >= max(len(self._long), 1),
        )
        solution = as_typed(found._replace(words=words), self._wanted).words
        difficulty = DIFFICULTIES[min(sum(hindrances), 2)]
        directions = tuple(name for name, step in DIRECTIONS.items() if step in (*self._steps, *steps))
        return SearchPuzzle(board.text(plain_q=True), solution, difficulty, directions)

    def _own_place_first(self, word: GridWord, layout: Layout) -> GridWord:
        """The solver gives a palindrome either way round, and a word's places in any order."""
        if (line := layout.places.get(self._tiles[word.word])) is None:
            (path,) = word.paths
            is_turned = step_of(path) not in self._steps and self._tiles[word.word] == self._tiles[word.word][::-1]
            return word._replace(paths=(path[::-1] if is_turned else path,))
        own = tuple(divmod(cell, self._plan.columns) for cell in line)
        return word._replace(paths=(own, *(path for path in word.paths if path not in (own, own[::-1]))))


def _numbered(path: Path, board: Board) -> list[int]:
    return [row * board.columns + column for row, column in path]
