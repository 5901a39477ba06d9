"""Making a workspace, and running its pipeline."""

import os
import sys
from collections.abc import Sequence

from puzzlemill.pipeline.launch import run_snakemake
from puzzlemill.pipeline.template import write_template
from puzzlemill.store.workspace import find_workspace, is_unmade, require_workspace
from puzzlemill.text.files import FilePath


def init_workspace(folder: FilePath) -> list[str]:
    """Gives `folder` the default configuration and data. It overwrites nothing, and returns the files that it wrote."""
    return write_template(os.fspath(folder))


def build_workspace(
    workspace: FilePath | None = None,
    snakemake_arguments: Sequence[str] = (),
    *,
    allow_shrink: bool = False,
    brief: bool = False,
) -> None:
    """Brings the published build up to date. A failure raises PuzzlemillError.

    Snakemake reports on standard error. If `brief`, only what is built, what has changed and any warning is shown.
    """
    arguments = list(snakemake_arguments)
    if allow_shrink:  # Snakemake heeds only the last --config.
        flags = [at for at, word in enumerate(arguments) if word in ("--config", "-C")]
        if flags:
            arguments.insert(flags[-1] + 1, "allow_shrink=True")
        else:
            arguments += ["--config", "allow_shrink=True"]
    run_snakemake(ready_workspace(workspace), arguments, brief)


def ready_workspace(workspace: FilePath | None) -> str:
    """The workspace to build in. The user's own is made if need be."""
    if is_unmade(root := find_workspace(workspace)):
        write_template(root)
        print(f"Made a workspace in {root}.", file=sys.stderr)
    return require_workspace(root)
