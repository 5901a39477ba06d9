"""`python -m puzzlemill.pipeline RECIPE [NUMBER ...]`: one job of the Snakefile."""

import gc
import json
import resource
import sys
import time
import warnings
from pkgutil import resolve_name

from puzzlemill.errors import InputWarning, PuzzlemillError
from puzzlemill.pipeline.paths import LOGS, STEPS
from puzzlemill.pipeline.recipes import StepRecipe, read_recipe
from puzzlemill.pipeline.reports import error_line, record_failure, tell
from puzzlemill.store.atomic import write_file


def run_job(recipe_path: str, *numbers: int) -> str:
    """Carries out a recipe, and says what came of it."""
    recipe, began = read_recipe(recipe_path), time.monotonic()
    outcome = resolve_name(recipe.job)(recipe, *numbers)
    if isinstance(recipe, StepRecipe):
        _record_usage(recipe, time.monotonic() - began)
    if isinstance(outcome, str):
        return outcome
    for line in outcome:  # A long job yields lines as it goes.
        tell(line)
    return ""


def _record_usage(recipe: StepRecipe, seconds: float) -> None:
    """Leaves what a step took beside its log. Snakemake's `benchmark:` samples too seldom to see a peak."""
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    usage = {"seconds": seconds, "megabytes": round(peak / 1e6)}
    write_file(f"{recipe.output.replace(STEPS, LOGS, 1)}.json", json.dumps(usage).encode())


def main(recipe_path: str, *numbers: str) -> int:
    """Runs a job. What the user can put right ends it with one line."""
    gc.set_threshold(100_000)  # Imports and builders make millions of objects, and next to no cycles.
    warnings.simplefilter("always", InputWarning)
    warnings.showwarning = lambda message, *_: tell(f"warning: {message}")
    try:
        if outcome := run_job(recipe_path, *map(int, numbers)):
            tell(outcome)
    except (PuzzlemillError, OSError) as error:
        sys.stderr.write(f"{error_line(error)}\n")
        record_failure(error)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
