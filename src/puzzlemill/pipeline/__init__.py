"""What the Snakefile calls: the configuration, the plan of a build, and the jobs that carry it out."""

from puzzlemill.pipeline.reports import error_line

__all__ = ["error_line"]  # Snakefiles import it from here.
