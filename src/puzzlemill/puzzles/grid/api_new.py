"""The public functions that make word grids: Boggle boards and word searches."""

import random
from collections.abc import Callable, Iterable
from itertools import islice
from math import isqrt
from typing import Annotated

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.front.arguments import Count, Option, Seed, Threads, check_limit, thread_count
from puzzlemill.lexicon.opening import Lexicon, ListedLexicon, opened
from puzzlemill.puzzles.grid.board import parse_size
from puzzlemill.puzzles.grid.dice import SETS, dice_set, letter_die
from puzzlemill.puzzles.grid.game import GridGame, MinLength, PlainQ, Scoring, wanted_phrases
from puzzlemill.puzzles.grid.generate import GridPuzzle, annealed, rolled
from puzzlemill.puzzles.grid.hiding import Hider, SearchPuzzle
from puzzlemill.puzzles.grid.index import BUILDER, OFFENSIVE_INDEX, TRIE_INDEX, GridIndex, listed_index
from puzzlemill.puzzles.grid.scoring.kernel import MOST_CELLS
from puzzlemill.text.spelling import normalise

_USUAL_DICE = {(4, 4): "classic", (5, 5): "big_deluxe", (6, 6): "super_big"}


def new_grids(
    *,
    dice: Annotated[str | None, Option(f"one of {', '.join(SETS)} (default: by the size)", "SET")] = None,
    size: Annotated[str | None, Option("rows and columns, as in 4x5 (default: by the dice, or 4x4)", "RxC")] = None,
    min_words: Annotated[int, Option("roll until there are this many words", "N")] = 0,
    best: Annotated[bool, Option("search for the highest-scoring board, of any letters", served=False)] = False,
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
    deadline, rng = Deadline(timeout), random.Random(seed)
    game = GridGame(lexicon, plain_q=plain_q, min_length=min_length, scoring=scoring, tier=tier)
    index, named = game.index, None if dice is None else dice_set(dice)
    rows, columns = parse_size(size) if size is not None else (isqrt(len(named)) if named else 4,) * 2
    if named and (rows, columns) != (isqrt(len(named)),) * 2:
        raise InputError(f"the {dice} dice fill {isqrt(len(named))}x{isqrt(len(named))}, not {rows}x{columns}")
    any_letter = letter_die(index.alphabet, index.shares, plain_q)
    if best:
        if rows * columns > MOST_CELLS:
            raise InputError(f"the search for the best board takes at most {MOST_CELLS} cells, not {rows * columns:,}")
        found = annealed(index, game.rules, any_letter, rows, columns, rng, thread_count(threads), deadline, progress)
        return [puzzle for puzzle in found if puzzle.total >= min_words][:count]
    # The published dice are English. Other alphabets and sizes get letters as often as the words have them.
    if not named and (rows, columns) in _USUAL_DICE and index.alphabet.isascii() and len(index.alphabet) == 26:
        named = dice_set(_USUAL_DICE[rows, columns])
    boards = rolled(index, game.rules, named or [any_letter] * (rows * columns), columns, min_words, rng, deadline)
    return list(islice(boards, count))


def new_searches(
    find: Annotated[Iterable[str], Option("the words and phrases to hide", "FILE", served=False, required=True)],
    *,
    size: Annotated[str, Option("rows and columns", "RxC")] = "15x15",
    count: Count = 1,
    seed: Seed = None,
    lexicon: str | Lexicon = "en",
    fold: bool = False,
    timeout: float | None = None,
) -> list[SearchPuzzle]:
    """Up to `count` different word searches in which each phrase of `find` occurs exactly once.

    `lexicon` gives the filler's letters and says what is offensive. With `fold`, it spells the phrases too.
    """
    check_limit(count)
    deadline, (rows, columns) = Deadline(timeout), parse_size(size)
    source = opened(lexicon)
    wanted = wanted_phrases(find, source.spell if fold else normalise)
    letters, own = source.index(BUILDER, TRIE_INDEX, GridIndex), listed_index(wanted.values())
    filler = [*letter_die(letters.alphabet, letters.shares, plain_q=True)]
    hidden_letters = letter_die(own.alphabet, own.shares, plain_q=True)
    foreign = [letter for letter in hidden_letters if letter not in letters.alphabet]
    # A letter that only the hidden words had would give them away.
    filler = foreign if 2 * len(foreign) > len(filler) else filler + foreign
    judge = source.base() if isinstance(source, ListedLexicon) else source
    offensive: list[str] = judge.index(BUILDER, OFFENSIVE_INDEX, lambda index: index["text"].split())
    return list(islice(Hider(wanted, rows, columns, filler, offensive).puzzles(random.Random(seed), deadline), count))
