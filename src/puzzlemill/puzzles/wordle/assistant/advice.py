"""The best guesses in a position, found with a set amount of work, so that they never depend on the clock."""

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from puzzlemill.puzzles.wordle.assistant.kernel import LOSS, Adviser
from puzzlemill.puzzles.wordle.assistant.position import Position, fitting
from puzzlemill.puzzles.wordle.index import Advice, book_key
from puzzlemill.puzzles.wordle.kernel import Table

SHOWN = 5  # The guesses that are suggested at a time.

# What a guess must gain to be preferred, in guesses, by its mark: none, doubtful, offensive, both.
_AS_CANDIDATE = (0.0, 0.05, 0.25, 0.3)
_AS_PROBE = (0.0, 0.05, float("inf"), float("inf"))


class Effort(NamedTuple):
    """How hard to think."""

    cells: int  # Patterns of probes to colour. Where that is not enough for all, the most promising get them.
    words: int  # With more words left than this, guesses are only estimated and not played out.
    guesses: int  # How many to play out at most,
    work: int  # unless this many cells have been read by then.
    width: int  # Guesses tried at each later turn.


QUICK = Effort(cells=1_500_000, words=700, guesses=24, work=3_500_000, width=1)
THOROUGH = Effort(cells=4_000_000, words=1000, guesses=30, work=100_000_000, width=2)
OPENING = Effort(cells=8_000_000, words=4000, guesses=16, work=400_000_000, width=1)


def advise(now: Position) -> list[Advice]:
    """The best guesses, from the game's book if it has this position and exclusions have hardly changed it."""
    game = now.game
    if booked := game.book.get(book_key(now.clues, now.hard)):
        if not now.excluded:
            return booked[:SHOWN]
        struck = fitting(game, [word for word in now.excluded if word in game.answers], now.clues)
        booked = [advice for advice in booked if game.find(advice[0]) not in now.excluded]
        if booked and sum(game.weights[word] for word in struck) <= 0.01 * sum(now.weights()):
            return booked[:SHOWN]
    return search(now, QUICK)[:SHOWN]


def search(now: Position, effort: Effort) -> list[Advice]:
    """Guesses in order of merit."""
    trial = _Trial(now, effort)
    tried: dict[int, tuple[float, float, float]] = {}
    for column in trial.adviser.shortlist(effort.guesses):
        if len(tried) >= SHOWN and trial.adviser.work > effort.work:
            break
        # A candidate is among the probes once more, and some probes tell nothing.
        if (word := trial.guesses[column]) not in tried and (column < trial.own or trial.is_useful(column)):
            expected, risk = trial.adviser.cost(column, trial.is_deep)
            tried[word] = round(expected + LOSS * risk + trial.surcharges[column], 9), expected, risk
    ranked = sorted(tried, key=lambda word: tried[word][0])[: 2 * SHOWN]
    table = Table(now.game.words, now.left, ranked)
    return [
        (now.game.word(word), tried[word][1], _most_left(now, table, column, word), tried[word][2])
        for column, word in enumerate(ranked)
    ]


def costs(now: Position, guesses: Sequence[str]) -> list[float]:
    """What each of `guesses`, which need not be words of the game, is expected to cost, lost games included."""
    game = now.game.with_spare(*guesses)
    extra = [game.ids[guess] for guess in guesses]
    trial = _Trial(now._replace(game=game), THOROUGH if now.clues else OPENING, extra)
    played = (trial.adviser.cost(trial.guesses.index(word), trial.is_deep) for word in extra)
    return [expected + LOSS * risk for expected, risk in played]


class _Trial:
    """A table of the words that matter against the guesses worth trying, which lasts for one question."""

    def __init__(self, now: Position, effort: Effort, extra: Sequence[int] = ()) -> None:
        game, weights = now.game, now.weights()
        count = _count_that_matter(weights, effort.words)
        answers, weights = now.left[:count], weights[:count]
        self.is_deep = count <= effort.words
        self.own = count if self.is_deep else min(count, 50)
        probes = now.legal_guesses() if count > 2 and now.turns > 1 else ()
        if len(probes) > (room := max(effort.cells // count, 100)):
            promise = game.words.promise(probes, answers, weights)
            # A doubtful probe is seldom chosen, so it has to promise a good deal more to be worth its place.
            scores = [bits - 0.3 * (game.marks[word] & 3) for bits, word in zip(promise, probes, strict=True)]
            bar = sorted(scores)[-room]
            probes = [word for score, word in zip(scores, probes, strict=True) if score >= bar][: 2 * room]
        self.guesses = array("I", answers[: self.own]) + array("I", probes) + array("I", extra)
        marks = game.marks
        self.surcharges = [_AS_CANDIDATE[marks[word] & 3] for word in answers[: self.own]]
        self.surcharges += [_AS_PROBE[marks[word] & 3] for word in probes] + [float("inf")] * len(extra)
        self._table = Table(game.words, answers, self.guesses, now.hard and self.is_deep)
        self.adviser = Adviser(self._table, weights, self.surcharges, now.turns, effort.width)

    def is_useful(self, column: int) -> bool:
        """Whether a guess tells any of the words apart."""
        return len(self._table.groups(range(self._table.answers), column)) > 1


def _count_that_matter(weights: Sequence[float], affordable: int) -> int:
    """How many of the likeliest words to plan for. A long, light tail can wait for a later turn."""
    so_far = list(accumulate(weights))
    nearly_all, most = (bisect_left(so_far, share * so_far[-1]) + 1 for share in (0.995, 0.95))
    return affordable if most <= affordable < nearly_all else max(min(len(weights), 150), nearly_all)


def _most_left(now: Position, table: Table, column: int, word: int) -> int:
    groups = table.groups(range(table.answers), column)
    return max((len(group) for group in groups if now.left[group[0]] != word), default=0)
