"""How this puzzle's commands, functions and routes match. ../test_layout.py explains each table."""

from puzzlemill import api
from puzzlemill.puzzles.ladder.api import hint_ladder

ALIKE = {
    "ladder": ("ladder", api.solve_ladder),
    "ladder/hint": ("ladder", hint_ladder),
    "ladder/check": ("ladder", api.check_ladder),
    "new/ladder": ("new ladder", api.new_ladders),
}
OWN_FLAGS = {"ladder": {"batch", "check", "hint", "output", "timeout"}}
NO_FLAG = {}
NOT_SERVED = {"new/ladder": {"count", "after"}}
