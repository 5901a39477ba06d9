# What the assistant's and the optimiser's kernels use of kernel.py.

ctypedef unsigned long long Bits


cdef class Words:
    cdef readonly Py_ssize_t size, length
    cdef Py_ssize_t _alphabet, _kinds
    cdef const unsigned int[::1] _letters
    cdef unsigned int[::1] _pieces, _letter_of, _next_alike, _first_piece
    cdef Bits[::1] _places_of
    cdef dict _codes

    cdef void _cut_into_pieces(self)
    cdef void _features(self, unsigned int word, unsigned int* features) noexcept nogil


cdef class Table:
    cdef readonly Py_ssize_t answers, guesses, own, stride, patterns
    cdef readonly bint is_wide, is_hard
    cdef readonly object memory
    cdef unsigned char* cells
    cdef Py_ssize_t _traits, _span
    cdef unsigned int[::1] _features
    cdef Bits[::1] _holders

    cdef void _index_features(self, Words words, const unsigned int[::1] rows, const unsigned int[::1] columns)
    cdef Py_ssize_t split(
        self, const unsigned int* words, Py_ssize_t count, unsigned int guess, unsigned int* grouped,
        unsigned int* starts, unsigned int* scratch
    ) noexcept nogil
    cdef Bits demands(self, const unsigned int* played, Py_ssize_t turns, unsigned int answer) noexcept nogil
    cdef Py_ssize_t allowed(self, unsigned int answer, Bits demands, unsigned int* guesses) noexcept nogil
