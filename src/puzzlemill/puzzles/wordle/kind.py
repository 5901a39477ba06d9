"""New Wordles."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from typing import Annotated

from puzzlemill.errors import InputError
from puzzlemill.front.arguments import Option, items
from puzzlemill.kinds.contract import Bench, Kind, Settings
from puzzlemill.kinds.game import Game, Link, Opener, WordsNeeded, letters_json
from puzzlemill.kinds.making import generator
from puzzlemill.kinds.variety import Limit
from puzzlemill.lexicon.barred import screen_of
from puzzlemill.lexicon.opening import Lexicon, opened
from puzzlemill.pages.card import Card, Drawing, room_for
from puzzlemill.pages.pen import spans
from puzzlemill.pages.picture import boxes
from puzzlemill.pages.texts import Texts
from puzzlemill.puzzles.wordle.clues import TURNS, feedback
from puzzlemill.puzzles.wordle.deduction import Deducer
from puzzlemill.puzzles.wordle.generate import WordlePuzzle, grade_of, wordle_puzzles
from puzzlemill.puzzles.wordle.index import OFFENSIVE
from puzzlemill.puzzles.wordle.setup import Setup
from puzzlemill.puzzles.wordle.tiles import on_tiles
from puzzlemill.text.letters import letters_of
from puzzlemill.text.objects import Json, Record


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
        with Setup(source, None, None) as setup:
            game, screened = setup.game(settings.length), setup.played(screen_of(source, settings.unscreened).words)
        avoided = setup.played(map(source.spell, items(settings.avoid)))
        barred = avoided | setup.played(map(source.spell, bench.run.worn()))
        puzzles = wordle_puzzles(game, screened, settings.difficulty, barred, bench.rng)
        deducer = Deducer(source, game, screened | avoided)
        return (
            _finished(each, deducer, setup) for each in takewhile(lambda _: not bench.deadline.has_passed(), puzzles)
        )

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
        """Its clues over an empty row. Without clues all the rows are empty: one guesses, and a friend marks."""
        guesses, marks = zip(*puzzle.clues, strict=True) if puzzle.clues else ((), ())
        letters, upper = len(marks[0] if marks else on_tiles(puzzle.answer)), texts.letters.upper
        rows = [*(on_tiles(upper(guess), letters) for guess in guesses), *[[""] * letters] * (1 if guesses else TURNS)]
        rules = texts.say("wordle_clued" if guesses else "wordle_rules", letters=letters)
        key = Drawing(notes=[spans(upper(puzzle.answer))])
        return Card(room_for(letters, TURNS), rules, Drawing(boxes(rows, marks)), key)

    def from_json(self, record: Record) -> WordlePuzzle:
        """Clues that are not those of the answer, which an editor may have changed, are left out."""
        puzzle, fold = super().from_json({**record, "clues": None}), letters_of(None).fold
        with suppress(InputError, AttributeError, TypeError):  # The key may be an editor's own.
            fold = letters_of(record.get("language")).fold
        with suppress(AttributeError, TypeError, ValueError):
            clues = tuple((guess, pattern) for guess, pattern in record.get("clues") or ())
            words = ([on_tiles(fold(word), len(marks)) for word in (guess, puzzle.answer)] for guess, marks in clues)
            if clues and [feedback(*pair) for pair in words] == [marks for _, marks in clues]:
                return puzzle._replace(clues=clues)
        return puzzle

    def own(self, words: Sequence[str], settings: WordleSettings, bench: Bench) -> WordlePuzzle:
        """`words` is the answer."""
        if len(words) != 1:
            raise InputError("give one word, the answer")
        source = opened(settings.lexicon)
        setup, screened = Setup(source, None, None), screen_of(source, settings.unscreened).words
        game = setup.game(len(answer := source.word(words[0])))
        setup.known(game, answer, game.guesses)
        puzzle = WordlePuzzle(answer, grade_of(answer, game, screened))
        return _finished(puzzle, Deducer(source, game, screened), setup)

    def game(self, puzzle: WordlePuzzle, lexicon: Opener) -> Game:
        length = len(answer := lexicon().spell(puzzle.answer))
        data = {"answer": answer, "turns": TURNS, "hard": False, **letters_json(lexicon())}
        return Game(data, WordsNeeded(f"wordle-{length}", lambda: _guesses(lexicon(), length)))

    def linked(self, link: Link, lexicon: Opener) -> tuple[WordlePuzzle, Json]:
        """The game of the `answer`, which the page has unscrambled."""
        setup = Setup(source := lexicon(), None, None)
        game = setup.game(len(answer := source.word(link.get("answer", ""))))
        puzzle = _finished(WordlePuzzle(answer), Deducer(source, game, screen_of(source, False).words), setup)
        return puzzle, {"hard": link.get("hard") == "1"}


def _finished(puzzle: WordlePuzzle, deducer: Deducer, setup: Setup) -> WordlePuzzle:
    """A played `puzzle` with its clues, as it is shown."""
    clued = puzzle._replace(clues=deducer.clues(puzzle.answer))
    return setup.shown(clued)._replace(language=setup.letters.odd_language())


def _guesses(lexicon: Lexicon, length: int) -> Json:
    """The legal guesses, the likeliest first. Those that are `shunned` are accepted but never suggested."""
    game = Setup(lexicon, None, None).game(length)
    return {
        "words": " ".join(game.word(word) for word in game.guesses if not game.marks[word] & OFFENSIVE),
        "shunned": " ".join(game.word(word) for word in game.guesses if game.marks[word] & OFFENSIVE),
    }


KIND = WordleKind()
new_wordles = generator("new_wordles", WordleSettings, KIND)
