"""New puzzles as named tuples and as JSON. The JSON alone describes a puzzle, so that it can be kept and printed."""

from typing import NamedTuple

from puzzlemill.front.variety import Limit, Record, Variety
from puzzlemill.puzzles.grid.board import parse_board
from puzzlemill.puzzles.grid.directions import DIRECTIONS
from puzzlemill.puzzles.grid.render import word_json
from puzzlemill.puzzles.grid.solve import GridWord
from puzzlemill.text.letters import Letters
from puzzlemill.text.objects import Json, present

LONG_WORD = 6  # Letters. A player remembers a board by such words.


class GridPuzzle(NamedTuple):
    """A board, as `solve_grid` reads it, with its words and the rules that they were counted by."""

    board: str
    score: int
    total: int
    difficulty: str | None = None
    words: tuple[str, ...] = ()  # The longest first.
    common: tuple[str, ...] = ()  # Those of `words` that any player should know.
    min_length: int = 3
    scoring: str = "classic"
    tier: str = "standard"
    plain_q: bool = False
    language: str | None = None  # Set only for a language that has its own rules of case, as Turkish does.


class SearchPuzzle(NamedTuple):
    """A board, as `solve_grid` reads it with `straight`, and where each word lies. Its first path is its own place."""

    board: str
    solution: tuple[GridWord, ...]
    difficulty: str | None = None
    directions: tuple[str, ...] = tuple(DIRECTIONS)  # Those in which a word may have been hidden.
    theme: str | None = None
    language: str | None = None  # As in a `GridPuzzle`.


_RULES = ("min_length", "scoring", "tier", "plain_q", "language")


def own_language(letters: Letters) -> str | None:
    """The language that a puzzle must name, if its capitals are not those of most languages."""
    return letters.language if letters.odd_capitals() != Letters().odd_capitals() else None


def puzzle_json(puzzle: GridPuzzle) -> Json:
    """A new Boggle board, with any rule that is not the default."""
    figures = {"board": puzzle.board, "score": puzzle.score, "count": puzzle.total, "difficulty": puzzle.difficulty}
    rules = {name: value for name in _RULES if (value := getattr(puzzle, name)) != GridPuzzle._field_defaults[name]}
    tiles = parse_board(puzzle.board, puzzle.plain_q).rows()
    return {**figures, "words": list(puzzle.words), "common": list(puzzle.common), **rules, "tiles": tiles}


def puzzle_from_json(record: Record) -> GridPuzzle:
    """The board that `puzzle_json` described."""
    words, common = (tuple(record.get(name, ())) for name in ("words", "common"))
    rules = {name: record[name] for name in _RULES if name in record}
    return GridPuzzle(
        record["board"], record["score"], record["count"], record.get("difficulty"), words, common, **rules
    )


def search_json(puzzle: SearchPuzzle) -> Json:
    """A new word search."""
    return {
        "board": puzzle.board,
        "solution": list(map(word_json, puzzle.solution)),
        "difficulty": puzzle.difficulty,
        "directions": list(puzzle.directions),
        **present(theme=puzzle.theme, language=puzzle.language),
        "tiles": parse_board(puzzle.board, plain_q=True).rows(),
    }


def search_from_json(record: Record) -> SearchPuzzle:
    """The word search that `search_json` described."""
    solution = tuple(
        GridWord(word["word"], word["score"], tuple(tuple(map(tuple, path)) for path in word["paths"]))
        for word in record["solution"]
    )
    directions = tuple(record.get("directions", DIRECTIONS))
    rest = {name: record.get(name) for name in ("difficulty", "theme", "language")}
    return SearchPuzzle(record["board"], solution, directions=directions, **rest)


def _grid_uses(record: Record) -> list[str]:
    if "score" not in record:
        raise LookupError("a word search has a board too, but no score")
    return [record["board"], *(word for word in record.get("common", ())[:1] if len(word) >= LONG_WORD)]


def _search_uses(record: Record) -> list[str]:
    if "solution" not in record:
        raise LookupError("a Boggle board has no solution")
    return [record["board"]]


# A Boggle board uses up its longest common word. The words of a search are the user's choice, and may come again.
GRID_VARIETY = Variety("grid", _grid_uses, [Limit(1, 366)])
SEARCH_VARIETY = Variety("search", _search_uses, [Limit(1, 10**9)])
