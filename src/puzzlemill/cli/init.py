"""`puzzlemill init`."""

import shlex

from puzzlemill.front.parser import PlainParser
from puzzlemill.text.wording import counted
from puzzlemill.workspace.init import init_workspace


def run(arguments: list[str], checkout: str | None) -> int:
    """Makes a workspace."""
    parser = PlainParser("init", ["DIR"], "Writes a workspace with the default config and data. It overwrites nothing.")
    parser.add_argument("folder", nargs="?", metavar="DIR", help="the folder, which is made if need be")
    options = parser.parse_args(arguments)
    if not (folder := options.folder or options.workspace):
        parser.error("name the folder to make a workspace of")
    written = init_workspace(folder)
    done = f"Wrote {counted(len(written), 'file')} to {folder}" if written else f"{folder} has every file already"
    print(f"{done}. Run `snakemake` there, or `puzzlemill build --workspace {shlex.quote(folder)}`.")
    return 0
