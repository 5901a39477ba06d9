# What the scoring kernel uses of kernel.py.

from puzzlemill.puzzles.grid.node cimport Node

cdef class Trie:
    cdef readonly Py_ssize_t size
    cdef const Node* nodes
    cdef bytes _data
