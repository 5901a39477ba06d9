"""Which words of one length are alike but for one letter.

Leaving out one letter finds three of the moves at once. Two words that leave the same remainder at the same position
are a change apart; a word whose remainder is itself a word is a removal from it, and an addition the other way.
"""

from array import array
from collections.abc import Sequence

import cython


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _factor(place: cython.ulonglong) -> cython.ulonglong:
    mixed: cython.ulonglong = (place + 1) * 1_597_334_677 * 1_181_783_497
    return (mixed ^ mixed >> 29) * 1_597_334_677 | 1


@cython.final
@cython.cclass
class Remainders:
    """Words of one `length` and the `shorter` ones of a letter less, each end to end, with the `ids` of both in turn.

    A link is one number: the id that it leads from, times 2**32, plus the id that it leads to.
    """

    _letters: cython.const[cython.uint][::1]
    _ids: cython.const[cython.uint][::1]
    _length: cython.Py_ssize_t
    _shorter: cython.Py_ssize_t  # How many of them there are.
    _gap: cython.Py_ssize_t
    _hashes: cython.ulonglong[::1]  # Of each remainder: the sum of its letters, each times the factor of its place.
    _earlier: cython.int[::1]  # For each word, the last before it with the same remainder, or -1.

    def __init__(self, shorter: str, words: str, length: cython.Py_ssize_t, ids: Sequence[int]) -> None:
        self._letters, self._ids = memoryview((shorter + words).encode("utf-32")).cast("I")[1:], array("I", ids)
        self._length, self._shorter = length, len(ids) - len(words) // length
        if self._shorter < 0 or len(words) % length or len(shorter) != self._shorter * (length - 1):
            raise ValueError("these are not words of two lengths")
        self._earlier, self._hashes = array("i", [-1]) * len(ids), array("Q", [0]) * len(ids)
        self._gap = -1
        word: cython.Py_ssize_t
        at: cython.Py_ssize_t
        for word in range(len(self._ids)):
            for at in range(length - 1):
                self._hashes[word] += self._letter(word, at) * _factor(at)

    def leave_out_next(self) -> int:
        """Groups the words by what is left without their next letter. Returns how many changes that makes."""
        if self._gap == self._length - 1:
            raise IndexError("the words have no more letters")
        word: cython.int
        for word in range(self._shorter, len(self._ids) if self._gap >= 0 else 0):
            at: cython.Py_ssize_t = word * self._length - self._shorter + self._gap
            self._hashes[word] += self._letters[at] * _factor(self._gap) - self._letters[at + 1] * _factor(self._gap)
        self._gap += 1
        last_slot: cython.size_t = (2 << len(self._ids).bit_length()) - 1
        latest: cython.int[::1] = array("i", [-1]) * (last_slot + 1)
        alike: cython.uint[::1] = array("I", [0]) * len(self._ids)  # How many longer words each has before it.
        changes: cython.longlong = 0
        for word in range(len(self._ids)):
            slot: cython.size_t = self._hashes[word] >> 32 & last_slot
            while latest[slot] >= 0 and not self._are_alike(word, latest[slot]):
                slot = (slot + 1) & last_slot
            self._earlier[word], latest[slot] = latest[slot], word
            if self._earlier[word] >= self._shorter:
                alike[word] = alike[self._earlier[word]] + 1
                changes += 2 * alike[word]
        return changes

    def links(self) -> tuple[Sequence[int], Sequence[int]]:
        """The changes, both ways, and the removals at the last gap."""
        changes, removals = array("Q"), array("Q")
        word: cython.int
        for word in range(self._shorter, len(self._ids)):
            own: cython.ulonglong = self._ids[word]
            other: cython.int = self._earlier[word]
            while other >= self._shorter:
                theirs: cython.ulonglong = self._ids[other]
                changes.append(own << 32 | theirs)
                changes.append(theirs << 32 | own)
                other = self._earlier[other]
            if other >= 0:
                removals.append(own << 32 | self._ids[other])
        return changes, removals

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _letter(self, word: cython.Py_ssize_t, at: cython.Py_ssize_t) -> cython.uint:
        """A letter of a word's remainder. A shorter word is its own."""
        if word < self._shorter:
            return self._letters[word * (self._length - 1) + at]
        return self._letters[word * self._length - self._shorter + at + (at >= self._gap)]

    @cython.cfunc
    @cython.exceptval(check=False)
    def _are_alike(self, word: cython.Py_ssize_t, other: cython.Py_ssize_t) -> cython.bint:
        if self._hashes[word] != self._hashes[other]:
            return False
        at: cython.Py_ssize_t = 0
        while at < self._length - 1 and self._letter(word, at) == self._letter(other, at):
            at += 1
        return at == self._length - 1
