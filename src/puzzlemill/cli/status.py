"""`puzzlemill status`."""

from puzzlemill.api.status import workspace_status
from puzzlemill.cli.options import PlainParser
from puzzlemill.cli.output import print_json, print_lines
from puzzlemill.pipeline.render import status_lines
from puzzlemill.store.workspace import find_workspace
from puzzlemill.text.objects import plain, present


def run(arguments: list[str], checkout: str | None) -> int:
    """Says how the workspace stands. The status is 1 if a rebuild is due."""
    parser = PlainParser("status", [""], "Says what is built, from which sources, and why a rebuild is due if one is.")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_workspace()
    options = parser.parse_args(arguments)
    status = workspace_status(find_workspace(options.workspace, checkout))
    if options.json:
        reason = "; ".join(each.cause for each in status.stale)
        print_json({"rebuild": bool(status.stale), **plain(status), **present(reason=reason)})
    else:
        print_lines(status_lines(status))
    return 1 if status.stale else 0
