import math
import random

import pytest
from wordle_twin import every_pattern, feedback, is_legal, random_words

from puzzlemill.puzzles.wordle import clues
from puzzlemill.puzzles.wordle.assistant.kernel import Adviser, highest
from puzzlemill.puzzles.wordle.kernel import Table, Words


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
    assert feedback(guess, answer) == clues.feedback(guess, answer) == pattern
    assert list(Words(guess + answer, 5).fitting([0, 1], guess, pattern)) == [1]


@pytest.mark.parametrize("length", [1, 3, 5, 6, 10, 14])
def test_the_table_holds_the_games_colours(length):
    words = random_words(random.Random(length), "abåд𐐨fg"[: 2 + length], length, 1100)
    answers = range(0, len(words), 90)
    table = Table(Words("".join(words), length), answers, range(len(words)))
    cells = memoryview(table.memory).cast("H" if length > 5 else "B")
    for row, answer in enumerate(answers):
        for column, guess in enumerate(words):
            pattern = feedback(guess, words[answer])
            assert clues.feedback(guess, words[answer]) == pattern
            number = sum("BYG".index(colour) * 3**at for at, colour in enumerate(pattern))
            assert cells[row * table.stride + column] == number % 65_536


@pytest.mark.parametrize("guess", ["aaaa", "abab", "aabå", "åbaa", "abxa"])
def test_every_pattern_filters_as_the_rules_say(guess):
    words = random_words(random.Random(1), "abå", 4, 60)
    kernel, ids = Words("".join(words), 4), range(len(words))
    for pattern in every_pattern(4):
        assert list(kernel.fitting(ids, guess, pattern)) == [at for at in ids if feedback(guess, words[at]) == pattern]
        legal = [at for at in ids if is_legal(words[at], guess, pattern)]
        assert list(kernel.fitting(ids, guess, pattern, as_guesses=True)) == legal
        assert [at for at in ids if not clues.hard_mode_breach(words[at], [(guess, pattern)])] == legal


def test_the_longest_words():
    first, second = "a" * 63 + "b", "b" + "a" * 63
    assert list(Words(first + second, 64).fitting([0, 1], first, "Y" + "G" * 62 + "Y")) == [1]


def test_ids_are_checked_before_they_are_used():
    words = Words("abcd", 2)
    for call in (
        lambda: Table(words, [2], [0]),
        lambda: words.fitting([5], "ab", "GG"),
        lambda: Table(words, [0], [0]).groups([0], 1),
    ):
        with pytest.raises(IndexError):
            call()


def test_the_words_like_one():
    words = random_words(random.Random(1), "abå", 4, 60)
    near = [at for at, word in enumerate(words) if sum(a != b for a, b in zip(word, "abxå", strict=True)) <= 2]
    assert near
    assert Words("".join(words), 4).like("abxå", 2) == near


def test_the_highest_merits_are_kept_in_order():
    rng = random.Random(1)
    merits, marks = [rng.uniform(0, 9) for _ in range(200)], bytes(rng.randrange(3) for _ in range(200))
    by_mark = [0, 0.25, math.inf] + [0] * 253
    best = sorted(range(200), key=lambda word: by_mark[marks[word]] - merits[word])
    assert list(highest(range(200), merits, marks, by_mark, 30)) == sorted(best[:30])


@pytest.mark.parametrize("size", [12, 40, 90])
def test_sifting_the_probes_changes_no_shortlist(size):
    """Words of six letters are not sifted, and a letter that they all share changes no group."""
    rng = random.Random(size)
    words = random_words(rng, "abcdefg", 5, 700)
    weights, surcharges = sorted((rng.random() for _ in range(size)), reverse=True), rng.choices([0, 0.02], k=700)

    def outlook(ending):
        table = Table(Words("".join(word + ending for word in words), 5 + len(ending)), range(size), range(700))
        adviser = Adviser(table, weights, surcharges, 4, 2)
        return [(guess, adviser.cost(guess, True)) for guess in adviser.shortlist(5, surcharges)]

    assert outlook("") == outlook("z")
