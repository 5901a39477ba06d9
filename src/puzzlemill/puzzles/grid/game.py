"""The options that the grid functions share, and the words, rules and spelling that those options mean."""

import warnings
from collections.abc import Callable, Iterable
from typing import Annotated, Any

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError, InputWarning
from puzzlemill.front.arguments import Option, check_tier, items
from puzzlemill.lexicon.opening import Lexicon, opened
from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.puzzles.grid.board import Board
from puzzlemill.puzzles.grid.index import BUILDER, TRIE_INDEX, GridIndex, listed_index
from puzzlemill.puzzles.grid.rules import SCORINGS, Rules
from puzzlemill.puzzles.grid.solve import GridResult, as_typed, solve
from puzzlemill.text.spelling import is_word, normalise
from puzzlemill.text.tiers import TIERS

Find = Annotated[Iterable[str] | None, Option("look for these, and not the lexicon's words", "FILE", served=False)]
Straight = Annotated[bool, Option("a word keeps one direction, as in a word search")]
PlainQ = Annotated[bool, Option("the letter q stands alone, and is not the Qu tile")]
Squaredle = Annotated[bool, Option("a plain q, and four letters a word")]
MinLength = Annotated[int | None, Option("the letters that a word needs (default: 3)", "N")]
Scoring = Annotated[str, Option("classic, or big or super, which need four letters", choices=SCORINGS)]


class GridGame:
    """The words to look for, and the rules to look by. The words are those of `find` if it is given."""

    def __init__(
        self,
        lexicon: str | Lexicon | None,
        *,
        find: Iterable[str] | None = None,
        straight: bool = False,
        plain_q: bool = False,
        squaredle: bool = False,
        min_length: int | None = None,
        scoring: str = "classic",
        tier: str = "standard",
    ) -> None:
        check_tier(tier)
        if scoring not in SCORINGS:
            raise InputError(f'"{scoring}" is not a scoring', remedy=f"Choose from {', '.join(SCORINGS)}")
        if min_length is None:
            min_length = 4 if squaredle or scoring != "classic" else 3 if find is None else 1
        self.rules = Rules(straight, plain_q or straight or squaredle, min_length, scoring, TIERS.index(tier) + 1)
        source = None if lexicon is None and find is not None else opened(lexicon or "en")
        self.spell: Callable[[str], str] = source.spell if source else normalise
        self.order: Callable[[str], Any] = source.alphabetical if source else str
        self.wanted = None if find is None else wanted_phrases(find, self.spell)
        if self.wanted:
            self.index = listed_index(self.wanted.values())
        else:
            assert source
            self.index = source.index(BUILDER, TRIE_INDEX, GridIndex)

    def solve(self, board: Board, timeout: float | None, with_paths: bool = True) -> GridResult:
        """Every word on `board`."""
        if len(board.tiles) == board.columns in (9, 16, 25, 36) and not (self.rules.straight or self.wanted):
            warnings.warn(InputWarning("the board was read as one row", remedy="put / between rows"), stacklevel=3)
        result = solve(self.index, board, self.rules, Deadline(timeout).has_passed, self.order, with_paths)
        return as_typed(result, self.wanted) if self.wanted else result


def wanted_phrases(find: Iterable[str], spell: Callable[[str], str]) -> dict[str, str]:
    """Each phrase as typed but in lower case, with the letters that stand for it on a board."""
    wanted = {}
    for phrase in (" ".join(normalise(typed).split()) for typed in items(find)):
        letters = "".join(filter(is_word, spell(phrase)))
        if not letters or any(map(str.isdigit, phrase)):
            raise InputError(f'"{phrase[:40]}" cannot be on a board, which has only letters')
        if len(letters) > MAX_WORD_LENGTH:
            raise InputError(f'"{phrase[:20]}…" has more than {MAX_WORD_LENGTH} letters, the limit for a word')
        wanted[phrase] = letters
    if not wanted:
        raise InputError("the list to find is empty")
    return wanted
