"""The public functions that make word grids: Boggle boards and word searches."""

import random
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import islice
from math import isqrt
from typing import Annotated

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.front.arguments import (
    After,
    Count,
    Difficulty,
    Option,
    Seed,
    Shunned,
    Threads,
    check_difficulty,
    check_limit,
    items,
    thread_count,
)
from puzzlemill.front.variety import Run
from puzzlemill.lexicon.opening import Lexicon, ListedLexicon, opened
from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.puzzles.grid.board import parse_size
from puzzlemill.puzzles.grid.dice import SETS, dice_set, filler_die, lexicon_die
from puzzlemill.puzzles.grid.game import GridGame, MinLength, PlainQ, Scoring
from puzzlemill.puzzles.grid.generate import Setter, Wishes
from puzzlemill.puzzles.grid.hiding import Hider, Plan, directions_for
from puzzlemill.puzzles.grid.index import BUILDER, FRAGMENTS_INDEX, UNFIT_INDEX, GridIndex, listed_index
from puzzlemill.puzzles.grid.phrases import played, wanted_phrases
from puzzlemill.puzzles.grid.records import GRID_VARIETY, SEARCH_VARIETY, GridPuzzle, SearchPuzzle, own_language
from puzzlemill.puzzles.grid.scoring.kernel import MOST_CELLS
from puzzlemill.text.letters import Letters, graphemes

FITTING = "fit"  # The size of a word search that suits its list.

_USUAL_DICE = {(4, 4): "classic", (5, 5): "big_deluxe", (6, 6): "super_big"}

Directions = Annotated[
    Iterable[str] | None,
    Option("the ways that words run, of e s se ne w n nw sw (default: by the difficulty, or all)", "D,D"),
]


def new_grids(
    *,
    dice: Annotated[str | None, Option(f"one of {', '.join(SETS)} (default: by the size)", "SET")] = None,
    size: Annotated[str | None, Option("rows and columns, as in 4x5 (default: by the dice, or 4x4)", "RxC")] = None,
    min_words: Annotated[int, Option("the fewest words that a board may have", "N")] = 0,
    max_words: Annotated[int | None, Option("the most words that a board may have", "N")] = None,
    best: Annotated[bool, Option("search for the highest-scoring board, of any letters", served=False)] = False,
    difficulty: Difficulty = None,
    avoid: Shunned = (),
    after: After = (),
    count: Count = 1,
    seed: Seed = None,
    lexicon: str | Lexicon = "en",
    min_length: MinLength = None,
    scoring: Scoring = "classic",
    tier: str = "standard",
    plain_q: PlainQ = False,
    threads: Threads = None,
    timeout: float | None = None,
    progress: Callable[[str], object] = lambda _: None,
) -> list[GridPuzzle]:
    """Up to `count` different Boggle boards: rolled ones, or with `best` the highest-scoring that a search finds."""
    check_limit(count)
    check_difficulty(difficulty)
    if max_words is not None and max_words < max(min_words, 0):
        raise InputError(f"no board has at least {min_words:,} words and at most {max_words:,}", option="max_words")
    deadline, rng, source = Deadline(timeout), random.Random(seed), opened(lexicon)
    game = GridGame(source, plain_q=plain_q, min_length=min_length, scoring=scoring, tier=tier)
    index, named = game.index, None if dice is None else dice_set(dice)
    rows, columns = parse_size(size) if size is not None else (isqrt(len(named)) if named else 4,) * 2
    if named and (rows, columns) != (isqrt(len(named)),) * 2:
        raise InputError(f"the {dice} dice fill {isqrt(len(named))}x{isqrt(len(named))}, not {rows}x{columns}")
    shunned, run = _letters_of(avoid, source.letters), Run(GRID_VARIETY, after)
    setter = Setter(source, game.rules)
    any_letter = lexicon_die(source, plain_q, has_every_letter=best)
    if best:
        from puzzlemill.puzzles.grid.annealing import annealed

        if difficulty or shunned or max_words is not None:
            cause = "the search for the best board heeds only the score"
            raise InputError(cause, remedy="leave out --difficulty, --avoid and --max-words", option="best")
        if rows * columns > MOST_CELLS:
            raise InputError(f"the search for the best board takes at most {MOST_CELLS} cells, not {rows * columns:,}")
        found = annealed(index, game.rules, any_letter, rows, columns, rng, thread_count(threads), deadline, progress)
        puzzles = (setter.described(board, Deadline(None))[0] for board in found)
        return list(
            islice((each for each in puzzles if each.total >= min_words and not run.is_worn(each.board)), count)
        )
    # The published dice are English. Other alphabets and sizes get letters as often as the words have them.
    if not named and (rows, columns) in _USUAL_DICE and index.alphabet.isascii() and len(index.alphabet) == 26:
        named = dice_set(_USUAL_DICE[rows, columns])
    wishes = Wishes(min_words, max_words, difficulty, listed_index(shunned) if shunned else None)
    boards = setter.rolled(named or [any_letter] * (rows * columns), columns, wishes, run, rng, deadline)
    return list(islice(boards, count))


def new_searches(
    find: Annotated[Iterable[str], Option("the words and phrases to hide", "FILE", served=False, required=True)],
    *,
    size: Annotated[str, Option(f"rows and columns, or {FITTING} for a square that suits the list", "RxC")] = "15x15",
    directions: Directions = None,
    theme: Annotated[str | None, Option("what the words have in common, for the heading", "TEXT")] = None,
    difficulty: Difficulty = None,
    avoid: Shunned = (),
    after: After = (),
    count: Count = 1,
    seed: Seed = None,
    lexicon: str | Lexicon = "en",
    fold: bool = False,
    timeout: float | None = None,
) -> list[SearchPuzzle]:
    """Up to `count` different word searches that hide each phrase of `find`, less those to `avoid`.

    `lexicon` gives the filler's letters and says what they must not spell. With `fold`, it spells the phrases too.
    """
    check_limit(count)
    check_difficulty(difficulty)
    deadline, source = Deadline(timeout), opened(lexicon)
    letters = source.letters if fold else Letters(source.letters.language)
    shunned = _letters_of(avoid, letters)
    words = wanted_phrases(find, letters)
    wanted = {phrase: tuple(graphemes(word)) for phrase, word in words.items() if word not in shunned}
    if not wanted:
        raise InputError("every word of the list is to be avoided", option="avoid")
    rows, columns = fitting_size(wanted.values()) if size == FITTING else parse_size(size)
    plan = Plan(rows, columns, directions_for(difficulty, directions), difficulty)
    judge = source.base() if isinstance(source, ListedLexicon) else source
    fragments = judge.index(BUILDER, FRAGMENTS_INDEX, lambda index: listed_index(index["text"].split()))
    unwanted = [judge.index(BUILDER, UNFIT_INDEX, GridIndex), fragments, listed_index(shunned)]
    filler = filler_die(source, [tile for word in wanted.values() for tile in word])
    puzzles = Hider(wanted, plan, filler, unwanted, deadline).puzzles(random.Random(seed), Run(SEARCH_VARIETY, after))
    return [puzzle._replace(theme=theme, language=own_language(letters)) for puzzle in islice(puzzles, count)]


def fitting_size(words: Collection[Sequence[str]]) -> tuple[int, int]:
    """A square that `words` fill by about half."""
    return parse_size(str(max(8, isqrt(2 * sum(map(len, words))) + 1, *map(len, words))))


def _letters_of(phrases: Iterable[str], letters: Letters) -> dict[str, None]:
    """How each of `phrases` would stand on a board, as a set that keeps its order."""
    words = (played(phrase, letters) for phrase in items(phrases))
    return dict.fromkeys(word for word in words if 0 < len(word) <= MAX_WORD_LENGTH)
