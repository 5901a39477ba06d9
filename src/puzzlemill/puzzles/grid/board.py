"""A board, from the ways that people write one."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.text.spelling import is_word, normalise
from puzzlemill.text.wording import counted

MAX_BOARD_CELLS, MAX_TILE_LENGTH = 4_000_000, 5
HOLE, BLANK_TILE = ".", "_"
OTHER_SIGNS = {"#": HOLE, "?": BLANK_TILE}

Cell = tuple[int, int]  # Its row and column, from 0.
Path = tuple[Cell, ...]


class Board(NamedTuple):
    """A rectangle of tiles, row by row. A tile is one letter or more, a hole or a blank."""

    columns: int
    tiles: Sequence[str]

    def rows(self) -> list[Sequence[str]]:
        """The board's tiles, a row at a time."""
        return [self.tiles[start : start + self.columns] for start in range(0, len(self.tiles), self.columns)]

    def text(self, plain_q: bool) -> str:
        """What `parse_board` reads back as this board."""
        short = Board(self.columns, [tile if plain_q or tile != "qu" else "q" for tile in self.tiles])
        if max(map(len, short.tiles)) == 1:
            return "/".join("".join(row) for row in short.rows())
        return "/".join(" ".join(row) + "," * (self.columns == 1) for row in self.rows())


def parse_board(text: str, plain_q: bool, spell: Callable[[str], str] = normalise) -> Board:
    """The board that `text` draws, with its letters as `spell` gives them."""
    lines = [line.strip(" ") for line in re.split("[/\n]", normalise(text.replace("\r", "\n")))]
    lines = [line for line in lines if line.strip(" \t,;|")]
    size = re.fullmatch(r'"?(\d{1,9})"?[ \t,;x×]+"?(\d{1,9})"?[\t,;]*', lines[0]) if lines else None
    rows = [_tiles(line) for line in lines[bool(size) :]]
    if len(rows) == 1 and len(set(map(len, rows[0]))) == 1 and len(rows[0][0]) > 2 and len(rows[0]) > 1:
        rows = [list(row) for row in rows[0]]  # "abc def ghi" is three rows, and not three great tiles.
    if not rows:
        raise InputError("the board is empty")
    _check_shape(rows, size, plain_q)
    meanings: dict[str, str] = {}
    for number, row in enumerate(rows, 1):
        for tile in sorted(set(row) - meanings.keys()):
            meanings[tile] = _meaning(tile, number, plain_q, spell)
    return Board(len(rows[0]), [meanings[tile] for row in rows for tile in row])


def parse_size(text: str) -> tuple[int, int]:
    """The rows and columns of a size like 4x5, or 4 for a square."""
    parts = re.fullmatch(r"\s*(\d{1,9})(?:\s*[xX×,]\s*(\d{1,9}))?\s*", text)
    if not parts or not (rows := int(parts[1])) or not (columns := int(parts[2] or rows)):
        raise InputError(f'"{text}" is not a size', remedy="Write rows and columns, as in 4x5")
    _check_cells(rows * columns)
    return rows, columns


def _tiles(line: str) -> list[str]:
    if not re.search(r'[ \t,;|"]', line):
        return list(line)
    cells = [cell.strip(' "') for cell in re.split(r"[\t,;|]", line.strip("|").rstrip(" \t,;"))]
    if len(cells) == 1 and not line.endswith(","):
        tiles = cells[0].replace('"', " ").split()
        return tiles if len(tiles) > 1 else list("".join(tiles))
    return [tile for cell in cells for tile in cell.split() or [HOLE]]  # A spreadsheet's empty cell is a hole.


def _check_shape(rows: list[list[str]], size: re.Match[str] | None, plain_q: bool) -> None:
    widths = [len(row) for row in rows]
    _check_cells(sum(widths))
    usual = int(size[2]) if size else max(dict.fromkeys(widths), key=widths.count)
    for number, row in enumerate(rows, 1):
        if len(row) != usual:
            wanted = f"the first line says {usual}" if size else f"row {widths.index(usual) + 1} has {usual}"
            shown = "".join(row)
            remedy = "The Qu tile is written q" if "qu" in shown and len(row) > usual and not plain_q else None
            cause = f'row {number} of the board, "{shown[:40]}", has {counted(len(row), "tile")}, but {wanted}'
            raise InputError(cause, remedy=remedy)
    if size and int(size[1]) != len(rows):
        raise InputError(f"the board has {counted(len(rows), 'row')}, but its first line says {size[1]}")


def _check_cells(count: int) -> None:
    if count > MAX_BOARD_CELLS:
        raise InputError(f"the board has {count:,} cells, and the limit is {MAX_BOARD_CELLS:,}")


def _meaning(tile: str, row: int, plain_q: bool, spell: Callable[[str], str]) -> str:
    if tile in (HOLE, BLANK_TILE, *OTHER_SIGNS):
        return OTHER_SIGNS.get(tile, tile)
    if not is_word(tile):
        remedy = "A tile is letters, _ for a blank or . for a hole"
        raise InputError(f'row {row} of the board has "{tile[:40]}"', remedy=remedy)
    if len(letters := spell(tile)) > MAX_TILE_LENGTH:
        limit = f"the limit is {MAX_TILE_LENGTH} letters"
        raise InputError(f'row {row} of the board has the tile "{tile[:40]}", but {limit}')
    return "qu" if letters == "q" and not plain_q else letters
