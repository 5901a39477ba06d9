"""New Chain Reactions."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated

from puzzlemill.errors import InputError, NotBuiltError
from puzzlemill.front.arguments import Option, items
from puzzlemill.kinds.contract import Bench, Kind, Settings
from puzzlemill.kinds.game import SECONDS, Game, Link, Opener, letters_json, number_in
from puzzlemill.kinds.making import generator
from puzzlemill.kinds.variety import Limit
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.pages.card import Card, Drawing, room_for
from puzzlemill.pages.pen import linked
from puzzlemill.pages.picture import ruled
from puzzlemill.pages.texts import Texts
from puzzlemill.puzzles.chain.api import OwnPairs, read_pairs, solve_chain
from puzzlemill.puzzles.chain.database import Database, check_length
from puzzlemill.puzzles.chain.generate import ChainPuzzle, Setter
from puzzlemill.puzzles.chain.index import parse_hint
from puzzlemill.text.letters import Letters, letters_of, shown
from puzzlemill.text.objects import Json, Record

_MOST_OTHERS, _ABOUT_AS_GOOD = 300, 0.85  # Of a typed chain: one with no weak link, or with this share of the score.
_DOUBTFUL = 350  # The strength below which a pair is marked in the proof.


@dataclass(frozen=True, kw_only=True)
class ChainSettings(Settings):
    """Chains of well-known pairs, each with the fewest letters that leave just one solution."""

    length: Annotated[int, Option("the words of the chain, both ends included", "N")] = 7
    start: Annotated[str | None, Option("the first word (default: any)", "WORD")] = None
    pairs: OwnPairs = None
    language: str | None = None


class ChainKind(Kind[ChainSettings, ChainPuzzle]):
    name, settings, puzzle = "chain", ChainSettings, ChainPuzzle
    limits = Limit(times=1, within=30), Limit(times=3, within=365)
    defining, checked = ("solution",), ("start", "end", "hints")

    def read_files(self, typed: Record) -> Record:
        if typed.get("pairs") is None:
            return {}
        return {"lexicon": "", "pairs": read_pairs(typed["pairs"], language=typed.get("language"))}

    def generate(self, settings: ChainSettings, bench: Bench) -> Iterator[ChainPuzzle]:
        database = Database(settings.lexicon, settings.pairs, settings.language)
        check_length(settings.length, least=3)
        first = None if settings.start is None else database.pairs.find(database.known(settings.start))
        if first is not None and first < 0:
            return iter(())
        shunned, screened = set(map(database.spell, items(settings.avoid))), database.screened(settings.unscreened)
        setter = Setter(database.pairs, database.strong(), database.usable, shunned, screened, bench.run)
        puzzles = setter.puzzles(settings.length, first, settings.difficulty, bench.rng, bench.deadline)
        language = database.letters.odd_language()
        return (shown(each, database.show)._replace(hints=each.hints, language=language) for each in puzzles)

    def shortage(self, settings: ChainSettings, found: str) -> str:
        start = f' from "{letters_of(settings.language).lower(settings.start)}"' if settings.start else ""
        return f"well-known pairs make {found} of {settings.length} words{start}"

    def uses(self, puzzle: ChainPuzzle) -> Iterator[str]:
        return map(" ".join, pairwise(map(Letters().fold, puzzle.solution)))

    def words(self, puzzle: ChainPuzzle) -> tuple[str, ...]:
        return puzzle.solution

    def doubts(self, puzzle: ChainPuzzle, lexicon: Lexicon, texts: Texts) -> Iterator[str]:
        """Its weakest pair, if that is weaker than most."""
        with suppress(NotBuiltError):  # A collection may take all its pairs from a file.
            pairs = lexicon.kept("proof pairs", lambda: Database(lexicon, None).pairs)
            ids = [pairs.find(lexicon.spell(word)) for word in puzzle.solution]
            strengths = [pairs.graph.strength(*pair) if min(pair) >= 0 else 0 for pair in pairwise(ids)]
            strength, pair = min(zip(strengths, pairwise(puzzle.solution), strict=True))
            yield from [texts.say("chain_weak", pair=" ".join(pair))] if strength < _DOUBTFUL else []

    def own(self, words: Sequence[str], settings: ChainSettings, bench: Bench) -> ChainPuzzle:
        """`words` are the whole chain."""
        database = Database(settings.lexicon, settings.pairs, settings.language)
        chain = [database.spell(word) for text in words for word in re.findall(r"[^\s,]+", text.replace("->", " "))]
        check_length(len(chain), least=3)
        for fault in _unknown_pairs(chain, database):
            raise InputError(fault)
        if len(set(chain)) < len(chain):
            raise InputError("a chain has no word twice")
        setter = Setter(database.pairs, database.strong(), None, (), (), bench.run)
        if not (puzzle := setter.own(tuple(map(database.pairs.find, chain)), bench.deadline)):
            halves = [word[: len(word) // 2] for word in chain[1:-1]]
            best = solve_chain(
                chain[0],
                chain[-1],
                len(chain),
                hints=halves,
                lexicon=settings.lexicon,
                pairs=settings.pairs,
                limit=2,
                timeout=SECONDS,
            )
            rival = next((" ".join(each.words) for each in best.chains if list(each.words) != chain), "")
            raise InputError(f"another chain fits too, even with half of each word shown{f': {rival}' * bool(rival)}")
        return shown(puzzle, database.show)._replace(hints=puzzle.hints, language=database.letters.odd_language())

    def check(self, puzzle: ChainPuzzle, lexicon: Lexicon, settings: ChainSettings | None) -> Iterator[str]:
        database = Database(lexicon, settings.pairs if settings else None, lexicon.letters.language)
        words, hints = list(map(database.spell, puzzle.solution)), list(map(database.spell, puzzle.hints))
        check_length(len(words), least=3)
        if (words[0], words[-1]) != (database.spell(puzzle.start), database.spell(puzzle.end)):
            yield f"its solution does not lead from {puzzle.start} to {puzzle.end}"
        yield from _unknown_pairs(words, database)
        if len(hints) != len(words) - 2:
            yield "it needs a hint, if only an empty one, for each hidden word"
        for hint, word in zip(hints, words[1:], strict=False):
            pattern, is_whole = parse_hint(hint)
            if not re.fullmatch(pattern.replace("_", ".") + ".*" * (not is_whole), word):
                yield f'the hint "{hint}" does not fit "{word}"'

    def lines(self, puzzle: ChainPuzzle) -> Iterator[str]:
        hidden = (f"{hint}…" for hint in puzzle.hints)
        yield f"{' -> '.join([puzzle.start, *hidden, puzzle.end])}  ({puzzle.difficulty})"
        yield f"  Solution: {' -> '.join(puzzle.solution)}"

    def draw(self, puzzle: ChainPuzzle, texts: Texts) -> Card:
        """Each hidden word is a line that begins with its hint."""
        rows = [puzzle.start, *(hint.removesuffix(".") for hint in puzzle.hints), puzzle.end]
        longest, key = max(map(len, puzzle.solution)), Drawing(notes=[linked(puzzle.solution)])
        lines = ruled(list(map(texts.letters.upper, rows)), longest)
        return Card(room_for(longest / 2, len(rows)), texts.say("chain_rules"), Drawing(lines), key)

    def game(self, puzzle: ChainPuzzle, lexicon: Opener) -> Game:
        solution, hints = (list(map(lexicon().spell, words)) for words in (puzzle.solution, puzzle.hints))
        return Game({"solution": solution, "hints": hints, **letters_json(lexicon())})

    def linked(self, link: Link, lexicon: Opener) -> tuple[ChainPuzzle, Json]:
        """The best chain that fits the link, which for a new puzzle is its solution; and any about as good."""
        start, end, length = link.get("start", "").strip(), link.get("end", "").strip(), number_in(link, "length", 5)
        if length < 3:
            raise InputError("a chain to play needs at least three words", option="length")
        hints = tuple((link.get("hints", "") + "," * length).split(",")[: length - 2])
        result = solve_chain(start, end, length, hints=hints, lexicon=lexicon(), limit=_MOST_OTHERS, timeout=SECONDS)
        if not result.chains:
            raise InputError(f"there is no such chain from {start} to {end} to play")
        (words, score), source = result.chains[0][:2], lexicon()
        fair = (each for each in result.chains[1:] if not each.weak or each.score >= _ABOUT_AS_GOOD * score)
        others = [list(map(source.spell, each.words)) for each in fair]
        puzzle = ChainPuzzle(words[0], words[-1], length, hints, words, language=source.letters.odd_language())
        return puzzle, {"others": others}


def _unknown_pairs(words: Sequence[str], database: Database) -> Iterator[str]:
    for parent, child in pairwise(words):
        if child not in database.pairs.children(parent):
            yield f'"{parent} {child}" is not among the pairs, to which `pairs add` would add it'


KIND = ChainKind()
new_chains = generator("new_chains", ChainSettings, KIND)
