"""A new Wordle on paper, for two: one guesses, and the other marks."""

from puzzlemill.front.sheet import Card, Drawer, boxes, room_for
from puzzlemill.front.variety import Record
from puzzlemill.front.wording import Wording
from puzzlemill.puzzles.wordle.generate import WordlePuzzle


def draw(record: Record, wording: Wording) -> Card:
    """Six empty rows."""
    letters = len(record["answer"])
    rows = boxes([[""] * letters] * 6, wording.say("wordle"))
    rules = wording.say("wordle_rules", letters=letters)
    return Card(room_for(letters, 6), rules, rows, f"<p>{wording.capitals(record['answer'])}</p>")


DRAWERS = {"wordle": Drawer(draw, WordlePuzzle, lambda puzzle, **_: puzzle._asdict())}
