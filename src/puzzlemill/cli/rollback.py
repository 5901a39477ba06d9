"""`puzzlemill rollback`."""

from puzzlemill.front.parser import PlainParser
from puzzlemill.store.workspace import find_workspace
from puzzlemill.workspace.render import build_title
from puzzlemill.workspace.rollback import roll_back


def run(arguments: list[str], checkout: str | None) -> int:
    """Goes back to an earlier build."""
    parser = PlainParser(
        "rollback", ["[BUILD]"], "Switches back to an earlier build, until a source or setting changes."
    )
    parser.add_argument("build", nargs="?", metavar="BUILD", help="one that `status` lists (default: the one before)")
    parser.add_workspace()
    options = parser.parse_args(arguments)
    build = roll_back(options.build, workspace=find_workspace(options.workspace, checkout))
    print(f"Now answering from build {build_title(build)}. It stays until a source or setting changes.")
    return 0
