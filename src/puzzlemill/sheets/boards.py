"""The puzzles that are a picture: Boggle boards, word searches and hives."""

from collections.abc import Iterable
from html import escape
from itertools import groupby

from puzzlemill.grid.board import HOLE, Board, Path, parse_board
from puzzlemill.grid.hiding import SearchPuzzle
from puzzlemill.grid.rules import Rules
from puzzlemill.grid.solve import GridResult
from puzzlemill.hive.generate import HivePuzzle
from puzzlemill.hive.puzzle import parse_puzzle
from puzzlemill.hive.svg import hive_svg
from puzzlemill.sheets.page import Html, Item, capitals, word_list
from puzzlemill.text.wording import counted


def grid_item(board: Board, rules: Rules, result: GridResult) -> Item:
    """A Boggle board, and all of its words but any that are offensive."""
    how = f"Find words of {rules.min_length} letters or more along touching tiles, diagonals too. Use no tile twice."
    totals = f"{counted(result.total, 'word')}, {counted(result.score, 'point')}"
    lists = [
        f"<p><b>{counted(points, 'point')}:</b> {escape(', '.join(word.word for word in words))}</p>"
        for points, words in groupby((word for word in result.words if not word.offensive), lambda word: word.score)
    ]
    picture = _board_svg(board, is_tiled=True)
    kind = "grid large" if board.columns > 8 else "grid"
    return Item(kind, "Word grids", how, f"{picture}<p>{totals}</p>", picture + "".join(lists))


def search_item(puzzle: SearchPuzzle) -> Item:
    """A word search with its list. In the solution each word is ringed."""
    board = parse_board(puzzle.board, plain_q=True)
    rules = "Each word is hidden once, in a straight line in any of eight directions, without its spaces."
    problem = _board_svg(board) + word_list(sorted(word.word for word in puzzle.solution))
    solution = _board_svg(board, ringed=(path for word in puzzle.solution for path in word.paths))
    is_large = len(board.tiles) > 400 or len(puzzle.solution) > 30
    return Item("search large" if is_large else "search", "Word search", rules, problem, solution)


def hive_item(puzzle: HivePuzzle) -> Item:
    """A hive with its given words, and the bank."""
    shape, givens, bank = parse_puzzle(puzzle.puzzle)
    rules = (
        "Write each word round one number, starting in any circle and going either way. Neighbours share their letters."
    )
    problem = hive_svg(shape.rows, [puzzle.solution[given.hex] for given in givens]) + word_list(bank)
    kind = "hive large" if len(shape.centres) > 40 else "hive"
    return Item(kind, "Bikupan", rules, problem, hive_svg(shape.rows, puzzle.solution))


def _board_svg(board: Board, *, is_tiled: bool = False, ringed: Iterable[Path] = ()) -> Html:
    """A tile is 10 units wide."""
    rows = board.rows()
    width, height = 10 * board.columns, 10 * len(rows)
    parts = (
        [] if is_tiled else [f'<rect width="{width}" height="{height}" fill="none" stroke="#000" stroke-width=".3"/>']
    )
    parts += map(_ring, ringed)
    for y, row in enumerate(rows):
        for x, tile in enumerate(row):
            if is_tiled and tile != HOLE:
                place = f'x="{10 * x + 0.5}" y="{10 * y + 0.5}" width="9" height="9" rx="1.2"'
                parts.append(f'<rect {place} fill="none" stroke="#000" stroke-width=".25"/>')
            text = capitals(tile[0]) + escape(tile[1:]) if tile != HOLE else ""
            parts.append(f'<text x="{10 * x + 5}" y="{10 * y + 7}">{text}</text>')
    style = 'font-family="sans-serif" font-size="5.5" text-anchor="middle"'
    box = f'viewBox="-1 -1 {width + 2} {height + 2}"'
    return f'<svg {box} role="img" {style}><title>The board</title>{"".join(parts)}</svg>'


def _ring(path: Path) -> Html:
    """An outline with round ends, which shows on any printer and lets crossing words be told apart."""
    start, end = (complex(10 * column + 5, 10 * row + 5) for row, column in (path[0], path[-1]))
    across = 4j * (end - start) / abs(end - start) if end != start else 4j
    a, b, c, d = (
        f"{each.real:.1f} {each.imag:.1f}" for each in (start + across, end + across, end - across, start - across)
    )
    return f'<path d="M{a}L{b}A4 4 0 0 0 {c}L{d}A4 4 0 0 0 {a}Z" fill="none" stroke="#000" stroke-width=".4"/>'
