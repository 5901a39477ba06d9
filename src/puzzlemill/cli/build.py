"""`puzzlemill build`."""

from puzzlemill.front.parser import PlainParser
from puzzlemill.store.workspace import find_workspace
from puzzlemill.workspace.build import build_workspace


def run(arguments: list[str], checkout: str | None) -> int:
    """Runs the pipeline."""
    about = "Rebuilds whatever has changed, and publishes it. Other arguments go to Snakemake."
    parser = PlainParser("build", ["[SNAKEMAKE ARGS]"], about)
    parser.add_argument("--allow-shrink", action="store_true", help="publish a source that has lost most of its words")
    parser.add_argument("--brief", action="store_true", help="print only what is built and changed, and any failure")
    parser.add_workspace()
    options, passed_on = parser.parse_known_args(arguments)
    workspace = find_workspace(options.workspace, checkout)
    build_workspace(workspace, passed_on, allow_shrink=options.allow_shrink, brief=options.brief)
    return 0
