"""New puzzles of any kinds on one sheet."""

from collections.abc import Iterable
from contextlib import suppress

from puzzlemill.collection.pages import DRAWERS, sheet, wording_of
from puzzlemill.errors import InputError, NotBuiltError
from puzzlemill.lexicon.opening import BuiltLexicon, Lexicon, opened
from puzzlemill.store.workspace import find_workspace


def draw_sheet(
    puzzles: Iterable[object],
    *,
    moves: Iterable[str] = ("change",),
    lexicon: str | Lexicon = "en",
    min_length: int | None = None,
    scoring: str = "classic",
    tier: str = "standard",
    plain_q: bool = False,
) -> str:
    """One HTML file of `puzzles`, with the solutions last. The keywords are those that the generators were given."""
    rules = {"lexicon": lexicon, "min_length": min_length, "scoring": scoring, "tier": tier, "plain_q": plain_q}
    moves = moves if isinstance(moves, str) else list(moves)
    records = []
    for puzzle in puzzles:
        if not (kind := next((kind for kind in DRAWERS if isinstance(puzzle, DRAWERS[kind].puzzle_class)), None)):
            raise InputError(f"a sheet takes the puzzles that the generators make, not a {type(puzzle).__name__}")
        records.append({**DRAWERS[kind].as_record(puzzle, moves=moves, **rules), "kind": kind})
    if not records:
        raise InputError("a sheet needs at least one puzzle")
    language, workspace = "en", None
    with suppress(NotBuiltError):  # Most kinds need no lexicon to be drawn.
        words = opened(lexicon)
        language, workspace = words.letters.language, words.workspace if isinstance(words, BuiltLexicon) else None
    return sheet(records, wording_of(language, find_workspace(workspace)))
