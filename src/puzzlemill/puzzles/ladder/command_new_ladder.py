"""`puzzlemill new ladder`."""

from puzzlemill.front.new import Made
from puzzlemill.front.parser import Options, keywords
from puzzlemill.puzzles.ladder import generate
from puzzlemill.puzzles.ladder.api_new import new_ladders
from puzzlemill.puzzles.ladder.render import puzzle_json, puzzle_lines
from puzzlemill.text.wording import counted

GENERATOR, VARIETY, ALSO = new_ladders, generate.VARIETY, ["frequencies"]


def make(options: Options) -> Made:
    """The ladders that the options ask for."""
    given = keywords(options, new_ladders)
    ladders = new_ladders(**given)
    size = f"{counted(options.steps, 'step')} and {counted(options.length, 'letter')}"
    reason = f"familiar words make {{}} of {size} that no rarer word shortens"
    if ladders or options.after:
        reason += f", with no end twice in {VARIETY.limits[0].within}"
    noun = f"{options.difficulty} ladder" if options.difficulty else None
    return Made(ladders, puzzle_json, puzzle_lines, reason.format, given, noun=noun)
