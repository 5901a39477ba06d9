"""What a browser needs to play Boggle or a word search: the tiles, and the words to find."""

from typing import Any

from puzzlemill.errors import InputError
from puzzlemill.front.play import SECONDS, Game, Link, Opener, Record, number_in
from puzzlemill.puzzles.grid.api import solve_grid
from puzzlemill.puzzles.grid.board import BLANK_TILE, parse_board
from puzzlemill.puzzles.grid.rules import Rules
from puzzlemill.text.objects import Json

_MOST_CELLS, _MOST_BLANKS = 2500, 2  # Beyond these, nobody could play a board to its end.


def record_of(link: Link, lexicon: Opener) -> Json:
    """The link's `board`, as its `game` is played. Only a word search looks for the list `find`."""
    text, game, scoring = link.get("board", ""), link.get("game", "boggle"), link.get("scoring", "classic")
    board = parse_board(text, game != "boggle")
    if len(board.tiles) > _MOST_CELLS or board.tiles.count(BLANK_TILE) > _MOST_BLANKS:
        cause = f"a board to play has at most {_MOST_CELLS:,} cells and {_MOST_BLANKS} blanks"
        raise InputError(cause, option="board")
    find = link["find"] if game == "search" and link.get("find", "").strip() else None
    shortest = number_in(link, "min_length", 1 if find else 4 if game == "squaredle" or scoring != "classic" else 3)
    rules: dict[str, Any] = {"straight": game == "search", "plain_q": game != "boggle", "scoring": scoring}
    rules |= {"min_length": shortest, "tier": link.get("tier", "standard")}
    words = solve_grid(text, lexicon=None if find else lexicon(), find=find, timeout=SECONDS, **rules).words
    if not words:
        raise InputError("this board has no word to find", option="board")
    if game == "search":
        solution = [word._asdict() for word in words if not word.offensive]
        return {"kind": "search", "tiles": board.rows(), "solution": solution}
    common = [word.word for word in words if word.tier == "common" and not word.offensive]
    tiles = parse_board(text, game != "boggle", lexicon().spell).rows()
    return {"kind": "grid", "tiles": tiles, "words": [word.word for word in words], "common": common, **rules}


def game_of(record: Record, lexicon: Opener) -> Game:
    """A board to play. In Boggle the familiar words are the goal, and the others are a bonus."""
    if record["kind"] == "search":
        places = {each["word"]: [[path[0], path[-1]] for path in each["paths"]] for each in record["solution"]}
        told = {key: record.get(key) for key in ("directions", "theme")}
        return Game({"tiles": record["tiles"], "places": places, "casing": record.get("language"), **told})
    rules = Rules(min_length=record.get("min_length", 3), scoring=record.get("scoring", "classic"))
    words = list(map(lexicon().spell, record["words"]))
    goal = list(map(lexicon().spell, record["common"])) or words
    return Game(
        {
            "tiles": record["tiles"],
            "casing": lexicon().letters.language,
            "goal": goal,
            "bonus": sorted(set(words) - set(goal)),
            "shortest": rules.min_length,
            "points": [rules.points(length) for length in range(max(map(len, words)) + 1)],
        }
    )
