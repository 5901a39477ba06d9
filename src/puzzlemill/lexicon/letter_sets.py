"""Finding the words that can be spelled from a handful of letters. letter_table.py builds the indexes.

A word is filed under its two rarest letters, so a question reads only the words whose two rarest are both in hand.
"""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from puzzlemill.errors import InputError
from puzzlemill.store.folder import Index
from puzzlemill.text.spelling import is_word
from puzzlemill.text.tiers import TIERS

if TYPE_CHECKING:
    from puzzlemill.lexicon.opening import Lexicon

# A word's number, and the word. The number is its place in the order of familiarity, above eight bits: two for its
# tier, and then these marks. So entries sort by familiarity.
Entry = tuple[int, str]
OFFENSIVE, SENSITIVE, AWKWARD, DULL, INFLECTED, EVERYDAY = 4, 8, 16, 32, 64, 128
TIER_BITS, PLACE_SHIFT = 3, 8
FILES = 16  # A word's rarest letter decides which of so many holds it.


def words_index(step: str, file: int) -> str:
    """The name of one of a step's indexes."""
    return f"{step}/words{file:02}.pickle"


def tier_of(number: int) -> str:
    """The tier of the word with this number."""
    return TIERS[number & TIER_BITS]


def is_familiar(number: int) -> bool:
    """Whether it is a common word that a new puzzle may rely on, once it has been screened."""
    return not number & (TIER_BITS | AWKWARD)


def spelled_from(source: "Lexicon", step: str, letters: str, tier: str = "rare", allowed: str = "") -> list[Entry]:
    """The words of `step` that have no other letters, most familiar first. Each letter must match any `allowed`."""
    builder, found = f"puzzlemill.puzzles.{step}.build", []
    pattern = re.compile(rf"\n(?=[{letters}]++ )({allowed or f'[{letters}]'}++) (\d+)")  # The quick test comes first.
    for rarest in set(letters):
        if source.has_index(builder, name := words_index(step, ord(rarest) % FILES)):
            groups = source.index(builder, name, _groups)
            found += pattern.findall("".join([groups.get(rarest + other, "") for other in set(letters)]))
    entries, rarest_tier = ((int(number), word) for word, number in found), TIERS.index(tier)
    return sorted([entry for entry in entries if entry[0] & TIER_BITS <= rarest_tier])


def _groups(index: Index) -> dict[str, str]:
    return dict(index["groups"])


def typed_groups(source: "Lexicon", typed: str | Iterable[str]) -> list[str]:
    """Typed letters in the groups that spaces, commas, hyphens or slashes part. Each must be one of the alphabet's."""
    text = source.letters._replace(alphabet="").fold(typed if isinstance(typed, str) else " ".join(typed))
    groups = re.findall(r"[^\s,/\-–—]+", text)
    for letter in "".join(groups):
        if not is_word(letter):
            raise InputError(f'"{letter}" is not a letter')
        if source.alphabet and letter not in source.alphabet:
            raise InputError(f'"{letter}" is not in the alphabet of {source.title}')
    return groups


def repeated(letters: str) -> str:
    """The first of `letters` that is there twice, if any is."""
    return next((letter for letter in letters if letters.count(letter) > 1), "")
