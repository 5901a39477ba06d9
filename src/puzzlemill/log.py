"""Logging that costs a query nothing unless somebody listens."""

import sys


def info(message: str, *args: object) -> None:
    """Logs to the `puzzlemill` logger. Until something imports `logging` there is no handler, so nothing is lost."""
    if logging := sys.modules.get("logging"):
        logging.getLogger("puzzlemill").info(message, *args)
