"""The pipeline's small JSON files, none of which is worth failing for."""

import json
import os
from typing import Any

from puzzlemill.puzzles import PUZZLES
from puzzlemill.store.atomic import write_file
from puzzlemill.store.keys import digest
from puzzlemill.store.workspace import PROCESSED
from puzzlemill.text.files import read_file

_RULES = f"{PROCESSED}/rules.json"
_SHARING = f"{PROCESSED}/sharing.json"


def read_record(path: str) -> dict[str, Any]:
    """The object in the file `path`; empty if that is missing or damaged."""
    try:
        with open(path, "rb") as stream:
            return dict(json.load(stream))
    except (OSError, TypeError, ValueError):
        return {}


def note_rules(puzzles: list[str]) -> None:
    """Records which puzzles the running Snakefile has rules for, if it is an old one that lacks some."""
    if set(puzzles) != set(PUZZLES) and os.path.exists("Snakefile"):
        write_file(_RULES, json.dumps({digest(read_file("Snakefile").data): puzzles}).encode())


def known_rules(root: str) -> list[str]:
    """The puzzles that the Snakefile in `root` can build: all of them, unless a run of it has shown otherwise."""
    snakefile = digest(read_file(os.path.join(root, "Snakefile")).data)
    return list(read_record(os.path.join(root, _RULES)).get(snakefile, PUZZLES))


def note_sharing(is_shared: bool) -> None:
    """Records whether other rules read config.yaml too, for the commands that read it without Snakemake."""
    if is_shared != is_config_shared(""):
        write_file(_SHARING, json.dumps({"is_shared": is_shared}).encode())


def is_config_shared(root: str) -> bool:
    """Whether the last run in `root` showed that config.yaml may have keys which are not ours."""
    return bool(read_record(os.path.join(root, _SHARING)).get("is_shared"))
