# What the memo holds of a set, and what it is found by.

cdef extern from *:
    void prefetch "__builtin_prefetch" (const void*) noexcept nogil

cdef enum:  # How much is known of a set: the last pass that it has been through.
    COUNTED
    MEMBERS
    SCANNED
    EXACT

cdef struct Known:
    int total  # Exact, or else a lower bound.
    int stage
    unsigned int guess  # From SCANNED on, the one to try first.

cdef struct Key:
    unsigned long long slot, check
