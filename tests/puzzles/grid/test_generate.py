import itertools
import json
import random

import polars as pl
import pytest
from grid_twin import lexicon, paths_of
from wordle_twin import random_words

from puzzlemill.api import InputError, new_grids, open_lexicon, score_grids, solve_grid
from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.grid.board import parse_board
from puzzlemill.puzzles.grid.dice import SETS, dice_set
from puzzlemill.puzzles.grid.generate import Setter
from puzzlemill.puzzles.grid.kind import KIND
from puzzlemill.puzzles.grid.rules import Rules
from puzzlemill.puzzles.grid.unfit import unfit_for_boggle


@pytest.fixture(scope="module")
def english(default):
    return open_lexicon(workspace=default)


def can_be_rolled(tiles, dice):
    """Whether each tile can be given a die of its own that has it, by augmenting paths."""
    owner = {}

    def seat(tile, tried):
        for die in (die for die, faces in enumerate(dice) if tiles[tile] in faces and die not in tried):
            tried.add(die)
            if die not in owner or seat(owner[die], tried):
                owner[die] = tile
                return True
        return False

    return len(tiles) == len(dice) and all(seat(tile, set()) for tile in range(len(tiles)))


@pytest.mark.parametrize("dice", SETS)
def test_a_board_is_a_roll_of_its_dice_and_spells_nothing_offensive(english, dice):
    puzzles = new_grids(dice=dice, min_words=120, count=5, seed=1, lexicon=english)
    assert puzzles == new_grids(dice=dice, min_words=120, count=5, seed=1, lexicon=english)
    assert len(set(puzzles)) == 5
    for board, score, total, *_ in puzzles:
        assert can_be_rolled(parse_board(board, False).tiles, dice_set(dice))
        scoring = {16: "classic", 25: "big", 36: "super"}[len(dice_set(dice))]
        assert solve_grid(board, lexicon=english, scoring=scoring)[:2] == (score, total)
        assert total >= 120
        assert not any(word.offensive for word in solve_grid(board, lexicon=english, tier="rare").words)


def test_other_alphabets_and_sizes_get_their_own_letters(default):
    boards = new_grids(size="3x20", count=5, seed=1, lexicon=open_lexicon("sv", workspace=default))
    assert {len(board.split("/")) for board, *_ in boards} == {3}
    assert set("åäö") <= {letter for board, *_ in boards for letter in board}


def test_the_best_board_is_that_of_trying_them_all():
    source = lexicon([word for length in (3, 4, 5) for word in random_words(random.Random(2), "abcd", length, 25)])
    boards = ("".join(letters[:3]) + "/" + "".join(letters[3:]) for letters in itertools.product("abcd", repeat=6))
    one, two = (new_grids(best=True, size="2x3", seed=1, lexicon=source, threads=threads) for threads in (1, 2))
    assert one == two
    assert one[0].score == max(score.score for score in score_grids(boards, lexicon=source))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"dice": "red"}, "not a set of dice"),
        ({"dice": "new", "size": "5x5"}, "fill 4x4"),
        ({"size": "0x3"}, "not a size"),
        ({"best": True, "size": "9"}, "at most 64"),
        ({"best": True, "avoid": ["cat"]}, "heeds only the score"),
        ({"min_words": 9, "max_words": 8}, "at least 9 words and at most 8"),
        ({"difficulty": "fiendish"}, "not a difficulty"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(InputError, match=cause):
        new_grids(lexicon=lexicon(["cat"]), **options)


def words_of(puzzle, words):
    """Those of `words` that the plain twin finds on the board."""
    rows = parse_board(puzzle.board, puzzle.plain_q).rows()
    letters = set("".join(map("".join, rows)))
    return {word for word in words if letters.issuperset(word) and paths_of(word, rows, straight=False)}


@pytest.mark.parametrize("language", ["en", "sv"])
def test_a_year_of_boards_is_fit_to_print(default, language):
    source = open_lexicon(language, workspace=default)
    table = pl.read_parquet(default / f"data/processed/current/{language}/words.parquet").filter(pl.col("length") > 2)
    is_awkward = pl.col("awkward") & (pl.col("tier") != "rare")
    unfit = set(table.filter(pl.col("offensive") | pl.col("sensitive") | is_awkward)["word"])
    records = []
    for day, grade in zip(range(366), itertools.cycle(["easy", "medium", "hard"])):
        (puzzle,) = new_grids(difficulty=grade, after=records, seed=day, lexicon=source)
        records.append(json.loads(json.dumps(KIND.to_json(puzzle))))
        assert (KIND.from_json(records[-1]), puzzle.difficulty) == (puzzle, grade)
        assert unfit.isdisjoint(word.word for word in solve_grid(puzzle.board, lexicon=source, tier="rare").words)
        assert len(puzzle.words) == puzzle.total >= len(puzzle.common) > 25
        if day % 40 == 0:
            assert words_of(puzzle, [*puzzle.words, *unfit]) == set(puzzle.words)
    longest = {record["common"][0] for record in records}
    assert (len(longest), min(map(len, longest))) == (366, 6)


def test_a_grade_depends_on_how_the_words_wind():
    """The same words in the same shape, read downwards and then upwards."""
    words = ["ab" + "".join(rest) for rest in itertools.product("cd", "ef")] + ["abc", "abd", "bce", "bdf"]
    source = lexicon(words)
    setter = Setter(source, unfit_for_boggle(source, False), Rules())
    down, up = (setter.described(parse_board(text, True), Deadline(None))[0] for text in ("a./b./cd/ef", "ef/cd/b./a."))
    assert (down.words, down.difficulty, up.difficulty) == (up.words, "easy", "hard")


@pytest.mark.parametrize("size", ["3x3", "9x9"])
def test_no_board_spells_a_sensitive_or_avoided_word(size):
    """With so few letters, nearly every roll would."""
    words = random_words(random.Random(3), "abcdef", 3, 60)
    source = lexicon(words, sensitive=words[:2], tiers={words[1]: "rare"})
    puzzles = new_grids(size=size, count=5, avoid=[words[2].upper(), "fee"], min_length=4, seed=1, lexicon=source)
    assert [words_of(puzzle, [*words[:3], "fee"]) for puzzle in puzzles] == [set()] * 5


def test_awkward_words_count_for_no_minimum():
    source = lexicon(["aab", "aba", "baa", "abb"], awkward=["aab", "aba", "baa"])
    puzzles = new_grids(size="2", min_words=1, count=20, seed=1, lexicon=source)
    assert {puzzle.common for puzzle in puzzles} == {("abb",)}
    assert new_grids(size="2", min_words=2, seed=1, lexicon=source) == []


def test_the_number_of_words_is_kept_within_bounds(english):
    for least, most in ((0, 20), (60, 62), (350, 400)):
        puzzles = new_grids(min_words=least, max_words=most, count=3, seed=1, lexicon=english)
        assert [least <= solve_grid(puzzle.board, lexicon=english).total <= most for puzzle in puzzles] == [True] * 3


def test_a_record_has_the_rules_that_are_not_the_default(english):
    (puzzle,) = new_grids(scoring="big", plain_q=True, seed=1, lexicon=english)
    record = KIND.to_json(puzzle)
    assert (record["min_length"], record["scoring"], record["plain_q"], "tier" in record) == (4, "big", True, False)
    assert KIND.from_json(record) == puzzle


def test_the_search_ends_when_every_board_has_been_made():
    source = lexicon(["cat", "dog"])
    earlier = [{"board": "c", "score": 0, "count": 0}, {"board": "a", "solution": []}]
    assert sorted(puzzle.board for puzzle in new_grids(size="1x1", count=100, after=earlier, lexicon=source)) == [
        *"adgot"
    ]


def test_no_board_is_rolled_once_time_is_up(english):
    assert new_grids(size="30", seed=1, lexicon=english, timeout=0) == []
