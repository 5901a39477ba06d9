"""How this puzzle's commands, functions and routes match. ../test_layout.py explains each table."""

from puzzlemill import api

ALIKE = {
    "chain": ("chain", api.solve_chain),
    "new/chain": ("new chain", api.new_chains),
}
OWN_FLAGS = {"chain": {"batch"}}
NO_FLAG = {}
NOT_SERVED = {"chain": {"pairs"}, "new/chain": {"after", "count", "pairs"}}
