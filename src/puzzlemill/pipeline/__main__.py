"""`python -m puzzlemill.pipeline RECIPE [SHARD THREADS]`: one job of the Snakefile."""

import json
import sys
import warnings
from collections.abc import Sequence

from puzzlemill.errors import InputWarning, PuzzlemillError
from puzzlemill.pipeline import error_line


def run_job(recipe_path: str, numbers: Sequence[int]) -> str:
    """Carries out a recipe, and says what came of it."""
    with open(recipe_path, "rb") as stream:
        recipe = json.load(stream)
    if recipe["step"] == "publish":
        from puzzlemill.pipeline.publishing import publish

        return publish(recipe, recipe_path)
    if recipe["step"] == "ranking":
        from puzzlemill.pipeline.ranking import gather_shards, run_shard

        return run_shard(recipe, *numbers) if numbers else gather_shards(recipe)
    from puzzlemill.pipeline.steps import run_step

    counts = ", ".join(f"{count:,} {name}" for name, count in run_step(recipe).items())
    return f"built {recipe['name']} {recipe['step']}: {counts}"


def main(recipe_path: str, *numbers: str) -> int:
    """Runs a job. What the user can put right ends it with one line."""
    warnings.simplefilter("always", InputWarning)
    warnings.showwarning = lambda message, *_: print(f"warning: {message}")
    try:
        print(run_job(recipe_path, list(map(int, numbers))))
    except (PuzzlemillError, OSError) as error:
        sys.stdout.write(f"{error_line(error)}\n")  # In one piece, since other jobs write to the same stream.
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
