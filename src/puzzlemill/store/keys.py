"""The digests that name a build: of content and of settings."""

import hashlib
import json


def digest(data: bytes) -> str:
    """The SHA-256 of `data`."""
    return hashlib.sha256(data).hexdigest()


def key(*parts: object) -> str:
    """A short name for `parts`, which JSON must be able to hold. The order of a dict's keys counts."""
    return digest(json.dumps(parts).encode())[:16]
