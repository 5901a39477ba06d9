"""The public function that makes word ladders."""

from itertools import islice
from random import Random
from typing import Annotated

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.front.arguments import After, Count, Difficulty, Option, Seed, Shunned, check_difficulty, items
from puzzlemill.lexicon.opening import Lexicon, opened
from puzzlemill.puzzles.ladder.atlas import Atlas
from puzzlemill.puzzles.ladder.generate import LadderPuzzle, Wanted, ladder_puzzles
from puzzlemill.puzzles.ladder.index import CHANGE
from puzzlemill.puzzles.ladder.moves import Allowed, parse_moves


def new_ladders(
    *,
    length: Annotated[int, Option("the letters in a word", "N")] = 4,
    steps: Annotated[int, Option("the par", "N")] = 5,
    count: Count = 1,
    seed: Seed = None,
    lexicon: str | Lexicon = "en",
    moves: Allowed = CHANGE,
    difficulty: Difficulty = None,
    avoid: Shunned = (),
    after: After = (),
    timeout: float | None = None,
) -> list[LadderPuzzle]:
    """`count` different puzzles that familiar words solve in `steps`, and no words in fewer.

    No word is an end twice in 60 puzzles. There are fewer if no more can be made, or if `timeout` seconds are up.
    """
    for name, value in (("length", length), ("steps", steps), ("count", count)):
        if value < 1:
            raise InputError(f"{name} must be 1 or more, not {value}", option=name)
    check_difficulty(difficulty)
    deadline, allowed, source = Deadline(timeout), parse_moves(moves), opened(lexicon)
    wanted = Wanted(length, steps, difficulty, set(map(source.spell, items(avoid))))
    return list(islice(ladder_puzzles(Atlas(source, allowed), wanted, after, Random(seed), deadline), count))
