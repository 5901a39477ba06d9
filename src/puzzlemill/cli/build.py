"""`puzzlemill build`."""

import sys

from puzzlemill.front.parser import PlainParser
from puzzlemill.workspace.idle import idle_lines


def run(arguments: list[str], checkout: str | None) -> int:
    """Runs the pipeline."""
    about = "Rebuilds whatever has changed, and publishes it. Other arguments go to Snakemake."
    parser = PlainParser("build", ["[SNAKEMAKE ARGS]"], about)
    parser.add_argument("--allow-shrink", action="store_true", help="publish a source that has lost most of its words")
    parser.add_argument("--brief", action="store_true", help="print only what is built and changed, and any failure")
    options = parser.parse(arguments, checkout, passes_on=True)
    if not options.passed_on and (lines := idle_lines(options.workspace)):
        sys.stderr.writelines(f"{line}\n" for line in lines if not options.brief)
        return 0
    from puzzlemill.workspace.build import build_workspace

    build_workspace(options.workspace, options.passed_on, allow_shrink=options.allow_shrink, brief=options.brief)
    return 0
