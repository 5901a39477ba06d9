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


def test_a_vowel_sign_shares_its_letters_tile(cli, written):
    words = written("किताब\nकिसान\nगिलास\nकमल\nनमक\nविमान")
    assert cli(f"wordle --words {words} किसान=GBB --json").json["guess"] == "किताब"
    assert "किसान=GBBBB: the guess has 3 letters" in cli(f"wordle --words {words} किसान=GBBBB").refusal()
    made = cli(f"new wordle --words {words} --json --seed 1").json
    assert {len(marks) for _, marks in made["clues"]} == {3}
    assert api.draw_svg(KIND.from_json(made)).count("<rect") // 3 in (len(made["clues"]) + 1, len(made["clues"]) + 2)
    many = [chr(0x4E00 + at) + "\u0301" for at in range(6001)]
    assert "the limit for Wordle is 6,000" in cli(f"wordle --words {written(chr(10).join(many))}").refusal()
