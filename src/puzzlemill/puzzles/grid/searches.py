"""From a word search's settings to its list and its board, which hiding.py then fills."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import count
from math import isqrt
from typing import TYPE_CHECKING

from puzzlemill.errors import InputError
from puzzlemill.front.arguments import items
from puzzlemill.kinds.contract import Bench
from puzzlemill.lexicon.barred import screen_of
from puzzlemill.lexicon.opening import opened
from puzzlemill.puzzles.grid.board import parse_size
from puzzlemill.puzzles.grid.dice import filler_die
from puzzlemill.puzzles.grid.hiding import Hider, Plan, SearchPuzzle, directions_for
from puzzlemill.puzzles.grid.index import listed_index
from puzzlemill.puzzles.grid.phrases import played, played_words, wanted_phrases
from puzzlemill.puzzles.grid.shapes import NAMED, Shape, drawn_shape, named_shape
from puzzlemill.puzzles.grid.themes import Theme, next_theme, words_to_hide
from puzzlemill.puzzles.grid.unfit import unfit_for_filler
from puzzlemill.text.letters import Letters, graphemes

if TYPE_CHECKING:
    from puzzlemill.puzzles.grid.kind_search import SearchSettings

_USUAL_SIDE = 15
_FULL, _FULL_SHAPE = 0.7, 0.55  # The share of a board that words may cover. Beyond it they are slow to fit.


def shape_for(size: str | None, name: str | None, words: Collection[Sequence[str]], message: int = 0) -> Shape:
    """The board for `words` and so many letters of a message. The size "fit" is one that they fill by about half."""
    letters, longest = sum(map(len, words)), max(map(len, words), default=0)
    if name is not None and name not in NAMED:
        if size is not None:
            raise InputError("a shape that is drawn has a size of its own", remedy="leave out --size", option="size")
        return drawn_shape(name)
    if size not in (None, "fit") or not (size or name or message):
        return named_shape(name, *parse_size(size or str(_USUAL_SIDE)))
    if not name:  # A message stands out among much filler, so its board is tight.
        cells = max(letters / 0.65, letters + message) if message else 2 * letters
        return Shape(*parse_size(str(max(8, isqrt(int(cells)) + 1, longest))))
    least = max(_USUAL_SIDE, isqrt(2 * letters), longest) | 1  # An odd side gives a shape its points.
    shapes = (named_shape(name, *parse_size(str(side))) for side in count(least, 2))
    cells = max(letters / _FULL_SHAPE, letters + message)
    return next(shape for shape in shapes if shape.cells() >= cells and shape.longest() > longest)


def themed(
    themes: Sequence[Theme], day: date | None, settings: "SearchSettings", bench: Bench
) -> Iterator[SearchPuzzle]:
    """A search of one theme after another."""
    source = opened(settings.lexicon)
    screen, shunned = screen_of(source, settings.unscreened), played_words(items(settings.avoid), source.letters)
    message = len(played(settings.message or "", source.letters))
    while True:
        theme = next_theme(themes, [each.theme for each in bench.run.puzzles], day, bench.rng)
        spelled = {word: played(word, source.letters) for word in theme.words}
        screened = screen.including("\n".join(spelled.values())).words
        barred = [word for word, plain in spelled.items() if plain in screened or plain in shunned]
        shape = shape_for(settings.size, settings.shape, theme.words[: 13 if settings.shape else None], message)
        room = min(int((_FULL_SHAPE if shape.holes else _FULL) * shape.cells()), shape.cells() - message)
        words = words_to_hide(theme, barred, shape.longest() - bool(shape.holes), room, bench.rng)
        if len(words) < 2:
            cause = f'too few words of the theme "{theme.name}" fit {shape.rows}x{shape.columns}'
            raise InputError(cause, option="size")
        if not (puzzle := next(hiding(words, replace(settings, theme=theme.name, fold=True), bench), None)):
            return
        yield puzzle


def hiding(find: Iterable[str], settings: "SearchSettings", bench: Bench) -> Iterator[SearchPuzzle]:
    """Searches that hide the phrases of `find`."""
    source, difficulty = opened(settings.lexicon), settings.difficulty
    letters = source.letters if settings.fold else Letters(source.letters.language)
    shunned, words = played_words(items(settings.avoid), letters), wanted_phrases(find, letters)
    wanted = {phrase: tuple(graphemes(word)) for phrase, word in words.items() if word not in shunned}
    if not wanted:
        raise InputError("every word of the list is to be avoided", option="avoid")
    told = " ".join((settings.message or "").split())
    message = tuple(graphemes(played(told, letters)))
    if told and (not message or any(map(str.isdigit, told))):
        raise InputError("a message is spelled in letters", remedy="write any numbers out", option="message")
    shape = shape_for(settings.size, settings.shape, wanted.values(), len(message))
    is_strict = settings.directions is not None or difficulty == "easy"
    plan = Plan(*shape, directions_for(difficulty, settings.directions), difficulty, is_strict, message)
    filler = filler_die(source, [tile for word in wanted.values() for tile in word])
    unfit = [] if settings.unscreened else [unfit_for_filler(source, [*filler, *words.values(), *message])]
    hider = Hider(wanted, plan, filler, [listed_index(shunned), *unfit], bench.deadline)
    clues = {" ".join(letters.lower(phrase).split()): clue for phrase, clue in (settings.clues or {}).items()}
    extras = {"message": told or None, "clues": {phrase: clues[phrase] for phrase in wanted if phrase in clues} or None}
    puzzles = hider.puzzles(bench.rng, bench.run, settings.theme or None, letters.odd_language())
    return (puzzle._replace(**extras) for puzzle in puzzles)  # type: ignore[arg-type]
