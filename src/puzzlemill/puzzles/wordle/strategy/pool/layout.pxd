# A pool, and a scan of one.

cdef struct Pool:
    int count  # Of guesses.
    unsigned int* guesses
    unsigned int* places  # Where each guess stands in `guesses`; stale for one that is not there.
    unsigned char** rows  # By answer. Only those of the pool's own set are valid.
    unsigned char* cells
    size_t stride  # In bytes.
    int* most  # If `is_ranked`, the most groups that any guess makes of the set, from each block on.
    bint is_ranked

cdef struct Scan:
    int size, block, end
    unsigned long long lanes  # A bit for each guess of the block that was found,
    unsigned short repeats[64]  # and how many of the words share a pattern with an earlier one.
