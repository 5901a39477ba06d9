import polars as pl
import pytest

from puzzlemill import api
from puzzlemill.puzzles.wordle.clues import feedback
from puzzlemill.puzzles.wordle.kind import KIND


@pytest.mark.parametrize(("name", "length"), [("en", 5), ("en-gb", 4), ("sv", 6)])
def test_the_clues_leave_exactly_one_word_that_is_not_rare(default, name, length):
    table = pl.read_parquet(default / f"data/processed/current/{name}/words.parquet").filter(length=length)
    usual = table.filter(pl.col("tier") != "rare")["word"].to_list()
    fit = set(table.filter(tier="common", offensive=False, sensitive=False)["word"])
    for puzzle in api.new_wordles(count=25, seed=1, length=length, lexicon=api.open_lexicon(name, workspace=default)):
        left = [word for word in usual if all(feedback(guess, word) == marks for guess, marks in puzzle.clues)]
        assert left == [puzzle.answer] and 2 <= len(puzzle.clues) <= 5
        assert fit - {puzzle.answer} >= {guess for guess, _ in puzzle.clues}


@pytest.mark.parametrize("clues", [[["crane", "BYBBG"]], "a note", [1], None])
def test_clues_that_are_not_the_answers_are_not_printed(clues):
    assert KIND.from_json({"answer": "sleep", "clues": clues}).clues is None
