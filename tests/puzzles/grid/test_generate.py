import itertools
import random

import pytest
from grid_twin import lexicon, paths_of, places_of
from wordle_twin import random_words

from puzzlemill.api import InputError, new_grids, new_searches, open_lexicon, score_grids, solve_grid
from puzzlemill.puzzles.grid.board import parse_board
from puzzlemill.puzzles.grid.dice import SETS, dice_set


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
    for board, score, total in puzzles:
        assert can_be_rolled(parse_board(board, False).tiles, dice_set(dice))
        assert solve_grid(board, lexicon=english)[:2] == (score, total)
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
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(InputError, match=cause):
        new_grids(lexicon=lexicon(["cat"]), **options)


@pytest.mark.parametrize("seed", range(12))
def test_each_hidden_word_occurs_once_and_the_filler_is_clean(seed):
    """With so few letters, chance would soon repeat a word or spell the offensive one."""
    source = lexicon(["abc", "def", "bad"], offensive=["bad"])
    phrases = ["Ice Cream", "cab", "deed", "fade", "faded", "abade", "bee-fed"]
    (puzzle,) = new_searches(phrases, size="8x9", seed=seed, lexicon=source)
    rows = [list(row) for row in puzzle.board.split("/")]
    assert (len(rows), len(rows[0])) == (8, 9)
    assert {word.word for word in puzzle.solution} == {phrase.lower() for phrase in phrases}
    for word in puzzle.solution:
        (place,) = places_of(word.word.replace(" ", "").replace("-", ""), rows)
        assert word.paths in ((place,), (place[::-1],))
    assert len(paths_of("bad", rows, straight=True)) == 1  # Inside abade, as the list asked.


def test_a_full_board_is_filled():
    words = ["abcd", "efgh", "ijkl", "mnop"]
    assert len(new_searches(words, size="4x4", count=3, seed=1, lexicon=lexicon(["cat"]))) == 3


@pytest.mark.parametrize(
    ("phrases", "cause"),
    [
        (["elephant"], "8 letters, too many for 3x7"),
        (["cat", "cats", "bobcat"], '"cat" cannot occur just once, for it is in "bobcat" and in "cats"'),
        (["ana", "banana"], 'in "banana" twice'),
        (["abcdefg", "hijklmn", "opqrstu", "vwxyz"], "no way was found to fit 4 words"),
        (["r2d2"], "only letters"),
    ],
)
def test_a_list_that_cannot_fit(phrases, cause):
    with pytest.raises(InputError, match=cause):
        new_searches(phrases, size="3x7", lexicon=lexicon(["cat"]))


def test_no_board_is_rolled_again_once_time_is_up(default, monkeypatch):
    from puzzlemill import api
    from puzzlemill.puzzles.grid import generate

    solved, solve = [], generate.solve
    monkeypatch.setattr(generate, "solve", lambda *given, **more: solved.append(1) or solve(*given, **more))
    monkeypatch.setattr("puzzlemill.deadline.Deadline.has_passed", lambda _: bool(solved))
    assert api.new_grids(size="30", seed=1, lexicon=api.open_lexicon(workspace=default)) == []
    assert len(solved) == 1
