"""`puzzlemill new hive`."""

from puzzlemill.front.new import Made
from puzzlemill.front.parser import Options, keywords
from puzzlemill.puzzles.hive.api import new_hives
from puzzlemill.puzzles.hive.render import puzzle_json, puzzle_lines

GENERATOR = new_hives


def make(options: Options) -> Made:
    """The hives that the options ask for."""
    given = keywords(options, new_hives)
    words = f"the familiar six-letter words of {given['lexicon'].title}"
    hives = new_hives(**given)
    return Made(hives, puzzle_json, puzzle_lines, lambda found: f"{words} made {found} of this shape", is_spaced=True)
