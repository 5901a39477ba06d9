"""The letter-position index as the plain dictionary that other Wordle solvers load."""

import json
import pickle
from collections.abc import Sequence

Entry = dict[str, set[int] | str]  # Each letter's positions, and the words before and after under "prev" and "next".


def dictionary_pickle(words: Sequence[str]) -> bytes:
    """The pickled dictionary of `words`, which are in order of frequency."""
    return pickle.dumps(_dictionary(words), protocol=4)  # Python 3.4 and later can read it.


def dictionary_json(words: Sequence[str]) -> bytes:
    """The same dictionary as JSON, with a sorted list in place of each set."""
    return json.dumps(_dictionary(words), ensure_ascii=False, default=sorted).encode() + b"\n"


def _dictionary(words: Sequence[str]) -> dict[str, Entry | str]:
    dictionary: dict[str, Entry | str] = {}
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        positions = {letter: {at for at, other in enumerate(word) if other == letter} for letter in word}
        dictionary[word] = {**positions, "prev": before, "next": after}
    dictionary["FIRST_WORD"] = words[0]
    return dictionary
