"""New anagrams."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from puzzlemill.puzzles.anagram.index import BUILDER, INDEX, letters_of

from puzzlemill.front.arguments import Option
from puzzlemill.kinds.contract import Kind, Settings
from puzzlemill.kinds.game import Game
from puzzlemill.kinds.variety import Limit
from puzzlemill.lexicon.barred import screen_of
from puzzlemill.lexicon.opening import opened
from puzzlemill.pages.card import NARROW, Card, Drawing
from puzzlemill.pages.picture import boxes


@dataclass(frozen=True, kw_only=True)
class AnagramSettings(Settings):
    length: Annotated[int, Option("the letters in the word", "N")] = 5


class AnagramPuzzle(NamedTuple):
    letters: str
    answer: str
    difficulty: str | None = None
    language: str | None = None


class AnagramKind(Kind[AnagramSettings, AnagramPuzzle]):
    name, settings, puzzle = "anagram", AnagramSettings, AnagramPuzzle
    limits = (Limit(times=1, within=10),)
    defining, checked = ("letters",), ("answer",)

    def generate(self, settings, bench):
        source = opened(settings.lexicon)
        barred = {*screen_of(source, settings.unscreened).words, *settings.avoid, *bench.run.worn()}
        alone = [words[0] for words in source.index(BUILDER, INDEX, dict)["words"].values() if len(words) == 1]
        answers = [word for word in alone if len(word) == settings.length and word not in barred]
        return (AnagramPuzzle(letters_of(word), word) for word in bench.rng.sample(answers, len(answers)))

    def shortage(self, settings, found):
        return f"the words make {found}"

    def uses(self, puzzle):
        return [puzzle.answer]

    def check(self, puzzle, lexicon, settings):
        yield from lexicon.unknown([puzzle.answer])
        if letters_of(puzzle.answer) != letters_of(puzzle.letters):
            yield "its answer has other letters"

    def lines(self, puzzle):
        return [f"{puzzle.letters}  {puzzle.answer}"]

    def draw(self, puzzle, texts):
        letters, answer = map(texts.letters.upper, (puzzle.letters, puzzle.answer))
        return Card(
            NARROW, texts.say("anagram_rules"), Drawing(boxes([letters, [""] * len(letters)])), Drawing(boxes([answer]))
        )

    def game(self, puzzle, lexicon):
        return Game({"letters": puzzle.letters, "answer": puzzle.answer})


KIND = AnagramKind()
