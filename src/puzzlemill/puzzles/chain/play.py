"""What a browser needs to play a chain: its words, and the letters that show."""

from puzzlemill.errors import InputError
from puzzlemill.front.play import SECONDS, Game, Link, Opener, Record, number_in
from puzzlemill.puzzles.chain.api import solve_chain
from puzzlemill.text.objects import Json


def record_of(link: Link, lexicon: Opener) -> Json:
    """The best chain that fits the link, which for a new puzzle is its solution."""
    start, end, length = link.get("start", "").strip(), link.get("end", "").strip(), number_in(link, "length", 5)
    if length < 3:
        raise InputError("a chain to play needs at least three words", option="length")
    hints = (link.get("hints", "") + "," * length).split(",")[: length - 2]
    result = solve_chain(start, end, length, hints=hints, lexicon=lexicon(), limit=1, timeout=SECONDS)
    if not result.chains:
        raise InputError(f"there is no such chain from {start} to {end} to play")
    return {"kind": "chain", "hints": hints, "solution": result.chains[0].words}


def game_of(record: Record, lexicon: Opener) -> Game:
    """A chain to fill in."""
    solution, hints = (list(map(lexicon().spell, record[key])) for key in ("solution", "hints"))
    return Game({"solution": solution, "hints": hints, "casing": lexicon().letters.language})
