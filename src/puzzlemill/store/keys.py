"""The digests that name a build: of content, of settings and of the code that turns them into artifacts."""

import hashlib
import json
import os

_PACKAGE = os.path.dirname(os.path.dirname(__file__))
_EVERY_BUILDER = ("text", "store", "lexicon")
_QUERY_ONLY = ("solve.py", "render.py", "generate.py", "scoring")


def digest(data: bytes) -> str:
    """The SHA-256 of `data`."""
    return hashlib.sha256(data).hexdigest()


def key(*parts: object) -> str:
    """A short name for `parts`, which JSON must be able to hold. The order of a dict's keys counts."""
    return digest(json.dumps(parts).encode())[:16]


def code_digest(package: str) -> str:
    """The digest of all the source that takes part in building the artifacts of `package`."""
    names = ["limits.py", "pipeline/steps.py"]
    for folder in dict.fromkeys((*_EVERY_BUILDER, package)):
        names += _builder_files(folder)
    code = hashlib.sha256()
    for name in names:
        with open(os.path.join(_PACKAGE, name), "rb") as stream:
            code.update(stream.read())
    return code.hexdigest()


def _builder_files(folder: str) -> list[str]:
    names = []
    for name in sorted(os.listdir(os.path.join(_PACKAGE, folder))):
        if name in _QUERY_ONLY:
            continue
        if name.endswith((".py", ".pxd")):
            names.append(f"{folder}/{name}")
        elif name.isalpha() and os.path.isdir(os.path.join(_PACKAGE, folder, name)):
            names += _builder_files(f"{folder}/{name}")
    return names
