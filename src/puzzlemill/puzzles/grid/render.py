"""Grid results as text and JSON."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any

from puzzlemill.puzzles.grid.board import BLANK_TILE, Board, Path
from puzzlemill.puzzles.grid.solve import GridResult, GridWord
from puzzlemill.text.objects import Json, LongJson, present
from puzzlemill.text.wording import counted

_MARKS = {"common": "", "standard": "*", "rare": "**"}
_ARROWS = {(0, 1): "→", (0, -1): "←", (1, 0): "↓", (-1, 0): "↑", (1, 1): "↘", (1, -1): "↙", (-1, 1): "↗", (-1, -1): "↖"}
_WIDTH = 100


def letters_in(word: GridWord) -> int:
    """A word's length, without the spaces and hyphens that it may have been typed with."""
    return sum(map(str.isalpha, word.word))


def result_lines(result: GridResult, words: Sequence[GridWord], has_list: bool) -> Iterator[str]:
    """`result` with just these `words` listed. With a list to find, it says where each is, and which are missing."""
    yield from place_lines(words) if has_list else word_lines(words)
    yield from summary_lines(result, len(words))
    if result.missing:
        yield f"Missing: {', '.join(result.missing)}."


def summary_lines(result: GridResult, listed: int) -> Iterator[str]:
    """The totals, and what they leave out."""
    unlisted = f" ({result.total - listed:,} more with --all)" if listed < result.total else ""
    yield f"{counted(result.total, 'word')}, {counted(result.score, 'point')}{unlisted}."
    if not result.complete:
        yield "The search was cut short, so there may be more. --timeout gives it longer."
    if result.rarer:
        yield f"--tier rare would give {result.rarer:,} more."


def word_lines(words: Sequence[GridWord]) -> Iterator[str]:
    """The words by length, with the uncommon ones marked."""
    for length, group in groupby(words, letters_in):
        alike = list(group)
        yield f"{counted(length, 'letter')}, {counted(alike[0].score, 'point')} each ({len(alike):,}):"
        yield from _wrapped(word.word + _MARKS[word.tier] + "!" * word.offensive for word in alike)
    meanings = {"* uncommon": "standard", "** rare": "rare"}
    tiers = {word.tier for word in words}
    key = [meaning for meaning, tier in meanings.items() if tier in tiers]
    key += ["! offensive"] if any(word.offensive for word in words) else []
    if key:
        yield f"({', '.join(key)})"


def place_lines(words: Sequence[GridWord]) -> Iterator[str]:
    """Where each word of a word search begins, and which way it runs."""
    width = max((len(word.word) for word in words), default=0)
    for word in words:
        yield f"{word.word:{width}}  {'; '.join(map(_place, word.paths))}"


def _place(path: Path) -> str:
    (row, column), *rest = path
    direction = f" {_ARROWS[rest[0][0] - row, rest[0][1] - column]}" if rest else ""
    return f"row {row + 1}, column {column + 1}{direction}"


def _wrapped(items: Iterable[str]) -> Iterator[str]:
    line = " "
    for item in items:
        if len(line) + len(item) >= _WIDTH and line.strip():
            yield line
            line = " "
        line += " " + item
    yield line


def hint_counts(words: Iterable[GridWord], order: Callable[[str], Any]) -> dict[str, dict[int, int]]:
    """For each first letter, how many words there are of each length."""
    counts = Counter((next(filter(str.isalpha, word.word)), letters_in(word)) for word in words)
    table: dict[str, dict[int, int]] = {}
    for letter, length in sorted(counts, key=lambda key: (order(key[0]), key[1])):
        table.setdefault(letter, {})[length] = counts[letter, length]
    return table


def hint_lines(counts: dict[str, dict[int, int]]) -> Iterator[str]:
    """The counts as a table, with a column for each length."""
    totals = sum(map(Counter, counts.values()), Counter[int]())
    lengths, width = sorted(totals), len(str(totals.total())) + 3
    if counts:
        yield "length" + "".join(f"{length:{width}}" for length in lengths) + f"{'all':>{width + 1}}"
    for name, row in {**counts, "all": totals}.items() if counts else ():
        cells = "".join(f"{row.get(length, '-'):>{width}}" for length in lengths)
        yield f"{name:6}{cells}{sum(row.values()):{width + 1}}"


def board_lines(board: Board) -> Iterator[str]:
    """The board alone."""
    width = max(map(len, board.tiles))
    return (" ".join(f"{tile.capitalize():{width}}" for tile in row).rstrip() for row in board.rows())


def path_lines(board: Board, word: GridWord, path: Path) -> Iterator[str]:
    """A path on the board, or on the part of a large one that is near it: in capitals, from a bracket along arrows."""
    grid, margin = board.rows(), 2 if len(board.tiles) > 400 or board.columns > 20 else 400
    rows, columns = (
        range(max(min(numbers) - margin, 0), min(max(numbers) + margin + 1, size))
        for numbers, size in zip(zip(*path, strict=True), (len(grid), board.columns), strict=True)
    )
    # Tiles stand at even places, and the arrows between them at odd ones.
    marks = {(2 * row, 2 * column): grid[row][column] for row in rows for column in columns}
    letters = "".join(filter(str.isalpha, word.word))
    for at, (row, column) in enumerate(path):
        tile, letters = letters[: len(grid[row][column])].upper(), letters[len(grid[row][column]) :]
        tile += BLANK_TILE * (grid[row][column] == BLANK_TILE)
        marks[2 * row, 2 * column] = tile if at else f"[{tile}]"
    for (row, column), (next_row, next_column) in pairwise(path):
        between = row + next_row, column + next_column
        marks[between] = marks.get(between, "") + _ARROWS[next_row - row, next_column - column]
    widths = [max(len(mark) for (_, column), mark in marks.items() if column % 2 == 0), 2]
    yield f"{word.word}, from {_place(path[:1])}:"
    for row in range(2 * rows[0], 2 * rows[-1] + 1):
        across = range(2 * columns[0], 2 * columns[-1] + 1)
        yield ("  " + "".join(f"{marks.get((row, column), ''):^{widths[column % 2]}}" for column in across)).rstrip()


def word_json(word: GridWord) -> Json:
    """A word with its score and its paths."""
    extras = present(tier=word.tier != "common" and word.tier, offensive=word.offensive)
    return {"word": word.word, "score": word.score, "paths": word.paths, **extras}


def result_json(result: GridResult, words: Iterable[GridWord], has_list: bool, **more: object) -> LongJson:
    """`result` with just these `words` listed. `has_list` says whether there was a list to find."""
    missing = {"missing": result.missing} if has_list else {}
    tail = {**missing, "complete": result.complete, **present(rarer=result.rarer), **more}
    return LongJson({"score": result.score, "count": result.total}, "words", map(word_json, words), lambda: tail)


def hint_json(result: GridResult, counts: dict[str, dict[int, int]]) -> Json:
    """`result` with the counts of its words in place of the words."""
    return {"score": result.score, "count": result.total, "hint": counts, "complete": result.complete}
