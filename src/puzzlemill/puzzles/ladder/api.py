"""The public functions for word ladders."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Annotated

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.front.arguments import Count, Option, Seed, check_limit, check_tier, items
from puzzlemill.lexicon.opening import Lexicon, opened
from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.puzzles.ladder.index import BUILDER, CHANGE, MAINLAND_INDEX, MOVES, LadderIndex, Moves, index_name
from puzzlemill.puzzles.ladder.moves import parse_moves, spans_lengths
from puzzlemill.puzzles.ladder.solve import Ladder, LadderResult, Puzzle

if TYPE_CHECKING:
    from puzzlemill.puzzles.ladder.check import LadderCheck
    from puzzlemill.puzzles.ladder.generate import LadderPuzzle

Allowed = Annotated[Iterable[str], Option(f"the moves allowed: any of {', '.join(MOVES)}", "M,M")]
Avoid = Annotated[Iterable[str], Option("words not to use", "W,W", action="extend", type=items)]
MinLength = Annotated[int, Option("use no shorter word on the way", "N")]


def solve_ladder(
    start: str,
    end: str,
    *,
    lexicon: str | Lexicon = "en",
    tier: str = "standard",
    moves: Allowed = CHANGE,
    avoid: Avoid = (),
    min_length: MinLength = 1,
    limit: int | None = 1,
) -> LadderResult:
    """The shortest ladders from `start` to `end`: how long, how many, and the best `limit` of them."""
    check_tier(tier)
    check_limit(limit)
    return _puzzle(opened(lexicon), start, end, _moves(moves), avoid, min_length).solve(tier, limit)


def iter_ladders(
    start: str,
    end: str,
    *,
    lexicon: str | Lexicon = "en",
    tier: str = "standard",
    moves: Allowed = CHANGE,
    avoid: Avoid = (),
    min_length: MinLength = 1,
) -> Iterator[Ladder]:
    """Every shortest ladder, in the order of `solve_ladder` and in flat memory."""
    check_tier(tier)
    return _puzzle(opened(lexicon), start, end, _moves(moves), avoid, min_length).ladders(tier)


def check_ladder(
    words: Iterable[str],
    *,
    lexicon: str | Lexicon = "en",
    moves: Allowed = CHANGE,
    avoid: Avoid = (),
    min_length: MinLength = 1,
) -> "LadderCheck":
    """Whether `words` are a legal ladder, in words of any tier, and how it compares with the shortest."""
    from puzzlemill.puzzles.ladder.check import LadderCheck, first_illegal_step

    source, allowed = opened(lexicon), _moves(moves)
    ladder = [source.word(word) for word in items(words)]
    if len(ladder) < 2:
        raise InputError("a ladder to check needs at least two words")
    start, end = ladder[0], ladder[-1]
    index = _index(source, len(start), allowed)
    avoided = {*_avoided(source, avoid), *(_shorter(index, min_length) if index else ())} - {start, end}

    def complaint(word: str) -> str | None:
        return None if index and index.find(word) >= 0 else str(source.lacks(word))

    if ladder == [start, start] and not complaint(start):  # As `solve_ladder` has it.
        return LadderCheck(True, 0, 0)
    puzzle = Puzzle(index, start, end, allowed, avoided) if index and index.find(end) >= 0 else None
    shortest = puzzle.solve("rare", 0).steps if puzzle else None
    fault = first_illegal_step(ladder, allowed, avoided, complaint)
    return LadderCheck(fault is None, len(ladder) - 1, shortest, *fault or ())


def new_ladders(
    *,
    length: Annotated[int, Option("the letters in a word", "N")] = 4,
    steps: Annotated[int, Option("the par", "N")] = 5,
    count: Count = 1,
    seed: Seed = None,
    lexicon: str | Lexicon = "en",
    moves: Allowed = CHANGE,
    timeout: float | None = None,
) -> "list[LadderPuzzle]":
    """`count` different puzzles that familiar words solve in `steps`, and no words in fewer.

    There are fewer puzzles if no more exist, or if `timeout` seconds are up.
    """
    from random import Random

    from puzzlemill.puzzles.ladder.generate import ladder_puzzles

    for name, value in (("length", length), ("steps", steps), ("count", count)):
        if value < 1:
            raise InputError(f"{name} must be 1 or more, not {value}")
    allowed = _moves(moves)
    index = _index(opened(lexicon), length, allowed)
    if index is None or steps >= index.size:
        return []
    return list(islice(ladder_puzzles(index, length, steps, allowed, Random(seed), Deadline(timeout)), count))


def _moves(names: Iterable[str]) -> Moves:
    return CHANGE if names is CHANGE else parse_moves(items(names))


def _mainland(lexicon: Lexicon, start: str, end: str, moves: Moves) -> LadderIndex | None:
    """The index of the largest connected set of words, if the moves change lengths and both ends are in it."""
    if not spans_lengths(moves):
        return None
    index = lexicon.index(BUILDER, MAINLAND_INDEX, LadderIndex)
    return index if index.find(start) >= 0 and index.find(end) >= 0 else None


def _index(lexicon: Lexicon, length: int, moves: Moves) -> LadderIndex | None:
    name = index_name(None if spans_lengths(moves) else length)
    return lexicon.index(BUILDER, name, LadderIndex) if lexicon.has_index(BUILDER, name) else None


def _index_holding(lexicon: Lexicon, word: str, moves: Moves) -> LadderIndex:
    index = _index(lexicon, len(word), moves)
    if index is None or index.find(word) < 0:
        raise lexicon.lacks(word)
    return index


def _puzzle(lexicon: Lexicon, start: str, end: str, moves: Moves, avoid: Iterable[str], min_length: int) -> Puzzle:
    start, end = lexicon.word(start), lexicon.word(end)
    if len(start) != len(end) and (needed := "add" if len(start) < len(end) else "remove") not in moves:
        lengths = f'"{start}" has {len(start)} letters and "{end}" has {len(end)}'
        remedy = f"to {needed} letters, use --moves {','.join((*moves, needed))}"
        raise InputError(lengths, remedy=remedy, option="moves")
    index = _mainland(lexicon, start, end, moves) or _index_holding(lexicon, end, moves)
    avoided = _avoided(lexicon, avoid) + _shorter(index, min_length) if avoid or min_length > 1 else ()
    return Puzzle(index, start, end, moves, avoided)


def _shorter(index: LadderIndex, length: int) -> list[str]:
    return index.matching(f".{{1,{min(length - 1, MAX_WORD_LENGTH)}}}") if length > 1 else []


def _avoided(lexicon: Lexicon, avoid: Iterable[str]) -> list[str]:
    """The words to avoid. An unknown one is refused as a typo, or the ladder would use the word that was meant."""
    words = [lexicon.word(word) for word in items(avoid) if word.strip()]
    for word in words:
        _index_holding(lexicon, word, CHANGE)
    return words
