"""Rebuilding a workspace whenever its inputs change."""

import threading
from collections.abc import Callable, Sequence

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError, PuzzlemillError
from puzzlemill.text.files import FilePath
from puzzlemill.text.wording import counted, listed
from puzzlemill.workspace.build import build_workspace, ready_workspace
from puzzlemill.workspace.watching import Watcher


def watch_workspace(
    workspace: FilePath | None = None,
    snakemake_arguments: Sequence[str] = (),
    *,
    poll: float = 3600,
    progress: Callable[[str], object] = lambda _: None,
    stop: threading.Event | None = None,
) -> None:
    """Builds now, after each burst of edits, and every `poll` seconds if a source is a URL; until `stop` is set."""
    if not poll > 0:
        raise InputError(f"the time between polls must be more than 0 seconds, not {poll}")
    root, stop = ready_workspace(workspace), stop or threading.Event()
    watcher, cause = Watcher(root, stop), f"watching {root}"
    while not stop.is_set():
        seen = watcher.snapshot()  # Before the build, so that an edit during it counts.
        progress(f"{cause}: building")
        try:
            build_workspace(root, snakemake_arguments, brief=True)
            progress("up to date; waiting for changes")
        except PuzzlemillError as error:
            progress(f"{error}; waiting for changes")
        paths = watcher.changed(seen, Deadline(poll if watcher.remotes else None))
        names = listed(paths) if len(paths) < 4 else counted(len(paths), "file")
        cause = f"{names} changed" if paths else "time to check the URLs"
