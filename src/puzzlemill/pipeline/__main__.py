"""`python -m puzzlemill.pipeline RECIPE`: one job of the Snakefile."""

import json
import sys
import warnings

from puzzlemill.errors import InputWarning, PuzzlemillError
from puzzlemill.pipeline import Recipe
from puzzlemill.store.folder import Folder
from puzzlemill.store.publish import publish
from puzzlemill.store.workspace import CURRENT


def run_job(recipe: Recipe) -> str:
    """Carries out `recipe`, and returns a line that says what came of it."""
    if recipe["step"] == "publish":
        return _publish(recipe)
    from puzzlemill.pipeline.steps import run_step

    counts = ", ".join(f"{count:,} {name}" for name, count in run_step(recipe).items())
    return f"built {recipe['name']} {recipe['step']}: {counts}"


def _publish(recipe: Recipe) -> str:
    parts, lexicons = [], {}
    for name, lexicon in recipe["lexicons"].items():
        steps = {step: Folder(path) for step, path in lexicon["steps"].items()}
        parts += [(name, folder) for folder in steps.values()]
        counts = {step: folder.manifest["counts"] for step, folder in steps.items()}
        lexicons[name] = {"alphabet": lexicon["alphabet"], "accents": lexicon["accents"], "counts": counts}
    sources = {path: {"sha256": digest} for path, digest in recipe["sources"].items()}
    publish(parts, recipe["output"], CURRENT, libraries=recipe["libraries"], sources=sources, lexicons=lexicons)
    return f"published {', '.join(lexicons)} at {CURRENT}"


def main(recipe_path: str) -> int:
    """Runs a job. What the user can put right ends it with one line."""
    warnings.simplefilter("always", InputWarning)
    warnings.showwarning = lambda message, *_: print(f"warning: {message}")
    try:
        with open(recipe_path, "rb") as stream:
            print(run_job(json.load(stream)))
    except (PuzzlemillError, OSError) as error:
        print(f"error: {error}")
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
