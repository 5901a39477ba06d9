"""`puzzlemill new hive`."""

from puzzlemill.front.new import Made
from puzzlemill.front.parser import Options, keywords
from puzzlemill.puzzles.hive import generate
from puzzlemill.puzzles.hive.api_new import new_hives
from puzzlemill.puzzles.hive.render import puzzle_json, puzzle_lines

GENERATOR, VARIETY = new_hives, generate.VARIETY


def make(options: Options) -> Made:
    """The hives that the options ask for."""
    given = keywords(options, new_hives)
    hives = new_hives(**given)
    words = f"the familiar six-letter words of {given['lexicon'].title}"
    varied = ", without using a word again too soon" if hives or options.after else ""

    def why_no_more(found: str) -> str:
        return f"{words} made {found} of this shape{varied}"

    noun = f"{options.difficulty} hive" if options.difficulty else None
    return Made(hives, puzzle_json, puzzle_lines, why_no_more, given, is_spaced=True, noun=noun)
