"""What a browser needs to play Boggle or a word search: the tiles, and the words to find."""

from puzzlemill.errors import InputError
from puzzlemill.front.play import SECONDS, Game, Link, Opener, Record, number_in
from puzzlemill.puzzles.grid.board import BLANK_TILE
from puzzlemill.puzzles.grid.game import GridGame
from puzzlemill.puzzles.grid.rules import Rules
from puzzlemill.text.objects import Json

_MOST_CELLS, _MOST_BLANKS = 2500, 2  # Beyond these, nobody could play a board to its end.


def record_of(link: Link, lexicon: Opener) -> Json:
    """The link's `board`, as its `game` is played. Only a word search looks for the list `find`."""
    is_search = link.get("game") == "search"
    game = GridGame(
        lexicon(),
        find=link["find"] if is_search and link.get("find", "").strip() else None,
        straight=is_search,
        squaredle=link.get("game") == "squaredle",
        min_length=number_in(link, "min_length", 0) or None,
        scoring=link.get("scoring", "classic"),
        tier=link.get("tier", "standard"),
    )
    board = game.board(link.get("board", ""))
    if len(board.tiles) > _MOST_CELLS or board.tiles.count(BLANK_TILE) > _MOST_BLANKS:
        cause = f"a board to play has at most {_MOST_CELLS:,} cells and {_MOST_BLANKS} blanks"
        raise InputError(cause, option="board")
    words = game.solve(board, SECONDS).words
    fit = {word.word: word for word in words if not word.offensive}
    if not fit:
        raise InputError("this board has no word to find", option="board")
    if is_search:
        phrases = game.wanted or {word: word for word in fit}
        solution = [{"word": phrase, "paths": fit[word].paths} for phrase, word in phrases.items() if word in fit]
        return {"kind": "search", "tiles": board.rows(), "solution": solution, "language": game.letters.language}
    return {
        "kind": "grid",
        "tiles": board.rows(),
        "words": [word.word for word in words],
        "common": [word.word for word in fit.values() if word.tier == "common"] or list(fit),
        "min_length": game.rules.min_length,
        "scoring": game.rules.scoring,
    }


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
