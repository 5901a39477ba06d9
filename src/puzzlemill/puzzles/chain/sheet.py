"""A new chain on paper."""

from puzzlemill.front.sheet import Card, Drawer, arrows, lines, room_for
from puzzlemill.front.variety import Record
from puzzlemill.front.wording import Wording
from puzzlemill.puzzles.chain.generate import ChainPuzzle


def draw(record: Record, wording: Wording) -> Card:
    """Each hidden word is a line that begins with its hint."""
    rows = [record["start"], *(hint.removesuffix(".") for hint in record["hints"]), record["end"]]
    longest = max(map(len, record["solution"]))
    puzzle = lines(list(map(wording.capitals, rows)), longest, wording.say("chain"))
    return Card(room_for(longest / 2, len(rows)), wording.say("chain_rules"), puzzle, arrows(record["solution"]))


DRAWERS = {"chain": Drawer(draw, ChainPuzzle, lambda puzzle, **_: puzzle._asdict())}
