"""The default build, and the proven totals for the real game's lists."""

import pytest
from support import reference
from wordle_twin import feedback

from puzzlemill import api


@pytest.fixture(scope="module")
def english(default):
    return api.open_lexicon(workspace=default)


def lists(answers, guesses):
    names = {"answers": f"wordle/answers_{answers}.txt", "guesses": f"wordle/guesses_{guesses}.txt"}
    return {"lexicon": None, **{role: api.read_words(reference(name)) for role, name in names.items()}}


@pytest.mark.parametrize(
    ("hard", "totals"),
    [
        (False, {"salet": 7920, "reast": 7923, "crate": 7926, "trace": 7926, "slate": 7928, "crane": 7930}),
        (True, {"salet": 8122, "least": 8127, "reast": 8134, "crate": 8143}),
    ],
)
def test_the_proven_totals_of_the_first_list(hard, totals, tmp_path):
    game = lists(2315, 12972)
    for opener, total in totals.items():
        strategy = api.optimize_wordle(opener, hard=hard, **game)
        api.write_tree(strategy, tmp_path / "tree")
        assert (strategy.total, strategy.proven, api.verify_tree(tmp_path / "tree", hard=hard, **game).total) == (
            total,
            True,
            total,
        )


@pytest.mark.parametrize(
    ("answers", "opener", "hard", "total"),
    [
        (2309, "tarse", False, 7883),
        (2309, "salet", True, 8097),
        (3158, "tarse", False, 11219),
        (3158, "tarse", True, 11627),
        (3158, "crane", True, None),
    ],
)
def test_the_proven_totals_of_later_lists(answers, opener, hard, total):
    strategy = api.optimize_wordle(opener, hard=hard, **lists(answers, 14855))
    assert (strategy.total, strategy.proven) == (total, True)


def test_the_record_holders_tree():
    assert api.verify_tree(reference("wordle/salet.tree"), **lists(2315, 12972))[:3] == (True, 7920, 5)


def test_the_real_answers_unseen(english):
    result = api.play_wordle(api.read_words(reference("wordle/answers_2309.txt")), lexicon=english)
    assert (result.games, result.failed) == (2309, 0)
    assert round(result.mean, 2) <= 3.48


def test_hard_mode_keeps_out_of_traps(english):
    words = [first + rest for rest, firsts in {"atch": "bchlmpw", "ound": "bfhmprsw"}.items() for first in firsts]
    assert api.play_wordle(words, lexicon=english, hard=True).failed == 0


def test_advice_after_a_popular_opener_is_in_common_words(english):
    answers = [puzzle.answer for puzzle in api.new_wordles(lexicon=english, count=20, seed=1)]
    clues = [(opener, feedback(opener, answer)) for opener in ("adieu", "audio", "house") for answer in answers]
    advised = [api.solve_wordle([clue], lexicon=english).guess for clue in clues]
    assert sum(api.lookup_word(word, lexicon=english).tier != "common" for word in advised) <= 0.2 * len(clues)


def test_unusual_answers_are_found(english):
    assert api.play_wordle("guano,snafu,saute,admin,leant,cyber", lexicon=english).failed == 0


def test_when_no_word_of_the_lexicon_fits_it_widens(english):
    result = api.solve_wordle(
        [(guess, feedback(guess, "forex")) for guess in ("fores", "sorex", "forel")], lexicon=english
    )
    assert (result.guess, result.widened) == ("forex", "clippings and frequent corpus words")


def test_plurals_past_tenses_and_rare_words_are_unlikely(english):
    chance = {word: probability for word, probability, _ in api.solve_wordle(lexicon=english, limit=None).candidates}
    assert min(chance.values()) > 0
    for likely, unlikely in [
        ("loser", "roses"),
        ("creed", "baked"),
        ("brass", "boxes"),
        ("guano", "doura"),
        ("snafu", "texas"),
    ]:
        assert chance[likely] > 10 * chance[unlikely]


@pytest.mark.parametrize("name", ["en", "sv"])
@pytest.mark.parametrize("length", range(4, 9))
def test_every_length_has_a_safe_opener_and_wins_common_words(default, name, length):
    lexicon = api.open_lexicon(name, workspace=default)
    for hard in (False, True):
        result = api.solve_wordle(lexicon=lexicon, length=length, hard=hard, limit=3)
        assert api.lookup_word(result.guess, lexicon=lexicon).tier != "rare"
        assert api.play_wordle([word for word, *_ in result.candidates], lexicon=lexicon, hard=hard).failed == 0


def test_striking_the_opener_gives_the_next(english):
    first, second = api.solve_wordle(lexicon=english).suggestions[:2]
    assert api.solve_wordle(lexicon=english, exclude=[first.word]).guess == second.word
