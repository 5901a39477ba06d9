"""Marking a folder as in use, so that pruning passes over it."""

import fcntl
import os
from collections.abc import Callable


class Pin:
    """A shared lock on the folder `path`. It lasts as long as this object, and so never outlives its process."""

    def __init__(self, path: str) -> None:
        self._path, self._descriptor = path, -1
        try:
            self._descriptor = os.open(path, os.O_RDONLY)
            fcntl.flock(self._descriptor, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except OSError:  # Whoever reads the folder will find out if it has gone.
            pass

    def is_in_place(self) -> bool:
        """Whether the folder at `path` is still the one that was pinned."""
        return os.path.samestat(os.fstat(self._descriptor), os.stat(self._path))

    def __reduce__(self) -> tuple[type["Pin"], tuple[str]]:
        return Pin, (self._path,)  # A copy needs a descriptor of its own.

    def __del__(self, close: Callable[[int], None] = os.close) -> None:  # At exit, `os` may be gone first.
        if self._descriptor >= 0:
            close(self._descriptor)
