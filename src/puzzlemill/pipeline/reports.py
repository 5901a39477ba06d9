"""How the Snakefile and its jobs tell the user what happened.

They share standard error with Snakemake. A program that wants their reports alone sets the environment variable
`AS_RECORDS`, and each report is then one line of JSON behind a record separator, as in RFC 7464.
"""

import json
import os
import sys
from typing import Any

from puzzlemill.errors import PuzzlemillError

AS_RECORDS = "PUZZLEMILL_REPORTS_AS_RECORDS"
_SEPARATOR = "\x1e"


def tell(text: str) -> None:
    """Reports progress or a warning. It is written in one piece, since other jobs write to the same stream."""
    sys.stderr.write(f"{_line(text, {'text': text})}\n")


def error_line(error: Exception) -> str:
    """The line that reports a failure which the user can put right."""
    failure = failure_fields(error)
    return _line(f"error: {PuzzlemillError(**failure)}", {"failure": failure})


def failure_fields(error: Exception) -> dict[str, Any]:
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


def _line(text: str, record: dict[str, object]) -> str:
    return _SEPARATOR + json.dumps(record) if os.environ.get(AS_RECORDS) else text
