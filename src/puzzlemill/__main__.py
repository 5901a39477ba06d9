"""`python -m puzzlemill`: the command line."""

import sys

from puzzlemill.cli.main import program

sys.exit(program())
