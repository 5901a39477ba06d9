"""The four moves, on spellings: for words that are not in an index, and for checking a player's ladder."""

from collections.abc import Iterable
from typing import Annotated

from puzzlemill.errors import InputError
from puzzlemill.front.arguments import Option, items
from puzzlemill.lexicon.index import WordList
from puzzlemill.puzzles.ladder.index import CHANGE, MOVES, Moves

Allowed = Annotated[Iterable[str], Option(f"the moves allowed: any of {', '.join(MOVES)}", "M,M")]


def parse_moves(names: Iterable[str]) -> Moves:
    """The moves called `names`."""
    if names is CHANGE:
        return CHANGE
    chosen = [name.strip().lower() for name in items(names)]
    for name in chosen or [""]:
        if name not in MOVES:
            raise InputError(f'"{name}" is not a move', remedy=f"Choose from {', '.join(MOVES)}")
    return tuple(move for move in MOVES if move in chosen)


def move_between(word: str, following: str) -> str | None:
    """The move that turns `word` into `following`, if one does."""
    if len(word) == len(following):
        changed = sum(a != b for a, b in zip(word, following, strict=True))
        return "change" if changed == 1 else "anagram" if changed and sorted(word) == sorted(following) else None
    if following in _shortened(word):
        return "remove"
    return "add" if word in _shortened(following) else None


def first_steps(words: WordList, start: str, moves: Moves) -> list[int]:
    """The ids of the words one move from `start`, which need not be a word itself."""
    spellings = _shortened(start) if "remove" in moves else []
    for move, skip in (("change", 1), ("add", 0)):
        if move in moves:
            places = range(len(start) + 1 - skip)
            spellings += [start[:at] + letter + start[at + skip :] for at in places for letter in words.letters]
    if "anagram" in moves:
        spellings += [word for word in words.matching(f"[{start}]{{{len(start)}}}") if sorted(word) == sorted(start)]
    return sorted({words.find(spelling) for spelling in spellings if spelling != start} - {-1})


def _shortened(word: str) -> list[str]:
    return [word[:at] + word[at + 1 :] for at in range(len(word))]


def spans_lengths(moves: Moves) -> bool:
    """Whether a ladder of these moves can change its words' length."""
    return "add" in moves or "remove" in moves
