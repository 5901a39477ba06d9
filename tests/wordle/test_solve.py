import itertools
import pickle
import random

import pytest
from support import InMemory, word_table

from puzzlemill.api import InputError, export_wordle, solve_wordle
from puzzlemill.wordle.build import build


def lexicon(words, **options):
    return InMemory(build(word_table(words, **options), None))


def feedback(guess, answer):
    """The game's rule, written as plainly as can be."""
    colours = ["G" if ours == theirs else "B" for ours, theirs in zip(guess, answer, strict=True)]
    spare = [letter for letter, colour in zip(answer, colours, strict=True) if colour == "B"]
    for at, letter in enumerate(guess):
        if colours[at] == "B" and letter in spare:
            spare.remove(letter)
            colours[at] = "Y"
    return "".join(colours)


def fitting(clues, source):
    return [candidate.word for candidate in solve_wordle(clues, lexicon=source, limit=None).candidates]


@pytest.mark.parametrize(
    ("guess", "answer", "pattern"),
    [
        ("sease", "essay", "YYYYB"),
        ("geese", "those", "BBBGG"),
        ("added", "dread", "YYBYG"),
        ("error", "elder", "GBBBG"),
    ],
)
def test_repeated_letters(guess, answer, pattern):
    assert feedback(guess, answer) == pattern
    assert fitting([(guess, pattern)], lexicon([guess, answer])) == [answer]


def test_a_grey_rules_out_its_own_position_too():
    assert fitting([("speed", "BBYBY")], lexicon(["under", "abide"])) == ["abide"]


def test_every_pattern_agrees_with_the_games_rule():
    rng = random.Random(1)
    words = rng.sample(["".join(letters) for letters in itertools.product("abå", repeat=4)], 60)
    source = lexicon(words)
    for guess in ["aaaa", "abab", "aabå", "åbaa", "abxa"]:
        for pattern in map("".join, itertools.product("GYB", repeat=4)):
            assert fitting([(guess, pattern)], source) == [word for word in words if feedback(guess, word) == pattern]
    for answer in words:
        clues = [(guess, feedback(guess, answer)) for guess in rng.sample(words, 2)]
        assert fitting(clues, source) == [word for word in words if all(feedback(g, word) == p for g, p in clues)]


@pytest.mark.parametrize("colours", ["bbyby", "⬛⬜🟨⬛️🟦"])
def test_ways_of_writing_colours(colours):
    assert fitting([("SPEED", colours)], lexicon(["under", "abide"])) == ["abide"]


@pytest.mark.parametrize(
    ("clues", "cause"),
    [
        ([("crate", "BYBB")], "5 letters, but 4 colours"),
        ([("crate", "BYBBX")], '"X" is not a colour'),
        ([("crate", "BBBBB"), ("cold", "BBBB")], '"cold" has 4 letters'),
        ([("cr4te", "BBBBB")], "letters only"),
    ],
)
def test_bad_clues(clues, cause):
    with pytest.raises(InputError, match=cause):
        solve_wordle(clues, lexicon=lexicon(["under"]))


def test_familiar_words_come_first_and_an_offensive_one_is_not_suggested():
    words = ["paris", "nasty", "cigar"]
    plain, flagged = (
        solve_wordle(lexicon=lexicon(words, tiers={"paris": "rare"}, offensive=o)) for o in ((), {"nasty"})
    )
    assert [candidate.word for candidate in plain.candidates] == ["nasty", "cigar", "paris"]
    assert (plain.guess, flagged.guess) == ("nasty", "cigar")
    assert [candidate[:2] for candidate in plain.candidates] == [candidate[:2] for candidate in flagged.candidates]
    assert sum(candidate.probability for candidate in plain.candidates) == pytest.approx(1)


def test_the_dictionary_follows_frequency_alone(tmp_path):
    table = word_table(["rugby", "books", "cold", "roman"], tiers={"rugby": "rare"})
    artifacts = build(table, [5])
    assert export_wordle(tmp_path / "new/d.pickle", lexicon=InMemory(artifacts)) == 3
    for data in ((tmp_path / "new/d.pickle").read_bytes(), artifacts.exports["wordle/dictionary.pickle"]):
        assert pickle.loads(data) == {
            "rugby": {"r": {0}, "u": {1}, "g": {2}, "b": {3}, "y": {4}, "prev": "", "next": "books"},
            "books": {"b": {0}, "o": {1, 2}, "k": {3}, "s": {4}, "prev": "rugby", "next": "roman"},
            "roman": {"r": {0}, "o": {1}, "m": {2}, "a": {3}, "n": {4}, "prev": "books", "next": ""},
            "FIRST_WORD": "rugby",
        }
    links = artifacts.tables["wordle/words.parquet"].select("prev", "word", "next").rows()
    assert links == [(None, "rugby", "books"), ("rugby", "books", "roman"), ("books", "roman", None)]
    letters = artifacts.tables["wordle/letters.parquet"].filter(word="books", letter="o")
    assert letters["position"].to_list() == [1, 2]
