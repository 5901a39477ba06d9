"""Running a workspace's pipeline. Snakemake is a subprocess, because its Python API ignores the workspace's profile."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from functools import partial

from puzzlemill.errors import PuzzlemillError
from puzzlemill.pipeline.reports import ALLOW_SHRINK, AS_RECORDS, read_report
from puzzlemill.store.workspace import find_workspace, is_unmade, require_workspace
from puzzlemill.text.files import FilePath
from puzzlemill.workspace.init import init_workspace
from puzzlemill.workspace.snakefile import can_run, copy_note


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
    # --config would do, but Snakemake heeds only the last one, and the user or a profile may have another.
    environment = {ALLOW_SHRINK: "1" * allow_shrink, AS_RECORDS: "1" * brief}
    _run_snakemake(ready_workspace(workspace), snakemake_arguments, os.environ | environment, brief)


def ready_workspace(workspace: FilePath | None) -> str:
    """The workspace to build in. If that is the user's own and it does not exist yet, it is made."""
    if is_unmade(root := find_workspace(workspace)):
        init_workspace(root)
        print(f"Made a workspace in {root}.", file=sys.stderr)
    if note := copy_note(require_workspace(root)):
        if not can_run(root):
            raise PuzzlemillError(note)
        print(f"Note: {note}.", file=sys.stderr)
    return root


def _run_snakemake(root: str, arguments: Sequence[str], environment: Mapping[str, str], brief: bool) -> None:
    """If `brief`, Snakemake's own lines are held back here, since its --quiet would hide its errors too."""
    theirs, ours = os.pipe()
    command = [sys.executable, "-P", "-m", "puzzlemill.workspace.tethered", str(theirs), "--cores=all", *arguments]
    held_back, failures, stderr = [], {}, subprocess.PIPE if brief else None
    start = partial(subprocess.Popen, cwd=root, env=environment, stderr=stderr, errors="replace", pass_fds=[theirs])
    with open(theirs, "rb"), open(ours, "wb") as tether, start(command) as process, tether:
        for line in process.stderr or ():
            if (report := read_report(line)) is None:
                held_back.append(line)
            elif isinstance(report, PuzzlemillError):
                failures[str(report)] = report
            else:
                print(report, file=sys.stderr, flush=True)
        process.wait()
    if process.returncode and failures:
        raise PuzzlemillError(f"the build failed: {'; '.join(failures)}")
    if process.returncode:
        sys.stderr.writelines(held_back)
        raise PuzzlemillError("the build failed, for the cause given above")
