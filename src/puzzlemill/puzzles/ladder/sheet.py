"""A new ladder on paper."""

from collections.abc import Iterable

from puzzlemill.front.arguments import items
from puzzlemill.front.sheet import Card, Drawer, arrows, boxes, lines, room_for
from puzzlemill.front.variety import Record
from puzzlemill.front.wording import Wording
from puzzlemill.puzzles.ladder.generate import LadderPuzzle
from puzzlemill.puzzles.ladder.index import CHANGE
from puzzlemill.puzzles.ladder.moves import parse_moves, spans_lengths


def draw(record: Record, wording: Wording) -> Card:
    """The rungs are boxes, or plain lines where boxes would give away each word's length."""
    moves, solution = parse_moves(record.get("moves", CHANGE)), record["solution"]
    start, end, hidden, title = record["start"], record["end"], len(solution) - 2, wording.say("ladder")
    if spans_lengths(moves):
        longest = max(map(len, solution))
        rungs = lines([wording.capitals(start), *[""] * hidden, wording.capitals(end)], longest, title)
    else:
        first, last = (list(map(wording.capitals, word)) for word in (start, end))
        rungs = boxes([first, *[[""] * len(start)] * hidden, last], title)
    rules = wording.say("ladder_rules", moves=wording.either(wording.say(f"ladder_{move}") for move in moves))
    par = wording.say("ladder_par", steps=hidden + 1)
    return Card(room_for(len(start), len(solution)), f"{rules} {par}", rungs, arrows(solution))


def _as_record(puzzle: LadderPuzzle, moves: Iterable[str], **_: object) -> Record:
    """A puzzle that a program has put together may not know its moves."""
    given = tuple(items(moves))
    return puzzle._asdict() | ({} if given == CHANGE else {"moves": given})


DRAWERS = {"ladder": Drawer(draw, LadderPuzzle, _as_record)}
