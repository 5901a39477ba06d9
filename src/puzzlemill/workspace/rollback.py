"""Switching a workspace back to an earlier build."""

from puzzlemill.pipeline.history import Build, History
from puzzlemill.store.workspace import require_workspace
from puzzlemill.text.files import FilePath


def roll_back(build: str | None = None, *, workspace: FilePath | None = None) -> Build:
    """Switches back to an earlier build, by default the last one. It stays until a source or setting changes."""
    return History(require_workspace(workspace)).roll_back(build)
