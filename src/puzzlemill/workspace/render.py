"""A workspace's state, in words."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from puzzlemill.pipeline.history import Build, change_line
from puzzlemill.text.wording import counted

if TYPE_CHECKING:
    from puzzlemill.workspace.status import Status


def build_title(build: Build) -> str:
    """A build's name, and when it was published."""
    return f"{build.name}, published {build.published[:16].replace('T', ' ')}"


def status_lines(status: "Status") -> Iterator[str]:
    """What is built and from what, the builds that are kept, and last the verdict."""
    yield f"Workspace: {status.workspace}"
    for name, lexicon in status.lexicons.items():
        yield f"{name}: {counted(lexicon.words, 'word')}; {', '.join(lexicon.puzzles) or 'no puzzles'}"
        yield from (f"  {digest[:8]}  {source}" for source, digest in lexicon.sources.items())
    yield from ["Builds:"] * bool(status.builds)
    for build in status.builds:
        yield f"{'*' if build.name == status.current else ' '} {build_title(build)}"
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
