"""New word searches."""

import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from math import isqrt
from typing import Annotated

from puzzlemill.errors import InputError
from puzzlemill.front.arguments import Option, items
from puzzlemill.kinds.contract import Bench, Kind, Settings, checked_date
from puzzlemill.kinds.game import Game, Link, Opener
from puzzlemill.kinds.making import generator
from puzzlemill.kinds.variety import Limit
from puzzlemill.lexicon.barred import screen_of
from puzzlemill.lexicon.opening import Lexicon, opened
from puzzlemill.pages.picture import PAGE_WIDTH, over_words
from puzzlemill.pages.sheet import WHOLE, Card
from puzzlemill.pages.texts import Texts
from puzzlemill.puzzles.grid.api import read_phrases
from puzzlemill.puzzles.grid.board import Board, parse_board, parse_size
from puzzlemill.puzzles.grid.dice import filler_die
from puzzlemill.puzzles.grid.directions import DIRECTIONS, directions_needed, parse_directions, step_of
from puzzlemill.puzzles.grid.drawing import board_lines, place_lines
from puzzlemill.puzzles.grid.hiding import Hider, Plan, SearchPuzzle, directions_for
from puzzlemill.puzzles.grid.index import listed_index
from puzzlemill.puzzles.grid.phrases import given_phrases, played, played_words, wanted_phrases
from puzzlemill.puzzles.grid.picture import board_picture
from puzzlemill.puzzles.grid.render import word_json
from puzzlemill.puzzles.grid.served import check_served, linked_words
from puzzlemill.puzzles.grid.themes import Theme, next_theme, shipped_themes, theme_named, words_to_hide
from puzzlemill.puzzles.grid.unfit import unfit_for_filler
from puzzlemill.text.decode import tidy
from puzzlemill.text.letters import Letters, graphemes, letters_of
from puzzlemill.text.objects import Json, Record
from puzzlemill.text.wording import counted, listed

_ARROWS = {"e": "→", "s": "↓", "se": "↘", "ne": "↗", "w": "←", "n": "↑", "nw": "↖", "sw": "↙"}

_FULL = 0.7  # The share of a board that a theme's words may cover. Beyond it they are slow to fit.

Phrases = Annotated[str | Iterable[str] | None, Option("the words and phrases to hide (default: a theme's)", "FILE")]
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
    size: Annotated[str, Option("rows and columns, or fit for a square that suits the list", "RxC")] = "15x15"
    directions: Directions = None
    theme: Annotated[str | None, Option("the shipped theme to use, or the heading for --find", "TEXT")] = None
    date: Annotated[str | None, Option("the day, for a theme in season and for the sheet", "YYYY-MM-DD")] = None
    fold: bool = False


class SearchKind(Kind[SearchSettings, SearchPuzzle]):
    name, settings, puzzle = "search", SearchSettings, SearchPuzzle
    limits = (Limit(times=1, within=10**9),)
    defining, checked = ("board",), ("tiles", "solution", "directions")
    json_types, example, is_spaced = {"tiles": list[list[str]]}, {"find": ["waffle"], "size": "8x8"}, True

    def to_json(self, puzzle: SearchPuzzle) -> Json:
        solution, tiles = list(map(word_json, puzzle.solution)), list(map(list, _board(puzzle).rows()))
        return super().to_json(puzzle) | {"solution": solution, "tiles": tiles}

    def from_json(self, record: Record) -> SearchPuzzle:
        return super().from_json({**record, "solution": list(record["solution"])})  # A Boggle board has none.

    def read_files(self, typed: Record) -> Record:
        """The theme of themes/garden-birds.txt is "garden birds". A list that is kept elsewhere has none."""
        if typed.get("find") is None:
            return {}
        folder, name = os.path.split(os.path.abspath(typed["find"]))
        theme = tidy(name.partition(".")[0]).replace("-", " ") if os.path.basename(folder) == "themes" else None
        phrases = read_phrases(typed["find"])
        return {"find": phrases, "theme": typed.get("theme") or theme, "fold": bool(typed.get("lexicon"))}

    def for_request(self, given: Record, names_lexicon: bool) -> Record:
        check_served(*_size(given["size"], [played(phrase) for phrase in given_phrases(given.get("find") or ())]))
        return {"fold": names_lexicon}

    def generate(self, settings: SearchSettings, bench: Bench) -> Iterator[SearchPuzzle]:
        day = None if settings.date is None else checked_date(settings.date)
        if settings.find is not None:
            return self._hiding(settings.find, settings, bench)
        source = opened(settings.lexicon)
        themes = shipped_themes(source.letters.language, source.dialect)
        directions_for(settings.difficulty, settings.directions)
        if settings.theme:
            return self._themed([theme_named(settings.theme, themes)], None, settings, bench)
        return self._themed(themes, day, settings, bench)

    def _themed(
        self, themes: Sequence[Theme], day: date | None, settings: SearchSettings, bench: Bench
    ) -> Iterator[SearchPuzzle]:
        source = opened(settings.lexicon)
        screen, shunned = screen_of(source, settings.unscreened), played_words(items(settings.avoid), source.letters)
        while True:
            theme = next_theme(themes, [each.theme for each in bench.run.puzzles], day, bench.rng)
            spelled = {word: played(word, source.letters) for word in theme.words}
            screened = screen.including("\n".join(spelled.values())).words
            barred = [word for word, plain in spelled.items() if plain in screened or plain in shunned]
            rows, columns = _size(settings.size, theme.words)
            words = words_to_hide(theme, barred, min(rows, columns), int(_FULL * rows * columns), bench.rng)
            if len(words) < 2:
                raise InputError(f'too few words of the theme "{theme.name}" fit {rows}x{columns}', option="size")
            if not (puzzle := next(self._hiding(words, replace(settings, theme=theme.name, fold=True), bench), None)):
                return
            yield puzzle

    def _hiding(self, find: Iterable[str], settings: SearchSettings, bench: Bench) -> Iterator[SearchPuzzle]:
        source, difficulty = opened(settings.lexicon), settings.difficulty
        letters = source.letters if settings.fold else Letters(source.letters.language)
        shunned, words = played_words(items(settings.avoid), letters), wanted_phrases(find, letters)
        wanted = {phrase: tuple(graphemes(word)) for phrase, word in words.items() if word not in shunned}
        if not wanted:
            raise InputError("every word of the list is to be avoided", option="avoid")
        size, directions = _size(settings.size, wanted.values()), directions_for(difficulty, settings.directions)
        plan = Plan(*size, directions, difficulty, is_strict=settings.directions is not None or difficulty == "easy")
        filler = filler_die(source, [tile for word in wanted.values() for tile in word])
        unfit = [] if settings.unscreened else [unfit_for_filler(source, [*filler, *words.values()])]
        hider = Hider(wanted, plan, filler, [listed_index(shunned), *unfit], bench.deadline)
        return hider.puzzles(bench.rng, bench.run, settings.theme or None, letters.odd_language())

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
        return [*board, "", *places, f"{counted(len(own_places), 'word')}, {ways}; {puzzle.difficulty}."]

    def draw(self, puzzle: SearchPuzzle, texts: Texts) -> Card:
        """The board with its list. In the key every word is ringed."""
        tiles, words = _board(puzzle).rows(), sorted(word.word for word in puzzle.solution)
        rules = texts.say("search_rules", arrows=" ".join(_ARROWS[way] for way in puzzle.directions or _ARROWS))
        page = over_words(board_picture(tiles, texts.letters), list(map(texts.letters.upper, words)), most=1.15)
        key = board_picture(tiles, texts.letters, ringed=(word.paths[0] for word in puzzle.solution))
        room = "wide" if max(len(tiles), len(tiles[0])) > 16 else "half"
        return Card(WHOLE, rules, page, key.fitted(PAGE_WIDTH, 200), puzzle.theme or "", room)

    def game(self, puzzle: SearchPuzzle, lexicon: Opener) -> Game:
        places = {each.word: [[path[0], path[-1]] for path in each.paths] for each in puzzle.solution}
        told = {"casing": puzzle.language, "directions": puzzle.directions, "theme": puzzle.theme}
        return Game({"tiles": _board(puzzle).rows(), "places": places, **told})

    def linked(self, link: Link, lexicon: Opener) -> tuple[SearchPuzzle, Json]:
        game, board, found = linked_words(link, lexicon)
        fit = {word.word: word for word in found if not word.offensive}
        phrases = game.wanted or {word: word for word in fit}
        solution = tuple(fit[word]._replace(word=phrase) for phrase, word in phrases.items() if word in fit)
        ways = tuple(directions_needed([word.paths for word in fit.values()]))
        return SearchPuzzle(board.text(plain_q=True), solution, None, ways, language=game.letters.odd_language()), {}


def _board(puzzle: SearchPuzzle) -> Board:
    return parse_board(puzzle.board, True, letters_of(puzzle.language))


def _size(size: str, words: Collection[Sequence[str]]) -> tuple[int, int]:
    """The size "fit" is a square that `words` fill by about half."""
    return parse_size(str(max(8, isqrt(2 * sum(map(len, words))) + 1, *map(len, words))) if size == "fit" else size)


KIND = SearchKind()
new_searches = generator("new_searches", SearchSettings, KIND)
