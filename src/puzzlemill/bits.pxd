# The compiler's own bit operations, for the kernels.

cdef extern from *:
    int lowest_bit "__builtin_ctzll" (unsigned long long) noexcept nogil
