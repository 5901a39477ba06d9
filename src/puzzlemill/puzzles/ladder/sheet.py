"""New ladders on paper."""

from collections.abc import Iterable, Iterator

from puzzlemill.front.arguments import items
from puzzlemill.front.sheet import Item, arrows, capitals, column
from puzzlemill.puzzles.ladder.generate import LadderPuzzle
from puzzlemill.puzzles.ladder.moves import parse_moves, spans_lengths
from puzzlemill.text.wording import listed

_MOVES = {
    "change": "change one letter",
    "add": "add a letter",
    "remove": "remove a letter",
    "anagram": "rearrange the letters",
}
_STYLE = """\
.rung { display: flex; gap: 1mm; margin-bottom: 1mm; font-size: 13pt; font-weight: bold; }
.rung span { flex: 0 1 9mm; height: 9mm; border: 0.3mm solid; line-height: 8.4mm; text-align: center; }
"""


def ladder_items(puzzles: Iterable[LadderPuzzle], moves: Iterable[str], **_: object) -> Iterator[Item]:
    """A ladder's rungs are boxes, or plain lines where boxes would give away each word's length."""
    allowed = parse_moves(items(moves))
    how = listed([_MOVES[move] for move in allowed], "or")
    rules = f"Turn the top word into the bottom one. At each step, {how}. Every rung must be a word."
    for start, end, solution in (puzzle[:3] for puzzle in puzzles):
        hidden = len(solution) - 2
        if spans_lengths(allowed):
            rungs = column(start, [""] * hidden, end)
        else:
            rungs = "".join(map(_boxes, (start, *[" " * len(start)] * hidden, end)))
        yield Item("column", "Word ladders", rules, rungs, arrows(solution), _STYLE)


def _boxes(word: str) -> str:
    return f'<div class="rung">{"".join(f"<span>{capitals(letter)}</span>" for letter in word)}</div>'


DRAWERS = {LadderPuzzle: ladder_items}
