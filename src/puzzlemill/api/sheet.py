"""New puzzles of any kinds on one sheet."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from puzzlemill.errors import InputError, NotBuiltError
from puzzlemill.front.arguments import defaults_of, items
from puzzlemill.kinds.printing import sheet
from puzzlemill.lexicon.opening import BuiltLexicon, Lexicon, opened
from puzzlemill.pages.texts import Texts
from puzzlemill.puzzles import KINDS, kind_named
from puzzlemill.store.workspace import find_workspace


def draw_sheet(
    puzzles: Iterable[Any],
    *,
    moves: Iterable[str] = ("change",),
    lexicon: str | Lexicon = "en",
    min_length: int | None = None,
    scoring: str = "classic",
    tier: str = "standard",
    plain_q: bool = False,
) -> str:
    """One HTML file of `puzzles`, with the solutions last. The rules are for those that no generator has graded."""
    rules: dict[str, object] = {"min_length": min_length, "scoring": scoring, "tier": tier, "plain_q": plain_q}
    rules["moves"] = tuple(items(moves))
    given = {name: value for name, value in rules.items() if value != defaults_of(draw_sheet)[name]}
    kinds, drawn = list(map(kind_named, KINDS)), []
    for puzzle in puzzles:
        if not (kind := next((kind for kind in kinds if isinstance(puzzle, kind.puzzle)), None)):
            raise InputError(f"a sheet takes the puzzles that the generators make, not a {type(puzzle).__name__}")
        own = {name: value for name, value in given.items() if name in puzzle._fields}
        drawn.append((kind, puzzle if puzzle.difficulty else puzzle._replace(**own)))
    if not drawn:
        raise InputError("a sheet needs at least one puzzle")
    language, workspace = "en", None
    with suppress(NotBuiltError):  # No kind needs a lexicon to be drawn.
        words = opened(lexicon)
        language, workspace = words.letters.language, words.workspace if isinstance(words, BuiltLexicon) else None
    return sheet(drawn, Texts(language, find_workspace(workspace)))
