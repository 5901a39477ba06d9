"""`puzzlemill new wordle`."""

from puzzlemill.front.new import Made
from puzzlemill.front.parser import Options, keywords
from puzzlemill.puzzles.wordle import generate
from puzzlemill.puzzles.wordle.api import new_wordles

GENERATOR, VARIETY, ALSO = new_wordles, generate.VARIETY, ["frequencies"]


def make(options: Options) -> Made:
    """The answers that the options ask for."""
    given = keywords(options, new_wordles)
    grade = f"{options.difficulty} " if options.difficulty else ""
    reason = f"the {grade}words that are fit to set, and neither avoided nor used lately, make {{}}"
    return Made(new_wordles(**given), generate.puzzle_json, _lines, reason.format, given, noun="Wordle")


def _lines(puzzle: generate.WordlePuzzle) -> list[str]:
    return [f"{puzzle.answer}  {puzzle.difficulty}"]
