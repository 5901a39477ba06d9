"""Bikupan, the beehive."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from puzzlemill.api.arguments import check_limit
from puzzlemill.deadline import Deadline
from puzzlemill.hive.geometry import USUAL_ROWS, shape_of
from puzzlemill.hive.puzzle import Puzzle, parse_puzzle
from puzzlemill.hive.solve import Hex, HiveResult, solve
from puzzlemill.limits import HIVE_SECONDS
from puzzlemill.text.files import FilePath, read_file
from puzzlemill.text.rows import content, json_rows

if TYPE_CHECKING:
    from puzzlemill.api.lexicons import Lexicon
    from puzzlemill.hive.explain import HiveHint
    from puzzlemill.hive.generate import HivePuzzle


def read_hive(path: FilePath) -> str:
    """The text of a hive file, in whatever form it was saved."""
    file = read_file(path)
    text = content(file)
    items = json_rows(file.name, text)
    return text if items is None else "\n".join(" ".join(item.cells) for item in items)


def solve_hive(
    puzzle: str,
    *,
    given: Iterable[str] = (),
    limit: int | None = 10,
    steps: bool = False,
    timeout: float | None = HIVE_SECONDS,
) -> HiveResult:
    """The solutions of `puzzle`, the text of a hive file. Each of `given` is like "14:genera:bottom-left:ccw"."""
    check_limit(limit)
    return solve(_parsed(puzzle, given), limit, Deadline(timeout), steps)


def hint_hive(puzzle: str, *, given: Iterable[str] = (), timeout: float | None = HIVE_SECONDS) -> "HiveHint":
    """The next word that is forced, and why."""
    from puzzlemill.hive.explain import hint

    return hint(_parsed(puzzle, given), Deadline(timeout))


def draw_hive(hexes: Sequence[Hex] = (), *, rows: Sequence[int] = USUAL_ROWS) -> str:
    """The hive with these `hexes` filled, as an SVG element."""
    from puzzlemill.hive.svg import hive_svg

    return hive_svg(rows, hexes)


def new_hives(
    *,
    rows: Sequence[int] = USUAL_ROWS,
    count: int = 1,
    seed: int | None = None,
    lexicon: "str | Lexicon" = "en",
    timeout: float | None = None,
) -> "list[HivePuzzle]":
    """Up to `count` different puzzles of familiar words, each with one given word and exactly one solution."""
    import random
    from itertools import islice

    from puzzlemill.api.lexicons import opened
    from puzzlemill.hive.generate import puzzles
    from puzzlemill.hive.index import INDEX, RingIndex

    check_limit(count)
    deadline, shape = Deadline(timeout), shape_of(rows)
    index = opened(lexicon).index("hive", INDEX, RingIndex)
    return list(islice(puzzles(index, shape, random.Random(seed), deadline), count))


def _parsed(puzzle: str, given: Iterable[str]) -> Puzzle:
    return parse_puzzle(puzzle, [given] if isinstance(given, str) else list(given))
