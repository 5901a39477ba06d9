"""Words, their letters and their ids, without a Python object for each word.

`text` is every word in UTF-8 followed by a line end, in id order, and `ends[id]` is the offset just past that line end.
`alphabetical` lists the ids in byte order of their words, so a binary search finds a word's id.
"""

import sys
from array import array

import cython
from cython.cimports.libc.string import memcmp


def letter_counts(text: str) -> dict[str, int]:
    """How often each letter is in the lines of `text`, in alphabetical order."""
    letter: cython.Py_UCS4
    last: cython.uint = 0
    for letter in text:
        last = max(last, ord(letter))
    counts: cython.ulonglong[::1] = array("Q", [0]) * (last + 1)
    for letter in text:
        counts[ord(letter)] += letter != "\n"
    return {chr(code): counts[code] for code in range(last + 1) if counts[code]}


def sorted_letters(lines: str, order: str, are_distinct: cython.bint) -> str:
    """`lines` with the letters of each put in `order`, which has them all; and if they `are_distinct`, each once."""
    places: cython.uint[::1] = array("I", [0]) * (ord(max(order + "\n")) + 1)
    for place, each in enumerate(order):
        places[ord(each)] = place
    result = array("I", [0]) * (len(lines) + 1)
    letters: cython.uint[::1] = result
    first: cython.Py_ssize_t = 0  # Of the line that is being written.
    end: cython.Py_ssize_t = 0
    letter: cython.Py_UCS4
    moved: cython.Py_ssize_t
    for letter in lines:
        code: cython.uint = ord(letter)
        if code >= len(places):
            raise ValueError("a letter has no place in the order")
        at: cython.Py_ssize_t = end
        if letter == "\n":
            first = end + 1
        while at > first and places[letters[at - 1]] > places[code]:
            at -= 1
        if not (are_distinct and at > first and letters[at - 1] == code):
            for moved in range(end, at, -1):
                letters[moved] = letters[moved - 1]
            letters[at] = code
            end += 1
    return str(result[:end], f"utf-32-{sys.byteorder[0]}e")


@cython.final
@cython.cclass
class Spellings:
    """A flat list of words, checked once so that look-ups need no bounds checks."""

    _text: bytes
    _ends: cython.const[cython.uint][::1]
    _alphabetical: cython.const[cython.uint][::1]
    _size: cython.Py_ssize_t

    def __init__(self, text: bytes, ends: bytes, alphabetical: bytes) -> None:
        self._text = text
        self._ends = memoryview(ends).cast("I")
        self._alphabetical = memoryview(alphabetical).cast("I")
        self._size = len(self._ends)
        if len(self._alphabetical) != self._size or self._start(self._size) != len(text):
            raise ValueError("the arrays of a word list differ in size")
        word: cython.Py_ssize_t
        for word in range(self._size):
            if self._ends[word] <= self._start(word) or self._alphabetical[word] >= self._size:
                raise ValueError("a word list points outside itself")

    def __len__(self) -> int:
        return self._size

    def words(self, ids: list[int]) -> list[str]:
        """The spellings of these ids."""
        return [self.word(word) for word in ids]

    @cython.ccall
    def word(self, word: cython.Py_ssize_t) -> str:
        """The spelling of the word with this id."""
        if not 0 <= word < self._size:
            raise IndexError(word)
        text: cython.p_const_char = self._text
        return text[self._start(word) : self._ends[word] - 1].decode("utf-8", "replace")

    def find(self, spelling: str) -> int:
        """The id of the word spelled so, or -1."""
        # With its line end, which sorts before every letter, no word is the beginning of another.
        line: bytes = (spelling + "\n").encode("utf-8", "replace")
        wanted: cython.p_const_char = line
        text: cython.p_const_char = self._text
        low: cython.Py_ssize_t = 0
        high: cython.Py_ssize_t = self._size
        while low < high:
            middle: cython.Py_ssize_t = (low + high) >> 1
            word: cython.Py_ssize_t = self._alphabetical[middle]
            start: cython.Py_ssize_t = self._start(word)
            size: cython.Py_ssize_t = self._ends[word] - start
            order: cython.int = memcmp(text + start, wanted, min(size, len(line)))
            if order == 0:
                return word if size == len(line) else -1
            if order < 0:
                low = middle + 1
            else:
                high = middle
        return -1

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _start(self, word: cython.Py_ssize_t) -> cython.Py_ssize_t:
        return self._ends[word - 1] if word else 0
