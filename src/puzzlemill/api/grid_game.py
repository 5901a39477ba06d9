"""From the arguments that the grid functions share to the words, the rules and the spelling that they mean."""

from collections.abc import Callable, Iterable
from typing import Any

from puzzlemill.api.arguments import check_tier, items
from puzzlemill.api.lexicons import Lexicon, opened
from puzzlemill.errors import InputError
from puzzlemill.grid.index import TRIE_INDEX, GridIndex, listed_index
from puzzlemill.grid.rules import chosen_rules
from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.text.spelling import is_word, normalise


class GridGame:
    """The words to look for, which are those of `find` if it is given, and the rules to look by."""

    def __init__(
        self,
        lexicon: str | Lexicon | None,
        find: Iterable[str] | None,
        straight: bool,
        plain_q: bool,
        squaredle: bool,
        min_length: int | None,
        scoring: str,
        tier: str,
    ) -> None:
        check_tier(tier)
        self.rules = chosen_rules(straight, plain_q, squaredle, min_length, scoring, tier, 3 if find is None else 1)
        source = None if lexicon is None and find is not None else opened(lexicon or "en")
        self.spell: Callable[[str], str] = source.spell if source else normalise
        self.order: Callable[[str], Any] = source.alphabetical if source else str
        self.wanted = None if find is None else wanted_phrases(find, self.spell)
        if self.wanted:
            self.index = listed_index(self.wanted.values())
        else:
            assert source
            self.index = source.index("grid", TRIE_INDEX, GridIndex)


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
