"""How this puzzle's commands, functions and routes match. ../test_layout.py explains each table."""

from puzzlemill import api

ALIKE = {
    "grid": ("grid", api.solve_grid),
}
OWN_FLAGS = {"grid": {"batch", "output", "show", "threads"}}
NO_FLAG = {}
NOT_SERVED = {}
