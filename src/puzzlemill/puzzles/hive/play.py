"""What a browser needs to play a hive: its shape, its given hexes and its solutions, which also give the bank."""

from puzzlemill.errors import InputError
from puzzlemill.front.play import SECONDS, Game, Link, Opener, Record
from puzzlemill.puzzles.hive.api import solve_hive
from puzzlemill.puzzles.hive.puzzle import parse_puzzle
from puzzlemill.text.objects import Json

_MOST_SOLUTIONS = 48  # Hints follow whichever agrees best with the player. Any full hive is a win.


def record_of(link: Link, lexicon: Opener) -> Json:
    """The hive whose file is the link's `puzzle`."""
    result = solve_hive(link.get("puzzle", ""), lexicon=(), limit=_MOST_SOLUTIONS, timeout=SECONDS)
    if not result.solutions:
        raise InputError(result.reason or "time ran out with no solution found", option="puzzle")
    first, *others = ({"hexes": [hex._asdict() for hex in hexes]} for hexes in result.solutions)
    return {"kind": "hive", "puzzle": link["puzzle"], "solution": first, "others": others}


def game_of(record: Record, lexicon: Opener) -> Game:
    """A hive to fill. A solution has each hex's word, slot and direction."""
    puzzle = parse_puzzle(record["puzzle"])
    solutions = [
        [[hex["word"], hex["slot"], hex["direction"]] for hex in solution["hexes"]]
        for solution in (record["solution"], *record.get("others", ()))
    ]
    given = [given.hex + 1 for given in puzzle.givens]
    return Game({"rows": puzzle.shape.rows, "given": given, "solutions": solutions, "casing": record.get("language")})
