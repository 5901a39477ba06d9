"""New puzzles of any kinds on one sheet. Each puzzle's `sheet` module draws its own."""

from collections.abc import Iterable
from itertools import groupby

from puzzlemill.errors import InputError
from puzzlemill.front.sheet import Item, sheet
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.puzzles import KINDS, OWNERS, module_of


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
    drawers = [each for kind in KINDS for each in module_of(OWNERS[f"new {kind}"], "sheet").DRAWERS.items()]
    moves = moves if isinstance(moves, str) else list(moves)
    drawn: list[Item] = []
    for kind, alike in groupby(puzzles, type):
        if not (draw := next((draw for known, draw in drawers if issubclass(kind, known)), None)):
            raise InputError(f"a sheet takes the puzzles that the generators make, not a {kind.__name__}")
        drawn += draw(alike, moves=moves, **rules)
    if not drawn:
        raise InputError("a sheet needs at least one puzzle")
    return sheet(drawn)
