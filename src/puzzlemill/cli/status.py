"""`puzzlemill status`."""

from collections.abc import Iterator

from puzzlemill.front.output import print_answer
from puzzlemill.front.parser import PlainParser
from puzzlemill.pipeline.history import change_line
from puzzlemill.text.objects import plain, present
from puzzlemill.text.wording import counted
from puzzlemill.workspace.status import Status, workspace_status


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


def status_lines(status: Status) -> Iterator[str]:
    """What is built and from what, the builds that are kept, and last the verdict."""
    yield f"Workspace: {status.workspace}"
    for name, lexicon in status.lexicons.items():
        yield f"{name}: {counted(lexicon.words, 'word')}; {', '.join(lexicon.puzzles) or 'no puzzles'}"
        yield from (f"  {digest[:8]}  {source}" for source, digest in lexicon.sources.items())
    yield from ["Builds:"] * bool(status.builds)
    for build in status.builds:
        yield f"{'*' if build.name == status.current else ' '} {build.title()}"
        yield from (f"    {change_line(change)}" for change in build.changes if change.added or change.removed)
    yield from (f"Note: {note}" for note in status.notes)
    if not status.stale:
        yield "No rebuild is due." if status.rolled_back else "Up to date."
        return
    yield "A rebuild is due: run `puzzlemill build` or `make`."
    for cause, steps in status.stale:
        lexicons: dict[str, list[str]] = {}
        for name, step in map(str.split, steps):
            lexicons.setdefault(name, []).append(step)
        affected = "; ".join(f"{name}: {', '.join(names)}" for name, names in lexicons.items())
        yield f"  {cause} ({affected})" if affected else f"  {cause}"
