"""The spellings that a country does not prefer: the other country's, and second-best variants."""

from functools import cache
from typing import NamedTuple

from puzzlemill.lexicon.screening import shipped_files
from puzzlemill.text.rows import content

DIALECTS = ("us", "gb")


class Variant(NamedTuple):
    """What a country makes of a spelling that it does not prefer."""

    instead: str  # The spelling that it does prefer.
    tier: str  # The best that the variant may have: standard for one that editors let pass, as donut, and else rare.


@cache
def variants(dialect: str) -> dict[str, Variant]:
    """The English words that `dialect` spells otherwise. The empty dialect has none."""
    rows = (line.split("\t") for file in shipped_files("en", "spellings") for line in content(file).splitlines())
    return {word: Variant(instead, tier) for word, whose, instead, tier in rows if whose == dialect} if dialect else {}


def respellings(dialect: str) -> dict[str, str]:
    """The other country's preferred spellings, each with that of `dialect`: colour for color, but nothing for ikon."""
    theirs = variants(next(other for other in DIALECTS if other != dialect))
    return {word: variant.instead for word, variant in variants(dialect).items() if word not in theirs}
