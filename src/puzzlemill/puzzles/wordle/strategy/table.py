"""A strategy tree as a table: a row for each turn of each answer's game."""

import io
from collections.abc import Iterable, Iterator

import polars as pl

from puzzlemill.errors import InputError
from puzzlemill.puzzles.wordle.clues import PlayedGame
from puzzlemill.puzzles.wordle.strategy.text import Line, pattern_of
from puzzlemill.text.files import File
from puzzlemill.text.letters import Letters

_COLUMNS = pl.Schema({"answer": pl.String(), "turn": pl.UInt8(), "guess": pl.String(), "pattern": pl.String()})


def tree_table(games: Iterable[PlayedGame]) -> pl.DataFrame:
    """The table of `games`, by answer and turn."""
    turns = ((answer, turn, guess) for answer, guesses in sorted(games) for turn, guess in enumerate(guesses, 1))
    rows = [(answer, turn, guess, pattern_of(guess, answer)) for answer, turn, guess in turns]
    return pl.DataFrame(rows, _COLUMNS, orient="row")


def table_lines(file: File, data: bytes, letters: Letters) -> Iterator[Line]:
    """The games of a tree in Parquet form, whose content is `data`."""
    try:
        table = pl.read_parquet(io.BytesIO(data)).select(_COLUMNS.names()).cast(_COLUMNS)
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError):
        cause = f"is not a whole Parquet table with the columns {', '.join(_COLUMNS)}"
        raise InputError.about(file.name, cause) from None
    if table.drop_nulls().height < table.height:
        raise InputError.about(file.name, "has an empty cell")
    for answer, turns, guesses, patterns in (
        table.sort("answer", "turn").group_by("answer", maintain_order=True).all().rows()
    ):
        if turns != list(range(1, len(turns) + 1)) or guesses[-1] != answer:
            raise InputError(f'the rows for "{answer}" are not turns from 1 up to that word', file=file.name)
        yield f"the game for {answer}", list(zip(map(letters.fold, guesses), patterns, strict=True))
