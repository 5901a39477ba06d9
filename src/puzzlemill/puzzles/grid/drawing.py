"""Boards, places and paths as lines of text."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from puzzlemill.puzzles.grid.board import BLANK_TILE, Board, Path
from puzzlemill.puzzles.grid.solve import GridHint, GridWord
from puzzlemill.text.letters import Letters, graphemes

_ARROWS = {(0, 1): "→", (0, -1): "←", (1, 0): "↓", (-1, 0): "↑", (1, 1): "↘", (1, -1): "↙", (-1, 1): "↗", (-1, -1): "↖"}


def tile_face(tile: str, letters: Letters) -> str:
    """A tile as it is printed: Qu."""
    return letters.upper(tile[0]) + tile[1:]


def board_lines(board: Board, letters: Letters) -> Iterator[str]:
    """The board alone, as `parse_board` reads it."""
    widths = {tile: len(graphemes(tile)) for tile in set(board.tiles)}
    widest = max(widths.values())
    faces = {tile: tile_face(tile, letters) + " " * (widest - width) for tile, width in widths.items()}
    end = "," if board.columns == 1 and widest > 1 else board.row_end()
    return (" ".join(map(faces.__getitem__, row)).rstrip() + end for row in board.rows())


def tile_count_lines(board: Board, hint: GridHint, letters: Letters) -> Iterator[str]:
    """The board, with each tile's two counts."""
    tile_width, width = max(map(len, board.tiles)), len(str(max(map(max, hint.uses))))
    for row in zip(board.rows(), hint.starts, hint.uses, strict=True):
        cells = (
            f"  {tile_face(tile, letters):{tile_width}} {starts:{width}}/{uses:<{width}}"
            for tile, starts, uses in zip(*row, strict=True)
        )
        yield " ".join(cells).rstrip()


def place_lines(words: Iterable[GridWord], width: int) -> Iterator[str]:
    """Where each word of a word search begins, and which way it runs. `width` is that of the longest word."""
    return (f"{word.word:{width}}  {'; '.join(map(_place, word.paths))}" for word in words)


def _place(path: Path) -> str:
    (row, column), *rest = path
    direction = f" {_ARROWS[rest[0][0] - row, rest[0][1] - column]}" if rest else ""
    return f"row {row + 1}, column {column + 1}{direction}"


def path_lines(board: Board, name: str, word: str, path: Path, letters: Letters) -> Iterator[str]:
    """A path of `word` on the board, or on the near part of a large one: in capitals, from a bracket along arrows."""
    margin = 2 if len(board.tiles) > 400 or board.columns > 20 else 400
    rows, columns = (
        range(max(min(numbers) - margin, 0), min(max(numbers) + margin + 1, size))
        for numbers, size in zip(
            zip(*path, strict=True), (len(board.tiles) // board.columns, board.columns), strict=True
        )
    )
    # Tiles stand at even places, and the arrows between them at odd ones.
    marks = {(2 * row, 2 * column): board.tiles[row * board.columns + column] for row in rows for column in columns}
    for at, (row, column) in enumerate(path):
        tile = marks[2 * row, 2 * column]
        face, word = letters.upper(word[: len(tile)]) + BLANK_TILE * (tile == BLANK_TILE), word[len(tile) :]
        marks[2 * row, 2 * column] = face if at else f"[{face}]"
    for (row, column), (next_row, next_column) in pairwise(path):
        between = row + next_row, column + next_column
        marks[between] = marks.get(between, "") + _ARROWS[next_row - row, next_column - column]
    widths = [max(len(mark) for (_, column), mark in marks.items() if column % 2 == 0), 2]
    yield f"{name}, from {_place(path[:1])}:"
    for row in range(2 * rows[0], 2 * rows[-1] + 1):
        across = range(2 * columns[0], 2 * columns[-1] + 1)
        yield ("  " + "".join(f"{marks.get((row, column), ''):^{widths[column % 2]}}" for column in across)).rstrip()
