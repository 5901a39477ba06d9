# A node of the trie that kernel.py describes.

ctypedef struct Node:
    unsigned int children
    unsigned int link
