"""New word ladders."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from puzzlemill.errors import InputError
from puzzlemill.front.arguments import Option, items
from puzzlemill.kinds.contract import Bench, Kind, Settings
from puzzlemill.kinds.game import Game, Link, Opener, WordsNeeded, letters_json, number_in
from puzzlemill.kinds.making import generator
from puzzlemill.kinds.variety import Limit
from puzzlemill.lexicon.barred import screen_of
from puzzlemill.lexicon.opening import Lexicon, opened
from puzzlemill.pages.card import Card, Drawing, room_for
from puzzlemill.pages.pen import linked
from puzzlemill.pages.picture import boxes, ruled
from puzzlemill.pages.texts import Texts
from puzzlemill.puzzles.ladder.api import solve_ladder
from puzzlemill.puzzles.ladder.atlas import Atlas
from puzzlemill.puzzles.ladder.check import judge
from puzzlemill.puzzles.ladder.difficulty import difficulty_of, tries_needed
from puzzlemill.puzzles.ladder.generate import LadderPuzzle, Wanted, ladder_puzzles
from puzzlemill.puzzles.ladder.index import CHANGE, MOVES, LadderIndex
from puzzlemill.puzzles.ladder.moves import Allowed, parse_moves, spans_lengths
from puzzlemill.puzzles.ladder.render import ladder_line
from puzzlemill.text.objects import Json
from puzzlemill.text.tiers import TIERS
from puzzlemill.text.wording import counted


@dataclass(frozen=True, kw_only=True)
class LadderSettings(Settings):
    """Ladders that familiar words solve in `steps`, and no words in fewer."""

    length: Annotated[int, Option("the letters in a word", "N")] = 4
    steps: Annotated[int, Option("the par", "N")] = 5
    moves: Allowed = CHANGE


class LadderKind(Kind[LadderSettings, LadderPuzzle]):
    name, settings, puzzle = "ladder", LadderSettings, LadderPuzzle
    limits = (Limit(times=1, within=60),)
    defining, checked = ("start", "end"), ("solution", "moves")

    def generate(self, settings: LadderSettings, bench: Bench) -> Iterator[LadderPuzzle]:
        for name, value in (("length", settings.length), ("steps", settings.steps)):
            if value < 1:
                raise InputError(f"{name} must be 1 or more, not {value}", option=name)
        moves, source = parse_moves(settings.moves), opened(settings.lexicon)
        screen = screen_of(source if spans_lengths(moves) else source.of_length(settings.length), settings.unscreened)
        barred = screen.words.union(map(source.spell, items(settings.avoid)))
        wanted = Wanted(settings.length, settings.steps, settings.difficulty, barred)
        return ladder_puzzles(Atlas(source, moves), wanted, *bench)

    def shortage(self, settings: LadderSettings, found: str) -> str:
        size = f"{counted(settings.steps, 'step')} and {counted(settings.length, 'letter')}"
        return f"familiar words make {found} of {size} that no rarer word shortens"

    def uses(self, puzzle: LadderPuzzle) -> tuple[str, str]:
        return puzzle.start, puzzle.end

    def words(self, puzzle: LadderPuzzle) -> tuple[str, ...]:
        return puzzle.solution

    def own(self, words: Sequence[str], settings: LadderSettings, bench: Bench) -> LadderPuzzle:
        """`words` are the two ends. The par is that of the commonest words that join them."""
        if len(words) != 2:
            raise InputError("give two words, the start and the end")
        source, moves = opened(settings.lexicon), parse_moves(settings.moves)
        start, end = map(source.word, words)
        for fault in source.unknown([start, end]):
            raise InputError(fault)
        atlas, barred = Atlas(source, moves), screen_of(source, settings.unscreened).words
        avoid = [word for word in barred - {start, end} if word.isalpha() and atlas.has(word)]
        common, result = (
            solve_ladder(start, end, lexicon=source, tier=tier, moves=moves, avoid=avoid) for tier in TIERS[:2]
        )
        if not result.ladders or not result.steps or result.steps < 2:
            raise InputError(result.reason or "a ladder needs two steps or more")
        (solution,), index = (common if common.ladders else result).ladders, atlas.holding(start)
        assert index is not None
        is_common = common.ladders and max(ends := (index.find(start), index.find(end))) < index.tier_ends["common"]
        tries = tries_needed(index, *ends, moves) if is_common else None
        labels = (
            difficulty_of(tries) if tries else "hard",
            tries,
            moves,
            source.letters.odd_language(),
            len(solution) - 1,
        )
        return LadderPuzzle(solution[0], solution[-1], solution, *labels)

    def check(self, puzzle: LadderPuzzle, lexicon: Lexicon, settings: LadderSettings | None) -> Iterator[str]:
        start, end, first, last = map(lexicon.spell, (*self.uses(puzzle), puzzle.solution[0], puzzle.solution[-1]))
        if (first, last) != (start, end):
            yield f"its solution does not lead from {puzzle.start} to {puzzle.end}"
        yield from lexicon.unknown(puzzle.solution)
        if fault := judge(puzzle.solution, lexicon, puzzle.moves, (), 1).fault:
            yield fault.cause

    def lines(self, puzzle: LadderPuzzle) -> Iterator[str]:
        yield f"Turn {puzzle.start} into {puzzle.end} in {counted(len(puzzle.solution) - 1, 'step')}."
        yield f"  Solution: {ladder_line(puzzle.solution)}"
        yield f"  Difficulty: {puzzle.difficulty}"

    def draw(self, puzzle: LadderPuzzle, texts: Texts) -> Card:
        """The rungs are boxes, or plain lines where boxes would give away each word's length."""
        moves, hidden = parse_moves(puzzle.moves), len(puzzle.solution) - 2
        start, end = map(texts.letters.upper, (puzzle.start, puzzle.end))
        if spans_lengths(moves):
            rungs = ruled([start, *[""] * hidden, end], max(map(len, puzzle.solution)))
        else:
            rungs = boxes([start, *[[""] * len(start)] * hidden, end])
        rules = texts.say("ladder_rules", moves=texts.either(texts.say(f"ladder_{move}") for move in moves))
        par, key = texts.say("ladder_par", steps=hidden + 1), Drawing(notes=[linked(puzzle.solution)])
        return Card(room_for(len(start), hidden + 2), f"{rules} {par}", Drawing(rungs), key)

    def game(self, puzzle: LadderPuzzle, lexicon: Opener) -> Game:
        """Its rules, one solution, and every word that a legal ladder can use."""
        moves, solution = parse_moves(puzzle.moves), list(map(lexicon().spell, puzzle.solution))
        data = {"solution": solution, "moves": moves, "avoid": [], "shortest": 1, **letters_json(lexicon())}
        atlas = Atlas(lexicon(), moves)
        # A stored puzzle outlives changes to the lists, so any of its words may be missing from them.
        known = next(filter(atlas.has, reversed(solution)), None)
        if known is None:
            return Game(data, WordsNeeded("ladder-none", lambda: _listed(None)))
        same_length = atlas.of_length(len(known))
        assert same_length is not None
        name = f"region-{same_length.regions[same_length.find(known)]}" if spans_lengths(moves) else len(known)
        return Game(data, WordsNeeded(f"ladder-{name}", lambda: _listed(atlas.holding(known))))

    def linked(self, link: Link, lexicon: Opener) -> tuple[LadderPuzzle, Json]:
        """The ladder between the link's `start` and `end`. Par is the shortest in words of its `tier`."""
        moves = tuple(move for move in MOVES if link.get(move, "1" if move in CHANGE else "0") == "1")
        avoid = [lexicon().word(word) for word in re.findall(r"[^\s,;]+", link.get("avoid", ""))]
        rules: dict[str, Any] = {"moves": moves, "avoid": avoid, "min_length": number_in(link, "min_length", 1)}
        start, end, tier = link.get("start", "").strip(), link.get("end", "").strip(), link.get("tier", "standard")
        if not (ladders := solve_ladder(start, end, lexicon=lexicon(), tier=tier, **rules).ladders):
            raise InputError(f"there is no ladder from {start} to {end} to play")
        best = ladders[0]
        puzzle = LadderPuzzle(best[0], best[-1], best, moves=moves, language=lexicon().letters.odd_language())
        return puzzle, {"avoid": avoid, "shortest": rules["min_length"]}


def _listed(index: LadderIndex | None) -> Json:
    """Words by familiarity. Hints use the `rare` ones only in need, and never those that are `shunned`."""
    groups: dict[str, list[str]] = {"words": [], "rare": [], "shunned": []}
    if index:
        for word in range(index.size):
            is_usual = word < index.tier_ends["standard"]
            groups["shunned" if index.is_offensive(word) else "words" if is_usual else "rare"].append(index.word(word))
    return {name: " ".join(words) for name, words in groups.items()}


KIND = LadderKind()
new_ladders = generator("new_ladders", LadderSettings, KIND)
