"""Which files under data/processed/ are ours. A workspace may share that folder with another project.

A name with a key or a random suffix in it can only be ours. Any other name is claimed in a ledger before it is first
written, and the claim is refused if something is there already. Nothing else is ever replaced or deleted. The ledger
changes only under the workspace's lock.
"""

import glob
import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress

from puzzlemill.pipeline.paths import BUILDS, LOGS, PAGES, RECIPES, STAMPS, STEPS, TABLES
from puzzlemill.store.atomic import TEMPORARY, in_the_way, write_file
from puzzlemill.store.folder import MANIFEST, read_record
from puzzlemill.store.workspace import PROCESSED

_LEDGER = f"{PROCESSED}/.puzzlemill-files.json"
_KEYED = re.compile(rf"([a-z]+-)?[0-9a-f]{{16}}(\.json|\.log|\.parquet)?|{TEMPORARY}")
# The names that the releases before the ledger wrote to, apart from those of lexicons and their tables.
_BEFORE_THE_LEDGER = (
    *(f"{RECIPES}/{name}.json" for name in ("publish", "collection-*")),
    *(f"{LOGS}/{name}.log" for name in ("publish", "ranking", "scoring", "collections/*", "tables/**/*")),
    *(f"{PROCESSED}/{name}" for name in ("sharing.json", "ranking/*-[0-9]*.parquet")),
    f"{STAMPS}/*",
)


def is_keyed(path: str) -> bool:
    """Whether the last part of `path` is a name that only puzzlemill would give."""
    return _KEYED.fullmatch(os.path.basename(path)) is not None


def keyed(*patterns: str) -> list[str]:
    """The paths that match one of the glob `patterns` and have such a name."""
    return [path for pattern in patterns for path in glob.glob(pattern, include_hidden=True) if is_keyed(path)]


def claimed(folder: str = "") -> list[str]:
    """The claimed paths within `folder`, the oldest first."""
    paths = read_record(_LEDGER).get("paths")
    return [path for path in (_inherited() if paths is None else paths) if path.startswith(folder and f"{folder}/")]


def claim(*paths: str) -> None:
    """Takes `paths` for files of ours, unless somebody else's is at one of them."""
    ours = claimed()
    new = [path for path in paths if path not in ours]
    for path in filter(os.path.lexists, new):
        raise in_the_way(path)
    adopt(*new)


def adopt(*paths: str) -> None:
    """Enters `paths` in the ledger, whatever is there."""
    _write(dict.fromkeys([*claimed(), *paths]))


def discard(paths: Iterable[str]) -> None:
    """Deletes those of `paths` that are ours, and gives up any claim to them."""
    ours, paths = claimed(), set(paths)
    for path in paths:
        if path in ours or is_keyed(path):
            with suppress(OSError):
                os.remove(path)
    _write(path for path in ours if path not in paths)


def _write(paths: Iterable[str]) -> None:
    if (ledger := {"paths": list(paths)}) != read_record(_LEDGER):
        write_file(_LEDGER, json.dumps(ledger, indent=1).encode())


def _inherited() -> list[str]:
    """What is ours where there is no ledger: nothing, unless a release has built here."""
    recipe_kind = str(read_record(f"{RECIPES}/publish.json").get("kind"))
    if not keyed(f"{STEPS}/*/*-*", f"{BUILDS}/*") and not recipe_kind.startswith("puzzlemill."):
        return []
    patterns = list(_BEFORE_THE_LEDGER)
    for build in keyed(f"{BUILDS}/*"):
        manifest = read_record(f"{build}/{MANIFEST}")
        patterns += [f"{PAGES}/{name}.html" for name in manifest.get("lexicons", ())]
        patterns += [f"{TABLES}/{name}" for name in manifest.get("files", ())]
    return list(dict.fromkeys(path for pattern in patterns for path in glob.glob(pattern, recursive=True)))
