"""The letter-position index as the plain dictionary that other Wordle solvers load."""

import pickle
from collections.abc import Sequence

Entry = dict[str, set[int] | str]  # Each letter's positions, and the words before and after under "prev" and "next".


def dictionary_pickle(words: Sequence[str]) -> bytes:
    """The pickled dictionary of `words`, which are in order of frequency."""
    dictionary: dict[str, Entry | str] = {}
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        positions = {letter: {at for at, other in enumerate(word) if other == letter} for letter in word}
        dictionary[word] = {**positions, "prev": before, "next": after}
    dictionary["FIRST_WORD"] = words[0]
    return pickle.dumps(dictionary, protocol=4)  # Python 3.4 and later can read it.
