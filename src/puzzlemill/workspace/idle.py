"""Seeing that a build has nothing to do, without starting Snakemake, which takes most of such a run."""

import os
import re
from contextlib import chdir, suppress
from pathlib import Path

from puzzlemill.collection.recipe import is_up_to_date, site_line
from puzzlemill.errors import PuzzlemillError
from puzzlemill.pipeline import SNAKEFILE
from puzzlemill.pipeline.history import History
from puzzlemill.pipeline.paths import REPORT
from puzzlemill.pipeline.plan import Plan

# What a user's rules or profile could say that bears on the default target, or that Snakemake would have to tell of.
_RULES_MATTER = rb"default_target|configfile|include|module|onstart|onsuccess|processed/current"
_USUAL_SETTINGS = {b"cores", b"rerun-incomplete", b"nolock", b"scheduler"}


def idle_lines(root: str) -> list[str] | None:
    """What to say of a workspace whose default target is up to date. None if it is not, or if only a run can tell."""
    with suppress(PuzzlemillError, OSError), chdir(root):
        if not _is_our_workflow() or (plan := Plan({}, fetch=False, is_shared=False)).remotes:
            return None
        running = [recipe for recipe in plan.collections.values() if recipe.is_running]
        is_pruned = len(History().builds()) <= plan.recipe("publish").keep
        if is_pruned and os.path.isdir(REPORT) and all(map(is_up_to_date, running)) and plan.is_published():
            return [*map(site_line, running), "Nothing to be done: the build is up to date."]
    return None


def _is_our_workflow() -> bool:
    ours = (path.read_bytes() for path in (Path(SNAKEFILE), Path(__file__).with_name("short.smk")))
    settings = {
        key for path in Path("profiles/default").glob("*") for key in re.findall(rb"(?m)^([\w-]+):", path.read_bytes())
    }
    has_say = any(
        re.search(_RULES_MATTER, re.sub(rb"#.*", b"", path.read_bytes())) for path in Path().glob("rules/*.smk")
    )
    is_plain = settings <= _USUAL_SETTINGS and not has_say and "SNAKEMAKE_PROFILE" not in os.environ
    return is_plain and Path("Snakefile").read_bytes() in ours
