"""The public functions for Chain Reaction."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Annotated

from puzzlemill.deadline import Deadline
from puzzlemill.front.arguments import (
    After,
    Count,
    Difficulty,
    Option,
    Seed,
    Shunned,
    check_difficulty,
    check_limit,
    items,
)
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.puzzles.chain.database import Database, check_length
from puzzlemill.puzzles.chain.pair_rows import Pair, parse_pairs
from puzzlemill.puzzles.chain.solve import Chain, ChainResult
from puzzlemill.text.files import FilePath, read_file
from puzzlemill.text.letters import letters_of, shown

if TYPE_CHECKING:
    from puzzlemill.puzzles.chain.generate import ChainPuzzle

Hints = Annotated[Iterable[str], Option("one for each hidden word: sc, s__o__, can. or nothing", "H,H")]
OwnPairs = Annotated[Iterable[Pair] | None, Option("use this pair file alone", "FILE", served=False)]


def solve_chain(
    start: str,
    end: str,
    length: int,
    *,
    hints: Hints = (),
    lexicon: str | Lexicon = "en",
    pairs: OwnPairs = None,
    language: str | None = None,
    limit: int | None = 10,
    count: Annotated[bool, Option("count all the chains")] = False,
    timeout: float | None = None,
) -> ChainResult:
    """The best `limit` chains of `length` words, ends included. `pairs` are used alone, in place of the lexicon's."""
    check_limit(limit)
    deadline = Deadline(timeout)
    return Database(lexicon, pairs, language).search(start, end, length, hints, deadline).solve(limit, count)


def iter_chains(
    start: str,
    end: str,
    length: int,
    *,
    hints: Hints = (),
    lexicon: str | Lexicon = "en",
    pairs: OwnPairs = None,
    language: str | None = None,
    timeout: float | None = None,
) -> Iterator[Chain]:
    """Every chain as it is found, in flat memory. The iterator raises TimeoutError once `timeout` seconds are up."""
    deadline = Deadline(timeout)
    return Database(lexicon, pairs, language).search(start, end, length, hints, deadline).chains()


def new_chains(
    *,
    length: Annotated[int, Option("the words of the chain, both ends included", "N")] = 7,
    start: Annotated[str | None, Option("the first word (default: any)", "WORD")] = None,
    count: Count = 1,
    seed: Seed = None,
    difficulty: Difficulty = None,
    avoid: Shunned = (),
    after: After = (),
    lexicon: str | Lexicon = "en",
    pairs: OwnPairs = None,
    language: str | None = None,
    timeout: float | None = None,
) -> "list[ChainPuzzle]":
    """Up to `count` varied puzzles of well-known pairs, each with the fewest letters that leave just one solution."""
    import random
    from itertools import islice

    from puzzlemill.front.variety import Run
    from puzzlemill.puzzles.chain.generate import VARIETY, Setter

    check_limit(count)
    check_difficulty(difficulty)
    deadline, database = Deadline(timeout), Database(lexicon, pairs, language)
    check_length(length, least=3)
    first = None if start is None else database.pairs.find(database.known(start))
    if first is not None and first < 0:
        return []
    shunned = {database.spell(word) for word in items(avoid)}
    setter = Setter(database.pairs, database.strong(), database.usable, shunned, Run(VARIETY, after))
    puzzles = islice(setter.puzzles(length, first, difficulty, random.Random(seed), deadline), count)
    odd = database.letters.language if database.letters.upper("i") != "I" else None
    return [shown(puzzle, database.show)._replace(hints=puzzle.hints, language=odd) for puzzle in puzzles]


def read_pairs(path: FilePath, *, encoding: str | None = None, language: str | None = None) -> list[Pair]:
    """The (parent, child) pairs of a pair file."""
    return parse_pairs(read_file(path, encoding), required=True, letters=letters_of(language))
