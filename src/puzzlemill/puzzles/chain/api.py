"""The public functions for Chain Reaction."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from puzzlemill.deadline import Deadline
from puzzlemill.front.arguments import (
    Option,
    check_limit,
)
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.puzzles.chain.database import Database
from puzzlemill.puzzles.chain.pair_rows import Pair, parse_pairs
from puzzlemill.puzzles.chain.solve import Chain, ChainResult
from puzzlemill.text.files import FilePath, read_file
from puzzlemill.text.letters import letters_of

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


def read_pairs(path: FilePath, *, encoding: str | None = None, language: str | None = None) -> list[Pair]:
    """The (parent, child) pairs of a pair file."""
    return parse_pairs(read_file(path, encoding), required=True, letters=letters_of(language))
