"""The public functions that solve and check word ladders."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Annotated

from puzzlemill.errors import InputError
from puzzlemill.front.arguments import Option, check_limit, check_tier, items
from puzzlemill.lexicon.opening import Lexicon, opened
from puzzlemill.puzzles.ladder.atlas import Atlas
from puzzlemill.puzzles.ladder.index import CHANGE
from puzzlemill.puzzles.ladder.moves import Allowed, parse_moves
from puzzlemill.puzzles.ladder.solve import Apart, Ladder, LadderHint, LadderResult, Puzzle, avoided_words, puzzle_of

if TYPE_CHECKING:
    from puzzlemill.puzzles.ladder.check import LadderCheck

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
    return _puzzle(opened(lexicon), start, end, moves, avoid, min_length).solve(tier, limit)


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
    return _puzzle(opened(lexicon), start, end, moves, avoid, min_length).ladders(tier)


def hint_ladder(
    start: str,
    end: str,
    *,
    lexicon: str | Lexicon = "en",
    tier: str = "standard",
    moves: Allowed = CHANGE,
    avoid: Avoid = (),
    min_length: MinLength = 1,
) -> LadderHint:
    """The word after `start` on the best of the shortest ladders, and how many steps there are to go."""
    check_tier(tier)
    return _puzzle(opened(lexicon), start, end, moves, avoid, min_length).hint(tier)


def check_ladder(
    words: Iterable[str],
    *,
    lexicon: str | Lexicon = "en",
    moves: Allowed = CHANGE,
    avoid: Avoid = (),
    min_length: MinLength = 1,
) -> "LadderCheck":
    """Whether `words` are a legal ladder, in words of any tier, and how it compares with the shortest."""
    from puzzlemill.puzzles.ladder.check import judge

    return judge(words, opened(lexicon), moves, avoid, min_length).check


def _puzzle(
    lexicon: Lexicon, start: str, end: str, names: Iterable[str], avoid: Iterable[str], min_length: int
) -> Puzzle | Apart:
    moves, start, end = parse_moves(names), lexicon.word(start), lexicon.word(end)
    if len(start) != len(end) and (needed := "add" if len(start) < len(end) else "remove") not in moves:
        lengths = f'"{lexicon.show(start)}" has {len(start)} letters and "{lexicon.show(end)}" has {len(end)}'
        remedy = f"to {needed} letters, use --moves {','.join((*moves, needed))}"
        raise InputError(lengths, remedy=remedy, option="moves")
    atlas = Atlas(lexicon, moves)
    return puzzle_of(atlas, start, end, avoided_words(atlas, avoid) if avoid else (), min_length)
