"""New word searches."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from string import ascii_lowercase
from typing import Annotated

from puzzlemill.errors import InputError
from puzzlemill.front.arguments import Option
from puzzlemill.front.parser import names_file
from puzzlemill.kinds.contract import Bench, Kind, Settings, checked_date
from puzzlemill.kinds.game import Game, Link, Opener
from puzzlemill.kinds.making import generator
from puzzlemill.kinds.variety import Limit
from puzzlemill.lexicon.opening import Lexicon, opened
from puzzlemill.pages.card import WHOLE, Card, Drawing
from puzzlemill.pages.pen import spans
from puzzlemill.pages.picture import BOLD
from puzzlemill.pages.texts import Texts
from puzzlemill.puzzles.grid.board import HOLE, Board, parse_board, parse_size
from puzzlemill.puzzles.grid.directions import DIRECTIONS, directions_needed, parse_directions, step_of
from puzzlemill.puzzles.grid.drawing import board_lines, place_lines
from puzzlemill.puzzles.grid.hiding import SearchPuzzle, directions_for
from puzzlemill.puzzles.grid.phrases import given_phrases, played, read_clued_list
from puzzlemill.puzzles.grid.picture import board_picture
from puzzlemill.puzzles.grid.render import word_json
from puzzlemill.puzzles.grid.searches import hiding, shape_for, themed
from puzzlemill.puzzles.grid.served import check_served, linked_words
from puzzlemill.puzzles.grid.shapes import NAMED
from puzzlemill.puzzles.grid.themes import shipped_themes, theme_named
from puzzlemill.text.decode import decode, tidy
from puzzlemill.text.files import read_file
from puzzlemill.text.letters import Letters, graphemes, letters_of, runs_leftwards
from puzzlemill.text.objects import Json, Record, present
from puzzlemill.text.spelling import is_word
from puzzlemill.text.wording import counted, listed

_ARROWS = {"e": "→", "s": "↓", "se": "↘", "ne": "↗", "w": "←", "n": "↑", "nw": "↖", "sw": "↙"}
_MIRRORED = str.maketrans("→↘↗←↙↖", "←↙↖→↘↗")

Phrases = Annotated[
    str | Iterable[str] | None,
    Option("the words to hide; several files make a puzzle each (default: a theme's)", "FILE", action="append"),
]
Directions = Annotated[
    Iterable[str] | None,
    Option("the ways that words run, of e s se ne w n nw sw (default: by the difficulty, or all)", "D,D"),
]


@dataclass(frozen=True, kw_only=True)
class SearchSettings(Settings):
    """Word searches that hide each phrase of `find`, or else the words of a shipped theme, less those to `avoid`.

    `lexicon` gives the filler's letters and says what they must not spell. With `fold`, it spells the phrases too.
    """

    find: Phrases = field(default=None, kw_only=False)
    size: Annotated[str | None, Option("rows and columns, or fit to suit the list (default: 15x15)", "RxC")] = None
    shape: Annotated[str | None, Option(f"{', '.join(NAMED)}, or one that is drawn", "NAME|FILE")] = None
    message: Annotated[str | None, Option("what the first unused letters are to spell", "TEXT")] = None
    clues: Mapping[str, str] | None = None  # By phrase: what is printed in its place.
    directions: Directions = None
    theme: Annotated[str | None, Option("the shipped theme to use, or the heading for --find", "TEXT")] = None
    date: Annotated[str | None, Option("the day, for a theme in season and for the sheet", "YYYY-MM-DD")] = None
    fold: bool = False


class SearchKind(Kind[SearchSettings, SearchPuzzle]):
    name, settings, puzzle = "search", SearchSettings, SearchPuzzle
    limits, each_file = (Limit(times=1, within=10**9),), "find"
    defining, checked = ("board",), ("tiles", "solution", "directions")
    json_types, example, is_spaced = {"tiles": list[list[str]]}, {"find": ["waffle"], "size": "8x8"}, True

    def to_json(self, puzzle: SearchPuzzle) -> Json:
        solution, tiles = list(map(word_json, puzzle.solution)), list(map(list, _board(puzzle).rows()))
        return super().to_json(puzzle) | {"solution": solution, "tiles": tiles}

    def from_json(self, record: Record) -> SearchPuzzle:
        """A "message" or "clues" that do not belong to the board are an editor's own keys."""
        puzzle = super().from_json({**record, "solution": list(record["solution"])})  # A Boggle board has none.
        message, clues = record.get("message"), record.get("clues")
        are_clues = isinstance(clues, dict) and all(isinstance(clues[word], str) for word in clues)
        are_clues = are_clues and set(self.words(puzzle)).issuperset(clues or ())
        is_message = isinstance(message, str) and _spells(puzzle, message)
        return puzzle._replace(message=message if is_message else None, clues=clues if are_clues else None)

    def read_files(self, typed: Record) -> Record:
        """The theme of themes/garden-birds.txt is "garden birds". A lone list from elsewhere has none."""
        shape = typed.get("shape")
        read: dict[str, object] = {"shape": decode(read_file(shape))} if shape and names_file(shape) else {}
        if not typed.get("find"):
            return read
        folder, name = os.path.split(os.path.abspath(path := typed["find"][0]))
        is_named = os.path.basename(folder) == "themes" or typed.get("is_one_of_many")
        theme = re.sub("[-_]", " ", tidy(name.partition(".")[0])) if is_named else None
        clues = read_clued_list(read_file(path))
        read |= {"find": list(clues), "clues": {phrase: clue for phrase, clue in clues.items() if clue}}
        return read | {"theme": typed.get("theme") or theme, "fold": bool(typed.get("lexicon"))}

    def for_request(self, given: Record, names_lexicon: bool) -> Record:
        words = [played(phrase) for phrase in given_phrases(given.get("find") or ())]
        check_served(*parse_size(given["size"]) if given["size"] not in (None, "fit") else (0, 0))
        check_served(*shape_for(given["size"], given["shape"], words)[:2])
        return {"fold": names_lexicon}

    def generate(self, settings: SearchSettings, bench: Bench) -> Iterator[SearchPuzzle]:
        day = None if settings.date is None else checked_date(settings.date)
        if settings.find is not None:
            return hiding(settings.find, settings, bench)
        source = opened(settings.lexicon)
        themes = shipped_themes(source.letters.language, source.dialect)
        directions_for(settings.difficulty, settings.directions)
        if settings.theme:
            return themed([theme_named(settings.theme, themes)], None, settings, bench)
        return themed(themes, day, settings, bench)

    def own(self, words: Sequence[str], settings: SearchSettings, bench: Bench) -> SearchPuzzle:
        """It hides `words`, whose theme is not known."""
        phrases = [phrase for text in words for phrase in text.split(",") if phrase.strip()]
        for puzzle in hiding(phrases, replace(settings, theme=None, clues=None), bench):
            return puzzle
        raise InputError("time ran out before the words were fitted")

    def words(self, puzzle: SearchPuzzle) -> list[str]:
        return sorted(each.word for each in puzzle.solution)

    def shortage(self, settings: SearchSettings, found: str) -> str:
        return f"{found} could be made of this list at this size"

    def uses(self, puzzle: SearchPuzzle) -> list[str]:
        """Its words are the user's choice, and may come again."""
        return [puzzle.board]

    def check(self, puzzle: SearchPuzzle, lexicon: Lexicon, settings: SearchSettings | None) -> Iterator[str]:
        letters, tiles = Letters(lexicon.letters.language), _board(puzzle).rows()
        if not puzzle.solution:
            yield "it hides no word"
        for each in puzzle.solution:
            spellings = played(each.word, letters), played(each.word, lexicon.letters)
            for path in each.paths:
                (top, left), (down, across) = path[0], step_of(path)
                is_straight = path == tuple((top + at * down, left + at * across) for at in range(len(path)))
                is_line = is_straight and min(map(min, path)) >= 0 and (down, across) in [(0, 0), *DIRECTIONS.values()]
                if not is_line or "".join(tiles[row][column] for row, column in path) not in spellings:
                    yield f'"{each.word}" is not where its "paths" say'
            if step_of(each.paths[0]) not in [(0, 0), *map(DIRECTIONS.get, parse_directions(puzzle.directions))]:
                yield f'"{each.word}" runs in none of its "directions"'

    def lines(self, puzzle: SearchPuzzle) -> list[str]:
        own_places = [word._replace(paths=word.paths[:1]) for word in puzzle.solution]
        places = place_lines(own_places, max(len(word.word) for word in own_places))
        ways = (
            f"directions {listed(puzzle.directions)}" if len(puzzle.directions) < len(DIRECTIONS) else "any direction"
        )
        board = board_lines(_board(puzzle), letters_of(puzzle.language))
        message = [f"Message: {puzzle.message}"] if puzzle.message else []
        return [*board, "", *places, *message, f"{counted(len(own_places), 'word')}, {ways}; {puzzle.difficulty}."]

    def draw(self, puzzle: SearchPuzzle, texts: Texts) -> Card:
        """The board with its list, or its clues. In the key every word is ringed."""
        tiles, upper, clues = _board(puzzle).rows(), texts.letters.upper, puzzle.clues or {}
        arrows = " ".join(_ARROWS[way] for way in puzzle.directions or _ARROWS)
        arrows = arrows.translate(_MIRRORED) if runs_leftwards(puzzle.board) else arrows
        rules = texts.say("search_rules", arrows=arrows) + (f" {texts.say('search_clued')}" if clues else "")
        listed, key_words = list(map(upper, words := self.words(puzzle))), []
        if clues:
            words.sort(key=lambda word: clues.get(word, word))  # In the words' order, they would give initials away.
            listed = [f"{at}. {_clued(word, clues) or upper(word)}" for at, word in enumerate(words, 1)]
            key_words = [f"{at}. {upper(word)}" for at, word in enumerate(words, 1)]
        notes, key_notes = [], []
        if puzzle.message:
            blanks = [
                "\u00a0".join("_" if is_word(each) else each for each in graphemes(word))
                for word in puzzle.message.split()
            ]
            notes = [spans(texts.say("search_message")) + [(f"{word}\u00a0\u00a0", "") for word in blanks]]
            key_notes = [spans(puzzle.message, BOLD)]
        page = Drawing(board_picture(tiles, texts.letters), words=listed, notes=notes)
        ringed = board_picture(tiles, texts.letters, ringed=(word.paths[0] for word in puzzle.solution))
        room = "wide" if max(len(tiles), len(tiles[0])) > 16 else "half"
        return Card(WHOLE, rules, page, Drawing(ringed, words=key_words, notes=key_notes), puzzle.theme or "", room)

    def game(self, puzzle: SearchPuzzle, lexicon: Opener) -> Game:
        places = {each.word: [[path[0], path[-1]] for path in each.paths] for each in puzzle.solution}
        told = {"casing": puzzle.language, "directions": puzzle.directions, "theme": puzzle.theme}
        clues = {word: _clued(word, puzzle.clues or {}) for word in puzzle.clues or ()}
        return Game(
            {"tiles": _board(puzzle).rows(), "places": places, **told, **present(clues=clues, message=puzzle.message)}
        )

    def linked(self, link: Link, lexicon: Opener) -> tuple[SearchPuzzle, Json]:
        game, board, found = linked_words(link, lexicon)
        fit = {word.word: word for word in found if not word.offensive}
        phrases = game.wanted or {word: word for word in fit}
        solution = tuple(fit[word]._replace(word=phrase) for phrase, word in phrases.items() if word in fit)
        ways = tuple(directions_needed([word.paths for word in fit.values()]))
        puzzle = SearchPuzzle(board.text(plain_q=True), solution, None, ways, language=game.letters.odd_language())
        return puzzle, {"missing": [phrase for phrase, word in phrases.items() if word not in fit]}


def _board(puzzle: SearchPuzzle) -> Board:
    return parse_board(puzzle.board, True, letters_of(puzzle.language))


def _clued(phrase: str, clues: Mapping[str, str]) -> str:
    """Its clue, with the lengths of its words; or nothing, if it has none."""
    lengths = ", ".join(str(len(graphemes(played(word)))) for word in phrase.split())
    return f"{clues[phrase]} ({lengths})" if phrase in clues else ""


def _unused(puzzle: SearchPuzzle) -> str:
    """The letters that no word covers, row by row."""
    board, used = _board(puzzle), {cell for each in puzzle.solution for cell in each.paths[0]}
    return "".join(
        tile for at, tile in enumerate(board.tiles) if tile != HOLE and divmod(at, board.columns) not in used
    )


def _spells(puzzle: SearchPuzzle, message: str) -> bool:
    """Whether the unused letters begin with `message`, whose accents may have been folded."""
    unused = _unused(puzzle)
    spellings = (
        played(message, Letters(puzzle.language or "", alphabet)) for alphabet in ("", ascii_lowercase + unused)
    )
    return any(spelling and unused.startswith(spelling) for spelling in spellings)


KIND = SearchKind()
new_searches = generator("new_searches", SearchSettings, KIND)
