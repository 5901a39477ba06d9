"""Boards that reach the server, which takes smaller ones than the command line does."""

from collections.abc import Sequence

from puzzlemill.errors import InputError
from puzzlemill.kinds.game import SECONDS, Link, Opener, number_in
from puzzlemill.puzzles.grid.board import BLANK_TILE, Board
from puzzlemill.puzzles.grid.game import GridGame
from puzzlemill.puzzles.grid.solve import GridWord

# A search can be stopped, but not the listing of what it found, which on larger boards can be most of a lexicon.
_MOST_CELLS, _MOST_BLANKS = 2500, 5
_MOST_BLANKS_IN_PLAY = 2  # With more, nobody could play a board to its end.


def check_served(rows: int, columns: int, blanks: int = 0) -> None:
    """Refuses a board that is too much for a request."""
    for count, most, what in ((rows * columns, _MOST_CELLS, "cells"), (blanks, _MOST_BLANKS, "blanks")):
        if count > most:
            cause = f"the board has {count:,} {what}, and the limit here is {most:,}"
            raise InputError(cause, remedy="use the command line")


def linked_words(link: Link, lexicon: Opener) -> tuple[GridGame, Board, Sequence[GridWord]]:
    """A link's `game` and `board`, and the words to play for. Only a word search looks for the list `find`."""
    is_search = link.get("game") == "search"
    game = GridGame(
        lexicon(),
        find=link["find"] if is_search and link.get("find", "").strip() else None,
        straight=is_search,
        squaredle=link.get("game") == "squaredle",
        min_length=number_in(link, "min_length", 0) or None,
        scoring=link.get("scoring", "classic"),
        tier=link.get("tier", "standard"),
    )
    board = game.board(link.get("board", ""))
    if len(board.tiles) > _MOST_CELLS or board.tiles.count(BLANK_TILE) > _MOST_BLANKS_IN_PLAY:
        cause = f"a board to play has at most {_MOST_CELLS:,} cells and {_MOST_BLANKS_IN_PLAY} blanks"
        raise InputError(cause, option="board")
    words = game.solve(board, SECONDS).words
    if all(word.offensive for word in words):
        raise InputError("this board has no word to find", option="board")
    return game, board, words
