"""Knowing a Snakefile for a copy of our workflow, which is what workspaces once held."""

import shlex
from pathlib import Path

from puzzlemill.store.keys import digest

# The length of each released Snakefile, and the start of its SHA-256. Whatever follows those bytes is the user's.
_RELEASED = {2708: "1e5cdfa40940037a", 4788: "128f5cc8e026c838", 7235: "de17a69117ef00be"}


def is_old_copy(root: Path | str) -> bool:
    """Whether the Snakefile in `root` is a released one, edited or not. Only those import `plan`."""
    return b"from puzzlemill.pipeline.plan import" in _text(root)


def can_run(root: str) -> bool:
    """Whether an old copy is new enough to go on building until it is replaced."""
    return b"from puzzlemill.pipeline.workflow import" in _text(root)


def copy_note(root: str) -> str | None:
    """What to tell the user of a workspace whose Snakefile is an old copy."""
    remedy = f"`puzzlemill init {shlex.quote(root)} --upgrade` replaces it, and keeps your rules"
    return f"the Snakefile is a copy of an earlier version's: {remedy}" if is_old_copy(root) else None


def additions(root: Path) -> bytes | None:
    """What the user wrote at the end of an old copy. None if it was edited in another way."""
    text = _text(root)
    return next((text[end:] for end, known in _RELEASED.items() if digest(text[:end]).startswith(known)), None)


def _text(root: Path | str) -> bytes:
    return Path(root, "Snakefile").read_bytes().replace(b"\r\n", b"\n")
