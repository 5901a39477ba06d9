"""`puzzlemill new search`."""

import os

from puzzlemill.front.new import Made
from puzzlemill.front.parser import Options, keywords
from puzzlemill.puzzles.grid.api import read_phrases
from puzzlemill.puzzles.grid.api_new import new_searches
from puzzlemill.puzzles.grid.board import parse_board
from puzzlemill.puzzles.grid.directions import DIRECTIONS
from puzzlemill.puzzles.grid.drawing import board_lines, place_lines
from puzzlemill.puzzles.grid.records import SEARCH_VARIETY, SearchPuzzle, search_json
from puzzlemill.text.decode import tidy
from puzzlemill.text.letters import letters_of
from puzzlemill.text.wording import counted, listed

GENERATOR, VARIETY = new_searches, SEARCH_VARIETY


def make(options: Options) -> Made:
    """The word searches that the options ask for."""
    given = keywords(options, new_searches, fold=bool(options.lexicon), theme=options.theme or _theme_of(options.find))
    puzzles = new_searches(read_phrases(options.find), **given)
    reason = "{} could be made of this list at this size" + " and difficulty" * bool(options.difficulty)
    return Made(puzzles, search_json, _lines, reason.format, given, is_spaced=True, noun="puzzle")


def _lines(puzzle: SearchPuzzle) -> list[str]:
    own_places = [word._replace(paths=word.paths[:1]) for word in puzzle.solution]
    places = place_lines(own_places, max(len(word.word) for word in own_places))
    board = board_lines(parse_board(puzzle.board, plain_q=True), letters_of(puzzle.language))
    ways = "any direction" if len(puzzle.directions) == len(DIRECTIONS) else f"directions {listed(puzzle.directions)}"
    return [*board, "", *places, f"{counted(len(own_places), 'word')}, {ways}; {puzzle.difficulty}."]


def _theme_of(path: str) -> str | None:
    """The theme of themes/garden-birds.txt is "garden birds". A list that is kept elsewhere has none."""
    folder, name = os.path.split(os.path.abspath(path))
    return tidy(name.partition(".")[0]).replace("-", " ") if os.path.basename(folder) == "themes" else None
