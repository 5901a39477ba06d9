# The inner loops, which vectors.h explains.

cdef extern from "puzzlemill/puzzles/wordle/strategy/pool/vectors.h" nogil:
    ctypedef const unsigned char* const* Rows

    int widest_path() noexcept
    unsigned long long seek(
        int path, bint is_wide, Rows rows, int size, int* block, int end, int enough, unsigned short* repeats
    ) noexcept
    void pick(
        int path, bint is_wide, Rows rows, int size, const unsigned int* places, int count, unsigned char* out,
        size_t stride
    ) noexcept
    void renumber(unsigned char* cells, size_t stride, int size) noexcept
