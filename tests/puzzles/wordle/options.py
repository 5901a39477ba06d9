"""How this puzzle's commands, functions and routes match. ../test_layout.py explains each table."""

from puzzlemill import api

ALIKE = {
    "wordle": ("wordle", api.solve_wordle),
}
OWN_FLAGS = {"wordle": {"opener", "output", "threads", "tree"}}
NO_FLAG = {}
NOT_SERVED = {"wordle": {"answers", "guesses"}}
