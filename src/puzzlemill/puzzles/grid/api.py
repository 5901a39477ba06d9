"""The public functions that solve word grids: Boggle and word search."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from puzzlemill.front.arguments import Threads, check_limit, thread_count
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.puzzles.grid.board import parse_board
from puzzlemill.puzzles.grid.game import Find, GridGame, MinLength, PlainQ, Scoring, Squaredle, Straight
from puzzlemill.puzzles.grid.solve import SECONDS, GridResult
from puzzlemill.text.files import FilePath, read_file

if TYPE_CHECKING:
    from puzzlemill.puzzles.grid.scoring.batch import GridScore


def solve_grid(
    board: str,
    *,
    lexicon: str | Lexicon | None = None,
    find: Find = None,
    straight: Straight = False,
    plain_q: PlainQ = False,
    squaredle: Squaredle = False,
    min_length: MinLength = None,
    scoring: Scoring = "classic",
    tier: str = "standard",
    limit: int | None = None,
    timeout: float | None = SECONDS,
) -> GridResult:
    """The words on `board`: those of `find`, or else of `lexicon`, by default English."""
    check_limit(limit)
    rules: dict[str, Any] = {"straight": straight, "plain_q": plain_q, "squaredle": squaredle, "scoring": scoring}
    game = GridGame(lexicon, find=find, min_length=min_length, tier=tier, **rules)
    result = game.solve(parse_board(board, game.rules.plain_q, game.spell), timeout)
    return result._replace(words=result.words[:limit])


def score_grids(
    boards: Iterable[str],
    *,
    lexicon: str | Lexicon | None = None,
    find: Find = None,
    straight: Straight = False,
    plain_q: PlainQ = False,
    squaredle: Squaredle = False,
    min_length: MinLength = None,
    scoring: Scoring = "classic",
    tier: str = "standard",
    threads: Threads = None,
    timeout: float | None = SECONDS,
) -> "Iterator[GridScore]":
    """The score and number of words of each board, in order. It reads a few thousand boards ahead."""
    from itertools import islice

    from puzzlemill.puzzles.grid.scoring.batch import Batch

    rules: dict[str, Any] = {"straight": straight, "plain_q": plain_q, "squaredle": squaredle, "scoring": scoring}
    game = GridGame(lexicon, find=find, min_length=min_length, tier=tier, **rules)
    rest = iter([boards] if isinstance(boards, str) else boards)
    runs = iter(lambda: list(islice(rest, 2048)), [])
    scored = Batch(game.index, game.rules, game.spell, timeout).stream(runs, thread_count(threads))
    return (score for run in scored for score in run.each())


def read_board(path: FilePath) -> str:
    """The board in a file, for `solve_grid`."""
    from puzzlemill.text.decode import clean_text
    from puzzlemill.text.rows import json_rows

    file = read_file(path)
    text = clean_text(file)
    rows = json_rows(file.name, text)
    if rows is not None:
        return "\n".join(",".join(row.cells) for row in rows)
    return text.partition("\n")[2] if text.lower().startswith("sep=") else text  # Excel's hint.


def read_phrases(path: FilePath) -> list[str]:
    """The words and phrases of a word search's list, for `find`."""
    from puzzlemill.puzzles.grid.phrases import read_phrase_list

    return read_phrase_list(read_file(path))
