"""`puzzlemill rollback`."""

from puzzlemill.front.parser import PlainParser
from puzzlemill.pipeline.history import roll_back


def run(arguments: list[str], checkout: str | None) -> int:
    """Goes back to an earlier build."""
    about = "Switches back to an earlier build, until a source or setting changes."
    parser = PlainParser("rollback", ["[BUILD]"], about)
    parser.add_argument("build", nargs="?", metavar="BUILD", help="one that `status` lists (default: the one before)")
    options = parser.parse(arguments, checkout)
    build = roll_back(options.build, workspace=options.workspace)
    print(f"Now answering from build {build.title()}. It stays until a source or setting changes.")
    return 0
