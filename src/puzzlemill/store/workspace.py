"""A workspace: the folder that holds the Snakefile, config.yaml and data/."""

import os

from puzzlemill.errors import InputError, NotBuiltError
from puzzlemill.store.folder import Folder
from puzzlemill.text.files import FilePath, read_file

CONFIG = "config.yaml"
PROCESSED = "data/processed"
CURRENT = f"{PROCESSED}/current"
ADD, REMOVE = "add.txt", "remove.txt"


class NothingBuiltError(NotBuiltError):
    """The workspace has no published build at all."""


def own_file(lexicon: str, name: str) -> str:
    """Where in a workspace the user keeps a file of their own, such as ADD, for `lexicon`."""
    return f"data/raw/{lexicon}/{name}"


def find_workspace(named: FilePath | None = None, checkout: str | None = None) -> str:
    """`named`, else PUZZLEMILL_WORKSPACE, else `checkout` or the current folder if it is one, else the user's own."""
    if chosen := named or os.environ.get("PUZZLEMILL_WORKSPACE"):
        return os.path.abspath(chosen)
    for folder in (checkout, os.curdir):
        if folder and is_workspace(folder):
            return os.path.abspath(folder)
    return _data_folder()


def _data_folder() -> str:
    home = os.environ.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share")
    return os.path.abspath(os.path.join(home, "puzzlemill"))


def is_unmade(folder: str) -> bool:
    """Whether `folder` is the user's own workspace, which the first build has yet to make."""
    return folder == _data_folder() and not is_workspace(folder)


def is_workspace(folder: str) -> bool:
    """Whether the pipeline can run in `folder`."""
    snakefile, config, data = (os.path.join(folder, name) for name in ("Snakefile", CONFIG, "data"))
    if not (os.path.exists(snakefile) and os.path.isfile(config)):
        return False
    # With sources that lie elsewhere there is no data/ at first. Any Snakemake project may have the other two files.
    return os.path.exists(data) or b"lexicons" in read_file(config).data


def require_workspace(named: FilePath | None) -> str:
    """The workspace that `find_workspace` gives, which must be one."""
    if not is_workspace(folder := find_workspace(named)):
        maker = "build" if is_unmade(folder) else "init"
        remedy = f"make one with `puzzlemill {maker}`, or name one with --workspace"
        raise InputError.about(
            folder, f"is not a workspace, with a Snakefile and a {CONFIG} of lexicons", remedy=remedy
        )
    return folder


def current_build(workspace: str) -> Folder:
    """The build that is published in `workspace` now."""
    path = os.path.join(workspace, CURRENT)
    if not os.path.exists(path):
        can_build = is_workspace(workspace) or is_unmade(workspace)
        remedy = "run `puzzlemill build` or `make`" if can_build else "name a workspace with --workspace"
        raise NothingBuiltError(f"nothing is built in {workspace}", remedy=remedy)
    return Folder(path)
