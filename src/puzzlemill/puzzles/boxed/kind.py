"""New letter boxes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import cos, pi, sin, tan, tau
from typing import Annotated

from puzzlemill.errors import InputError
from puzzlemill.front.arguments import Option, items
from puzzlemill.kinds.contract import Bench, Kind, Settings
from puzzlemill.kinds.game import SECONDS, Game, Link, Opener, letters_json
from puzzlemill.kinds.making import generator
from puzzlemill.kinds.variety import Limit
from puzzlemill.lexicon.barred import screen_of
from puzzlemill.lexicon.letter_sets import OFFENSIVE, is_familiar
from puzzlemill.lexicon.opening import Lexicon, opened
from puzzlemill.pages.card import QUARTER, Card, Drawing
from puzzlemill.pages.pen import linked
from puzzlemill.pages.picture import FACE, Picture, lettered, outlined, stacked, writing_lines
from puzzlemill.pages.texts import Texts
from puzzlemill.puzzles.boxed.api import check_boxed, solve_boxed
from puzzlemill.puzzles.boxed.generate import BoxedPuzzle, boxed_puzzles, puzzle_of
from puzzlemill.puzzles.boxed.search import Search
from puzzlemill.puzzles.boxed.solve import MOST_LETTERS, Box, typed_box
from puzzlemill.text.objects import Json
from puzzlemill.text.tiers import TIERS
from puzzlemill.text.wording import counted


@dataclass(frozen=True, kw_only=True)
class BoxedSettings(Settings):
    """Boxes that two common words solve, and no single word."""

    sides: Annotated[int, Option("how many sides", "N")] = 4
    side_length: Annotated[int, Option("the letters on each", "N")] = 3


class BoxedKind(Kind[BoxedSettings, BoxedPuzzle]):
    name, settings, puzzle = "boxed", BoxedSettings, BoxedPuzzle
    noun = "box"
    limits = (Limit(times=1, within=365),)
    defining, checked = ("sides",), ("solution", "par")

    def generate(self, settings: BoxedSettings, bench: Bench) -> Iterator[BoxedPuzzle]:
        if settings.sides < 3 or not 6 <= settings.sides * settings.side_length <= MOST_LETTERS:
            raise InputError(f"a new box has 3 sides or more, and 6 to {MOST_LETTERS} letters", option="sides")
        source = opened(settings.lexicon)
        screen = screen_of(source, settings.unscreened)
        screen = screen._replace(words=screen.words.union(map(source.spell, items(settings.avoid))))
        return boxed_puzzles(source, settings.sides, settings.side_length, settings.difficulty, screen, bench)

    def shortage(self, settings: BoxedSettings, found: str) -> str:
        shape = f"{settings.sides} sides of {counted(settings.side_length, 'letter')}"
        return f"pairs of common words make {found} with {shape}"

    def uses(self, puzzle: BoxedPuzzle) -> tuple[str, ...]:
        return puzzle.solution

    def own(self, words: Sequence[str], settings: BoxedSettings, bench: Bench) -> BoxedPuzzle:
        """`words` are the sides. Its solution is the shortest in the commonest words that make one."""
        source = opened(settings.lexicon)
        box, barred = typed_box(source, words), screen_of(source, settings.unscreened).words
        for tier in TIERS[:2]:
            entries = [entry for entry in box.entries(source, tier) if entry[1] not in barred]
            for solution in Search(box.letters, entries, [], bench.deadline).solutions():
                puzzle = puzzle_of(box, entries, solution, source, barred)
                return puzzle._replace(difficulty=puzzle.difficulty or "hard")
        raise InputError("no chain of common or standard words uses every letter")

    def check(self, puzzle: BoxedPuzzle, lexicon: Lexicon, settings: BoxedSettings | None) -> Iterator[str]:
        if (sides := typed_box(lexicon, puzzle.sides).sides) != puzzle.sides:
            yield f"its sides must be written {', '.join(sides)}"
        if reason := check_boxed(puzzle.sides, puzzle.solution, lexicon=lexicon).reason:
            yield reason
        if puzzle.par < len(puzzle.solution):
            yield f"its par of {puzzle.par} is below the length of its solution"

    def lines(self, puzzle: BoxedPuzzle) -> Iterator[str]:
        yield f"Use every letter of {'/'.join(puzzle.sides)}. Par is {counted(puzzle.par, 'word')}."
        yield f"  Solution: {' - '.join(puzzle.solution)}"
        yield f"  Difficulty: {puzzle.difficulty}"

    def draw(self, puzzle: BoxedPuzzle, texts: Texts) -> Card:
        """The box, over a line for each word of the par."""
        blank = stacked([_box(list(map(texts.letters.upper, puzzle.sides))), writing_lines(puzzle.par)], 2)
        rules = f"{texts.say('boxed_rules')} {texts.say('boxed_par', par=puzzle.par)}"
        return Card(QUARTER, rules, Drawing(blank), Drawing(notes=[linked(puzzle.solution)]))

    def game(self, puzzle: BoxedPuzzle, lexicon: Opener) -> Game:
        """Every word of the box. Hints use the `rare` ones only in need, and never those that are `shunned`."""
        groups: dict[str, list[str]] = {"words": [], "rare": [], "shunned": []}
        barred = screen_of(lexicon(), False).words
        for number, word in Box(puzzle.sides).entries(lexicon()):
            is_shunned = number & OFFENSIVE or word in barred
            groups["shunned" if is_shunned else "words" if is_familiar(number) else "rare"].append(word)
        words = {name: " ".join(sorted(each, key=len if name == "words" else None)) for name, each in groups.items()}
        data = {"sides": puzzle.sides, "solution": list(map(lexicon().spell, puzzle.solution)), "par": puzzle.par}
        return Game({**data, **words, **letters_json(lexicon())})

    def linked(self, link: Link, lexicon: Opener) -> tuple[BoxedPuzzle, Json]:
        """The box of the link's `sides`, with its most familiar solution."""
        box = typed_box(lexicon(), link.get("sides", ""))
        result = solve_boxed(box.sides, lexicon=lexicon(), limit=1, timeout=SECONDS)
        if not result.solutions:
            raise InputError(f"this box cannot be played: {result.reason}")
        return puzzle_of(
            box, box.entries(lexicon()), result.solutions[0], lexicon(), screen_of(lexicon(), False).words
        ), {}


def _box(sides: list[str]) -> Picture:
    """A regular shape with a flat top, and its letters clockwise from the top left. Two sides face each other."""
    middle, inner = 27.0, 13.0 if len(sides) == 3 else 19.0  # How far a side is from the middle.
    half = inner * tan(pi / len(sides)) if len(sides) > 2 else inner
    edges, dots, letters = [], [], []

    def point(side: int, along: float, out: float) -> tuple[float, float]:
        angle = tau * side / len(sides)
        return middle + along * cos(angle) + out * sin(angle), middle + along * sin(angle) - out * cos(angle)

    for at, side in enumerate(sides):
        edges.append(
            '<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}"/>'.format(*point(at, -half, inner), *point(at, half, inner))
        )
        for place, letter in enumerate(side):
            along = half * (2 * place + 1 - len(side)) / (len(side) + 0.5)
            dots.append('<circle cx="{:.1f}" cy="{:.1f}" r="1.3" fill="#fff"/>'.format(*point(at, along, inner)))
            x, y = point(at, along, inner + 5.2)
            letters.append((x, y + 2.2, letter))
    return Picture(2 * middle, 2 * middle, outlined([*edges, *dots], 0.5) + lettered(letters, 6, FACE))


KIND = BoxedKind()
new_boxes = generator("new_boxes", BoxedSettings, KIND)
