"""A board, from the ways that people write one."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from math import isqrt
from typing import NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.text.letters import Letters, graphemes
from puzzlemill.text.nested import nested_rows
from puzzlemill.text.rows import split_cells, split_words, text_rows
from puzzlemill.text.spelling import is_word
from puzzlemill.text.wording import counted

MAX_BOARD_CELLS, MAX_TILE_LENGTH = 4_000_000, 5
HOLE, BLANK_TILE = ".", "_"
OTHER_SIGNS = {"#": HOLE, "?": BLANK_TILE}
SQUARES = (9, 16, 25, 36)  # A Boggle board of this many tiles may be written without row ends.

Cell = tuple[int, int]  # Its row and column, from 0.
Path = tuple[Cell, ...]

_ANY_LANGUAGE = Letters()
_EMPTY = ' \t,;|"\n'  # What a row without tiles may hold, and its end.


class Board(NamedTuple):
    """A rectangle of tiles, row by row. A tile is one letter or more, a hole or a blank."""

    columns: int
    tiles: Sequence[str]

    def rows(self) -> list[Sequence[str]]:
        """The board's tiles, a row at a time."""
        return [self.tiles[start : start + self.columns] for start in range(0, len(self.tiles), self.columns)]

    def text(self, plain_q: bool) -> str:
        """What `parse_board` reads back as this board."""
        short = self if plain_q else Board(self.columns, ["q" if tile == "qu" else tile for tile in self.tiles])
        if all(len(tile) == 1 and (tile.isalpha() or tile.isascii()) for tile in set(short.tiles)):
            return "/".join("".join(row) for row in short.rows()) + self.row_end()
        return "/".join(" ".join(row) + "," * (self.columns == 1) for row in self.rows()) + self.row_end()

    def row_end(self) -> str:
        """The slash that keeps a board of one row from being read as a square, or its long tiles as rows."""
        is_one_row = len(self.tiles) == self.columns > 1
        may_be_square = self.columns in SQUARES or self.columns - 1 in SQUARES
        return "/" if is_one_row and (may_be_square or min(map(len, self.tiles)) > 2) else ""


def parse_board(text: str, plain_q: bool, letters: Letters = _ANY_LANGUAGE, *, may_be_flat: bool = False) -> Board:
    """The board that `text` draws, in `letters`. If it `may_be_flat`, an unbroken line of 16 tiles is 4x4."""
    # Folding trims, but a tab at either end stands for a hole.
    text = Letters(letters.language).fold(f"/{as_lines(text)}/")[1:-1].replace("\r", "\n")
    is_one_line = "/" not in text and "\n" not in text.strip(_EMPTY)
    text = _without_empty_ends(text.replace("/", "\n"))
    size = re.match(r' *"?(\d{1,9})"?[ \t,;x×]+"?(\d{1,9})"?[ \t,;]*(?:\n|$)', text)
    text, width = (text[size.end() :], int(size[2])) if size else (text, 0)
    rows = _rows(text, graphemes, width)
    if not text.isascii() and len(set(map(len, rows))) > 1:  # Then vowel signs may have tiles of their own.
        rows = next((apart for apart in [_rows(text, list, width)] if len(set(map(len, apart))) == 1), rows)
    if not rows:
        raise InputError("the board is empty", option="board")
    if is_one_line:
        rows = _broken(rows[0], may_be_flat, plain_q)
    _check_shape(rows, size, plain_q)
    meanings: dict[str, str] = {}
    for number, row in enumerate(rows, 1):
        for tile in sorted(set(row) - meanings.keys()):
            meanings[tile] = _meaning(tile, number, plain_q, letters)
    return Board(len(rows[0]), [meanings[tile] for row in rows for tile in row])


def as_lines(text: str, name: str = "") -> str:
    """A board that may be in JSON or in a Markdown block, as lines. `name` is that of its file."""
    items = nested_rows(name, text, keys=False, under=("board", "grid"))
    return re.sub("(?m)^```.*", "", text) if items is None else "\n".join(",".join(cells) for _, cells in items)


def parse_size(text: str) -> tuple[int, int]:
    """The rows and columns of a size like 4x5, or 4 for a square."""
    parts = re.fullmatch(r"\s*(\d{1,9})(?:\s*[xX×,]\s*(\d{1,9}))?\s*", text)
    if not parts or not (rows := int(parts[1])) or not (columns := int(parts[2] or rows)):
        raise InputError(f'"{text[:40]}" is not a size', remedy="Write rows and columns, as in 4x5", option="size")
    _check_cells(rows * columns, "size")
    return rows, columns


def _without_empty_ends(text: str) -> str:
    """Spreadsheets save the empty rows above and below a board too."""
    first, last = len(text) - len(text.lstrip(_EMPTY)), len(text.rstrip(_EMPTY))
    return text[:first].rpartition("\n")[2] + text[first:last] + text[last:].partition("\n")[0] if last else ""


def _rows(text: str, split_run: Callable[[str], list[str]], width: int) -> list[list[str]]:
    """The tiles of each row. A spreadsheet's empty cell is a hole, unless it lies beyond the board."""
    rows = [row.cells for row in text_rows(text, split=partial(_tiles, split_run=split_run))]
    lengths = [len(row) - next(at for at, tile in enumerate(reversed(row)) if tile) for row in rows]
    beyond = 0 if width else min((len(row) - length for row, length in zip(rows, lengths, strict=True)), default=0)
    width = width or max(lengths, default=0)
    ends = (max(length, min(len(row) - beyond, width)) for row, length in zip(rows, lengths, strict=True))
    return [[tile or HOLE for tile in row[:end]] if "" in row else row for row, end in zip(rows, ends, strict=True)]


def _tiles(line: str, split_run: Callable[[str], list[str]]) -> list[str]:
    """The tiles of a line, with "" for each empty cell."""
    if not re.search(r'[ \t,;|"]', line := line.strip(" ")):
        return split_run(line)
    cells = [split_words(cell) for cell in split_cells(line.strip("|"))]
    tiles = [tile for cell in cells for tile in cell or [""]]
    if not any(tiles):
        return [HOLE, *tiles[1:]] if len(tiles) > 1 else []
    # A run of letters alone on its line is a row; but "th," is one tile.
    is_tile = line.endswith(",") and (len(tiles) == 2 or len(tiles[0]) <= 2)
    return tiles if any(tiles[1:]) or is_tile else split_run(tiles[0]) + tiles[1:]


def _broken(tiles: list[str], may_be_flat: bool, plain_q: bool) -> list[list[str]]:
    """The rows of a board that is written on one line, with no row ends."""
    if len(tiles) > 1 and len(set(map(len, tiles))) == 1 and len(tiles[0]) > 2 and all(map(_is_run, tiles)):
        return [graphemes(row) for row in tiles]  # "abc def ghi" is three rows, and not three great tiles.
    if may_be_flat and not plain_q and len(tiles) - 1 in SQUARES:
        at = next((at for at in range(len(tiles)) if tiles[at : at + 2] == ["q", "u"]), None)
        tiles = tiles if at is None else tiles[: at + 1] + tiles[at + 2 :]
    side = isqrt(len(tiles)) if may_be_flat and len(tiles) in SQUARES else len(tiles)
    return [tiles[start : start + side] for start in range(0, len(tiles), side)]


def _is_run(tile: str) -> bool:
    return len(graphemes(tile)) > 1


def _check_shape(rows: list[list[str]], size: re.Match[str] | None, plain_q: bool) -> None:
    widths = [len(row) for row in rows]
    _check_cells(sum(widths), "board")
    usual = int(size[2]) if size else Counter(widths).most_common(1)[0][0]
    for number, row in enumerate(rows, 1):
        if len(row) != usual:
            wanted = f"the first line says {usual}" if size else f"row {widths.index(usual) + 1} has {usual}"
            shown = "".join(row)
            remedy = "The Qu tile is written q" if "qu" in shown and len(row) > usual and not plain_q else None
            cause = f'row {number} of the board, "{shown[:40]}", has {counted(len(row), "tile")}, but {wanted}'
            raise InputError(cause, remedy=remedy, option="board")
    if size and int(size[1]) != len(rows):
        raise InputError(
            f"the board has {counted(len(rows), 'row')}, but its first line says {size[1]}", option="board"
        )


def _check_cells(count: int, option: str) -> None:
    if count > MAX_BOARD_CELLS:
        raise InputError(f"the board has {count:,} cells, and the limit is {MAX_BOARD_CELLS:,}", option=option)


def _meaning(tile: str, row: int, plain_q: bool, letters: Letters) -> str:
    if tile in (HOLE, BLANK_TILE, *OTHER_SIGNS):
        return OTHER_SIGNS.get(tile, tile)
    if not is_word(tile):
        remedy = "A tile is letters, _ for a blank or . for a hole"
        raise InputError(f'row {row} of the board has "{tile[:40]}"', remedy=remedy, option="board")
    played = letters.fold(tile) or tile
    if len(graphemes(played)) > MAX_TILE_LENGTH:
        limit = f"the limit is {MAX_TILE_LENGTH} letters"
        raise InputError(f'row {row} of the board has the tile "{tile[:40]}", but {limit}', option="board")
    return "qu" if played == "q" and not plain_q else played
