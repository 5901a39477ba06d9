"""New letter wheels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil, cos, sin, tau
from typing import Annotated

from puzzlemill.errors import InputError
from puzzlemill.front.arguments import Option, items
from puzzlemill.kinds.contract import Bench, Kind, Settings
from puzzlemill.kinds.game import Game, Link, Opener, letters_json, number_in
from puzzlemill.kinds.making import generator
from puzzlemill.kinds.variety import Limit
from puzzlemill.lexicon.barred import screen_of
from puzzlemill.lexicon.letter_sets import typed_groups
from puzzlemill.lexicon.opening import Lexicon, opened
from puzzlemill.pages.card import QUARTER, Card, Drawing
from puzzlemill.pages.pen import spans
from puzzlemill.pages.picture import BOLD, FACE, Picture, lettered, outlined, stacked, writing_lines
from puzzlemill.pages.texts import Texts
from puzzlemill.puzzles.bee.api import Once
from puzzlemill.puzzles.bee.generate import SIZES, BeePuzzle, bee_puzzles, letter_set, puzzle_of, slur_in
from puzzlemill.puzzles.bee.solve import LETTERS, SHORTEST, Wheel, typed_wheel
from puzzlemill.text.objects import Json
from puzzlemill.text.wording import counted, listed

RANKS = (0.1, 0.25, 0.45, 0.7, 1)  # The share of the full score that earns each. The last but one solves the puzzle.


@dataclass(frozen=True, kw_only=True)
class BeeSettings(Settings):
    """Wheels that have a common pangram and 20 to 70 common words, and whose letters spell nothing offensive."""

    once: Once = False
    with_s: Annotated[bool, Option("allow the letter S, which fills the list with plurals")] = False


class BeeKind(Kind[BeeSettings, BeePuzzle]):
    name, settings, puzzle = "bee", BeeSettings, BeePuzzle
    limits = (Limit(times=1, within=365),)
    defining, checked, json_types = ("letters", "once"), ("words",), {"score": int}

    def generate(self, settings: BeeSettings, bench: Bench) -> Iterator[BeePuzzle]:
        source = opened(settings.lexicon)
        screen = screen_of(source, settings.unscreened)
        screen = screen._replace(words=screen.words.union(map(source.spell, items(settings.avoid))))
        return bee_puzzles(source, settings.once, settings.with_s, settings.difficulty, screen, bench)

    def shortage(self, settings: BeeSettings, found: str) -> str:
        return f"the common words make {found} with a pangram and {SIZES[0]} to {SIZES[-1]} words"

    def uses(self, puzzle: BeePuzzle) -> tuple[str]:
        return (letter_set(puzzle.letters),)

    def words(self, puzzle: BeePuzzle) -> tuple[str, ...]:
        return puzzle.words

    def own(self, words: Sequence[str], settings: BeeSettings, bench: Bench) -> BeePuzzle:
        """`words` are the letters, the centre one first. More than seven are each used once."""
        source = opened(settings.lexicon)
        count, screen = len("".join(typed_groups(source, words))), screen_of(source, settings.unscreened)
        wheel = typed_wheel(source, " ".join(words), count > LETTERS or (settings.once and count != LETTERS))
        if slur := slur_in(wheel.letters, wheel.once, source, screen):
            raise InputError(f'the letters spell "{slur}"', remedy="to allow it, give --unscreened")
        return puzzle_of(wheel, wheel.entries(source), source, screen.words)

    def check(self, puzzle: BeePuzzle, lexicon: Lexicon, settings: BeeSettings | None) -> Iterator[str]:
        wheel, words = typed_wheel(lexicon, puzzle.letters, puzzle.once), list(map(lexicon.spell, puzzle.words))
        if wheel.letters != puzzle.letters:
            yield f'its letters must be written "{wheel.letters}"'
        yield from (f'"{word}" is not allowed: {fault}' for word in words if (fault := wheel.fault(word)))
        yield from (f'"{word}" is listed twice' for word in words if words.count(word) > 1)
        yield from lexicon.unknown(words)
        if not any(map(wheel.is_pangram, words)):
            yield "none of its words uses every letter"

    def lines(self, puzzle: BeePuzzle) -> Iterator[str]:
        goal = counted(len(puzzle.words), "word") + f", {counted(puzzle.score, 'point')}" * (not puzzle.once)
        yield f"{puzzle.letters[0]} in the centre of {' '.join(puzzle.letters[1:])}: {goal}."
        yield f"  Every letter: {listed(_pangrams(puzzle))}"
        yield f"  Words: {' '.join(puzzle.words)}"
        yield f"  Difficulty: {puzzle.difficulty}"

    def draw(self, puzzle: BeePuzzle, texts: Texts) -> Card:
        names, full = [name.strip() for name in texts.say("bee_ranks").split(",")], puzzle.score
        aims = ", ".join(f"{name} {ceil(share * full)}" for name, share in zip(names[2:], RANKS[1:], strict=False))
        rules = texts.say("bee_rules_once" if puzzle.once else "bee_rules", letters=SHORTEST)
        rules += " " + texts.say("bee_aims_once" if puzzle.once else "bee_aims", aims=aims)
        pangrams = _pangrams(puzzle)
        others = sorted((word for word in puzzle.words if word not in pangrams), key=len)
        key = spans(", ".join(map(texts.letters.upper, pangrams)) + ";", BOLD)
        key += spans("; ".join(", ".join(words) for _, words in groupby(others, len)))
        blank = stacked([_wheel(texts.letters.upper(puzzle.letters)), writing_lines(4)], 2)
        return Card(QUARTER, rules, Drawing(blank), Drawing(notes=[key]))

    def game(self, puzzle: BeePuzzle, lexicon: Opener) -> Game:
        """Its list, and every other word that the letters allow."""
        goal, entries = list(map(lexicon().spell, puzzle.words)), Wheel(puzzle.letters, puzzle.once).entries(lexicon())
        rules = {"letters": puzzle.letters, "once": puzzle.once, "shortest": SHORTEST, "ranks": RANKS}
        bonus = [word for _, word in entries if word not in goal]
        return Game({**rules, "goal": goal, "bonus": bonus, **letters_json(lexicon())})

    def linked(self, link: Link, lexicon: Opener) -> tuple[BeePuzzle, Json]:
        """The wheel of the link's `letters`."""
        shortest = number_in(link, "min_length", SHORTEST)
        wheel = typed_wheel(lexicon(), link.get("letters", ""), link.get("once") == "1", shortest)
        entries = wheel.entries(lexicon())
        puzzle = puzzle_of(wheel, entries, lexicon(), screen_of(lexicon(), False).words)
        if not puzzle.words:
            raise InputError("this wheel has no common word to play for")
        goal = set(map(lexicon().spell, puzzle.words))
        return puzzle, {"shortest": shortest, "bonus": [word for _, word in entries if word not in goal]}

    def to_json(self, puzzle: BeePuzzle) -> Json:
        return super().to_json(puzzle) | {"score": puzzle.score}


def _pangrams(puzzle: BeePuzzle) -> list[str]:
    return list(filter(Wheel(puzzle.letters, puzzle.once).is_pangram, puzzle.words))


def _wheel(letters: str) -> Picture:
    """The first letter on a black hub, and the others between its spokes."""
    rim, hub, count = 29, 10.5, len(letters) - 1

    def point(radius: float, place: float) -> tuple[float, float]:
        return rim + radius * sin(tau * place / count), rim - radius * cos(tau * place / count)

    spokes = (
        "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*point(hub, at + 0.5), *point(rim, at + 0.5)) for at in range(count)
    )
    lines = outlined([f'<circle cx="{rim}" cy="{rim}" r="{rim}"/>', f'<path d="{"".join(spokes)}"/>'], 0.45)
    places = (point((rim + hub) / 2, at) for at in range(count))
    ring = lettered(((x, y + 3, each) for (x, y), each in zip(places, letters[1:], strict=True)), 8.5, FACE)
    centre = lettered([(rim, rim + 4, letters[0])], 11, f'{FACE} fill="#fff"')
    return Picture(2 * rim, 2 * rim, f'{lines}{ring}<circle cx="{rim}" cy="{rim}" r="{hub}"/>{centre}')


KIND = BeeKind()
new_bees = generator("new_bees", BeeSettings, KIND)
