"""The options that the grid functions share, and the words, rules and spelling that those options mean."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from typing import Annotated, Any

from puzzlemill.deadline import Deadline
from puzzlemill.errors import NotBuiltError
from puzzlemill.front.arguments import Option, check_choice, check_tier
from puzzlemill.lexicon.opening import Lexicon, letters_for, opened
from puzzlemill.puzzles.grid.board import Board, parse_board
from puzzlemill.puzzles.grid.index import BUILDER, TRIE_INDEX, GridIndex, listed_index
from puzzlemill.puzzles.grid.phrases import wanted_phrases
from puzzlemill.puzzles.grid.rules import SCORINGS, Rules
from puzzlemill.puzzles.grid.solve import GridResult, solve
from puzzlemill.text.tiers import TIERS

Find = Annotated[Iterable[str] | None, Option("look for these, and not the lexicon's words", "FILE", served=False)]
Straight = Annotated[bool, Option("a word keeps one direction, as in a word search")]
PlainQ = Annotated[bool, Option("the letter q stands alone, and is not the Qu tile")]
Squaredle = Annotated[bool, Option("a plain q, and four letters a word")]
MinLength = Annotated[int | None, Option("the letters that a word needs (default: 3)", "N")]
Scoring = Annotated[str, Option("classic, or big or super, which need four letters", choices=SCORINGS)]


class GridGame:
    """The words to look for, and the rules to look by. The words are those of `find` if it is given.

    A list to find needs no `lexicon`, and then keeps its accents. `usual` opens the one that judges its words instead.
    """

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
        language: str | None = None,
        usual: Callable[[], Lexicon] = lambda: opened("en"),
    ) -> None:
        check_tier(tier)
        check_choice("scoring", scoring, SCORINGS)
        if min_length is None:
            min_length = 4 if squaredle or scoring != "classic" else 3 if find is None else 1
        self.rules = Rules(straight, plain_q or straight or squaredle, min_length, scoring, TIERS.index(tier) + 1)
        self.source = opened(lexicon) if lexicon else usual() if find is None else None
        self._usual = usual
        self.letters = letters_for(self.source, language)
        self.order: Callable[[str], Any] = self.source.alphabetical if self.source else str
        self.wanted = None if find is None else wanted_phrases(find, self.letters)
        if self.wanted:
            self.index = listed_index(self.wanted.values())
        else:
            assert self.source
            self.index = self.source.index(BUILDER, TRIE_INDEX, GridIndex)

    @cached_property
    def judge(self) -> Lexicon | None:
        """The lexicon that says whether a word earns points. A word search needs none, and none may be built."""
        with suppress(NotBuiltError):
            return None if self.rules.straight and self.wanted else self.source or self._usual()
        return None

    def is_unlisted(self, word: str) -> bool:
        """Whether `judge` lacks `word`, in every tier."""
        return self.judge is not None and self.judge.words().find(self.judge.spell(word)) < 0

    def board(self, text: str) -> Board:
        """The board that `text` draws."""
        return parse_board(text, self.rules.plain_q, self.letters, may_be_flat=not self.rules.straight)

    def solve(self, board: Board, timeout: float | None, with_paths: bool = True) -> GridResult:
        """Every word on `board`, as it is played. `Finds` has them as they are shown."""
        return solve(self.index, board, self.rules, Deadline(timeout).has_passed, self.order, with_paths)
