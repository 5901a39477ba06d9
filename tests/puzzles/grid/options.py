"""How this puzzle's commands, functions and routes match. ../test_layout.py explains each table."""

from puzzlemill import api

ALIKE = {
    "grid": ("grid", api.solve_grid),
    "new/grid": ("new grid", api.new_grids),
    "new/search": ("new search", api.new_searches),
}
OWN_FLAGS = {"grid": {"batch", "output", "show", "threads"}, "new search": {"find"}}
NO_FLAG = {"new grid": {"progress"}, "new search": {"fold"}}
NOT_SERVED = {"new/grid": {"after", "best", "count", "progress", "threads"}, "new/search": {"after", "count", "fold"}}
