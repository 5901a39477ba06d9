"""The record of the jobs that failed in the last run, for the end of that run and for `status`."""

import glob
import json
import os
import sys
from contextlib import suppress

from puzzlemill.errors import PuzzlemillError
from puzzlemill.pipeline.records import read_record
from puzzlemill.pipeline.reports import error_line, failure_fields
from puzzlemill.store.atomic import write_file
from puzzlemill.store.workspace import CURRENT, PROCESSED

LOGS = f"{PROCESSED}/logs"


def record_failure(error: Exception) -> None:
    """Records why a job failed, unless that very cause is a full disk."""
    with suppress(OSError):
        write_file(f"{LOGS}/failures/{os.urandom(6).hex()}.json", json.dumps(failure_fields(error)).encode())


def failures(root: str = "") -> list[PuzzlemillError]:
    """The different failures of the last run in the workspace at `root`."""
    paths = glob.glob(f"{LOGS}/failures/*.json", root_dir=root or None)
    found = (PuzzlemillError(**fields) for path in paths if (fields := read_record(os.path.join(root, path))))
    return sorted({str(failure): failure for failure in found}.values(), key=str)


def report_failures() -> None:
    """Repeats each failure, which Snakemake's own report has pushed out of sight."""
    sys.stderr.writelines(f"{error_line(failure)}\n" for failure in failures())
    if os.path.exists(CURRENT) and not os.path.exists(f"{LOGS}/ranking"):  # A ranking may fail after publishing.
        print("Nothing was published: the previous build still answers.", file=sys.stderr)
