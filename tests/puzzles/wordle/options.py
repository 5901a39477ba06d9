"""How this puzzle's commands, functions and routes match. ../test_layout.py explains each table."""

from puzzlemill import api
from puzzlemill.puzzles.wordle.api import new_wordles

ALIKE = {
    "wordle": ("wordle", api.solve_wordle),
    "new/wordle": ("new wordle", new_wordles),
}
OWN_FLAGS = {"wordle": {"opener", "output", "threads", "timeout", "tree"}}
NO_FLAG = {}
NOT_SERVED = {"wordle": {"answers", "guesses"}, "new/wordle": {"after", "count"}}
