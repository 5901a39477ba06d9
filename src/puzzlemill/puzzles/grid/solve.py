"""The words of one board."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from puzzlemill.puzzles.grid.board import Board, Path
from puzzlemill.puzzles.grid.index import GridIndex
from puzzlemill.puzzles.grid.kernel import OFFENSIVE, Finder
from puzzlemill.puzzles.grid.rules import Rules
from puzzlemill.text.tiers import TIERS

# In one word search: the places of all words, and the cells of one word's places. Past either, the answer is cut short.
MAX_GRID_PATHS, MAX_WORD_CELLS = 5_000_000, 1_000_000
SECONDS = 20.0  # For one board, unless a timeout is given. Only a board of many blanks comes near it.


class GridWord(NamedTuple):
    """A word on a board. It has one path in Boggle, and one for each of its places in a word search."""

    word: str
    score: int
    paths: tuple[Path, ...]
    tier: str = TIERS[0]
    offensive: bool = False
    unlisted: bool = False  # Whether it is a word to find that the lexicon lacks. In Boggle that earns no points.


class RefusedWord(NamedTuple):
    """A player's word that does not count: it is "short", "absent" from the board, "unlisted", or too "rare"."""

    word: str
    reason: str


class FoundWords(NamedTuple):
    """What a player's own words come to."""

    score: int
    total: int
    words: tuple[GridWord, ...]
    refused: tuple[RefusedWord, ...]


class GridHint(NamedTuple):
    """How many words there are of each sort. The counts for tiles, row by row, are empty for a large board."""

    letters: dict[str, dict[int, int]]  # By first letter, and then by length.
    lengths: dict[int, int]
    starts: tuple[tuple[int, ...], ...] = ()  # The words that can begin on each tile.
    uses: tuple[tuple[int, ...], ...] = ()  # The words that can pass through it.


class GridResult(NamedTuple):
    """A board's words, the longest first and then alphabetically, less any that the player has found."""

    score: int
    total: int  # How many words there are, however few are listed.
    words: tuple[GridWord, ...]
    missing: tuple[str, ...] = ()  # The words to find that are not on the board.
    rarer: int = 0  # How many more the rarer tiers would give.
    complete: bool = True  # False if the search or the list was cut short.
    short: tuple[str, ...] = ()  # The words to find that are too short to count.
    found: FoundWords | None = None
    hint: GridHint | None = None


class BoardSearch:
    """The words of `index` on `board`, in `result`. Their paths can take far more room, so each is made on request."""

    def __init__(
        self,
        index: GridIndex,
        board: Board,
        rules: Rules,
        should_stop: Callable[[], bool],
        order: Callable[[str], Any] = str,
        with_paths: bool = True,
    ) -> None:
        tiles, places = (board.tiles, index.codes(board.tiles), board.columns), MAX_GRID_PATHS if with_paths else 0
        self._finder = Finder(index.trie, *tiles, rules.straight, rules.min_length, rules.tier, places, should_stop)
        self._found = found = self._finder.words(index.alphabet)
        self.is_complete: bool = self._finder.is_complete
        in_order = sorted(sorted(found, key=order), key=len, reverse=True)
        words = tuple(
            GridWord(
                word, rules.points(len(word)), (), TIERS[(mark := found[word][0]) % OFFENSIVE - 1], mark > OFFENSIVE
            )
            for word in in_order
        )
        score = sum(word.score for word in words)
        self.result = GridResult(score, len(words), words, (), self._finder.rarer, self.is_complete)

    def paths(self, word: str) -> tuple[Path, ...]:
        """The paths of one of the words."""
        most = MAX_WORD_CELLS // len(word)
        paths: tuple[Path, ...] = self._finder.paths(self._found[word][1], word, most + 1)
        self.is_complete &= len(paths) <= most
        return paths[:most]


def solve(
    index: GridIndex,
    board: Board,
    rules: Rules,
    should_stop: Callable[[], bool],
    order: Callable[[str], Any] = str,
    with_paths: bool = True,
) -> GridResult:
    """Every word of `index` on `board`. `order` is the key of alphabetical order."""
    search = BoardSearch(index, board, rules, should_stop, order, with_paths)
    if not with_paths:
        return search.result
    words = tuple(word._replace(paths=search.paths(word.word)) for word in search.result.words)
    return search.result._replace(words=words, complete=search.is_complete)


def as_typed(result: GridResult, wanted: Mapping[str, str]) -> GridResult:
    """`result` for a list of phrases, each given with its letters: shown as typed, and with those that are missing."""
    found = {word.word: (at, word) for at, word in enumerate(result.words)}
    present = sorted((found[letters][0], phrase) for phrase, letters in wanted.items() if letters in found)
    words = tuple(result.words[at]._replace(word=phrase) for at, phrase in present)
    missing = tuple(phrase for phrase, letters in wanted.items() if letters not in found)
    return result._replace(words=words, missing=missing)
