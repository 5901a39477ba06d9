"""The puzzles that are a column of words to fill in: ladders and chains."""

from collections.abc import Sequence
from html import escape

from puzzlemill.chain.generate import ChainPuzzle
from puzzlemill.ladder.generate import LadderPuzzle
from puzzlemill.ladder.index import Moves
from puzzlemill.ladder.moves import spans_lengths
from puzzlemill.sheets.page import Html, Item, capitals
from puzzlemill.text.wording import listed

_MOVES = {
    "change": "change one letter",
    "add": "add a letter",
    "remove": "remove a letter",
    "anagram": "rearrange the letters",
}


def ladder_item(puzzle: LadderPuzzle, moves: Moves) -> Item:
    """Its rungs are boxes, or plain lines where boxes would give away each word's length."""
    hidden = len(puzzle.solution) - 2
    if spans_lengths(moves):
        rungs = _column(puzzle.start, [""] * hidden, puzzle.end)
    else:
        words = puzzle.start, *[" " * len(puzzle.start)] * hidden, puzzle.end
        rungs = "".join(f'<div class="rung">{"".join(map(_box, word))}</div>' for word in words)
    how = listed([_MOVES[move] for move in moves], "or")
    rules = f"Turn the top word into the bottom one. At each step, {how}. Every rung must be a word."
    return Item("ladder", "Word ladders", rules, rungs, _arrows(puzzle.solution))


def chain_item(puzzle: ChainPuzzle) -> Item:
    """Each hidden word is a line that begins with its hint."""
    rules = "Each word makes a phrase or compound with the one below it. Any letters shown begin the missing word."
    lines = _column(puzzle.start, [hint.removesuffix(".") for hint in puzzle.hints], puzzle.end)
    return Item("chain", "Chain Reaction", rules, lines, _arrows(puzzle.solution))


def _box(letter: str) -> Html:
    return f"<span>{capitals(letter)}</span>"


def _column(start: str, hidden: Sequence[str], end: str) -> Html:
    first, last = (f'<div class="line given">{capitals(word)}</div>' for word in (start, end))
    return first + "".join(f'<div class="line">{capitals(hint)}</div>' for hint in hidden) + last


def _arrows(words: Sequence[str]) -> Html:
    return f"<p>{escape(' → '.join(words))}</p>"
