"""The user's cache folder, which holds the indexes of the lists that were named on the command line."""

import os
import re
from collections.abc import Callable
from contextlib import suppress

from puzzlemill import log
from puzzlemill.errors import NotBuiltError
from puzzlemill.store.folder import Folder, whole_folder

_KEPT = 64  # Entries, the most recently used.
_OURS = r"[0-9a-f]{16}|\.[0-9a-f]{16}\..*\.tmp"  # An entry's name, and that of one being made.


def cached_folder(key: str, build: Callable[[str], None], *, suspect: bool = False) -> Folder:
    """The entry `key`. If it is missing or damaged, `build` is first called with the path at which to make it.

    Loading an index checks it, so the files are looked over here only if the entry is `suspect`.
    """
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    path = os.path.join(home, "puzzlemill", key)
    try:
        with suppress(NotBuiltError):
            folder = Folder(path)
            if suspect:
                folder.check()
            if os.access(path, os.W_OK):
                os.utime(path)
            return folder
        log.info("building %s", path)
        _make_room(path)
        build(path)
    except OSError as error:
        log.info("the cache cannot be used: %s", error)
        path = os.path.join(_passing_folder(), key)
        build(path)
    return Folder(path)


def _make_room(path: str) -> None:
    import shutil

    cache = os.path.dirname(path)
    os.makedirs(cache, exist_ok=True)
    newest_first = sorted(
        (each for each in os.scandir(cache) if re.fullmatch(_OURS, each.name)), key=lambda entry: -entry.stat().st_mtime
    )
    stale = [entry.path for entry in newest_first[_KEPT - 1 :]]
    # Looked at again, since a process with the same question may just have finished it.
    if os.path.exists(path) and whole_folder(path) is None:
        stale.append(path)
    for entry in stale:
        shutil.rmtree(entry, ignore_errors=True)


def _passing_folder() -> str:
    """A folder that lasts as long as this process."""
    import atexit
    import shutil
    import tempfile

    folder = tempfile.mkdtemp(prefix="puzzlemill-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
