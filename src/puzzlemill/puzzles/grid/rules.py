"""How words may be traced on a board, and what they score."""

from typing import NamedTuple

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

    def visible(self) -> "Rules":
        """The rules by which a barred word counts as spelled: a player sees three letters in a game that needs four."""
        return self._replace(min_length=min(self.min_length, 3))

    def points_table(self) -> list[int]:
        """The points by length, with -1 for a word that is too short."""
        return [self.points(n) if n >= self.min_length else -1 for n in range(MAX_WORD_LENGTH + 1)]
