"""A board as a picture."""

from collections.abc import Iterable, Sequence

from puzzlemill.pages.picture import BOLD, CENTRED, Picture, Svg, lettered, outlined
from puzzlemill.puzzles.grid.board import HOLE, Path
from puzzlemill.text.letters import Letters


def board_picture(
    rows: Sequence[Sequence[str]], letters: Letters, *, is_tiled: bool = False, ringed: Iterable[Path] = ()
) -> Picture:
    """The letters in one frame, or each on a tile. A cell is 10 wide."""
    width, height = 10 * len(rows[0]), 10 * len(rows)
    cells = [(10 * x, 10 * y, tile) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile != HOLE]
    tiles = (f'<rect x="{x + 0.5}" y="{y + 0.5}" width="9" height="9" rx="1.2"/>' for x, y, _ in cells)
    frames = outlined(tiles if is_tiled else [f'<rect width="{width}" height="{height}"/>'])
    texts = lettered(
        ((x + 5, y + 7, letters.upper(tile[0]) + tile[1:]) for x, y, tile in cells), 5.5, f"{BOLD} {CENTRED}"
    )
    return Picture(width, height, frames + outlined(map(_ring, ringed), 0.45) + texts)


def _ring(path: Path) -> Svg:
    """An outline with round ends, which shows on any printer and lets crossing words be told apart."""
    start, end = (complex(10 * column + 5, 10 * row + 5) for row, column in (path[0], path[-1]))
    across = 4j * (end - start) / abs(end - start) if end != start else 4j
    corners = start + across, end + across, end - across, start - across
    a, b, c, d = (f"{corner.real:.1f} {corner.imag:.1f}" for corner in corners)
    return f'<path d="M{a}L{b}A4 4 0 0 0 {c}L{d}A4 4 0 0 0 {a}Z"/>'
