"""How this puzzle's commands, functions and routes match. ../test_layout.py explains each table."""

from puzzlemill import api

ALIKE = {
    "hive": ("hive", api.solve_hive),
    "hive/hint": ("hive", api.hint_hive),
    "new/hive": ("new hive", api.new_hives),
}
OWN_FLAGS = {"hive": {"hint", "svg"}}
NO_FLAG = {}
NOT_SERVED = {"new/hive": {"count", "after"}}
