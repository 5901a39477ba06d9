"""The public functions that solve a Bikupan, the beehive."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Annotated

from puzzlemill.front.arguments import Option, check_limit
from puzzlemill.puzzles.hive.answer import Question, Solutions
from puzzlemill.puzzles.hive.geometry import USUAL_ROWS
from puzzlemill.puzzles.hive.puzzle import hive_text
from puzzlemill.puzzles.hive.solve import Hex, HiveResult
from puzzlemill.text.files import FilePath, read_file
from puzzlemill.text.letters import letters_of
from puzzlemill.text.rows import content

if TYPE_CHECKING:
    from puzzlemill.lexicon.opening import Lexicon
    from puzzlemill.puzzles.hive.explain import HiveHint

SECONDS = 20.0  # For one hive, unless a timeout is given. Only a bank of very few letters comes near it.

_PLACEMENT = "N:WORD[:SLOT:cw|ccw]"
_GIVEN = "more words in place, each like 14:genera:bottom-left:ccw"
Givens = Annotated[Iterable[str], Option(_GIVEN, _PLACEMENT, action="append")]
Placed = Annotated[Iterable[str], Option("your own words so far, which may be wrong", _PLACEMENT, action="append")]


def read_hive(path: FilePath, *, encoding: str | None = None) -> str:
    """The text of a hive file, in whatever form it was saved."""
    file = read_file(path, encoding)
    return hive_text(content(file), file.name)


def solve_hive(
    puzzle: str,
    *,
    given: Givens = (),
    placed: Placed = (),
    limit: int | None = 10,
    steps: Annotated[bool, Option("show the hive after each placement")] = False,
    lexicon: "str | Lexicon | Iterable[Lexicon] | None" = None,
    language: str | None = None,
    timeout: float | None = SECONDS,
) -> HiveResult:
    """The solutions of `puzzle`, the text of a hive file. Each of `given` is like "14:genera:bottom-left:ccw".

    So is each of `placed`, the player's own words. If any of those is wrong, the result says only which. Where there is
    no solution, `lexicon` helps to find the mistyped word: by default, whichever built one knows the bank.
    """
    check_limit(limit)
    answer = Solutions(Question(puzzle, given, placed, lexicon, language, timeout), limit, steps)
    solutions = tuple(answer.solutions())
    return answer.counted()._replace(solutions=solutions)


def hint_hive(
    puzzle: str,
    *,
    given: Givens = (),
    placed: Placed = (),
    lexicon: "str | Lexicon | Iterable[Lexicon] | None" = None,
    language: str | None = None,
    timeout: float | None = SECONDS,
) -> "HiveHint":
    """The next word that is forced, and why; or else which of the `placed` words are wrong."""
    from puzzlemill.puzzles.hive.explain import hint

    return hint(Question(puzzle, given, placed, lexicon, language, timeout))


def draw_hive(hexes: Sequence[Hex] = (), *, rows: Sequence[int] = USUAL_ROWS, language: str | None = None) -> str:
    """The hive with these `hexes` filled, as an SVG element."""
    from puzzlemill.puzzles.hive.picture import hive_picture

    picture = hive_picture(rows, hexes, letters_of(language))
    paper = f'<rect x="-1" y="-1" width="100%" height="100%" fill="#fff"/>{picture.shapes}'
    return picture._replace(shapes=paper).svg(f"A hive of {sum(rows)} hexes") + "\n"
