"""New hives."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.front.arguments import Option, items
from puzzlemill.kinds.contract import Bench, Kind, Settings
from puzzlemill.kinds.game import SECONDS, Game, Link, Opener
from puzzlemill.kinds.making import generator
from puzzlemill.kinds.variety import Limit
from puzzlemill.lexicon.barred import screen_of
from puzzlemill.lexicon.opening import Lexicon, opened
from puzzlemill.pages.card import WHOLE, Card, Drawing
from puzzlemill.pages.texts import Texts
from puzzlemill.puzzles.hive.api import read_hive, solve_hive
from puzzlemill.puzzles.hive.generate import HivePuzzle, Wanted, graded, puzzles
from puzzlemill.puzzles.hive.geometry import USUAL_ROWS, shape_of
from puzzlemill.puzzles.hive.index import BUILDER, INDEX, RingIndex
from puzzlemill.puzzles.hive.picture import hive_picture
from puzzlemill.puzzles.hive.puzzle import parse_puzzle
from puzzlemill.puzzles.hive.render import hexes_json
from puzzlemill.puzzles.hive.solve import Hex
from puzzlemill.text.letters import Letters, letters_of, with_final_form
from puzzlemill.text.objects import Json, Record

_MOST_SOLUTIONS = 48  # Of a linked hive. Hints follow whichever agrees best with the player. Any full hive is a win.


@dataclass(frozen=True, kw_only=True)
class HiveSettings(Settings):
    """Hives of familiar words, each with one given word and exactly one solution."""

    rows: Annotated[Sequence[int], Option("the hexes in each row", "N,N")] = USUAL_ROWS


class Solution(NamedTuple):
    """A solution as the JSON has it, like those of the solver."""

    hexes: tuple[Hex, ...]


class HiveKind(Kind[HiveSettings, HivePuzzle]):
    name, settings, puzzle = "hive", HiveSettings, HivePuzzle
    is_given_as_file = True
    limits = Limit(times=3, within=31), Limit(times=1, within=7)
    defining, checked = ("rows", "bank", "given"), ("puzzle", "solution")
    json_types, is_spaced = {"solution": Solution | None}, True

    def to_json(self, puzzle: HivePuzzle) -> Json:
        return super().to_json(puzzle) | {"solution": hexes_json(puzzle.solution)}

    def from_json(self, record: Record) -> HivePuzzle:
        return super().from_json({**record, "solution": record["solution"]["hexes"]})

    def generate(self, settings: HiveSettings, bench: Bench) -> Iterator[HivePuzzle]:
        shape, source = shape_of(settings.rows), opened(settings.lexicon)
        barred = screen_of(source, settings.unscreened).words.union(map(source.spell, items(settings.avoid)))
        wanted = Wanted(shape, settings.difficulty, barred, source.letters)
        return puzzles(source.index(BUILDER, INDEX, RingIndex), wanted, *bench)

    def shortage(self, settings: HiveSettings, found: str) -> str:
        return f"the familiar six-letter words of {opened(settings.lexicon).title} made {found} of this shape"

    def uses(self, puzzle: HivePuzzle) -> list[str]:
        return [hex.word for hex in puzzle.solution]

    def own(self, words: Sequence[str], settings: HiveSettings, bench: Bench) -> HivePuzzle:
        """`words` is the name of a hive file."""
        if len(words) != 1:
            raise InputError("give the name of one hive file")
        letters = Letters(opened(settings.lexicon).letters.language)
        result = solve_hive(text := read_hive(words[0]), limit=2, lexicon=settings.lexicon, language=letters.language)
        if len(result.solutions) != 1 or not result.complete:
            raise InputError(result.reason or "it has more than one solution")
        if not (puzzle := graded(parse_puzzle(text, letters=letters), letters, bench.deadline)):
            raise InputError("its given word must show how it lies, as in: given: 14 GENERA bottom-left ccw")
        return puzzle

    def check(self, puzzle: HivePuzzle, lexicon: Lexicon, settings: HiveSettings | None) -> Iterator[str]:
        letters = Letters(lexicon.letters.language)
        shape, givens, bank = parse_puzzle(puzzle.puzzle, letters=letters)[:3]
        result = solve_hive(puzzle.puzzle, limit=2, lexicon=lexicon, language=letters.language)
        if len(result.solutions) != 1 or not result.complete:
            yield result.reason or "it has more than one solution"
            return
        (hexes,) = result.solutions
        yield from lexicon.unknown(hex.word for hex in hexes)
        agreements = {
            "solution": puzzle.solution == hexes,
            "rows": puzzle.rows == shape.rows,
            "bank": sorted(map(letters.fold, puzzle.bank)) == sorted(bank),
            "given": puzzle.given == tuple(hexes[given.hex] for given in givens),
        }
        yield from (f'its "{key}" is not that of its "puzzle"' for key, agrees in agreements.items() if not agrees)

    def lines(self, puzzle: HivePuzzle) -> list[str]:
        """A hive file and no more, so that it can be saved and then solved."""
        return puzzle.puzzle.splitlines()

    def draw(self, puzzle: HivePuzzle, texts: Texts) -> Card:
        """The hive with its given words, and its bank."""
        shape, givens, bank = parse_puzzle(puzzle.puzzle, letters=letters_of(puzzle.language))[:3]
        blank = hive_picture(shape.rows, [puzzle.solution[given.hex] for given in givens], texts.letters)
        page = Drawing(blank, words=[texts.letters.upper(with_final_form(word)) for word in sorted(bank)])
        key = Drawing(hive_picture(shape.rows, puzzle.solution, texts.letters))
        room = "wide" if len(puzzle.solution) > 40 else "half"
        return Card(WHOLE, texts.say("hive_rules"), page, key, solution_room=room)

    def game(self, puzzle: HivePuzzle, lexicon: Opener) -> Game:
        """Its shape, its given hexes and its solutions, which also give the bank."""
        shape, givens = parse_puzzle(puzzle.puzzle)[:2]
        given = [given.hex + 1 for given in givens]
        return Game({"rows": shape.rows, "given": given, **_solutions([puzzle.solution]), "casing": puzzle.language})

    def linked(self, link: Link, lexicon: Opener) -> tuple[HivePuzzle, Json]:
        """The hive whose file is the link's `puzzle`."""
        result = solve_hive(link.get("puzzle", ""), lexicon=(), limit=_MOST_SOLUTIONS, timeout=SECONDS)
        if not result.solutions:
            raise InputError(result.reason or "time ran out with no solution found", option="puzzle")
        return HivePuzzle(link["puzzle"], result.solutions[0], "", 0), _solutions(result.solutions)


def _solutions(solutions: Sequence[Sequence[Hex]]) -> Json:
    return {"solutions": [[[hex.word, hex.slot, hex.direction] for hex in hexes] for hexes in solutions]}


KIND = HiveKind()
new_hives = generator("new_hives", HiveSettings, KIND)
