"""The default workspace, which a wheel carries inside the package and a checkout is itself."""

import os
from collections.abc import Iterator
from pathlib import Path

from puzzlemill.errors import InputError, PuzzlemillError
from puzzlemill.store.atomic import write_output

# setup.py copies the same into a wheel. The Snakefile comes last, since with it the folder counts as a workspace.
_PARTS = ("data/raw", "profiles", "examples", "config.yaml", "Snakefile")


def write_template(folder: str) -> list[str]:
    """Copies into `folder` those of the default files that it lacks, and returns their names."""
    if os.path.lexists(folder) and not os.path.isdir(folder):
        raise InputError(f"{folder} is a file, not a folder")
    package = Path(__file__).resolve().parents[1]
    template = next(
        (each for each in (package / "workspace", package.parents[1]) if (each / "Snakefile").exists()), None
    )
    if template is None:
        raise PuzzlemillError("this installation lacks the default workspace: install puzzlemill again")
    missing = [name for name in _names(template) if not os.path.lexists(os.path.join(folder, name))]
    for name in missing:
        write_output(os.path.join(folder, name), (template / name).read_bytes())
    return missing


def _names(template: Path) -> Iterator[str]:
    for part in map(template.joinpath, _PARTS):
        for path in sorted(part.rglob("*")) if part.is_dir() else [part]:
            if path.is_file() and not path.name.startswith("."):
                yield path.relative_to(template).as_posix()
