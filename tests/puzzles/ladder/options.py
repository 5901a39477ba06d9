"""How this puzzle's commands, functions and routes match. ../test_layout.py explains each table."""

from puzzlemill import api

ALIKE = {
    "ladder": ("ladder", api.solve_ladder),
    "ladder/hint": ("ladder", api.hint_ladder),
    "ladder/check": ("ladder", api.check_ladder),
}
OWN_FLAGS = {"ladder": {"batch", "check", "hint", "output", "timeout"}}
NO_FLAG = {}
NOT_SERVED = {}
