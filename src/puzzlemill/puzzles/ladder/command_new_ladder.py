"""`puzzlemill new ladder`."""

from puzzlemill.front.new import Made
from puzzlemill.front.parser import Options, keywords
from puzzlemill.puzzles.ladder.api import new_ladders
from puzzlemill.puzzles.ladder.render import puzzle_json, puzzle_lines
from puzzlemill.text.wording import counted

GENERATOR, ALSO = new_ladders, ["frequencies"]


def make(options: Options) -> Made:
    """The ladders that the options ask for."""
    given = keywords(options, new_ladders)
    size = f"{counted(options.steps, 'step')} and {counted(options.length, 'letter')}"
    reason = f"familiar words make {{}} of {size} that no rarer word shortens"
    return Made(new_ladders(**given), puzzle_json, puzzle_lines, reason.format, given)
