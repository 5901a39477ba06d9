"""`puzzlemill grid --batch`."""

import re
import sys
from collections import deque
from collections.abc import Iterator
from itertools import islice
from json import dumps

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.front.arguments import thread_count
from puzzlemill.front.output import bad_batch, print_json, report
from puzzlemill.front.parser import Options
from puzzlemill.puzzles.grid.game import GridGame
from puzzlemill.puzzles.grid.scoring.batch import Batch, GridScore
from puzzlemill.text.files import file_name
from puzzlemill.text.rows import SPACE, find_separator, split_cells
from puzzlemill.text.stream import line_runs

_TITLE_LINES = 6  # How far down a header may stand.

Numbered = tuple[int, list[str]]  # A run of lines, blank ones included, and the number of its first.


def score_file(game: GridGame, options: Options, end: Deadline) -> int:
    """Prints a line for each board of the batch, until `end`."""
    read: deque[Numbered] = deque()
    batch = Batch(game, options.timeout, end)
    bad, first_bad, is_empty = 0, None, True
    for boards, scores, totals, unusual in batch.stream(_boards(options.batch, read), thread_count(options.threads)):
        if end.has_passed() and not is_empty:
            return _time_ran_out(read[0][0], options.json)
        (start, lines), is_empty = read.popleft(), False
        if options.json:
            out = [f'{{"score": {score}, "count": {total}}}\n' for score, total in zip(scores, totals, strict=True)]
        else:
            out = [f"{board}\t{score}\t{total}\n" for board, score, total in zip(boards, scores, totals, strict=True)]
        numbers = [number for number, line in enumerate(lines, start) if line] if unusual or end.has_passed() else []
        for at, result in unusual.items():
            if result.error:
                error = InputError(result.error, line=numbers[at])
                result, bad, first_bad = result._replace(error=str(error)), bad + 1, first_bad or error
            out[at] = (_json(result) if options.json else _text(boards[at], result)) + "\n"
        sys.stdout.write("".join(out))
        sys.stdout.flush()
        if len(boards) < len(numbers):
            return _time_ran_out(numbers[len(boards)], options.json)
    name = file_name(options.batch)
    if is_empty:
        raise InputError.about(name, "is empty: it holds no boards")
    if first_bad:
        raise bad_batch(name, bad, first_bad)
    return 0


def _time_ran_out(line: int, as_json: bool) -> int:
    reason = f"time ran out before line {line:,}"
    if as_json:
        print_json({"complete": False, "reason": reason})
    else:
        report(reason)
    return 1


def _boards(path: str, read: deque[Numbered]) -> Iterator[list[str]]:
    """The runs of boards in a file; each is also noted in `read`. Below a header, only the column `board` counts."""
    start, column, separator, is_top = 1, None, ",", True
    for run in line_runs(path):
        lines = [line.strip(' \t,;"') and line.strip() for line in run]
        if is_top and any(lines):
            is_top = False
            at, separator, column = _header(lines)
            lines[:at] = [""] * at
        if column is not None:
            lines = [line and ([*split_cells(line, separator)[column:], ""][0] or '""') for line in lines]
        if boards := list(filter(None, lines)):
            read.append((start, lines))
        start += len(lines)
        yield boards


def _header(lines: list[str]) -> tuple[int, str, int | None]:
    """How many of `lines` are a header and its titles; their separator; and the boards' column, if there are others."""
    for at in islice((at for at, line in enumerate(lines) if line), _TITLE_LINES):
        separator = find_separator([lines[at]])
        names = [name.lower() for name in split_cells(lines[at], separator)] if separator != SPACE else [lines[at]]
        if "/" in lines[at] and len(names) == 1:  # The boards have begun.
            break
        if headers := [place for place, name in enumerate(names) if re.fullmatch("boards?", name)]:
            return at + 1, separator, headers[0] if len(names) > 1 else None
    return 0, ",", None


def _json(result: GridScore) -> str:
    figures = {"score": result.score, "count": result.total, **({} if result.complete else {"complete": False})}
    return dumps({"error": result.error} if result.error else figures, ensure_ascii=False)


def _text(board: str, result: GridScore) -> str:
    return result.error or f"{board}\t{result.score}\t{result.total}" + "\tat least" * (not result.complete)
