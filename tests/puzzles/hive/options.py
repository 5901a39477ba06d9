"""How this puzzle's commands, functions and routes match. ../test_layout.py explains each table."""

from puzzlemill import api

ALIKE = {
    "hive": ("hive", api.solve_hive),
    "hive/hint": ("hive", api.hint_hive),
}
OWN_FLAGS = {"hive": {"hint", "svg"}}
NO_FLAG = {}
NOT_SERVED = {}
