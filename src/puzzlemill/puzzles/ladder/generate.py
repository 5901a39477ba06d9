"""New ladder puzzles, whose par can be met with familiar words and cannot be beaten with any."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.lexicon.index import OFFENSIVE
from puzzlemill.puzzles.ladder.index import LadderIndex, Moves


class LadderPuzzle(NamedTuple):
    """Two ends, and one of the shortest ladders between them."""

    start: str
    end: str
    solution: tuple[str, ...]


def ladder_puzzles(
    index: LadderIndex, length: int, steps: int, moves: Moves, rng: Random, deadline: Deadline
) -> Iterator[LadderPuzzle]:
    """Every puzzle of `steps` steps from a word of `length` letters, at random; each pair of ends once.

    The common tier runs on to words like "tare" and "hies", so its commoner half is used up first.
    """
    common = index.tier_ends["common"]
    graph = index.graph(moves)
    offensive = [word for word in range(common) if index.is_offensive(word)]
    used: set[tuple[int, int]] = set()
    for usable in (common // 2, common) if index.is_ranked else (common,):
        starts = [word for word in range(usable) if len(index.word(word)) == length and not index.is_offensive(word)]
        while starts:  # Each round gives every start one turn, so the first puzzles share few words.
            rng.shuffle(starts)
            fruitful = []
            for start in starts:
                if deadline.has_passed():
                    return
                first_steps = graph.neighbours(start)
                reached = graph.reach(start, first_steps, usable, offensive, steps)
                ends = [end for end in reached if (start, end) not in used]
                if not ends:
                    continue
                unbeatable = set(graph.reach(start, first_steps, index.size, [], steps))
                if ends := [end for end in ends if end in unbeatable]:
                    end = rng.choice(ends)
                    used |= {(start, end), (end, start)}
                    fruitful.append(start)
                    routes = graph.routes(start, first_steps, end, usable, offensive)
                    assert routes is not None  # The same search has just reached this end.
                    ladder = routes.best(index.marks, OFFENSIVE)
                    yield LadderPuzzle(index.word(start), index.word(end), tuple(map(index.word, ladder)))
            starts = fruitful
