# The search of a small board with AVX-512, which small.h explains.

cdef extern from "puzzlemill/puzzles/grid/scoring/small.h" nogil:
    long search_small(
        const void* nodes, size_t size, const unsigned long long* tiles, const unsigned long long* around, int cells,
        void* lists, long room, unsigned long long* found
    ) noexcept
