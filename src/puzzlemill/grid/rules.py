"""How words may be traced on a board, and what they score."""

from typing import NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.text.tiers import TIERS

SCORINGS = ("classic", "big", "super")

_POINTS = (0, 0, 0, 1, 1, 2, 3, 5, 11)


class Rules(NamedTuple):
    """The rules of one game."""

    straight: bool = False
    plain_q: bool = False
    min_length: int = 3
    scoring: str = "classic"
    tier: int = len(TIERS)  # The rarest that counts, from 1.

    def points(self, letters: int) -> int:
        """What a word of this many letters scores."""
        return 2 * letters if self.scoring == "super" and letters > 8 else _POINTS[min(letters, 8)]

    def points_table(self) -> list[int]:
        """The points by length, with -1 for a word that is too short."""
        return [self.points(n) if n >= self.min_length else -1 for n in range(MAX_WORD_LENGTH + 1)]


def chosen_rules(
    straight: bool, plain_q: bool, squaredle: bool, min_length: int | None, scoring: str, tier: str, shortest: int = 3
) -> Rules:
    """The rules that these options imply. `shortest` is the least length where none of them sets one."""
    if scoring not in SCORINGS:
        raise InputError(f'"{scoring}" is not a scoring. Choose from {", ".join(SCORINGS)}')
    if min_length is None:
        min_length = 4 if squaredle or scoring != "classic" else shortest
    return Rules(straight, plain_q or straight or squaredle, min_length, scoring, TIERS.index(tier) + 1)
