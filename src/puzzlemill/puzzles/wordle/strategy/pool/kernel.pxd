# What the search uses of kernel.py.

from puzzlemill.puzzles.wordle.kernel cimport Table, Words
from puzzlemill.puzzles.wordle.strategy.pool.layout cimport Pool, Scan


cdef class Pools:
    cdef Table _table
    cdef int _path, _length
    cdef bint _is_packed
    cdef list _arrays  # Keeps alive what the pointers lead into.
    cdef Pool _pools[8]
    cdef list _cells  # By level: the memory of a pool's cells,
    cdef Py_ssize_t _capacities[8]  # and its size.
    cdef readonly bint ran_out  # Of memory, after which no result holds.
    cdef unsigned long long* _tiles  # By guess, as _pack describes,
    cdef unsigned long long* _copies  # and likewise.
    # The rest hold nothing from one call to the next.
    cdef unsigned char** _rows  # Of the set in hand.
    cdef unsigned int* _kept  # Places in a pool.
    cdef unsigned long long* _is_legal  # A bit for each guess.
    cdef unsigned char* _is_member  # By guess; zero between uses.
    cdef unsigned long long* _essences  # Of those in _kept,
    cdef unsigned char* _is_dominated  # as this is.
    cdef unsigned int* _slots  # A hash table of the essences.
    cdef unsigned int* _groups  # By place in a pool that is being ranked,
    cdef unsigned int* _unranked  # as this is.
    cdef unsigned char* _patterns  # A row or a column of a pool.
    cdef unsigned int* _scratch  # For Table.split.

    cdef void* room(self, Py_ssize_t size)
    cdef bint _grow(self, int level, Py_ssize_t size) noexcept with gil
    cdef void _pack(self, Words words, const unsigned int[::1] ids)
    cdef Pool* whole(self) noexcept nogil
    cdef Pool* narrowed(
        self, Pool* source, const unsigned int* words, int size, int level, unsigned long long demands, bint is_thorough
    ) noexcept nogil
    cdef int _legal(self, Pool* source, unsigned int answer, unsigned long long demands) noexcept nogil
    cdef void _find_essences(self, Pool* source, const unsigned int* words, int size, int count) noexcept nogil
    cdef int _undominated(self, int count) noexcept nogil
    cdef void rank(self, Pool* pool, const unsigned int* words, int size) noexcept nogil
    cdef void begin(self, Scan* scan, Pool* pool, const unsigned int* words, int size) noexcept nogil
    cdef bint advance(self, Scan* scan, Pool* pool, int enough) noexcept nogil
    cdef int split(
        self, Pool* pool, const unsigned int* words, int size, unsigned int guess, unsigned int* grouped,
        unsigned int* starts
    ) noexcept nogil
