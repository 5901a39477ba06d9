"""Publishing: the steps' outputs become one immutable build, and `current` is switched to it by one rename."""

import os
import re
import shutil
from collections.abc import Sequence

from puzzlemill.store.atomic import in_the_way, replacing, staging, write_file
from puzzlemill.store.folder import MANIFEST, Folder, manifest_bytes, read_record, whole_folder

Part = tuple[str, Folder]  # A step's output, and the subfolder of the build that its files go into.


def is_published(build: str, current: str) -> bool:
    """Whether `current` leads to `build`, and every file of it is intact."""
    return os.path.realpath(current) == os.path.realpath(build) and whole_folder(build) is not None


def gather(parts: Sequence[Part], build: str, **details: object) -> None:
    """Makes `build` of `parts`, with `details` in its manifest."""
    if not os.path.isdir(build):
        with staging(build) as folder:
            _gather(parts, folder, details)
    elif whole_folder(build) is None:
        # Readers may be in it. Each file is replaced by what it should have been, so they see no mixture.
        _gather(parts, build, details)


def strays(build: str) -> list[str]:
    """The files in the folder `build` that are no part of it. What the Finder leaves about does not count."""
    manifest = read_record(os.path.join(build, MANIFEST))
    own = {MANIFEST, *manifest.get("files", ())} if "index_format" in manifest else set()
    paths = (os.path.join(folder, name) for folder, _, names in os.walk(build) for name in names if name != ".DS_Store")
    return sorted(path for path in paths if os.path.relpath(path, build) not in own)


def check_replaceable(current: str) -> None:
    """Refuses a `current` that is neither our link nor a copy of a build."""
    if os.path.islink(current):
        foreign = [] if re.search(r"(^|/)builds/[0-9a-f]{16}/?$", os.readlink(current)) else [current]
    else:
        foreign = [current] if os.path.isfile(current) else strays(current)
    for path in foreign:
        raise in_the_way(path)


def point_at(build: str, current: str) -> None:
    """Has the link `current` lead to `build`."""
    check_replaceable(current)
    if os.path.isdir(current) and not os.path.islink(current):
        shutil.rmtree(current)  # A copy of the workspace that followed links has left a real folder here.
    with replacing(current) as link:
        os.symlink(os.path.relpath(build, os.path.dirname(current)), link)


def _gather(parts: Sequence[Part], folder: str, details: dict[str, object]) -> None:
    files = {}
    for subfolder, part in parts:
        for name, recorded in part.files.items():
            files[f"{subfolder}/{name}"] = recorded
            with replacing(os.path.join(folder, subfolder, name)) as target:
                try:
                    os.link(os.path.join(part.path, name), target)
                except OSError:  # Not every file system has hard links.
                    shutil.copyfile(os.path.join(part.path, name), target)
    write_file(os.path.join(folder, MANIFEST), manifest_bytes(files, **details))
