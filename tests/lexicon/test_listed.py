import pytest
from support import file

from puzzlemill.errors import InputWarning
from puzzlemill.lexicon.listed import listed_words
from puzzlemill.text.letters import Letters


def words(text, frequencies=None, alphabet=""):
    return listed_words(file(text), frequencies and file(frequencies), Letters("", alphabet)).table["word"].to_list()


def test_a_list_is_taken_whole_in_file_order():
    assert words("zoo\nParis\nts\ncsc\nSauté\nZOO\nкот") == ["zoo", "paris", "ts", "csc", "sauté", "кот"]


def test_a_lexicons_alphabet_folds_accents():
    assert words("sauté", alphabet="abcdefghijklmnopqrstuvwxyz") == ["saute"]


def test_equal_counts_keep_file_order():
    assert words("pear 5\nzoo 1\napple 5") == ["pear", "apple", "zoo"]


def test_a_frequency_file_outranks_the_lists_own_counts():
    assert words("zoo 9\nant 8\npear 2\napple 1", "apple 5\npear 5") == ["apple", "pear", "zoo", "ant"]
    assert words("ant\npear\napple", "apple\npear") == ["apple", "pear", "ant"]


def test_skipped_entries_are_counted():
    with pytest.warns(InputWarning, match=r"skipped 2 entries, the first on line 2, '1980s' \(not letters only\)"):
        assert words("cold\n1980s\nit's\nwarm") == ["cold", "warm"]
