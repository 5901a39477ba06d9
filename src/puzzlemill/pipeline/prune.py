"""Freeing the space of old builds, and of whatever a killed run left. The caller holds the history's lock."""

import glob
import os
from base64 import urlsafe_b64decode
from collections.abc import Iterable
from contextlib import suppress

from puzzlemill.pipeline.history import History
from puzzlemill.pipeline.ownership import adopt, claimed, discard, is_keyed, keyed
from puzzlemill.pipeline.paths import BUILDS, CHANGES, LOGS, STEPS
from puzzlemill.store.atomic import remove_unless_pinned
from puzzlemill.store.folder import MANIFEST
from puzzlemill.store.publish import strays
from puzzlemill.store.workspace import PROCESSED

_SNAKEMAKE_LOGS = 50  # It writes one for each run, even a run with nothing to do.


def prune(history: History, keep: int, wanted: Iterable[str]) -> None:
    """Leaves the last `keep` builds, the current one and its predecessor, their steps, and the step folders `wanted`.

    A build that a reader still has open stays until a later run.
    """
    builds, current = history.builds(), history.current()
    kept = {current, *(build.name for build in builds[:keep])}
    kept |= {build.previous for build in builds if build.name == current}
    steps = set(wanted)
    for build in builds:
        if build.name in kept:
            for name, lexicon in history.manifest(build.name).get("lexicons", {}).items():
                steps |= {f"{STEPS}/{name}/{step}-{facts['key']}" for step, facts in lexicon.get("steps", {}).items()}
        elif not _has_strays(build.name) and remove_unless_pinned(f"{BUILDS}/{build.name}"):
            _remove_files(keyed(f"{CHANGES}/{build.name}.*"))
    for path in keyed(f"{STEPS}/*/*-*", f"{STEPS}/*/.*.tmp", f"{BUILDS}/.*.tmp"):
        if path not in steps and os.path.isdir(path):
            remove_unless_pinned(path)
    _remove_files(keyed(f"{PROCESSED}/.*.tmp", f"{CHANGES}/.*.tmp"))
    for path in keyed(f"{LOGS}/*/*-*.*"):  # A step's log and usage go with its folder.
        step = os.path.splitext(path.replace(LOGS, STEPS, 1))[0]
        if os.path.isdir(os.path.dirname(step)) and step not in steps:
            _remove_files([path])


def _has_strays(build: str) -> bool:
    """Whether somebody has put a file into a build, as they may have through `current`."""
    return os.path.exists(f"{BUILDS}/{build}/{MANIFEST}") and bool(strays(f"{BUILDS}/{build}"))


def prune_metadata() -> None:
    """Removes Snakemake's records of the steps that have been pruned. Each is named after its output, in Base64."""
    for path in glob.glob(".snakemake/metadata/*"):
        with suppress(ValueError):
            output = urlsafe_b64decode(os.path.basename(path)).decode()
            if output.startswith(f"{STEPS}/") and is_keyed(output) and not os.path.exists(output):
                _remove_files([path])


def prune_logs(newest: Iterable[str]) -> None:
    """Leaves Snakemake's logs of the last few runs of our own Snakefile. `newest` are those of this run."""
    adopt(*map(os.path.relpath, newest))
    discard(claimed(".snakemake/log")[:-_SNAKEMAKE_LOGS])


def _remove_files(paths: Iterable[str]) -> None:
    for path in paths:
        with suppress(OSError):
            os.remove(path)
