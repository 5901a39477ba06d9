"""What is built, and how it differs from what config.yaml and the sources call for. Nothing is fetched or written."""

import os
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from puzzlemill.errors import InputError, NotBuiltError, Problem
from puzzlemill.pipeline.config import load_config
from puzzlemill.pipeline.history import Build, History, Manifest
from puzzlemill.pipeline.plan import Plan
from puzzlemill.pipeline.reports import failures
from puzzlemill.store.folder import Folder
from puzzlemill.store.workspace import CONFIG, CURRENT, find_workspace, is_unmade, require_workspace
from puzzlemill.text.files import FilePath
from puzzlemill.workspace.snakefile import copy_note


class Stale(NamedTuple):
    """One reason to rebuild, and the steps that it affects, each as "<lexicon> <step>"."""

    cause: str
    steps: Sequence[str] = ()


class LexiconStatus(NamedTuple):
    """A lexicon as it is built."""

    words: int
    puzzles: Sequence[str]
    sources: Mapping[str, str]  # The sha256 of each path or URL.


class Status(NamedTuple):
    """A workspace's state. A rebuild is due if anything is `stale`."""

    workspace: str
    current: str | None  # The name of the current build.
    stale: Sequence[Stale]
    lexicons: Mapping[str, LexiconStatus] = {}
    builds: Sequence[Build] = ()  # The newest first.
    rolled_back: bool = False
    notes: Sequence[str] = ()


def workspace_status(workspace: FilePath | None = None) -> Status:
    """What is built, and why a rebuild is due if one is. It asks no server and changes nothing."""
    if is_unmade(root := find_workspace(workspace)):
        return Status(root, None, [Stale("nothing is built")])
    history = History(require_workspace(root))
    current = history.current()
    manifest = history.manifest(current)
    load_config(os.path.join(root, CONFIG))  # A mistake here is bad input. A missing source is only news.
    notes, is_held = list(filter(None, [copy_note(root)])), False
    try:
        plan = Plan({}, root=root, fetch=False)
        for remote in plan.missing:
            raise InputError.about(remote.shown, "has yet to be downloaded")
        is_held = plan.is_held()
        stale = [] if is_held or plan.is_current() else _stale(root, manifest, plan.summary)
        records = (remote.record(root) for remote in plan.remotes if not remote.sha256)
        notes += [f"{each['failure']}; the last good copy is used" for each in records if each.get("failure")]
    except InputError as error:
        stale = [_stale_for(error, root)]
    if is_held:
        notes.append("this build was rolled back to, and stays until a source or setting changes")
    notes += [f"the last build failed: {failure}" for failure in failures(root) if stale]
    return Status(root, current, stale, dict(_lexicons(manifest)), history.builds(), is_held, notes)


def _stale_for(problem: Problem, root: str) -> Stale:
    """A problem as a reason to rebuild. Its file is named as config.yaml would name it."""
    return Stale(str(problem.replace(file=problem.file and problem.file.removeprefix(root + os.sep))))


def _lexicons(manifest: Manifest) -> Iterator[tuple[str, LexiconStatus]]:
    sources = manifest.get("sources", {})
    for name, lexicon in manifest.get("lexicons", {}).items():
        paths = [path for step in lexicon.get("steps", {}).values() for path in step["files"]]
        digests = {sources[path].get("url", path): sources[path]["sha256"] for path in paths}
        puzzles = [step for step in lexicon["counts"] if step != "lexicon"]
        yield name, LexiconStatus(lexicon["counts"]["lexicon"]["words"], puzzles, digests)


def _stale(root: str, built: Manifest, wanted: Manifest) -> list[Stale]:
    if not os.path.lexists(os.path.join(root, CURRENT)):
        return [Stale("nothing is built")]
    try:
        Folder(os.path.join(root, CURRENT)).check()
    except NotBuiltError as error:
        return [_stale_for(error.replace(remedy=None), root)]
    if "inputs" not in built:
        return [Stale("the build is from an earlier version of puzzlemill")]
    causes: dict[str, list[str]] = {}
    for name in {**wanted["lexicons"], **built["lexicons"]}:
        old, new = (each["lexicons"].get(name, {}).get("steps", {}) for each in (built, wanted))
        inherited = list(_causes(old.get("lexicon"), new.get("lexicon"), built, wanted))
        for step in {**new, **old}:
            own = _causes(old.get(step), new.get(step), built, wanted)
            for cause in dict.fromkeys([*inherited, *own]):
                causes.setdefault(cause, []).append(f"{name} {step}")
    return [Stale(*cause) for cause in causes.items()] or [Stale(f"{CURRENT} is not the build that {CONFIG} calls for")]


def _causes(old: Manifest | None, new: Manifest | None, built: Manifest, wanted: Manifest) -> Iterator[str]:
    """Why one step would run again, apart from the step before it."""
    if not old or not new:
        yield f"{CONFIG} asks for more" if new else f"{CONFIG} no longer asks for all that is built"
        return
    for path in dict.fromkeys([*new["files"], *old["files"]]):
        before, after = built["sources"].get(path, {}), wanted["sources"].get(path, {})
        shown = (after or before).get("url", path)
        if path not in old["files"] or path not in new["files"]:
            yield f"{shown} is new" if path in new["files"] else f"{shown} is no longer a source"
        elif before["sha256"] != after["sha256"]:
            yield f"{shown} has changed"
    if old["settings"] != new["settings"]:
        yield f"settings in {CONFIG} have changed"
    if old["code"] != new["code"]:
        yield "puzzlemill's code has changed"
    for library, version in wanted["libraries"].items():
        if built["libraries"].get(library) != version:
            yield f"{library} is now {version}"
