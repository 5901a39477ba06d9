"""What a guess is expected to cost on several boards, found by playing games on from it.

Every board takes one guess that wins it, so what is to be kept down is the *misses*, the guesses that win none. A guess
is *estimated* as its own chance of missing, plus the misses that each board would still cost by itself, discounted
because one guess informs all the boards. The quick player finishes any board that is all but certain, and otherwise
plays the guess with the best estimate.

A guess is *played out* by drawing an answer for each board, and letting the quick player finish the game. Three things
make a few hundred such games enough. Game number n has the same answers whichever guess is tried. The answers come from
a Kronecker sequence, which covers the combinations far more evenly than chance would. And each turn counts its chance
of missing, in place of whether it did.
"""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate

import cython
from cython.cimports.libc.math import INFINITY, floor, log
from cython.cimports.libc.string import memcpy
from cython.cimports.puzzlemill.puzzles.wordle.kernel import Table

from puzzlemill.puzzles.wordle.kernel import checked, zeros

# The quick player's habits.
_SURE = cython.declare(cython.double, 0.9)  # It plays a word that has this chance of a win, without looking further.
_RIVAL = cython.declare(cython.double, 0.4)  # It weighs words with at least this share of the best chance,
_RIVALS = cython.declare(cython.int, 24)  # and no more than so many.
_SHARING = cython.declare(cython.double, 0.33)  # How much each further board discounts the misses to come.
_FATAL = cython.declare(cython.double, 10)  # What a miss that loses the game counts, beyond one.

_PRIMES = [number for number in range(2, 132) if all(number % factor for factor in range(2, number))]  # One a board.

# A board's words are `size` long from `words` on, and weigh `mass` together. Its hidden word is `answer`.
_Board = cython.struct(words=cython.p_uint, size=cython.int, mass=cython.double, answer=cython.uint)
_Cost = cython.struct(guesses=cython.double, lost=cython.double)


@cython.final
@cython.cclass
class Boards:
    """Up to 32 boards that are not won, with `turns` left. Each lists its words as rows of `table`, likeliest first.

    Every row is a guess too. A guess's surcharge counts in choosing it. `work` counts the cells read.
    """

    work = cython.declare(cython.longlong, visibility="readonly")
    _table: Table
    _weights: cython.double[::1]
    _surcharges: cython.double[::1]
    _turns: cython.int
    _count: cython.int
    _words: cython.uint[::1]  # All the boards' words. Those of board b begin at _first[b], as in the next three.
    _first: cython.uint[::1]
    _shares: cython.double[::1]  # How much of its board's weight a word has, with the words before it.
    _grouped: cython.uint[::1]  # The words by the pattern of the guess that is being played out.
    _remaining: cython.uint[::1]  # The words that are left in one game.
    _starts: cython.uint[::1]  # Where a board's groups start, from _first[b] + b on.
    _group_of: cython.uint[::1]  # By board and row.
    _strides: cython.double[::1]  # By board: how far its draw moves on from one game to the next.
    _open: _Board[32]
    _open_count: cython.int
    _wins: cython.double[::1]  # By guess: how many of the open boards it is expected to win. Zero between choices.
    _steps: cython.double[::1]  # By place in a group: the misses that a word adds.
    _probes: cython.uint[::1]
    _probe_count: cython.int
    _scratch: cython.uint[::1]
    _counts: cython.ulonglong[::1]  # By pattern: the `_base` of the last board to show it, plus how often it did.
    _base: cython.ulonglong

    def __init__(
        self,
        table: Table,
        boards: Sequence[Sequence[int]],
        weights: Sequence[float],
        surcharges: Sequence[float],
        turns: int,
    ) -> None:
        fits = table.own == table.answers == len(weights) and len(surcharges) == table.guesses and min(weights) > 0
        if not (fits and 0 < len(boards) <= 32 and all(0 < len(set(words)) == len(words) for words in boards)):
            raise ValueError("these boards do not suit the table")
        self._table, self._turns, self._count = table, turns, len(boards)
        self._weights, self._surcharges = array("d", weights), array("d", surcharges)
        self._words = checked([word for words in boards for word in words], table.answers)
        self._first = array("I", accumulate(map(len, boards), initial=0))
        shares = array("d")
        for words in boards:
            so_far = list(accumulate([weights[word] for word in words]))
            shares.extend([part / so_far[len(words) - 1] for part in so_far])
        self._shares, size = shares, len(shares)
        self._grouped, self._remaining, self._starts = zeros("I", size), zeros("I", size), zeros("I", size + 32)
        self._group_of = zeros("I", self._count * table.answers)
        self._strides = array("d", [prime**0.5 % 1 for prime in _PRIMES])
        self._wins = array("d", [0]) * table.guesses
        self._steps = array("d", [0] + [1 + 0.17 * log(place) for place in range(1, table.answers)])
        self._scratch, self._counts = zeros("I", table.patterns + 2 * table.answers), zeros("Q", table.patterns)
        self.allow_probes([])

    def allow_probes(self, guesses: Sequence[int]) -> None:
        """Lets the quick player use these `guesses`, beside the words that are left."""
        self._probes, self._probe_count = checked([*guesses, 0], self._table.guesses), len(guesses)

    def estimates(self) -> Sequence[float]:
        """The estimate of every guess, with its surcharge."""
        estimates = array("d", [0]) * self._table.guesses
        out: cython.double[::1] = estimates
        at: cython.int
        self._open_count = self._count
        for at in range(self._count):
            self._open[at].words = cython.address(self._words[self._first[at]])
            self._open[at].size = self._first[at + 1] - self._first[at]
        self._note_wins()
        alike = defaultdict(list)
        for at in range(self._count):
            alike[bytes(self._words[self._first[at] : self._first[at + 1]])].append(at)
        for first, *others in alike.values():  # Boards that have the same words are read once, and count as often.
            self._open[first].mass /= 1 + len(others)
            for at in others:
                self._open[at].size = 0
        with cython.nogil:
            for at in range(self._table.guesses):
                out[at] = self._estimate(at, self._turns, INFINITY)
            self._clear_wins()
        return estimates

    def play_out(self, guess: cython.uint, first: cython.int, last: cython.int) -> tuple[float, float]:
        """The guesses that the games numbered from `first` up to `last` take in all, and how many of them are lost."""
        checked([guess], self._table.guesses)
        total = _Cost(0, 0)
        number: cython.int
        with cython.nogil:
            wins: cython.double = self._split(guess)
            for number in range(first, last):
                self._deal(number, guess)
                cost: _Cost = self._finish(self._turns - 1)
                total.guesses += self._count + 1 - wins + cost.guesses
                total.lost += cost.lost
        return total.guesses, total.lost

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _pattern(self, word: cython.uint, guess: cython.uint) -> cython.uint:
        cell: cython.Py_ssize_t = word * self._table.stride + guess
        return cython.cast(cython.p_ushort, self._table.cells)[cell] if self._table.is_wide else self._table.cells[cell]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _split(self, guess: cython.uint) -> cython.double:
        """Groups every board's words by `guess`, once for all games. Returns how many boards it is expected to win."""
        wins: cython.double = 0
        board: cython.int
        group: cython.int
        at: cython.Py_ssize_t
        for board in range(self._count):
            first: cython.int = self._first[board]
            size: cython.int = self._first[board + 1] - first
            words, grouped = cython.address(self._words[first]), cython.address(self._grouped[first])
            starts = cython.address(self._starts[first + board])
            for group in range(
                self._table.split(words, size, guess, grouped, starts, cython.address(self._scratch[0]))
            ):
                for at in range(starts[group], starts[group + 1]):
                    self._group_of[board * self._table.answers + grouped[at]] = group
            for at in range(first, first + size):
                if self._words[at] == guess:
                    wins += self._shares[at] - (self._shares[at - 1] if at > first else 0)
        return wins

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _deal(self, number: cython.int, guess: cython.uint) -> cython.void:
        """Sets up the game of this `number` as it stands after `guess`, by which the boards are split."""
        self._open_count = 0
        board: cython.int
        for board in range(self._count):
            # Not from 0, where every board would draw alike, and boards with the same words the same answer.
            draw: cython.double = 0.5 + (number + 1) * self._strides[board]
            draw -= floor(draw)
            first: cython.int = self._first[board]
            low: cython.int = first
            high: cython.int = self._first[board + 1] - 1
            while low < high:
                middle: cython.int = (low + high) >> 1
                if self._shares[middle] <= draw:
                    low = middle + 1
                else:
                    high = middle
            answer: cython.uint = self._words[low]
            if answer != guess:
                group: cython.int = first + board + self._group_of[board * self._table.answers + answer]
                size: cython.int = self._starts[group + 1] - self._starts[group]
                words = cython.address(self._remaining[first])
                memcpy(words, cython.address(self._grouped[first + self._starts[group]]), 4 * size)
                self._open[self._open_count] = _Board(words, size, 0, answer)
                self._open_count += 1
            self.work += 20

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _finish(self, turns: cython.int) -> _Cost:
        """The misses that the quick player makes from here on, and the chance that the turns run out."""
        cost = _Cost(0, self._open_count > turns)
        while self._open_count:
            guess: cython.uint = self._choose(turns, self._note_wins())
            cost.guesses += 1 - self._wins[guess]
            if self._open_count == turns:  # The first miss from here on loses the game.
                cost.lost += max(1 - self._wins[guess], 0)
            self._clear_wins()
            self._play(guess)
            turns = turns - 1 if self._open_count <= turns - 1 else -1
        return cost

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _play(self, guess: cython.uint) -> cython.void:
        """Closes the boards that `guess` wins, and leaves the others the words that fit its colours."""
        still_open: cython.int = 0
        board: cython.int
        at: cython.int
        for board in range(self._open_count):
            now: _Board = self._open[board]
            if now.answer != guess:
                shown: cython.uint = self._pattern(now.answer, guess)
                kept: cython.int = 0
                for at in range(now.size):
                    word: cython.uint = now.words[at]
                    now.words[kept] = word
                    kept += self._pattern(word, guess) == shown and word != guess
                self._open[still_open] = _Board(now.words, kept, 0, now.answer)
                still_open += 1
                self.work += 3 * now.size + 5
        self._open_count = still_open

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _note_wins(self) -> cython.uint:
        """Fills `_wins` and each board's mass, and returns the guess that is likeliest to win a board."""
        likeliest: cython.uint = self._open[0].words[0]
        board: cython.int
        at: cython.int
        for board in range(self._open_count):
            now = cython.address(self._open[board])
            now.mass = 0
            for at in range(now.size):
                now.mass += self._weights[now.words[at]]
            each: cython.double = 1 / now.mass
            for at in range(now.size):
                self._wins[now.words[at]] += self._weights[now.words[at]] * each
            if self._wins[now.words[0]] > self._wins[likeliest]:
                likeliest = now.words[0]
        return likeliest

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _clear_wins(self) -> cython.void:
        board: cython.int
        at: cython.int
        for board in range(self._open_count):
            for at in range(self._open[board].size):
                self._wins[self._open[board].words[at]] = 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _choose(self, turns: cython.int, likeliest: cython.uint) -> cython.uint:
        """The quick player's guess. It probes only while it has a turn to spare, so every game ends."""
        if self._wins[likeliest] >= _SURE:
            return likeliest
        best: cython.uint = likeliest
        bar: cython.double = self._estimate(likeliest, turns, INFINITY)
        room: cython.int = _RIVALS
        board: cython.int
        at: cython.int
        for board in range(self._open_count):
            for at in range(self._open[board].size):
                guess: cython.uint = self._open[board].words[at]
                if not room or self._wins[guess] < _RIVAL * self._wins[likeliest]:
                    break
                room -= 1
                estimate: cython.double = self._estimate(guess, turns, bar) if guess != likeliest else bar
                if estimate < bar:
                    best, bar = guess, estimate
        for at in range(self._probe_count if turns > self._open_count else 0):
            if bar <= 1:  # A probe is a miss.
                break
            estimate = self._estimate(self._probes[at], turns, bar)
            if estimate < bar:
                best, bar = self._probes[at], estimate
        return best

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _estimate(self, guess: cython.uint, turns: cython.int, bar: cython.double) -> cython.double:
        """The misses expected with `guess`, weighing more where they would lose the game. It gives up at `bar`."""
        miss: cython.double = max(1 - self._wins[guess], 0)
        spare: cython.int = turns - self._open_count
        estimate: cython.double = self._surcharges[guess] + miss * (1 + _FATAL * (spare == 0))
        discount: cython.double = 1 / (1 + _SHARING * (self._open_count - 1))
        discount *= 1 + _FATAL * (1 if spare == 0 else miss if spare == 1 else 0)
        weights: cython.p_double = cython.address(self._weights[0])
        steps: cython.p_double = cython.address(self._steps[0])
        counts: cython.p_ulonglong = cython.address(self._counts[0])
        board: cython.int
        at: cython.int
        for board in range(self._open_count):
            if estimate >= bar:
                break
            now: _Board = self._open[board]
            self._base += self._table.answers
            base: cython.ulonglong = self._base
            misses: cython.double = 0
            for at in range(now.size):
                pattern: cython.uint = self._pattern(now.words[at], guess)
                seen: cython.ulonglong = max(counts[pattern], base)
                counts[pattern] = seen + 1
                misses += weights[now.words[at]] * steps[seen - base]
            estimate += discount * misses / now.mass
            self.work += now.size + 4
        return estimate
