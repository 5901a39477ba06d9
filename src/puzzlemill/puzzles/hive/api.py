"""The public functions for Bikupan, the beehive."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Annotated

from puzzlemill.deadline import Deadline
from puzzlemill.front.arguments import Option, check_limit
from puzzlemill.puzzles.hive.geometry import USUAL_ROWS
from puzzlemill.puzzles.hive.puzzle import Puzzle, parse_puzzle
from puzzlemill.puzzles.hive.solve import Hex, HiveResult, solve
from puzzlemill.text.files import FilePath, read_file
from puzzlemill.text.rows import content, json_rows

if TYPE_CHECKING:
    from puzzlemill.puzzles.hive.explain import HiveHint

SECONDS = 20.0  # For one hive, unless a timeout is given. Only a bank of very few letters comes near it.

_GIVEN = "more words in place, each like 14:genera:bottom-left:ccw"
Givens = Annotated[Iterable[str], Option(_GIVEN, "N:WORD[:SLOT:cw|ccw]", action="append")]


def read_hive(path: FilePath) -> str:
    """The text of a hive file, in whatever form it was saved."""
    file = read_file(path)
    text = content(file)
    items = json_rows(file.name, text)
    return text if items is None else "\n".join(" ".join(item.cells) for item in items)


def solve_hive(
    puzzle: str,
    *,
    given: Givens = (),
    limit: int | None = 10,
    steps: Annotated[bool, Option("show the hive after each placement")] = False,
    timeout: float | None = SECONDS,
) -> HiveResult:
    """The solutions of `puzzle`, the text of a hive file. Each of `given` is like "14:genera:bottom-left:ccw"."""
    check_limit(limit)
    parsed, deadline = _parsed(puzzle, given), Deadline(timeout)
    result = solve(parsed, limit, deadline, steps)
    if result.total or not result.complete:
        return result
    from puzzlemill.puzzles.hive.explain import no_solution

    return no_solution(parsed, deadline)


def hint_hive(puzzle: str, *, given: Givens = (), timeout: float | None = SECONDS) -> "HiveHint":
    """The next word that is forced, and why."""
    from puzzlemill.puzzles.hive.explain import hint

    return hint(_parsed(puzzle, given), Deadline(timeout))


def draw_hive(hexes: Sequence[Hex] = (), *, rows: Sequence[int] = USUAL_ROWS) -> str:
    """The hive with these `hexes` filled, as an SVG element."""
    from puzzlemill.puzzles.hive.svg import hive_svg

    return hive_svg(rows, hexes)


def __getattr__(name: str) -> object:
    if name != "new_hives":
        raise AttributeError(name)
    from puzzlemill.puzzles.hive.api_new import new_hives

    return new_hives


def _parsed(puzzle: str, given: Iterable[str]) -> Puzzle:
    return parse_puzzle(puzzle, [given] if isinstance(given, str) else list(given))
