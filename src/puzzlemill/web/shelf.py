"""The lexicons of the current build, kept open from one request to the next."""

import os

from puzzlemill.errors import NotBuiltError
from puzzlemill.lexicon.opening import BuiltLexicon
from puzzlemill.store.folder import Folder
from puzzlemill.store.workspace import CURRENT, current_build, find_workspace
from puzzlemill.text.files import FilePath
from puzzlemill.text.objects import Json
from puzzlemill.web.guard import RefusalError


class Shelf:
    """The lexicons of one workspace. A request that began on an earlier build ends on it."""

    def __init__(self, workspace: FilePath | None) -> None:
        self.workspace = find_workspace(workspace)
        # Replaced whole, so threads need no lock.
        self._open: tuple[Folder, dict[str, BuiltLexicon]] | None = None

    def lexicon(self, name: str) -> BuiltLexicon:
        """The lexicon `name`, as it is published now."""
        _, lexicons = self._current()
        if name not in lexicons:
            lexicons[name] = BuiltLexicon(name, self.workspace)
        return lexicons[name]

    def contents(self) -> Json:
        """The build's name, and each lexicon's size and puzzles."""
        build, _ = self._current()
        lexicons = [
            {
                "name": name,
                "words": counts["lexicon"]["words"],
                "puzzles": [step for step in counts if step != "lexicon"],
            }
            for name, counts in ((name, facts["counts"]) for name, facts in build.manifest["lexicons"].items())
        ]
        return {"build": os.path.basename(build.path), "lexicons": lexicons}

    def _current(self) -> tuple[Folder, dict[str, BuiltLexicon]]:
        held = self._open
        if held is None or held[0].path != os.path.realpath(os.path.join(self.workspace, CURRENT)):
            try:
                held = self._open = current_build(self.workspace), {}
            except NotBuiltError as error:
                raise RefusalError(503, str(error), **error.fields()) from None
        return held
