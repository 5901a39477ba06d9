"""A board as a picture."""

from collections.abc import Iterable, Sequence

from puzzlemill.pages.picture import CENTRED, FACE, Picture, Svg, lettered, outlined
from puzzlemill.puzzles.grid.board import HOLE, Path
from puzzlemill.text.letters import Letters, runs_leftwards


def board_picture(
    rows: Sequence[Sequence[str]], letters: Letters, *, is_tiled: bool = False, ringed: Iterable[Path] = ()
) -> Picture:
    """The letters in one frame, or each on a tile. A cell is 10 wide, and a row runs as its script does."""
    if runs_leftwards("".join(map("".join, rows))):
        ringed = [tuple((row, len(rows[0]) - 1 - column) for row, column in path) for path in ringed]
        rows = [row[::-1] for row in rows]
    width, height = 10 * len(rows[0]), 10 * len(rows)
    cells = [(10 * x, 10 * y, tile) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile != HOLE]
    tiles = (f'<rect x="{x + 0.5}" y="{y + 0.5}" width="9" height="9" rx="1.2"/>' for x, y, _ in cells)
    frames = outlined(tiles if is_tiled else [_frame({(x, y) for x, y, _ in cells})])
    size = 5.5 if is_tiled else 6.8  # A search's letters are large, since its board is often shrunk.
    faces = ((x + 5, y + 5 + 0.36 * size, letters.upper(tile[0]) + tile[1:]) for x, y, tile in cells)
    texts = lettered(faces, size, FACE if is_tiled else CENTRED)
    return Picture(width, height, frames + outlined(map(_ring, ringed), 0.4) + texts)


def _frame(cells: set[tuple[int, int]]) -> Svg:
    """The line round some cells, which are given by their top left corners."""
    across = [(x, y + dy) for x, y in sorted(cells) for dy in (0, 10) if (x, y + 2 * dy - 10) not in cells]
    down = [(x + dx, y) for x, y in sorted(cells) for dx in (0, 10) if (x + 2 * dx - 10, y) not in cells]
    edges = [f"M{x} {y}h10" for x, y in across] + [f"M{x} {y}v10" for x, y in down]
    return f'<path d="{"".join(edges)}" stroke-linecap="square"/>'


def _ring(path: Path) -> Svg:
    """An outline with round ends, which shows on any printer and lets crossing words be told apart."""
    start, end = (complex(10 * column + 5, 10 * row + 5) for row, column in (path[0], path[-1]))
    across = 4.4j * (end - start) / abs(end - start) if end != start else 4.4j
    corners = start + across, end + across, end - across, start - across
    a, b, c, d = (f"{corner.real:.1f} {corner.imag:.1f}" for corner in corners)
    return f'<path d="M{a}L{b}A4.4 4.4 0 0 0 {c}L{d}A4.4 4.4 0 0 0 {a}Z"/>'
