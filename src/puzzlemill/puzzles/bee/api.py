"""The public functions that solve a letter wheel."""

from collections.abc import Iterable
from typing import Annotated

from puzzlemill.front.arguments import Option, check_tier, items
from puzzlemill.lexicon.opening import Lexicon, opened
from puzzlemill.puzzles.bee.solve import SHORTEST, BeeHint, BeeResult, hint, solve, typed_wheel

Once = Annotated[bool, Option("the newspaper's wheel: use each letter only as often as it is shown")]
MinLength = Annotated[int, Option("the fewest letters in a word", "N")]
Found = Annotated[Iterable[str], Option("the words that you have, to be judged", "W,W|FILE", action="append")]


def solve_bee(
    letters: str,
    *,
    lexicon: str | Lexicon = "en",
    tier: str = "standard",
    once: Once = False,
    min_length: MinLength = SHORTEST,
    found: Found = (),
) -> BeeResult:
    """The words of a wheel whose centre is the first of `letters`."""
    check_tier(tier)
    source = opened(lexicon)
    return source.shown(solve(typed_wheel(source, letters, once, min_length), source, tier, _played(source, found)))


def hint_bee(
    letters: str,
    *,
    lexicon: str | Lexicon = "en",
    tier: str = "standard",
    once: Once = False,
    min_length: MinLength = SHORTEST,
    found: Found = (),
) -> BeeHint:
    """How many words are left, by their first letters and their lengths. It names none."""
    check_tier(tier)
    source = opened(lexicon)
    return hint(typed_wheel(source, letters, once, min_length), source, tier, _played(source, found))


def _played(source: Lexicon, found: Iterable[str]) -> list[str]:
    return list(filter(None, map(source.spell, items(found))))
