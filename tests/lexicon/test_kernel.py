import random
from array import array
from collections import Counter

import pytest
from support import word_table

from puzzlemill.lexicon.index import WordList
from puzzlemill.lexicon.kernel import letter_counts, sorted_letters
from puzzlemill.lexicon.solve import matches, near_spellings
from puzzlemill.lexicon.table import word_list


def listed(words, **options):
    return WordList(word_list(word_table(words, **options)))


@pytest.mark.parametrize("seed", range(10))
def test_find_agrees_with_a_dict(seed):
    rng = random.Random(seed)
    spellings = ["".join(rng.choices("abåж𝔞", k=rng.randint(1, 4))) for _ in range(300)]
    ids = {word: at for at, word in enumerate(dict.fromkeys(spellings[: rng.randint(1, 150)]))}
    words = listed(list(ids))
    assert [words.word(at) for at in range(words.size)] == list(ids)
    assert [words.find(word) for word in ["", "a\na", *spellings]] == [
        -1,
        -1,
        *(ids.get(word, -1) for word in spellings),
    ]


@pytest.mark.parametrize(
    "fault",
    [
        {"text": b"cold\n"},
        {"ends": array("I", [99, 10]).tobytes()},
        {"alphabetical": array("I", [0, 2]).tobytes()},
        {"marks": b""},
    ],
)
def test_arrays_that_do_not_fit_are_refused(fault):
    with pytest.raises(ValueError, match="word list"):
        WordList(word_list(word_table(["cold", "warm"])) | fault)


def test_near_spellings_put_a_swap_first_and_leave_out_the_offensive():
    words = listed(["wrap", "cram", "tram", "warm", "ram", "cold"], offensive={"cram"})
    assert near_spellings(words, "wram") == ["warm", "wrap", "tram"]


@pytest.mark.parametrize(
    ("pattern", "letters", "expected"),
    [
        ("s_a?e", None, "state share stale"),
        ("*a*e", None, "state share tale stale"),
        ("s_a_e", "tl", "stale"),
        ("s_a_e", "t_", "state stale"),
        ("*", "alet", "tale"),
    ],
)
def test_patterns(pattern, letters, expected):
    words = listed(["stale", "state", "share", "tale", "sea"], offensive={"stale"})
    assert [words.word(word) for word in matches(words, pattern, letters)] == expected.split()


def test_letters_are_counted_and_sorted_as_python_would():
    rng, order = random.Random(1), "𐐨bдåa"
    words = ["".join(rng.choices(order, k=rng.randrange(9))) for _ in range(200)]
    lines = "\n".join(words)
    assert list(letter_counts(lines).items()) == sorted(Counter("".join(words)).items())
    for are_distinct, letters in ((False, list), (True, set)):
        expected = ["".join(sorted(letters(word), key=order.index)) for word in words]
        assert sorted_letters(lines, order, are_distinct).split("\n") == expected
    with pytest.raises(ValueError, match="no place"):
        sorted_letters("az", "a", False)
