"""The last job of a build: gather the steps, compare them with the current build, switch to them, and prune."""

import os
import shutil

from puzzlemill.errors import PuzzlemillError
from puzzlemill.pipeline.changes import Version, compare
from puzzlemill.pipeline.history import Change, History, change_line
from puzzlemill.pipeline.overview import write_overviews
from puzzlemill.pipeline.paths import CHANGES
from puzzlemill.pipeline.prune import prune
from puzzlemill.pipeline.recipes import PublishRecipe, read_recipe, recipe_path
from puzzlemill.store.atomic import write_file
from puzzlemill.store.folder import Folder
from puzzlemill.store.publish import gather, point_at
from puzzlemill.store.workspace import CURRENT
from puzzlemill.store.write import parquet_bytes


def publish(recipe: PublishRecipe) -> str:
    """Publishes the planned build, and returns the report of what it changes."""
    history, build = History(), recipe.output
    name = os.path.basename(build)
    with history.locked():
        # A job may outlive its run, and a newer run knows better.
        if not os.path.exists(latest := recipe_path("publish")) or read_recipe(latest) != recipe:
            raise PuzzlemillError("a newer build has begun")
        if recipe.is_held:  # Only the report is missing.
            write_overviews(CURRENT)
            return ""
        is_new = not os.path.isdir(build)
        _gather(recipe)
        try:
            changes = [] if history.current() == name else _report(history, recipe, name)
            write_overviews(build)
            point_at(build, CURRENT)
        except (PuzzlemillError, OSError):
            if is_new:  # It was never published, so nobody may roll back to it.
                shutil.rmtree(build, ignore_errors=True)
            raise
        history.release()
        prune(history, recipe.keep, ())
    return "\n".join([f"published {', '.join(recipe.folders)} at {CURRENT}", *map(change_line, changes)])


def _gather(recipe: PublishRecipe) -> None:
    parts, lexicons = [], {}
    sources = {path: dict(source) for path, source in recipe.manifest["sources"].items()}
    for name, lexicon in recipe.manifest["lexicons"].items():
        steps = {step: Folder(path) for step, path in recipe.folders[name].items()}
        parts += [(name, folder) for folder in steps.values()]
        lexicons[name] = {**lexicon, "counts": {step: folder.manifest["counts"] for step, folder in steps.items()}}
    for _, folder in parts:
        for path, entries in folder.manifest["entries"].items():
            sources[path]["entries"] = entries
    gather(parts, recipe.output, **recipe.manifest | {"sources": sources, "lexicons": lexicons})


def _report(history: History, recipe: PublishRecipe, name: str) -> list[Change]:
    old, new = Version(CURRENT, history.manifest()), Version(recipe.output, history.manifest(name))
    changes, table = compare(old, new, recipe.allow_shrink)
    if old.manifest:
        write_file(f"{CHANGES}/{name}.parquet", parquet_bytes(table))
    history.record(name, changes)
    return changes
