"""Running the pipeline."""

import subprocess
import sys
from collections.abc import Sequence

from puzzlemill.errors import PuzzlemillError
from puzzlemill.store.workspace import require_workspace
from puzzlemill.text.files import FilePath


def build_workspace(workspace: FilePath | None = None, snakemake_arguments: Sequence[str] = ()) -> None:
    """Brings the published build up to date. Snakemake reports on standard error; a failure raises PuzzlemillError."""
    # A subprocess, because Snakemake's Python API ignores the workspace's profile.
    command = [sys.executable, "-m", "snakemake", "--cores=all", *snakemake_arguments]
    if subprocess.run(command, cwd=require_workspace(workspace), check=False).returncode:
        raise PuzzlemillError("the build failed, for the cause given above")
