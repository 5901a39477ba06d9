"""`puzzlemill status`."""

from puzzlemill.front.output import print_answer
from puzzlemill.front.parser import PlainParser
from puzzlemill.text.objects import plain, present
from puzzlemill.workspace.render import status_lines
from puzzlemill.workspace.status import workspace_status


def run(arguments: list[str], checkout: str | None) -> int:
    """Says how the workspace stands. The status is 1 if a rebuild is due."""
    parser = PlainParser("status", [""], "Says what is built, from which sources, and why a rebuild is due if one is.")
    parser.add_argument("--json", action="store_true", help="print JSON")
    options = parser.parse(arguments, checkout)
    status = workspace_status(options.workspace)
    reason = "; ".join(each.cause for each in status.stale)
    json = {"rebuild": bool(status.stale), **plain(status), **present(reason=reason)}
    print_answer(options.json, json, status_lines(status))
    return 1 if status.stale else 0
