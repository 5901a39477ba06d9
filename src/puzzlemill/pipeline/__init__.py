"""What the Snakefile calls: the configuration, the plan of a build, and the steps that carry it out."""

from collections.abc import Mapping
from typing import Any

Manifest = Mapping[str, Any]  # That of a build, or a part of one.
Recipe = dict[str, Any]  # All that a job needs, so that it never reads config.yaml, which may change meanwhile.


def error_line(error: Exception) -> str:
    """How the Snakefile and its jobs report what the user can put right. Others know the line by its first word."""
    if isinstance(error, OSError) and error.strerror:
        return f"error: {error.filename or 'writing the build'}: {error.strerror}"
    return f"error: {error}"
