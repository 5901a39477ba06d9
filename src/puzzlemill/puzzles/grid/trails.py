"""Every way to trace some known words. The kernels stop at the first, but a grade and a hint depend on them all."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from puzzlemill.puzzles.grid.board import Board
from puzzlemill.puzzles.grid.directions import DIRECTIONS, Step

Turns = Mapping[Step | None, Sequence[Step]]  # The steps that may follow each step, and under None the first.

ANY_TURNS: Turns = dict.fromkeys([None, *DIRECTIONS.values()], tuple(DIRECTIONS.values()))


def trails(
    board: Board, words: Collection[str], turns: Turns, should_stop: Callable[[], bool]
) -> Iterator[tuple[str, tuple[int, ...]]]:
    """Each of `words` with the numbers of its cells, once for every path that spells it. Blanks spell nothing."""
    tiles, columns, rows = board.tiles, board.columns, len(board.tiles) // board.columns
    beginnings = {word[:end] for word in words for end in range(1, len(word) + 1)}
    for first, tile in enumerate(tiles):
        waiting: list[tuple[str, tuple[int, ...], Step | None]] = [(tile, (first,), None)] * (tile in beginnings)
        while waiting and not should_stop():
            letters, path, last_step = waiting.pop()
            if letters in words:
                yield letters, path
            row, column = divmod(path[-1], columns)
            for step in turns[last_step]:
                if 0 <= row + step[0] < rows and 0 <= column + step[1] < columns:
                    cell = path[-1] + step[0] * columns + step[1]
                    if letters + tiles[cell] in beginnings and cell not in path:
                        waiting.append((letters + tiles[cell], (*path, cell), step))
