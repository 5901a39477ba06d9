"""A workspace's builds: how they stand, and going back to one."""

from puzzlemill.pipeline.history import Build, History
from puzzlemill.pipeline.status import Stale, Status, status
from puzzlemill.store.workspace import find_workspace, is_unmade, require_workspace
from puzzlemill.text.files import FilePath


def workspace_status(workspace: FilePath | None = None) -> Status:
    """What is built, and why a rebuild is due if one is. It asks no server and changes nothing."""
    if is_unmade(root := find_workspace(workspace)):
        return Status(root, None, [Stale("nothing is built")])
    return status(require_workspace(root))


def roll_back(build: str | None = None, *, workspace: FilePath | None = None) -> Build:
    """Publishes an earlier build again, by default the last one. It stays until a source or setting changes."""
    return History(require_workspace(workspace)).roll_back(build)
