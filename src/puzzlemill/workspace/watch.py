"""Rebuilding a workspace whenever its inputs change.

The system's notices only wake the watcher. What counts is a snapshot of the very files that the configuration names, so
a build's own output or an editor's swap file starts nothing, and a file system that sends no notices is merely slower.
"""

import glob
import os
import re
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress

import watchfiles

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError, PuzzlemillError
from puzzlemill.pipeline.config import load_config
from puzzlemill.pipeline.remotes import DOWNLOADS, Remote
from puzzlemill.pipeline.sources import localised, patterns
from puzzlemill.store.workspace import CONFIG
from puzzlemill.text.files import FilePath
from puzzlemill.text.wording import counted, listed
from puzzlemill.workspace.build import build_workspace, ready_workspace

Snapshot = dict[str, tuple[int, ...]]  # What the system says of each input that exists.

_QUIET = 1.0  # Seconds without an edit that end a burst.
_LOOK_AGAIN = 3000  # Milliseconds without a notice.


class Watcher:
    """Watches the inputs of the workspace at `root`, until `stop` is set."""

    def __init__(self, root: str, stop: threading.Event) -> None:
        self._root, self._stop = root, stop
        self._patterns = [CONFIG, "Snakefile"]
        self._config: object = None
        self.remotes: list[Remote] = []

    def snapshot(self) -> Snapshot:
        """The inputs as they are now."""
        if (config := self._facts(CONFIG)) != self._config:
            self._config = config
            with suppress(InputError):  # Until it is mended, the configuration is the only file that matters.
                lexicons, self.remotes = localised(load_config(os.path.join(self._root, CONFIG))["lexicons"])
                named = (pattern for lexicon in lexicons.items() for pattern in patterns(*lexicon))
                self._patterns[2:] = [pattern for pattern in named if not pattern.startswith(DOWNLOADS)]
        matches = (path for each in self._patterns for path in glob.glob(each, root_dir=self._root, recursive=True))
        paths = [*self._patterns, *matches]
        return {path: facts for path in paths if (facts := self._facts(path))}

    def changed(self, seen: Snapshot, deadline: Deadline) -> list[str]:
        """The files that differ from `seen`, once some do and the edits have paused. None if `deadline` comes first."""
        with suppress(OSError):  # A folder has gone, or the system has no watches to spare.
            notices = watchfiles.watch(
                *self._folders(seen),
                watch_filter=None,
                recursive=False,
                stop_event=self._stop,
                rust_timeout=_LOOK_AGAIN,
                yield_on_timeout=True,
            )
            while self._is_unchanged(seen, deadline) and next(notices, None) is not None:
                pass
            notices.close()
        while self._is_unchanged(seen, deadline):
            self._stop.wait(_LOOK_AGAIN / 1000)
        last = self.snapshot()
        while last != seen and not self._stop.wait(_QUIET) and (now := self.snapshot()) != last:
            last = now
        return [path for path in {**last, **seen} if last.get(path) != seen.get(path)]

    def _is_unchanged(self, seen: Snapshot, deadline: Deadline) -> bool:
        return not self._stop.is_set() and not deadline.has_passed() and self.snapshot() == seen

    def _folders(self, seen: Snapshot) -> set[str]:
        paths = [*seen, *(re.split(r"[*?[]", pattern)[0] + "_" for pattern in self._patterns)]
        folders = {os.path.dirname(os.path.realpath(os.path.join(self._root, path))) for path in paths}
        return set(filter(os.path.isdir, folders))

    def _facts(self, path: str) -> tuple[int, ...]:
        try:
            facts = os.stat(os.path.join(self._root, path))
        except OSError:
            return ()
        return facts.st_ino, facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns  # `cp -p` cannot set the last.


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
