"""The public functions that solve and check a letter box. Its `sides` are a list, or one string as it is typed."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from puzzlemill.deadline import Deadline
from puzzlemill.front.arguments import Option, check_limit, check_tier, items
from puzzlemill.lexicon.opening import Lexicon, opened
from puzzlemill.puzzles.boxed.search import Search
from puzzlemill.puzzles.boxed.solve import BoxedCheck, BoxedHint, BoxedResult, hint, solve, typed_box

Found = Annotated[Iterable[str], Option("your words so far, for --hint to go on from", "W,W", action="append")]


def solve_boxed(
    sides: str | Iterable[str],
    *,
    lexicon: str | Lexicon = "en",
    tier: str = "rare",
    limit: int | None = 10,
    timeout: float | None = 10,
) -> BoxedResult:
    """The solutions with the fewest words: how long, how many, and the `limit` most familiar."""
    check_tier(tier)
    check_limit(limit)
    source = opened(lexicon)
    return source.shown(solve(typed_box(source, sides), source, tier, limit, Deadline(timeout)))


def iter_boxed(
    sides: str | Iterable[str], *, lexicon: str | Lexicon = "en", tier: str = "rare"
) -> Iterator[tuple[str, ...]]:
    """Every solution with the fewest words, in the order of `solve_boxed`."""
    check_tier(tier)
    box = typed_box(source := opened(lexicon), sides)
    return map(source.shown, Search(box.letters, box.entries(source, tier), [], Deadline(None)).solutions())


def hint_boxed(
    sides: str | Iterable[str],
    *,
    lexicon: str | Lexicon = "en",
    tier: str = "rare",
    found: Found = (),
    timeout: float | None = 10,
) -> BoxedHint:
    """One word that goes on from those `found`, by the shortest way."""
    check_tier(tier)
    source = opened(lexicon)
    return source.shown(hint(typed_box(source, sides), source, tier, _played(source, found), Deadline(timeout)))


def check_boxed(sides: str | Iterable[str], words: Iterable[str], *, lexicon: str | Lexicon = "en") -> BoxedCheck:
    """Whether `words`, of any tier, solve the box."""
    source = opened(lexicon)
    return typed_box(source, sides).check(_played(source, words), source)


def _played(source: Lexicon, words: Iterable[str]) -> list[str]:
    return [source.word(word) for text in items(words) for word in text.replace(",", " ").replace("-", " ").split()]
