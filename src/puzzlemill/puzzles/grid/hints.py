"""Counts that help a player on and name no word."""

from collections import Counter
from collections.abc import Callable, Collection
from typing import Any

from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.grid.board import BLANK_TILE, Board
from puzzlemill.puzzles.grid.solve import GridHint
from puzzlemill.puzzles.grid.trails import ANY_TURNS, trails

_MOST_CELLS = 100  # For counts on the tiles, which take every path of every word.


def word_counts(words: Collection[str], order: Callable[[str], Any]) -> GridHint:
    """How many `words` there are of each length and first letter."""
    counts = Counter((word[0], len(word)) for word in words)
    letters: dict[str, dict[int, int]] = {}
    for letter, length in sorted(counts, key=lambda key: (order(key[0]), key[1])):
        letters.setdefault(letter, {})[length] = counts[letter, length]
    return GridHint(letters, dict(sorted(Counter(map(len, words)).items())))


def with_tile_counts(hint: GridHint, board: Board, words: Collection[str], deadline: Deadline) -> GridHint:
    """`hint` with the numbers that Squaredle puts on the tiles, if the board is small and has no blank."""
    if len(board.tiles) > _MOST_CELLS or BLANK_TILE in board.tiles:
        return hint
    starts: list[set[str]] = [set() for _ in board.tiles]
    uses: list[set[str]] = [set() for _ in board.tiles]
    for word, path in trails(board, words, ANY_TURNS, deadline.has_passed):
        starts[path[0]].add(word)
        for cell in path:
            uses[cell].add(word)

    def in_rows(cells: list[set[str]]) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(map(len, cells[at : at + board.columns])) for at in range(0, len(cells), board.columns))

    return hint if deadline.has_passed() else hint._replace(starts=in_rows(starts), uses=in_rows(uses))
