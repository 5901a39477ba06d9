"""`python -m puzzlemill.pipeline RECIPE [NUMBER ...]`: one job of the Snakefile."""

import sys
import warnings
from pkgutil import resolve_name

from puzzlemill.errors import InputWarning, PuzzlemillError
from puzzlemill.pipeline.recipes import read_recipe
from puzzlemill.pipeline.reports import error_line, record_failure, tell


def run_job(recipe_path: str, *numbers: int) -> str:
    """Carries out a recipe, and says what came of it."""
    recipe = read_recipe(recipe_path)
    return str(resolve_name(recipe.job)(recipe, *numbers))


def main(recipe_path: str, *numbers: str) -> int:
    """Runs a job. What the user can put right ends it with one line."""
    warnings.simplefilter("always", InputWarning)
    warnings.showwarning = lambda message, *_: tell(f"warning: {message}")
    try:
        tell(run_job(recipe_path, *map(int, numbers)))
    except (PuzzlemillError, OSError) as error:
        sys.stderr.write(f"{error_line(error)}\n")
        record_failure(error)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
