"""What a browser needs to play a ladder: its rules, one solution, and every word that a legal ladder can use."""

import re
from typing import Any

from puzzlemill.errors import InputError
from puzzlemill.front.play import Game, Link, Opener, Record, WordsNeeded, number_in
from puzzlemill.puzzles.ladder.api import solve_ladder
from puzzlemill.puzzles.ladder.atlas import Atlas
from puzzlemill.puzzles.ladder.index import CHANGE, MOVES, LadderIndex
from puzzlemill.puzzles.ladder.moves import parse_moves, spans_lengths
from puzzlemill.text.objects import Json


def record_of(link: Link, lexicon: Opener) -> Json:
    """The ladder between the link's `start` and `end`. Par is the shortest in words of its `tier`."""
    moves = [move for move in MOVES if link.get(move, "1" if move in CHANGE else "0") == "1"]
    avoid = [lexicon().word(word) for word in re.findall(r"[^\s,;]+", link.get("avoid", ""))]
    rules: dict[str, Any] = {"moves": moves, "avoid": avoid, "min_length": number_in(link, "min_length", 1)}
    start, end, tier = link.get("start", "").strip(), link.get("end", "").strip(), link.get("tier", "standard")
    result = solve_ladder(start, end, lexicon=lexicon(), tier=tier, **rules)
    if not result.ladders:
        raise InputError(f"there is no ladder from {start} to {end} to play")
    solution = result.ladders[0]
    return {"kind": "ladder", "start": solution[0], "end": solution[-1], "solution": solution, **rules}


def game_of(record: Record, lexicon: Opener) -> Game:
    """A ladder to climb."""
    moves = parse_moves(record.get("moves", CHANGE))
    rules = {"moves": moves, "avoid": record.get("avoid", []), "shortest": record.get("min_length", 1)}
    solution = list(map(lexicon().spell, record["solution"]))
    data = {"solution": solution, "casing": lexicon().letters.language, **rules}
    atlas = Atlas(lexicon(), moves)
    # A stored puzzle outlives changes to the lists, so any of its words may be missing from them.
    known = next(filter(atlas.has, reversed(solution)), None)
    if known is None:
        return Game(data, WordsNeeded("ladder-none", lambda: _listed(None)))
    same_length = atlas.of_length(len(known))
    assert same_length is not None
    name = f"region-{same_length.regions[same_length.find(known)]}" if spans_lengths(moves) else len(known)
    return Game(data, WordsNeeded(f"ladder-{name}", lambda: _listed(atlas.holding(known))))


def _listed(index: LadderIndex | None) -> Json:
    """Words by familiarity. Hints use the `rare` ones only in need, and never those that are `shunned`."""
    groups: dict[str, list[str]] = {"words": [], "rare": [], "shunned": []}
    if index:
        for word in range(index.size):
            is_usual = word < index.tier_ends["standard"]
            groups["shunned" if index.is_offensive(word) else "words" if is_usual else "rare"].append(index.word(word))
    return {name: " ".join(words) for name, words in groups.items()}
