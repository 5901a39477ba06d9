"""A hash table of bounds and totals, which threads share without a lock.

A set's key is the sum of its words' codes. An entry is two words, the second being the first xor the key, so a half-
written one matches no key. A key has 64 bits besides those of its slot: a false match is to be expected once in 2 ** 62
look-ups. The first word has, from the top, the total (32 bits), the stage (2), the turns (3) and the guess (27).

kernel.pxd declares the fields, and entry.pxd the types.
"""

import cython
from cython.cimports.puzzlemill.puzzles.wordle.strategy.memo.entry import EXACT, SCANNED, Key, Known, prefetch

from puzzlemill.puzzles.wordle.kernel import large_pages, zeros

MAX_GUESSES = 1 << 27


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _mixed(value: cython.ulonglong) -> cython.ulonglong:
    odd: cython.ulonglong = 0x9E3779B97F4A7C15
    value = (value ^ value >> 31) * odd
    return (value ^ value >> 29) * odd


@cython.cclass
class Memo:
    """What is known of sets of so many `answers`, in 2 ** bits entries. When it is full, small sets make way.

    It serves the searches of one `width`: the most guesses that they try for a set, or 0 for all.
    """

    def __init__(self, answers: int, bits: int, width: int = 0) -> None:
        self.width, self._memory = width, large_pages(64 << max(bits - 2, 0))
        view: cython.uchar[::1] = self._memory
        self._entries, self._last = cython.cast(cython.p_ulonglong, cython.address(view[0])), len(view) // 64 - 1
        self._codes = zeros("Q", 2 * answers)
        at: cython.Py_ssize_t
        for at in range(len(self._codes)):
            self._codes[at] = _mixed(_mixed(_mixed(at + 1) + 1))

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def key(self, words: cython.p_const_uint, size: cython.int, demands: cython.ulonglong) -> Key:
        """The key of a set, given what hard mode `demands` of its guesses. Its entries are fetched meanwhile."""
        key = Key(_mixed(demands), _mixed(_mixed(demands)))
        at: cython.int
        for at in range(size):
            key.slot += self._codes[2 * words[at]]
            key.check += self._codes[2 * words[at] + 1]
        prefetch(self._entries + 8 * (key.slot >> 32 & self._last))
        return key

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def recall(self, key: Key, turns: cython.int, known: Known) -> Known:
        """`known`, with what the memo adds to it. What a set costs with more turns, it costs at least with fewer."""
        bucket: cython.p_ulonglong = self._entries + 8 * (key.slot >> 32 & self._last)
        at: cython.int
        for at in range(0, 8, 2):
            data: cython.ulonglong = bucket[at]
            if data ^ bucket[at + 1] != key.check:
                continue
            kept = Known(data >> 32, data >> 30 & 3, data & 0x7FFFFFF)
            spare: cython.int = cython.cast(cython.int, data >> 27 & 7) - turns
            if spare < 0 or (spare and self.width):
                continue
            if spare:
                kept.stage = min(kept.stage, SCANNED)
            if kept.stage == EXACT:
                return kept
            kept.total = known.total = max(kept.total, known.total)
            if kept.stage > known.stage:
                known = kept
        return known

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def keep(self, key: Key, turns: cython.int, known: Known) -> cython.void:
        """Stores what is `known` of a set with so many `turns`."""
        bucket: cython.p_ulonglong = self._entries + 8 * (key.slot >> 32 & self._last)
        chosen: cython.int = 0
        at: cython.int
        for at in range(0, 8, 2):
            if bucket[at] ^ bucket[at + 1] == key.check and cython.cast(cython.int, bucket[at] >> 27 & 7) == turns:
                chosen = at
                break
            if bucket[at] < bucket[chosen]:
                chosen = at
        data: cython.ulonglong = known.total
        data = ((data << 2 | known.stage) << 3 | turns) << 27 | known.guess
        bucket[chosen], bucket[chosen + 1] = data, data ^ key.check
