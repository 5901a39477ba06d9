"""The public functions that solve word grids: Boggle and word search."""

import warnings
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Annotated, Any

from puzzlemill.errors import InputError
from puzzlemill.front.arguments import Option, Threads, check_limit, thread_count
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.puzzles.grid.answer import Clock, Finds
from puzzlemill.puzzles.grid.board import as_lines
from puzzlemill.puzzles.grid.game import Find, GridGame, MinLength, PlainQ, Scoring, Squaredle, Straight
from puzzlemill.puzzles.grid.phrases import read_clued_list, read_phrase_list
from puzzlemill.puzzles.grid.solve import SECONDS, GridResult
from puzzlemill.text.decode import clean_text
from puzzlemill.text.files import FilePath, read_file

if TYPE_CHECKING:
    from puzzlemill.puzzles.grid.scoring.batch import GridScore

Found = Annotated[Iterable[str] | None, Option("check your own words, and leave them out", "W,W|FILE", action="append")]


def solve_grid(
    board: str,
    *,
    lexicon: str | Lexicon | None = None,
    find: Find = None,
    found: Found = None,
    hint: Annotated[bool, Option("count the words by length, first letter and tile, and name none")] = False,
    straight: Straight = False,
    plain_q: PlainQ = False,
    squaredle: Squaredle = False,
    min_length: MinLength = None,
    scoring: Scoring = "classic",
    tier: str = "standard",
    language: str | None = None,
    limit: int | None = None,
    timeout: float | None = SECONDS,
) -> GridResult:
    """The words on `board`: those of `find`, or else of `lexicon`, by default English."""
    check_limit(limit)
    clock = Clock(timeout)
    rules: dict[str, Any] = {"straight": straight, "plain_q": plain_q, "squaredle": squaredle, "scoring": scoring}
    game = GridGame(lexicon, find=find, min_length=min_length, tier=tier, language=language, **rules)
    answer = Finds(game, game.board(board), clock, found=found, with_paths=not hint)
    for doubt in answer.doubts(board):
        warnings.warn(doubt, stacklevel=2)
    if hint:
        return answer.result._replace(words=(), hint=answer.hint())
    words = tuple(answer.listed(answer.result.words[:limit]))
    return answer.result._replace(words=words, complete=answer.is_complete())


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
    language: str | None = None,
    threads: Threads = None,
    timeout: float | None = SECONDS,
) -> "Iterator[GridScore]":
    """The score and number of words of each board, in order. It reads a few thousand boards ahead."""
    from itertools import islice

    from puzzlemill.puzzles.grid.scoring.batch import Batch

    rules: dict[str, Any] = {"straight": straight, "plain_q": plain_q, "squaredle": squaredle, "scoring": scoring}
    game = GridGame(lexicon, find=find, min_length=min_length, tier=tier, language=language, **rules)
    rest = iter([boards] if isinstance(boards, str) else boards)
    runs = iter(lambda: list(islice(rest, 2048)), [])
    scored = Batch(game, timeout).stream(runs, thread_count(threads))
    return (score for run in scored for score in run.each())


def read_board(path: FilePath, *, encoding: str | None = None) -> str:
    """The board in a file, for `solve_grid`."""
    file = read_file(path, encoding)
    text = as_lines(clean_text(file), file.name)
    return text.partition("\n")[2] if text[:4].lower() == "sep=" else text  # Excel's hint.


def read_phrases(path: FilePath, *, encoding: str | None = None, columns: Iterable[str] | None = None) -> list[str]:
    """The words and phrases of a word search's list, for `find`."""
    file = read_file(path, encoding, columns)
    if not (phrases := read_phrase_list(file)):
        raise InputError.about(file.name, "is empty: it holds no words")
    return phrases


def read_clues(path: FilePath, *, encoding: str | None = None, columns: Iterable[str] | None = None) -> dict[str, str]:
    """The clue of each phrase of such a list that has one, for `clues`."""
    return {phrase: clue for phrase, clue in read_clued_list(read_file(path, encoding, columns)).items() if clue}
