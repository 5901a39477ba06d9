"""The builds that have been published, and going back to one.

A build holds only what its sources decide, so when it was published and what it changed are in a report beside it.
"""

import json
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from datetime import datetime
from typing import Any, NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.pipeline.paths import BUILDS, CHANGES
from puzzlemill.store.atomic import in_the_way, locked_folder, write_file
from puzzlemill.store.folder import MANIFEST, read_record, whole_folder
from puzzlemill.store.publish import point_at
from puzzlemill.store.workspace import CURRENT, PROCESSED, require_workspace
from puzzlemill.text.files import FilePath
from puzzlemill.text.wording import counted, listed

_HOLD = f"{PROCESSED}/rollback.json"

Manifest = Mapping[str, Any]  # The manifest of a build, or a part of one.


class Change(NamedTuple):
    """How one lexicon's words differ from those of the build before."""

    lexicon: str
    before: int
    after: int
    added: int
    removed: int
    some_added: Sequence[str] = ()  # The most frequent few.
    some_removed: Sequence[str] = ()


def change_line(change: Change) -> str:
    """As in "en: 10 -> 11 words; 1 added (rizz), 0 removed"."""
    if not change.before or not (change.added or change.removed):
        return f"{change.lexicon}: {counted(change.after, 'word')}, {'unchanged' if change.before else 'all new'}"
    added, removed = _some(change.added, change.some_added), _some(change.removed, change.some_removed)
    counts = f"{change.before:,} -> {counted(change.after, 'word')}"
    return f"{change.lexicon}: {counts}; {change.added:,} added{added}, {change.removed:,} removed{removed}"


def _some(total: int, examples: Sequence[str]) -> str:
    return f" ({', '.join([*examples, *['...'] * (total > len(examples))])})" if examples else ""


class Build(NamedTuple):
    """A build that has been published, and is still kept."""

    name: str
    published: str  # In ISO 8601.
    previous: str | None = None  # The build that it replaced.
    changes: Sequence[Change] = ()

    def title(self) -> str:
        """Its name, and when it was published."""
        return f"{self.name}, published {self.published[:16].replace('T', ' ')}"


class History:
    """The history of the builds in the workspace at `root`."""

    def __init__(self, root: str = "") -> None:
        self._root = root

    def locked(self) -> AbstractContextManager[None]:
        """The sole right to publish, roll back or prune. A job that outlives a killed run must take it too."""
        return locked_folder(self._path(BUILDS))

    def current(self) -> str | None:
        """The name of the current build."""
        link = self._path(CURRENT)
        if os.path.islink(link):
            return os.path.basename(os.path.realpath(link)) if os.path.exists(link) else None
        manifest = self.manifest()  # A copy of the workspace that followed links has a real folder here.
        return next((build.name for build in self.builds() if manifest and self.manifest(build.name) == manifest), None)

    def manifest(self, name: str | None = None) -> dict[str, Any]:
        """The manifest of a build of any version, by default the current one. Empty if there is none."""
        return self._json(f"{BUILDS}/{name}/{MANIFEST}" if name else f"{CURRENT}/{MANIFEST}")

    def builds(self) -> list[Build]:
        """The builds that are kept, the newest first."""
        return [build for _, build in self._numbered()]

    def record(self, name: str, changes: Sequence[Change]) -> None:
        """Writes the report of the build `name`, which is about to replace the current one."""
        number = max((number for number, _ in self._numbered()), default=0) + 1
        report = {"number": number, "published": _time(), "previous": self.current()}
        content = json.dumps({**report, "changes": [change._asdict() for change in changes]}, indent=1)
        write_file(self._path(f"{CHANGES}/{name}.json"), content.encode())

    def roll_back(self, name: str | None) -> Build:
        """Makes `name` current, or else the build that the current one replaced."""
        with self.locked():
            builds = self.builds()
            target = _named(builds, name) if name else _before(builds, self.current())
            if whole_folder(self._path(f"{BUILDS}/{target.name}")) is None:
                raise InputError(f"build {target.name} is damaged or from another version, so it cannot be used")
            if target != builds[0]:
                if os.path.lexists(self._path(_HOLD)) and not self.is_rolled_back():
                    raise in_the_way(self._path(_HOLD))
                hold = {"build": target.name, "inputs": self.manifest(builds[0].name).get("inputs", builds[0].name)}
                write_file(self._path(_HOLD), json.dumps(hold).encode())
            point_at(self._path(f"{BUILDS}/{target.name}"), self._path(CURRENT))
            if target == builds[0]:
                self.release()
        return target

    def is_rolled_back(self) -> bool:
        """Whether a rollback has been made since the last build was published."""
        return self._json(_HOLD).keys() == {"build", "inputs"}

    def holds_against(self, *inputs: str) -> bool:
        """Whether the current build is held by a rollback from sources and settings with one of these digests."""
        hold = self._json(_HOLD)
        is_held = hold.get("inputs") in inputs and hold.get("build") == self.current()
        return is_held and whole_folder(self._path(CURRENT)) is not None

    def release(self) -> None:
        """Ends a rollback."""
        if self.is_rolled_back():
            os.remove(self._path(_HOLD))

    def _numbered(self) -> list[tuple[int, Build]]:
        numbered = []
        with suppress(FileNotFoundError):
            for entry in os.scandir(self._path(BUILDS)):
                with suppress(FileNotFoundError):  # Pruned just now.
                    numbered += [self._reported(entry)] if re.fullmatch("[0-9a-f]{16}", entry.name) else []
        return sorted(numbered, key=lambda pair: (pair[0], pair[1].published), reverse=True)

    def _reported(self, entry: os.DirEntry[str]) -> tuple[int, Build]:
        """A build's number in order of publishing, and the build. One without a report has the number 0."""
        report = self._json(f"{CHANGES}/{entry.name}.json")
        try:
            changes = tuple(Change(**change) for change in report["changes"])
            return report["number"], Build(entry.name, report["published"], report["previous"], changes)
        except (KeyError, TypeError):
            return 0, Build(entry.name, _time(entry.stat().st_mtime))

    def _json(self, path: str) -> dict[str, Any]:
        return read_record(self._path(path))

    def _path(self, path: str) -> str:
        return os.path.join(self._root, path)


def _time(moment: float | None = None) -> str:
    time = datetime.now() if moment is None else datetime.fromtimestamp(moment)
    return time.astimezone().isoformat(timespec="seconds")


def _named(builds: list[Build], name: str) -> Build:
    found = [build for build in builds if build.name.startswith(name)]
    if len(found) != 1:
        kept = listed([build.name for build in builds]) or "none"
        raise InputError(f'"{name}" does not name one build', remedy=f"Those kept are {kept}")
    return found[0]


def _before(builds: list[Build], current: str | None) -> Build:
    names = [build.name for build in builds]
    at = names.index(current) if current in names else -1
    if not (older := builds[at + 1 :]):
        raise InputError("no earlier build is kept, so there is nothing to roll back to")
    # After a rollback and a new build, the next older one is the very build that was turned down.
    return next((build for build in older if build.name == builds[at].previous), older[0])


def roll_back(build: str | None = None, *, workspace: FilePath | None = None) -> Build:
    """Switches back to an earlier build, by default the last one. It stays until a source or setting changes."""
    return History(require_workspace(workspace)).roll_back(build)
