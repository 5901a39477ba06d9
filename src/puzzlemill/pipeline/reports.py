"""How the Snakefile and its jobs tell the user what happened.

They share standard error with Snakemake. A program that wants their reports alone sets the environment variable
`AS_RECORDS`, and each report is then one line of JSON behind a record separator, as in RFC 7464.
"""

import glob
import json
import os
import sys
from contextlib import suppress
from typing import Any

from puzzlemill.errors import PuzzlemillError
from puzzlemill.pipeline.history import History
from puzzlemill.pipeline.ownership import is_keyed
from puzzlemill.pipeline.paths import FAILURES, RECIPES
from puzzlemill.store.atomic import write_file
from puzzlemill.store.folder import read_record
from puzzlemill.store.workspace import CURRENT

AS_RECORDS = "PUZZLEMILL_REPORTS_AS_RECORDS"
ALLOW_SHRINK = "PUZZLEMILL_ALLOW_SHRINK"  # This variable does what the setting allow_shrink does.
_SEPARATOR = "\x1e"


def tell(text: str) -> None:
    """Reports progress or a warning. It is written in one piece, since other jobs write to the same stream."""
    sys.stderr.write(f"{_line(text, {'text': text})}\n")


def error_line(error: Exception) -> str:
    """The line that reports a failure which the user can put right."""
    failure = _fields(error)
    return _line(f"error: {PuzzlemillError(**failure)}", {"failure": failure})


def _fields(error: Exception) -> dict[str, Any]:
    """The keywords that make a PuzzlemillError of `error`, in a form that JSON can hold."""
    if isinstance(error, PuzzlemillError):
        return {**error.fields(), "form": error.form}
    if isinstance(error, OSError) and error.strerror:
        return {"file": str(error.filename or "writing the build"), "cause": error.strerror}
    return {"cause": str(error)}


def read_report(line: str) -> str | PuzzlemillError | None:
    """The text or the failure that a record holds. None for a line that is no record."""
    try:
        record = json.loads(line.partition(_SEPARATOR)[2])
    except ValueError:
        return None
    return PuzzlemillError(**record["failure"]) if "failure" in record else str(record["text"])


def record_failure(error: Exception) -> None:
    """Records why a job failed, for the end of the run and for `status`, unless the disk has no room for that."""
    with suppress(OSError):
        write_file(f"{FAILURES}/{os.urandom(8).hex()}.json", json.dumps(_fields(error)).encode())


def failures(root: str = "") -> list[PuzzlemillError]:
    """The different failures of the last run in the workspace at `root`."""
    paths = glob.glob(f"{FAILURES}/*.json", root_dir=root or None)
    paths = list(filter(is_keyed, paths))
    found = (PuzzlemillError(**fields) for path in paths if (fields := read_record(os.path.join(root, path))))
    return sorted({str(failure): failure for failure in found}.values(), key=str)


def report_failures() -> None:
    """Repeats each failure, which Snakemake's own report has pushed out of sight."""
    sys.stderr.writelines(f"{error_line(failure)}\n" for failure in failures())
    if os.path.exists(CURRENT) and not os.path.exists(f"{RECIPES}/{History().current()}.json"):  # Not as planned.
        print("Nothing was published: the previous build still answers.", file=sys.stderr)


def _line(text: str, record: dict[str, object]) -> str:
    return _SEPARATOR + json.dumps(record) if os.environ.get(AS_RECORDS) else text
