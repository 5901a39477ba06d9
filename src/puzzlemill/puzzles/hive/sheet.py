"""A new hive on paper."""

from puzzlemill.front.sheet import WHOLE, Card, Drawer, word_list
from puzzlemill.front.variety import Record
from puzzlemill.front.wording import Wording
from puzzlemill.puzzles.hive.generate import HivePuzzle
from puzzlemill.puzzles.hive.puzzle import parse_puzzle
from puzzlemill.puzzles.hive.render import puzzle_json
from puzzlemill.puzzles.hive.solve import Hex
from puzzlemill.puzzles.hive.svg import hive_svg


def draw(record: Record, wording: Wording) -> Card:
    """The hive with its given words, and its bank."""
    rows, solution = record["rows"], [Hex(**hex) for hex in record["solution"]["hexes"]]
    puzzle = hive_svg(rows, [Hex(**hex) for hex in record["given"]], wording.letters.language)
    key = hive_svg(rows, solution, wording.letters.language)
    room = "wide" if len(solution) > 40 else "half"
    return Card(WHOLE, wording.say("hive_rules"), puzzle + word_list(record["bank"], wording), key, solution_room=room)


def _as_record(puzzle: HivePuzzle, **_: object) -> Record:
    """A puzzle that a program has put together may have its shape and bank only as text."""
    shape, givens, bank = parse_puzzle(puzzle.puzzle)[:3]
    given = [puzzle.solution[given.hex]._asdict() for given in givens]
    record = puzzle_json(puzzle)
    return record if record.get("bank") else record | {"rows": shape.rows, "bank": bank, "given": given}


DRAWERS = {"hive": Drawer(draw, HivePuzzle, _as_record)}
