#!/usr/bin/env python3
"""The `puzzlemill` program, run from a checkout. It needs no activated environment, only `make` to have run."""

import os
import sys

CHECKOUT = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))

try:
    from puzzlemill.cli.main import program
except ModuleNotFoundError:
    venv = os.path.join(CHECKOUT, ".venv")
    python = os.path.join(venv, "bin", "python")
    if os.path.exists(python) and os.path.realpath(sys.prefix) != os.path.realpath(venv):
        os.execv(python, [python, *sys.argv])
    print(f"puzzlemill: not set up yet: run `make` in {CHECKOUT}", file=sys.stderr)
    sys.exit(2)

sys.exit(program(CHECKOUT))
