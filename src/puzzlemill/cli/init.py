"""`puzzlemill init`."""

import shlex

from puzzlemill.front.output import print_lines
from puzzlemill.front.parser import PlainParser
from puzzlemill.text.wording import counted, listed
from puzzlemill.workspace.init import init_workspace
from puzzlemill.workspace.upgrade import outdated_files, upgrade_workspace


def run(arguments: list[str], checkout: str | None) -> int:
    """Makes a workspace."""
    parser = PlainParser(
        "init", ["DIR"], "Writes a workspace with the default config and data. It adds what is missing."
    )
    parser.add_argument("folder", nargs="?", metavar="DIR", help="the folder, which is made if need be")
    parser.add_argument("--upgrade", action="store_true", help="bring an older workspace up to date, keeping copies")
    options = parser.parse_args(arguments)
    if not (folder := options.folder or options.workspace):
        parser.error("name the folder to make a workspace of")
    written = init_workspace(folder)
    done = f"Wrote {counted(len(written), 'file')} to {folder}" if written else f"{folder} has every file already"
    if options.upgrade:
        print_lines(upgrade_workspace(folder))
    elif outdated := outdated_files(folder):
        offer = f"`puzzlemill init {shlex.quote(folder)} --upgrade` takes the new, and keeps your changes"
        print(f"This version has another {listed(outdated)}: {offer}.")
    print(f"{done}. Run `snakemake` there, or `puzzlemill build --workspace {shlex.quote(folder)}`.")
    return 0
