"""What a browser needs to play Wordle: the answer, and the legal guesses."""

from puzzlemill.front.play import Game, Link, Opener, Record, WordsNeeded
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.puzzles.wordle.clues import TURNS
from puzzlemill.puzzles.wordle.index import OFFENSIVE
from puzzlemill.puzzles.wordle.setup import Setup
from puzzlemill.text.objects import Json


def record_of(link: Link, lexicon: Opener) -> Json:
    """The game of the `answer`, which the page has unscrambled."""
    return {"kind": "wordle", "answer": lexicon().word(link.get("answer", "")), "hard": link.get("hard") == "1"}


def game_of(record: Record, lexicon: Opener) -> Game:
    """A game of Wordle."""
    length = len(answer := lexicon().spell(record["answer"]))
    data = {"answer": answer, "turns": TURNS, "hard": record.get("hard", False), "casing": lexicon().letters.language}
    return Game(data, WordsNeeded(f"wordle-{length}", lambda: _guesses(lexicon(), length)))


def _guesses(lexicon: Lexicon, length: int) -> Json:
    """The legal guesses, the likeliest first. Those that are `shunned` are accepted but never suggested."""
    game = Setup(lexicon, None, None).game(length)
    return {
        "words": " ".join(game.word(word) for word in game.guesses if not game.marks[word] & OFFENSIVE),
        "shunned": " ".join(game.word(word) for word in game.guesses if game.marks[word] & OFFENSIVE),
    }
