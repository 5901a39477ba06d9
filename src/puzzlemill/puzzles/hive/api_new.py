"""The public function that makes hives."""

from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import Annotated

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
from puzzlemill.lexicon.opening import Lexicon, opened
from puzzlemill.puzzles.hive.generate import HivePuzzle, Wanted, puzzles
from puzzlemill.puzzles.hive.geometry import USUAL_ROWS, shape_of
from puzzlemill.puzzles.hive.index import BUILDER, INDEX, RingIndex


def new_hives(
    *,
    rows: Annotated[Sequence[int], Option("the hexes in each row", "N,N")] = USUAL_ROWS,
    count: Count = 1,
    seed: Seed = None,
    lexicon: str | Lexicon = "en",
    difficulty: Difficulty = None,
    avoid: Shunned = (),
    after: After = (),
    timeout: float | None = None,
) -> list[HivePuzzle]:
    """Up to `count` different puzzles of familiar words, each with one given word and exactly one solution.

    No word is used twice in 7 puzzles, or more than 3 times in 31.
    """
    check_limit(count)
    check_difficulty(difficulty)
    deadline, shape, source = Deadline(timeout), shape_of(rows), opened(lexicon)
    wanted = Wanted(shape, difficulty, set(map(source.spell, items(avoid))), source.letters)
    return list(islice(puzzles(source.index(BUILDER, INDEX, RingIndex), wanted, after, Random(seed), deadline), count))
