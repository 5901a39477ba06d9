"""The copies that an upgrade leaves of the files that it replaces."""

from itertools import count
from pathlib import Path

from puzzlemill.store.atomic import check_writable, save_file


def replace_keeping_copy(root: Path, name: str, data: bytes) -> str:
    """Gives the file `name` in `root` the content `data`, and returns the name of its old copy."""
    check_writable(str(root / name))
    save_file(str(root / (copy := unused(root, name + ".old"))), (root / name).read_bytes())
    save_file(str(root / name), data)
    return copy


def unused(root: Path, stem: str, suffix: str = "") -> str:
    """The name `stem` + `suffix`, or else the first with a number between them, that no file in `root` has."""
    names = (stem + f"-{number}" * (number > 1) + suffix for number in count(1))
    return next(name for name in names if not (root / name).exists())
