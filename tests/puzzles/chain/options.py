"""How this puzzle's commands, functions and routes match. ../test_layout.py explains each table."""

from puzzlemill import api
from puzzlemill.puzzles.chain.editor import change_pair

ALIKE = {
    "chain": ("chain", api.solve_chain),
    "chain/pairs": ("pairs", change_pair),
}
OWN_FLAGS = {"chain": {"batch"}, "pairs": {"pairs"}}
NO_FLAG = {"pairs": {"remove"}}
NOT_SERVED = {"chain": {"pairs"}}
