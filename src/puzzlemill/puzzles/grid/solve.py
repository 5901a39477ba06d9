"""The words of one board."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from puzzlemill.puzzles.grid.board import Board, Path
from puzzlemill.puzzles.grid.index import GridIndex
from puzzlemill.puzzles.grid.kernel import OFFENSIVE, Finder
from puzzlemill.puzzles.grid.rules import Rules
from puzzlemill.text.tiers import TIERS

MAX_GRID_PATHS = 5_000_000  # Places found in one word search. Past it, the answer is cut short.
SECONDS = 20.0  # For one board, unless a timeout is given. Only a board of many blanks comes near it.


class GridWord(NamedTuple):
    """A word on a board. It has one path in Boggle, and one for each of its places in a word search."""

    word: str
    score: int
    paths: tuple[Path, ...]
    tier: str = TIERS[0]
    offensive: bool = False


class GridResult(NamedTuple):
    """A board's words, the longest first and then alphabetically."""

    score: int
    total: int  # How many words there are, however few are listed.
    words: tuple[GridWord, ...]
    missing: tuple[str, ...] = ()  # The words to find that are not on the board.
    rarer: int = 0  # How many more the rarer tiers would give.
    complete: bool = True  # False if the search was cut short.


def solve(
    index: GridIndex,
    board: Board,
    rules: Rules,
    should_stop: Callable[[], bool],
    order: Callable[[str], Any] = str,
    with_paths: bool = True,
) -> GridResult:
    """Every word of `index` on `board`. `order` is the key of alphabetical order."""
    codes = index.codes(board.tiles)
    straight, shortest = rules.straight, rules.min_length
    finder = Finder(index.trie, codes, board.columns, straight, shortest, rules.tier, MAX_GRID_PATHS, should_stop)
    found = finder.words(board.tiles, index.alphabet, with_paths)
    found = sorted(found, key=lambda each: (-len(each[0]), order(each[0])))
    words = tuple(
        GridWord(word, rules.points(len(word)), tuple(paths), TIERS[mark % OFFENSIVE - 1], mark > OFFENSIVE)
        for word, mark, paths in found
    )
    return GridResult(sum(word.score for word in words), len(words), words, (), finder.rarer, finder.is_complete)


def as_typed(result: GridResult, wanted: Mapping[str, str]) -> GridResult:
    """`result` for a list of phrases, each given with its letters: shown as typed, and with those that are missing."""
    found = {word.word: (at, word) for at, word in enumerate(result.words)}
    present = sorted((found[letters][0], phrase) for phrase, letters in wanted.items() if letters in found)
    words = tuple(result.words[at]._replace(word=phrase) for at, phrase in present)
    missing = tuple(phrase for phrase, letters in wanted.items() if letters not in found)
    return result._replace(words=words, missing=missing)
