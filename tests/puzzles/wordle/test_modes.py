"""Ultra-hard mode, the openers for several boards, and advice against the clock."""

import pytest

from puzzlemill import api
from puzzlemill.puzzles.wordle.clues import feedback


@pytest.fixture(scope="module")
def english(default):
    return api.open_lexicon(workspace=default)


def test_in_ultra_hard_mode_every_guess_fits_every_clue(english):
    answers = ["watch", "found", "shave", "tight", "power", "mummy"]
    for game in api.play_wordle(answers, lexicon=english, ultra_hard=True).results:
        for turn, guess in enumerate(game.guesses):
            assert all(feedback(past, guess) == feedback(past, game.answer) for past in game.guesses[:turn])


def test_a_guess_that_only_hard_mode_allows_is_refused(english):
    clues = [("crane", "BBBBB"), ("cloud", "BBBBB")]
    assert api.solve_wordle(clues, lexicon=english, hard=True).guess
    with pytest.raises(api.InputError, match="cloud"):
        api.solve_wordle(clues, lexicon=english, ultra_hard=True)


@pytest.mark.parametrize("boards", [2, 3, 4, 8, 16])
def test_the_opener_is_the_best_of_its_table(english, boards):
    advice = api.solve_wordle(lexicon=english, boards=boards)
    assert advice.guess == min(advice.suggestions, key=lambda each: each.expected).word
    assert boards + 1 < advice.suggestions[0].expected < boards + 5


def test_with_no_time_several_boards_still_get_advice(english):
    patterns = ",".join(feedback("qajaq", answer) for answer in ["watch", "found", "shave", "tight"])
    assert len(api.solve_wordle([("qajaq", patterns)], lexicon=english, timeout=0.001).guess) == 5


def test_a_game_with_no_book_gets_an_opener_for_its_boards(english):
    advice = api.solve_wordle(lexicon=english, boards=4, length=4, timeout=60)
    assert advice.guess == min(advice.suggestions, key=lambda each: each.expected).word
    assert len({each.expected for each in advice.suggestions}) == 5


def test_a_word_too_new_for_older_dictionaries_gives_way_but_is_still_found(english):
    assert api.solve_wordle([("slate", "BBBBB"), ("grind", "BBYBG")], lexicon=english).guess != "covid"
    assert api.play_wordle(["covid", "umami", "cyber"], lexicon=english).failed == 0
