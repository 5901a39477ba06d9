"""New Boggle boards and word searches on paper."""

from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby
from typing import Any

from puzzlemill.front.sheet import Html, Item, capitals, word_list
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.puzzles.grid.board import HOLE, Board, Path, parse_board
from puzzlemill.puzzles.grid.game import GridGame
from puzzlemill.puzzles.grid.generate import GridPuzzle
from puzzlemill.puzzles.grid.hiding import SearchPuzzle
from puzzlemill.puzzles.grid.solve import SECONDS
from puzzlemill.text.wording import counted

_STYLE = """\
.puzzles .grid article { width: 50%; }
.puzzles .grid svg { width: 54mm; max-height: 170mm; }
.solutions .grid article { display: flow-root; }
.solutions .grid svg { float: left; width: 28mm; max-height: 60mm; margin: 0 4mm 2mm 0; }
"""


def grid_items(puzzles: Iterable[GridPuzzle], lexicon: str | Lexicon, **given: Any) -> Iterator[Item]:
    """Each Boggle board, and all of its words but any that are offensive."""
    game = GridGame(lexicon, **{name: given[name] for name in ("plain_q", "min_length", "scoring", "tier")})
    least = game.rules.min_length
    rules = f"Find words of {least} letters or more along touching tiles, diagonals too. Use no tile twice."
    for puzzle in puzzles:
        board = parse_board(puzzle.board, game.rules.plain_q)
        result = game.solve(board, SECONDS, with_paths=False)
        totals = f"{counted(result.total, 'word')}, {counted(result.score, 'point')}"
        lists = [
            f"<p><b>{counted(points, 'point')}:</b> {escape(', '.join(word.word for word in words))}</p>"
            for points, words in groupby((word for word in result.words if not word.offensive), lambda word: word.score)
        ]
        picture, classes = _board_svg(board, is_tiled=True), "grid large" if board.columns > 8 else "grid"
        yield Item(classes, "Word grids", rules, f"{picture}<p>{totals}</p>", picture + "".join(lists), _STYLE)


def search_items(puzzles: Iterable[SearchPuzzle], **_: object) -> Iterator[Item]:
    """Each word search with its list. In the solution each word is ringed."""
    rules = "Each word is hidden once, in a straight line in any of eight directions, without its spaces."
    for puzzle in puzzles:
        board = parse_board(puzzle.board, plain_q=True)
        problem = _board_svg(board) + word_list(sorted(word.word for word in puzzle.solution))
        solution = _board_svg(board, ringed=(path for word in puzzle.solution for path in word.paths))
        is_large = len(board.tiles) > 400 or len(puzzle.solution) > 30
        yield Item("picture large" if is_large else "picture", "Word search", rules, problem, solution)


def _board_svg(board: Board, *, is_tiled: bool = False, ringed: Iterable[Path] = ()) -> Html:
    """A tile is 10 units wide."""
    rows = board.rows()
    width, height = 10 * board.columns, 10 * len(rows)
    frame = f'<rect width="{width}" height="{height}" fill="none" stroke="#000" stroke-width=".3"/>'
    parts = [] if is_tiled else [frame]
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
    corners = start + across, end + across, end - across, start - across
    a, b, c, d = (f"{corner.real:.1f} {corner.imag:.1f}" for corner in corners)
    return f'<path d="M{a}L{b}A4 4 0 0 0 {c}L{d}A4 4 0 0 0 {a}Z" fill="none" stroke="#000" stroke-width=".4"/>'


DRAWERS = {GridPuzzle: grid_items, SearchPuzzle: search_items}
