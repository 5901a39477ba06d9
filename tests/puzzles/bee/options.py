"""How this puzzle's commands, functions and routes match. ../test_layout.py explains each table."""

from puzzlemill import api

ALIKE = {"bee": ("bee", api.solve_bee), "bee/hint": ("bee", api.hint_bee)}
OWN_FLAGS = {"bee": {"hint"}}
NO_FLAG = {}
NOT_SERVED = {}
