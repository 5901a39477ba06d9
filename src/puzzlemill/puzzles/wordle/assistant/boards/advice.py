"""The best guesses for several boards, found with a set amount of work, so that they never depend on the clock.

The opener is from the game's book if it has one, and the last open board is played as a single one. A word that is all
but certain is played at once: it must be played some time, and meanwhile informs the other boards. Otherwise every
guess is estimated, and the best that could win a board meet the best probes in heats.
"""

from collections.abc import Sequence
from math import inf, log

from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.wordle.assistant import advice
from puzzlemill.puzzles.wordle.assistant.boards.kernel import Boards
from puzzlemill.puzzles.wordle.assistant.guesses import (
    AS_CANDIDATE,
    AS_PROBE,
    count_that_matter,
    planning_weights,
    promising_probes,
)
from puzzlemill.puzzles.wordle.assistant.position import Position, distinct
from puzzlemill.puzzles.wordle.clues import TURNS
from puzzlemill.puzzles.wordle.index import Advice, boards_key
from puzzlemill.puzzles.wordle.kernel import Table
from puzzlemill.puzzles.wordle.rows import turns_for

BOOKED = (2, 4, 8)  # The numbers of boards whose openers are worked out in the build.

_OPENING_HEATS = ((20, 20), (10, 25), (5, 35))  # How many openers are played out, and with how many heats' work.
_UNBOOKED = 0.4  # The share of that work which a question gets.
_ROWS = 3000  # The most words to plan for on one board, and on all of them.
_CELLS = 2_000_000  # Patterns of probes to colour.
_HEATS = (120, 36, 12, 5)  # How many guesses are played out in each heat. The best of one go on to the next.
_WORK = 3_000_000  # The cells that one heat may read,
_GAMES = 1000  # and the most games that it plays for each guess.
_PROBES = 32  # How many the quick player has.
_SEQUELS = (12, 12, 8)  # The same after an opener, by how many letters they share with it.
# What a lost game costs, in guesses. While turns are plenty, it is mostly the quick player's own doing, and so rare in
# the sample that its full cost would drown the differences between guesses.
_LOSS, _EARLY_LOSS = 10.0, 2.0
_CERTAIN = 0.99


def advise(boards: Sequence[Position], deadline: Deadline) -> list[Advice]:
    """The best guesses for two or more `boards`, none of which is won or has no word left."""
    if not boards[0].clues:
        return _opening(boards, deadline)
    certain = _certain(boards)[: advice.SHOWN]
    trial = _Trial(boards, certain, is_free=not certain)
    if certain:
        trial.heat(trial.given, 0.15, deadline)
        return _advice(boards, trial, trial.given)
    ranked = trial.shortlist
    for size in _HEATS:
        trial.heat(ranked := ranked[:size], 1, deadline)
        ranked.sort(key=lambda column: round(trial.cost(column) + trial.surcharges[column], 9))
        if deadline.has_passed():
            break
    return _advice(boards, trial, ranked[: advice.SHOWN])


def _opening(boards: Sequence[Position], deadline: Deadline) -> list[Advice]:
    """The book's openers for the nearest number of boards. A game with no book has them worked out now.

    For another number, only the length of the game is found, and the book's figures all move by the same amount.
    """
    now, nearest = boards[0], min(BOOKED, key=lambda count: abs(log(count / len(boards))))
    if not (booked := advice.usable(now, now.game.book.get(boards_key(nearest), []))):
        return openers(boards, _UNBOOKED, deadline)
    if nearest == len(boards) and now.turns == turns_for(nearest, None):
        return booked
    trial = _Trial(boards, [now.game.id_of(guess) for guess, *_ in booked], is_free=True)
    trial.heat(trial.given, 0.15, deadline)
    _, means, _, risks = zip(*_advice(boards, trial, trial.given), strict=True)
    shift = max((sum(means) - sum(each[1] for each in booked)) / len(booked), min(means) - booked[0][1])
    return [(guess, mean + shift, most, sum(risks) / len(risks)) for guess, mean, most, _ in booked]


def openers(boards: Sequence[Position], share: float, deadline: Deadline) -> list[Advice]:
    """The best openers for `boards`, with this `share` of a book's work. Those for one board are tried too."""
    now = boards[0]
    alone = advice.advise(now._replace(rules=now.rules._replace(turns=TURNS)))
    trial = _Trial(boards, [now.game.id_of(guess) for guess, *_ in alone], is_free=True)
    ranked = list(dict.fromkeys([*trial.given, *trial.shortlist]))
    for size, heats in _OPENING_HEATS:
        trial.heat(ranked := ranked[:size], share * heats, deadline)
        ranked.sort(key=lambda column: round(trial.cost(column) + trial.surcharges[column], 9))
    return sorted(_advice(boards, trial, ranked), key=lambda each: each[1])


def _advice(boards: Sequence[Position], trial: "_Trial", ranked: Sequence[int]) -> list[Advice]:
    game = boards[0].game
    words = [trial.guesses[column] for column in ranked]
    worst = [max(most) for most in zip(*(advice.most_left(now, words) for now in distinct(boards)), strict=True)]
    outlooks = zip(words, map(trial.outlook, ranked), worst, strict=True)
    # The sample draws each board's answer by itself, but a real game has no answer twice.
    least = float(min(len(boards), len({word for now in boards for word in now.left[: len(boards)]})))
    return [(game.word(word), max(expected, least), most, risk) for word, (expected, risk), most in outlooks]


def costs(boards: Sequence[Position], guesses: Sequence[str]) -> list[float]:
    """What each of `guesses`, which need not be words of the game, is expected to cost, lost games included."""
    if len(boards) == 1:
        return advice.costs(boards[0], guesses)
    game = boards[0].game.with_spare(*guesses)
    trial = _Trial([now._replace(game=game) for now in boards], [game.ids[guess] for guess in guesses], is_free=True)
    for _ in _HEATS:
        trial.heat(trial.given, 1, Deadline(None))
    return list(map(trial.cost, trial.given))


def _certain(boards: Sequence[Position]) -> list[int]:
    """The words that are sure to win a board. Each has to be played some time, and tells most if played at once."""
    sure = [now for now in boards if now.game.weights[now.left[0]] >= _CERTAIN * sum(now.weights())]
    return list(dict.fromkeys(now.left[0] for now in sure if now.in_tier(now.left[:1]) or not now.in_tier(now.left)))


class _Trial:
    """The games that are played out for one question. Guesses are known by their columns in its table.

    The `given` guesses are among them. If the choice `is_free`, so are the best probes, and there is a `shortlist`.
    """

    def __init__(self, boards: Sequence[Position], given: Sequence[int], is_free: bool) -> None:
        self._now = now = boards[0]
        planned = _planned(boards)
        rows = {word: row for row, word in enumerate(dict.fromkeys(word for words in planned for word in words))}
        self._answers, self._rows = list(rows), [[rows[word] for word in words] for words in planned]
        self._weights = planning_weights(now, self._answers, len(boards))
        estimates = self._estimates(max(_CELLS // sum(map(len, planned)), 100)) if is_free else {}
        ranked = sorted((word for word in estimates if estimates[word] < inf), key=estimates.__getitem__)
        probes = [word for word in ranked if word not in rows][: _HEATS[0]]
        # A table of just these stays in the cache while games are played.
        self._table, self._boards = self._set_up([*probes, *given])
        column_of = {word: column for column, word in enumerate(self.guesses)}
        self._boards.allow_probes([column_of[word] for word in probes[:_PROBES]])
        self._ranked = [column_of[word] for word in ranked if word in column_of]
        self._sequels: dict[int, list[int]] = {}
        self.given = [column_of[word] for word in given]
        # The estimate is unsure of what a win is worth beside a clue, so both kinds of guess get their chance.
        allowed = set(now.in_tier(self._answers) or self._answers)
        chosen = [word for word in ranked if word in allowed][: _HEATS[0] // 2]
        chosen += [word for word in probes[: _HEATS[0] - len(chosen)] if self._is_useful(column_of[word])]
        self.shortlist = [column_of[word] for word in sorted(chosen, key=estimates.__getitem__)]
        self._loss = _EARLY_LOSS if now.turns - len(boards) >= 3 else _LOSS
        self._games = 0
        self._totals: dict[int, tuple[float, float]] = {}

    def _estimates(self, room: int) -> dict[int, float]:
        """The estimate of each word that is planned for, and of about `room` promising probes."""
        _, boards = self._set_up(promising_probes(self._now, self._answers, self._weights, room))
        return dict(zip(self.guesses, boards.estimates(), strict=True))

    def _set_up(self, probes: Sequence[int]) -> tuple[Table, Boards]:
        """The table and boards whose `guesses` are the words that are planned for, and then `probes`."""
        game, own = self._now.game, len(self._answers)
        self.guesses = list(dict.fromkeys([*self._answers, *probes]))
        self.surcharges = [AS_CANDIDATE[game.marks[word]] for word in self._answers]
        self.surcharges += [AS_PROBE[game.marks[word]] for word in self.guesses[own:]]
        table = Table(game.words, self._answers, self.guesses)
        return table, Boards(table, self._rows, self._weights, self.surcharges, self._now.turns)

    def heat(self, columns: Sequence[int], share: float, deadline: Deadline) -> None:
        """Plays further games for each of `columns`, the same for all, with this `share` of a heat's work."""
        first, began = self._games, self._boards.work
        while (done := self._games - first) < share * _GAMES and self._boards.work - began < share * _WORK:
            batch = max(done // 5, 4)
            for column in columns:
                guesses, lost = self._totals.get(column, (0.0, 0.0))
                if not self._now.clues:
                    self._boards.allow_probes(self._sequels_to(column))
                more = self._boards.play_out(column, self._games, self._games + batch)
                self._totals[column] = guesses + more[0], lost + more[1]
            self._games += batch
            if deadline.has_passed():
                break

    def _sequels_to(self, opener: int) -> list[int]:
        """The quick player's probes after an opener: the best with none of its letters, with one, and with two.

        The best probes of all are too like the best openers, and would flatter any opener that is unlike them.
        """
        if opener not in self._sequels:
            spell = self._now.game.word
            letters = set(spell(self.guesses[opener]))
            shared = [(column, len(letters.intersection(spell(self.guesses[column])))) for column in self._ranked]
            self._sequels[opener] = sequels = []
            for wanted, size in enumerate(_SEQUELS):
                sequels += [column for column, count in shared if count == wanted][:size]
        return self._sequels[opener]

    def outlook(self, column: int) -> tuple[float, float]:
        """The guesses expected and the risk of losing, for a guess that has been in every heat."""
        guesses, lost = self._totals[column]
        return round(guesses / self._games, 9), round(min(lost / self._games, 1), 9)

    def cost(self, column: int) -> float:
        """Those two as one figure."""
        expected, risk = self.outlook(column)
        return expected + self._loss * risk

    def _is_useful(self, column: int) -> bool:
        return any(len(self._table.groups(rows, column)) > 1 for rows in self._rows)


def _planned(boards: Sequence[Position]) -> list[Sequence[int]]:
    """The words of each board that matter. Where they are too many, they are thinned evenly."""
    weighed = ((now.clues, planning_weights(now, now.left, len(boards))) for now in distinct(boards))
    counts = {clues: count_that_matter(weights, _ROWS // len(boards)) for clues, weights in weighed}
    planned = [now.left[: counts[now.clues]] for now in boards]
    step = -(-len({word for words in planned for word in words}) // _ROWS)
    return [[word for at, word in enumerate(words) if word % step == 0 or at == 0] for words in planned]
