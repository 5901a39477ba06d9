"""The best guesses in a position, found with a set amount of work, so that they never depend on the clock.

Every guess gets a quick estimate, and the best are played out, with a lost game counted as many more guesses. While
turns are to spare an obscure answer can be dealt with later, so the weights are then raised to a power above 1.
"""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from puzzlemill.puzzles.wordle.assistant.guesses import (
    AS_CANDIDATE,
    AS_PROBE,
    count_that_matter,
    planning_weights,
    promising_probes,
    within_tier,
)
from puzzlemill.puzzles.wordle.assistant.kernel import LOSS, Adviser
from puzzlemill.puzzles.wordle.assistant.position import Position, fitting
from puzzlemill.puzzles.wordle.clues import TURNS
from puzzlemill.puzzles.wordle.index import Advice, book_key
from puzzlemill.puzzles.wordle.kernel import Table

SHOWN = 5  # The guesses that are suggested at a time.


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
# In hard mode the openers that tell most can lead into a trap such as ?atch, which only playing them out reveals.
HARD_OPENING = OPENING._replace(guesses=64)


def advise(now: Position) -> list[Advice]:
    """The best guesses, from the game's book if it has this position and exclusions have hardly changed it."""
    booked = now.game.book.get(book_key(now.clues, now.rules.hard), []) if now.rules.turns >= TURNS else []
    return (usable(now, booked) or search(now, QUICK))[:SHOWN]


def usable(now: Position, booked: Sequence[Advice]) -> list[Advice]:
    """What the rules leave of a book's advice. It is nothing, if exclusions have changed the position much."""
    game, excluded = now.game, now.rules.excluded
    struck = fitting(game, [word for word in excluded if word in game.answers], now.clues)
    if struck and sum(game.weights[word] for word in struck) > 0.01 * sum(now.weights()):
        return []
    ids = ((each, game.id_of(each[0])) for each in booked)
    allowed = ((each, word) for each, word in ids if word not in excluded and now.in_tier([word]))
    return [each for each, word in allowed if not now.rules.ultra_hard or word in now.left]


def search(now: Position, effort: Effort) -> list[Advice]:
    """Guesses in order of merit."""
    trial = _Trial(now, effort)
    tried: dict[int, tuple[float, float, float]] = {}
    surcharges = within_tier(now, trial.guesses[: trial.own], trial.surcharges)
    for column in trial.adviser.shortlist(effort.guesses, surcharges):
        if len(tried) >= SHOWN and trial.adviser.work > effort.work:
            break
        # A candidate is among the probes once more, and some probes tell nothing.
        if (word := trial.guesses[column]) not in tried and (column < trial.own or trial.is_useful(column)):
            expected, risk = trial.adviser.cost(column, trial.is_deep)
            tried[word] = round(expected + LOSS * risk + trial.surcharges[column], 9), expected, risk
    ranked = sorted(tried, key=lambda word: tried[word][0])[: 2 * SHOWN]
    return [
        (now.game.word(word), tried[word][1], most, tried[word][2])
        for word, most in zip(ranked, most_left(now, ranked), strict=True)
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
        game, weights = now.game, planning_weights(now, now.left)
        count = count_that_matter(weights, effort.words)
        answers, weights = now.left[:count], weights[:count]
        self.is_deep = count <= effort.words
        self.own = count if self.is_deep else min(count, 300 if now.rules.ultra_hard else 50)
        room = max(effort.cells // count, 100)
        probes = promising_probes(now, answers, weights, room) if count > 2 and now.turns > 1 else ()
        self.guesses = array("I", answers[: self.own]) + array("I", probes) + array("I", extra)
        marks = game.marks
        self.surcharges = [AS_CANDIDATE[marks[word]] for word in answers[: self.own]]
        self.surcharges += [AS_PROBE[marks[word]] for word in probes] + [float("inf")] * len(extra)
        self._table = Table(game.words, answers, self.guesses, now.rules.hard and self.is_deep)
        self.adviser = Adviser(self._table, weights, self.surcharges, min(max(now.turns, 1), 7), effort.width)

    def is_useful(self, column: int) -> bool:
        """Whether a guess tells any of the words apart."""
        return len(self._table.groups(range(self._table.answers), column)) > 1


def most_left(now: Position, guesses: Sequence[int]) -> list[int]:
    """For each of `guesses`, the most words that it can leave."""
    table = Table(now.game.words, now.left, guesses)
    splits = ((word, table.groups(range(table.answers), column)) for column, word in enumerate(guesses))
    return [max((len(group) for group in groups if now.left[group[0]] != word), default=0) for word, groups in splits]
