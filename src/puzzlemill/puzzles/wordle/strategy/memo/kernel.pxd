# What the search uses of kernel.py.

from puzzlemill.puzzles.wordle.strategy.memo.entry cimport Key, Known


cdef class Memo:
    cdef readonly int width
    cdef object _memory
    cdef unsigned long long* _entries
    cdef unsigned long long _last
    cdef unsigned long long[::1] _codes

    cdef Key key(self, const unsigned int* words, int size, unsigned long long demands) noexcept nogil
    cdef Known recall(self, Key key, int turns, Known known) noexcept nogil
    cdef void keep(self, Key key, int turns, Known known) noexcept nogil
