"""The pipeline's small JSON files, none of which is worth failing for."""

import json
from typing import Any


def read_record(path: str) -> dict[str, Any]:
    """The object in the file `path`; empty if that is missing or damaged."""
    try:
        with open(path, "rb") as stream:
            return dict(json.load(stream))
    except (OSError, TypeError, ValueError):
        return {}
