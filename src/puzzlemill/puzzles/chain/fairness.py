"""The letters that a new chain must show, so that it has no other solution that a player would accept."""

import heapq
from collections.abc import Sequence
from itertools import islice, pairwise

from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.chain.index import Hint, Pairs
from puzzlemill.puzzles.chain.kernel import Graph, Walk

Path = tuple[int, ...]  # A chain's words by number.
Shown = tuple[int, ...]  # For each hidden word, how many letters are shown.

_RIVALS = 40  # How many rival chains are sought at a time.
_EXACT = 20_000  # Ways of showing letters that are tried in order of their number, before a greedy choice has to do.


def first_letters(hidden: Sequence[str]) -> tuple[str, ...]:
    """The least that a puzzle shows: each word's first letter, unless that is the whole word."""
    return tuple(word[:-1][:1] for word in hidden)


def fewest_letters(path: Path, pairs: Pairs, accepted: Graph, deadline: Deadline) -> tuple[str, ...] | None:
    """The fewest letters that rule out every rival chain, or None if that takes more than half of a word.

    A rival is a chain of `accepted` pairs, or any chain that scores as well. Rivals are sought only as they prove to
    matter. Raises TimeoutError at the deadline.
    """
    hidden = [pairs.word(word) for word in path[1:-1]]
    needs: list[Shown] = []  # For each rival: in each slot, how much must be shown to rule it out; 0 if nothing can.

    def unmet(shown: Shown) -> Shown | None:
        for need in needs:
            if not any(0 < wanted <= count for wanted, count in zip(need, shown, strict=True)):
                return need
        rivals = _rivals(path, _hints(hidden, shown), pairs, accepted, deadline)
        new = [tuple(map(_letters_to_tell, hidden, map(pairs.word, rival[1:-1]))) for rival in rivals]
        needs[:] = sorted({*needs, *new}, key=lambda need: (-need.count(0), need))  # The fewest branches first.
        return max(new, key=lambda need: need.count(0), default=None)

    least = tuple(map(len, first_letters(hidden)))
    queue, queued = [(0, least)], {least}
    while need := unmet(shown := heapq.heappop(queue)[1]):
        if not any(need):
            return None
        if len(queued) > _EXACT:
            queue.clear()
        for slot, wanted in enumerate(need):
            more = (*shown[:slot], wanted, *shown[slot + 1 :])
            if wanted and (more not in queued or len(queued) > _EXACT):
                queued.add(more)
                heapq.heappush(queue, (sum(more), more))
    for slot in range(len(hidden) if len(queued) > _EXACT else 0):
        while shown[slot] > least[slot] and not unmet(fewer := (*shown[:slot], shown[slot] - 1, *shown[slot + 1 :])):
            shown = fewer
    return _hints(hidden, shown)


def _rivals(path: Path, hints: Sequence[str], pairs: Pairs, accepted: Graph, deadline: Deadline) -> list[Path]:
    """Some rivals of `path` that fit the hints."""
    if deadline.has_passed():
        raise TimeoutError
    flags = [pairs.fitting(Hint(hint)) for hint in hints]
    score = sum(pairs.graph.strength(*pair) for pair in pairwise(path))
    for graph, floor in ((accepted, -1), (pairs.graph, score - 1)):
        walk = Walk(graph, path[0], path[-1], flags, deadline.has_passed)
        walk.restart(floor)
        if rivals := [words for words, _ in islice(iter(walk.next, None), _RIVALS) if words != path]:
            return rivals
    return []


def _letters_to_tell(word: str, other: str) -> int:
    """How many letters of `word` tell it from `other`; 0 if half of them do not."""
    return next((count for count in range(len(word) // 2 + 1) if not other.startswith(word[:count])), 0)


def _hints(hidden: Sequence[str], shown: Shown) -> tuple[str, ...]:
    return tuple(word[:count] for word, count in zip(hidden, shown, strict=True))
