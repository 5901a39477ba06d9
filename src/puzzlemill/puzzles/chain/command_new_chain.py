"""`puzzlemill new chain`."""

from puzzlemill.front.new import Made
from puzzlemill.front.parser import Options, keywords
from puzzlemill.puzzles.chain.api import new_chains, read_pairs
from puzzlemill.puzzles.chain.generate import VARIETY as VARIETY
from puzzlemill.puzzles.chain.render import puzzle_json, puzzle_lines
from puzzlemill.text.letters import letters_of

GENERATOR = new_chains


def make(options: Options) -> Made:
    """The chains that the options ask for."""
    own = (
        {} if options.pairs is None else {"lexicon": "", "pairs": read_pairs(options.pairs, language=options.language)}
    )
    given = keywords(options, new_chains, **own)
    puzzles = new_chains(**given)
    size = f"{options.length} words" + (
        f' from "{letters_of(options.language).lower(options.start)}"' if options.start else ""
    )
    rest = f", graded {options.difficulty}," if options.difficulty else ""
    rest += " without repeating a pair too soon" if puzzles or options.after else ""
    why = f"of {size}{rest}".rstrip(",")
    return Made(
        puzzles, puzzle_json, puzzle_lines, lambda found: f"well-known pairs make {found} {why}", keywords=given
    )
