"""New Wordles."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import Annotated

from puzzlemill.front.arguments import Option, items
from puzzlemill.kinds.contract import Bench, Kind, Settings
from puzzlemill.kinds.game import Game, Link, Opener, WordsNeeded, letters_json
from puzzlemill.kinds.making import generator
from puzzlemill.kinds.variety import Limit
from puzzlemill.lexicon.barred import screen_of
from puzzlemill.lexicon.opening import Lexicon, opened
from puzzlemill.pages.picture import boxes, paragraphs, spans
from puzzlemill.pages.sheet import Card, room_for
from puzzlemill.pages.texts import Texts
from puzzlemill.puzzles.wordle.clues import TURNS
from puzzlemill.puzzles.wordle.generate import WordlePuzzle, wordle_puzzles
from puzzlemill.puzzles.wordle.index import OFFENSIVE
from puzzlemill.puzzles.wordle.setup import Setup
from puzzlemill.text.objects import Json


@dataclass(frozen=True, kw_only=True)
class WordleSettings(Settings):
    """Answers that are fit to print."""

    length: Annotated[int | None, Option("the letters in the answer (default: 5)", "N")] = None


class WordleKind(Kind[WordleSettings, WordlePuzzle]):
    name, settings, puzzle = "wordle", WordleSettings, WordlePuzzle
    limits = (Limit(times=1, within=730),)
    defining = ("answer",)

    def generate(self, settings: WordleSettings, bench: Bench) -> Iterator[WordlePuzzle]:
        source = opened(settings.lexicon)
        game, screened = Setup(source, None, None).game(settings.length), screen_of(source, settings.unscreened).words
        barred = set(map(source.spell, [*bench.run.worn(), *items(settings.avoid)]))
        puzzles = wordle_puzzles(game, screened, settings.difficulty, barred, bench.rng)
        in_time = takewhile(lambda _: not bench.deadline.has_passed(), puzzles)
        return (source.shown(each)._replace(language=source.letters.odd_language()) for each in in_time)

    def shortage(self, settings: WordleSettings, found: str) -> str:
        return f"the words that are fit to set and not avoided make {found}"

    def uses(self, puzzle: WordlePuzzle) -> list[str]:
        return [puzzle.answer]

    def check(self, puzzle: WordlePuzzle, lexicon: Lexicon, settings: WordleSettings | None) -> Iterator[str]:
        answer = lexicon.word(puzzle.answer)
        game = Setup(lexicon, None, None).game(len(answer))
        if game.find(answer) not in game.guesses:  # Lists of its own may give a game words that its lexicon lacks.
            yield from lexicon.unknown([answer])

    def lines(self, puzzle: WordlePuzzle) -> list[str]:
        return [f"{puzzle.answer}  {puzzle.difficulty}"]

    def draw(self, puzzle: WordlePuzzle, texts: Texts) -> Card:
        """Empty rows, for two: one guesses, and the other marks."""
        letters, key = len(puzzle.answer), paragraphs([spans(texts.letters.upper(puzzle.answer))])
        rules = texts.say("wordle_rules", letters=letters)
        return Card(room_for(letters, TURNS), rules, boxes([[""] * letters] * TURNS), key)

    def game(self, puzzle: WordlePuzzle, lexicon: Opener) -> Game:
        length = len(answer := lexicon().spell(puzzle.answer))
        data = {"answer": answer, "turns": TURNS, "hard": False, **letters_json(lexicon())}
        return Game(data, WordsNeeded(f"wordle-{length}", lambda: _guesses(lexicon(), length)))

    def linked(self, link: Link, lexicon: Opener) -> tuple[WordlePuzzle, Json]:
        """The game of the `answer`, which the page has unscrambled."""
        puzzle = WordlePuzzle(lexicon().word(link.get("answer", "")), language=lexicon().letters.odd_language())
        return puzzle, {"hard": link.get("hard") == "1"}


def _guesses(lexicon: Lexicon, length: int) -> Json:
    """The legal guesses, the likeliest first. Those that are `shunned` are accepted but never suggested."""
    game = Setup(lexicon, None, None).game(length)
    return {
        "words": " ".join(game.word(word) for word in game.guesses if not game.marks[word] & OFFENSIVE),
        "shunned": " ".join(game.word(word) for word in game.guesses if game.marks[word] & OFFENSIVE),
    }


KIND = WordleKind()
new_wordles = generator("new_wordles", WordleSettings, KIND)
