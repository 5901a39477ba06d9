"""`puzzlemill new hive`. Its text is a hive file and no more, so that it can be saved and then solved."""

from puzzlemill.front.new import Made
from puzzlemill.front.parser import Options, keywords
from puzzlemill.puzzles.hive.api import new_hives
from puzzlemill.puzzles.hive.render import puzzle_json

GENERATOR = new_hives


def make(options: Options) -> Made:
    """The hives that the options ask for."""
    given = keywords(options, new_hives)
    return Made(
        new_hives(**given),
        puzzle_json,
        lambda hive: hive.puzzle.splitlines(),
        lambda found: f"the familiar six-letter words of {given['lexicon'].title} made {found} of this shape",
        is_spaced=True,
    )
