"""New Boggle boards and word searches on paper."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby
from typing import Any

from puzzlemill.front.sheet import QUARTER, WHOLE, Card, Drawer, Html, fitting, letter_at, picture, word_list
from puzzlemill.front.variety import Record
from puzzlemill.front.wording import Wording
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.puzzles.grid.board import HOLE, Path, parse_board
from puzzlemill.puzzles.grid.game import GridGame
from puzzlemill.puzzles.grid.records import GridPuzzle, SearchPuzzle, puzzle_json, search_json
from puzzlemill.puzzles.grid.rules import Rules
from puzzlemill.puzzles.grid.solve import SECONDS

_ARROWS = {"e": "→", "s": "↓", "se": "↘", "ne": "↗", "w": "←", "n": "↑", "nw": "↖", "sw": "↙"}
_STYLE = """\
.scoring { margin: 3mm 0 2mm; border-collapse: collapse; font-size: 8.5pt; }
.scoring :is(th, td) { padding: 0 1.5mm; border: 0.2mm solid; text-align: center; }
.totals { font-size: 9pt; }
.found svg { float: left; width: 27mm; height: 27mm; margin: 0 4mm 1mm 0; }
.found p { margin: 0; }
"""


def draw_grid(record: Record, wording: Wording) -> Card:
    """A Boggle board with its scoring. The key lists its words by their points."""
    rules = Rules(min_length=record.get("min_length", 3), scoring=record.get("scoring", "classic"))
    words, familiar = record["words"], set(record.get("common", record["words"]))
    totals = [wording.say("grid_total", count=record["count"], score=record["score"])]
    lists = []
    for points, alike in groupby(words, lambda word: rules.points(len(word))):
        shown = (escape(word) if word in familiar else f"<i>{escape(word)}</i>" for word in alike)
        lists.append(f"<p><b>{escape(wording.say('grid_worth', points=points))}:</b> {', '.join(shown)}</p>")
    if len(familiar) < len(words):
        score = sum(rules.points(len(word)) for word in familiar)
        totals.insert(0, wording.say("grid_familiar", count=len(familiar), score=score))
        lists.append(f"<p><i>{escape(wording.say('grid_key'))}</i></p>")
    tiles = record["tiles"]
    board = _board(tiles, wording, wording.say("grid"), is_tiled=True)
    puzzle = f'{board}{_scoring(rules, wording)}<p class="totals">{"<br>".join(map(escape, totals))}</p>'
    # Small letters are narrower than capitals.
    type_size = fitting(0.8 * sum(len(word) + 2 for word in words), 180 * 220, 8.5)
    key = f'<div class="found" {type_size}>{board}{"".join(lists)}</div>'
    room = WHOLE if max(len(tiles), len(tiles[0])) > 8 else QUARTER
    return Card(room, wording.say("grid_rules", letters=rules.min_length), puzzle, key, style=_STYLE)


def draw_search(record: Record, wording: Wording) -> Card:
    """A word search with its list. In the key every word is ringed."""
    tiles, hidden, title = record["tiles"], record["solution"], wording.say("search")
    arrows = " ".join(_ARROWS[direction] for direction in record.get("directions") or _ARROWS)
    puzzle = _board(tiles, wording, title) + word_list(sorted(word["word"] for word in hidden), wording)
    key = _board(tiles, wording, title, ringed=(word["paths"][0] for word in hidden))
    room, subject = "wide" if max(len(tiles), len(tiles[0])) > 16 else "half", record.get("theme") or ""
    return Card(WHOLE, wording.say("search_rules", arrows=arrows), puzzle, key, subject, room)


def _scoring(rules: Rules, wording: Wording) -> Html:
    """A table of the points for each length."""
    lengths = range(rules.min_length, max(9, rules.min_length + 1))
    columns = [(str(length), str(rules.points(length))) for length in lengths]
    if rules.scoring == "super":
        columns.append((f"{lengths.stop}+", wording.say("grid_each")))
    else:
        columns[-1] = f"{columns[-1][0]}+", columns[-1][1]
    rows = zip((wording.say("grid_letters"), wording.say("grid_points")), *columns, strict=True)
    cells = "".join(f"<tr><th>{'<td>'.join(map(escape, row))}" for row in rows)
    return f'<table class="scoring">{cells}</table>'


def _board(
    rows: Sequence[Sequence[str]], wording: Wording, label: str, *, is_tiled: bool = False, ringed: Iterable[Path] = ()
) -> Html:
    """A tile is 10 units wide."""
    width, height = 10 * len(rows[0]), 10 * len(rows)
    parts = [] if is_tiled else [f'<rect width="{width}" height="{height}"/>']
    parts += map(_ring, ringed)
    for y, row in enumerate(rows):
        for x, tile in enumerate(row):
            if tile != HOLE:
                parts += [f'<rect x="{10 * x + 0.5}" y="{10 * y + 0.5}" width="9" height="9" rx="1.2"/>'] * is_tiled
                parts.append(letter_at(10 * x + 5, 10 * y + 5, wording.capitals(tile[0]) + escape(tile[1:])))
    return picture(width, height, parts, label, 1.5 if is_tiled else 1.15)


def _ring(path: Path) -> Html:
    """An outline with round ends, which shows on any printer and lets crossing words be told apart."""
    start, end = (complex(10 * column + 5, 10 * row + 5) for row, column in (path[0], path[-1]))
    across = 4j * (end - start) / abs(end - start) if end != start else 4j
    corners = start + across, end + across, end - across, start - across
    a, b, c, d = (f"{corner.real:.1f} {corner.imag:.1f}" for corner in corners)
    return f'<path d="M{a}L{b}A4 4 0 0 0 {c}L{d}A4 4 0 0 0 {a}Z" style="stroke-width:.45"/>'


def _grid_record(puzzle: GridPuzzle, lexicon: str | Lexicon, **given: Any) -> Record:
    """A puzzle that a program has put together has only its board, so that is solved by the rules `given`."""
    if not puzzle.words:
        game = GridGame(lexicon, **{name: given[name] for name in ("plain_q", "min_length", "scoring", "tier")})
        found = game.solve(parse_board(puzzle.board, game.rules.plain_q), SECONDS, with_paths=False).words
        words = tuple(word.word for word in found if not word.offensive)
        rules = {name: getattr(game.rules, name) for name in ("plain_q", "min_length", "scoring")}
        puzzle = puzzle._replace(words=words, common=words, **rules)
    return puzzle_json(puzzle)


DRAWERS = {
    "grid": Drawer(draw_grid, GridPuzzle, _grid_record),
    "search": Drawer(draw_search, SearchPuzzle, lambda puzzle, **_: search_json(puzzle)),
}
