"""Making a workspace from the default one. A wheel carries that inside this package, and a checkout is one itself."""

import os
from collections.abc import Iterator
from pathlib import Path

from puzzlemill.errors import InputError, PuzzlemillError
from puzzlemill.store.atomic import save_file
from puzzlemill.text.files import FilePath

SHORT_SNAKEFILE = Path(__file__).with_name("short.smk")

_PARTS = ("data/raw", "profiles", "rules", "examples", "config.yaml")  # setup.py copies the same into a wheel.


def init_workspace(folder: FilePath) -> list[str]:
    """Gives `folder` the default configuration and data. It overwrites nothing, and returns the files that it wrote."""
    if os.path.lexists(folder) and not os.path.isdir(folder):
        raise InputError.about(os.fspath(folder), "is a file, not a folder")
    template = default_workspace()
    # The Snakefile comes last, since with it the folder counts as a workspace.
    files = {name: template / name for name in _names(template)} | {"Snakefile": SHORT_SNAKEFILE}
    missing = [name for name in files if not os.path.lexists(os.path.join(folder, name))]
    for name in missing:
        save_file(os.path.join(folder, name), files[name].read_bytes())
    return missing


def default_workspace() -> Path:
    """The folder with this version's profiles, configuration and data."""
    for folder in (Path(__file__).with_name("default"), Path(__file__).resolve().parents[3]):
        if (folder / "config.yaml").exists():
            return folder
    raise PuzzlemillError("this installation lacks the default workspace", remedy="install puzzlemill again")


def _names(template: Path) -> Iterator[str]:
    for part in map(template.joinpath, _PARTS):
        for path in sorted(part.rglob("*")) if part.is_dir() else [part]:
            if path.is_file() and not path.name.startswith("."):
                yield path.relative_to(template).as_posix()
