"""How this puzzle's commands, functions and routes match. ../test_layout.py explains each table."""

from puzzlemill import api

ALIKE = {
    "boxed": ("boxed", api.solve_boxed),
    "boxed/hint": ("boxed", api.hint_boxed),
    "boxed/check": ("boxed", api.check_boxed),
}
OWN_FLAGS = {"boxed": {"check", "hint"}}
NO_FLAG = {}
NOT_SERVED = {}
