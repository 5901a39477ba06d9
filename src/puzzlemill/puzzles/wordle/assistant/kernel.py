"""What a guess is expected to cost when some answers are likelier than others.

Answers are in order of falling weight. A guess is first *estimated*: the likeliest word of each group that it leaves
will take one more guess, the next likeliest two, and later ones a little more each. That needs one pass over the
answers, which is abandoned once the guess cannot make the shortlist. A shortlisted guess is then *played out*: each of
its groups gets a shortlist of its own, and so on to the end of the game.

A word that is not found by the last turn costs `_LOSS` guesses more. That is what keeps a late guess from leaving more
plausible words than the remaining turns can tell apart.
"""

from array import array
from collections.abc import Sequence

import cython
from cython.cimports.libc.math import INFINITY, log, pow
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.puzzlemill.puzzles.wordle.kernel import Table

from puzzlemill.puzzles.wordle.kernel import checked, zeros

LOSS = 25.0
_LOSS = cython.declare(cython.double, LOSS)
_NEGLIGIBLE = cython.declare(cython.double, 0.002)  # A probe this close to perfect ends the search for a better one.

_Cost = cython.struct(guesses=cython.double, lost=cython.double)  # Both are sums over the words, by weight.
_Set = cython.struct(words=cython.p_const_uint, size=cython.int, turns=cython.int, level=cython.int)
# The best guesses so far, in order. `bar` is what another must beat.
_Shortlist = cython.struct(
    guesses=cython.uint[64], estimates=cython.double[64], count=cython.int, room=cython.int, bar=cython.double
)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _offer(best: cython.pointer[_Shortlist], guess: cython.uint, estimate: cython.double) -> cython.void:
    if estimate < best.bar:
        best.count = min(best.count + 1, best.room)
        at: cython.int = best.count - 1
        while at and best.estimates[at - 1] > estimate:
            best.guesses[at], best.estimates[at] = best.guesses[at - 1], best.estimates[at - 1]
            at -= 1
        best.guesses[at], best.estimates[at] = guess, estimate
        if best.count == best.room:
            best.bar = best.estimates[best.count - 1]


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _guesses_for(place: cython.int) -> cython.double:
    """About how many guesses the word at this place in a set adds to its total; the curve is that of optimal trees."""
    return 2 + 0.17 * log(place) if place else 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _risk_for(place: cython.int, turns: cython.int) -> cython.double:
    """About how likely that word is to be lost in `turns` turns. Each turn tells some twelve times as many apart."""
    if place < turns:
        return 0
    crowding: cython.double = (place - turns + 1) * pow(12, 1 - turns)
    return 1 if turns < 2 else crowding * crowding * pow(1 + crowding * crowding, -1)


def highest(
    words: Sequence[int], merits: Sequence[float], marks: bytes, by_mark: Sequence[float], room: cython.int
) -> Sequence[int]:
    """Those of `words`, in order, whose merits less the amounts for their marks are among the `room` highest."""
    kept = checked(words, len(marks))
    ids: cython.uint[::1] = kept
    scores: cython.double[::1] = array("d", merits)
    amounts: cython.double[::1] = array("d", by_mark)
    if len(scores) != len(ids) or len(amounts) != 256:
        raise ValueError("these merits do not suit the words")
    at: cython.Py_ssize_t
    for at in range(len(ids)):
        scores[at] -= amounts[marks[ids[at]]]
    low: cython.double = -128  # No word reveals so many bits.
    high: cython.double = 128
    count: cython.int = 0
    while count != room and high - low > 1e-9:
        middle: cython.double = (low + high) / 2
        count = 0
        for at in range(len(ids)):
            count += scores[at] >= middle
        low, high = (middle, high) if count >= room else (low, middle)
    count = 0
    for at in range(len(ids)):
        ids[count] = ids[at]
        count += scores[at] >= low
    return kept[:count]


@cython.final
@cython.cclass
class Adviser:
    """Advice on all the answers of `table`, with `turns` left. Below the first guess, shortlists are `width` long.

    A guess's surcharge, in guesses, counts in choosing it but is no part of its cost. `work` counts the cells read.
    """

    work = cython.declare(cython.longlong, visibility="readonly")
    _table: Table
    _weights: cython.double[::1]
    _surcharges: cython.double[::1]
    _steps: cython.double[:, ::1]  # By turns left and place in a group: what a word costs beyond its first guess there.
    _turns: cython.int
    _width: cython.int
    _played: cython.uint[8]
    _everything: cython.uint[::1]
    _grouped: cython.uint[:, ::1]  # These two by level.
    _starts: cython.uint[:, ::1]
    _legal: cython.uint[::1]
    _scratch: cython.uint[::1]
    # For each pattern: the `_base` of the last estimate to see it, plus how often it did.
    _counts: cython.ulonglong[::1]
    _base: cython.ulonglong

    def __init__(
        self, table: Table, weights: Sequence[float], surcharges: Sequence[float], turns: int, width: int
    ) -> None:
        size: cython.int = table.answers
        if not 0 < size == len(weights) or len(surcharges) != table.guesses or not (0 < turns < 8 and 0 < width <= 64):
            raise ValueError("these weights and settings do not suit the table")
        self._table, self._turns, self._width = table, turns, width
        self._weights, self._surcharges = array("d", weights), array("d", surcharges)
        self._everything, self._legal = array("I", range(size)), zeros("I", table.stride)
        self._scratch, self._counts = zeros("I", table.patterns + 2 * size), zeros("Q", table.patterns)
        self._grouped = memoryview(bytearray(4 * 8 * size)).cast("I", (8, size))
        self._starts = memoryview(bytearray(4 * 8 * (size + 1))).cast("I", (8, size + 1))
        self._steps = memoryview(bytearray(8 * 8 * size)).cast("d", (8, size))
        left: cython.int
        place: cython.int
        for left in range(self._turns):
            for place in range(1, size):
                self._steps[left, place] = _guesses_for(place) - 1 + _LOSS * _risk_for(place, left) * (left > 0)

    def shortlist(self, count: int, surcharges: Sequence[float]) -> list[int]:
        """The `count` guesses with the best estimates, at most 64, in order. This turn has `surcharges` of its own."""
        if len(surcharges) != self._table.guesses:
            raise ValueError("these surcharges do not suit the table")
        later, self._surcharges = self._surcharges, array("d", surcharges)
        best = cython.declare(_Shortlist)
        best.room = max(1, min(count, 64))
        with cython.nogil:
            self._choose(self._whole(), cython.address(best))
        self._surcharges = later
        return [best.guesses[at] for at in range(best.count)]

    def cost(self, guess: cython.uint, play_out: cython.bint) -> tuple[float, float]:
        """How many guesses the game is expected to take from `guess` on, and the chance that the turns run out."""
        checked([guess], self._table.guesses)
        if play_out and self._table.own < self._table.answers:
            raise ValueError("only a table in which every answer is a guess can be played out")
        with cython.nogil:
            cost = self._attempt(self._whole(), guess, play_out)
        whole = sum(self._weights.base)
        return cost.guesses / whole, cost.lost / whole

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _whole(self) -> _Set:
        return _Set(cython.address(self._everything[0]), self._table.answers, self._turns, 0)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _estimate(self, question: _Set, guess: cython.uint, start: cython.double, bar: cython.double) -> cython.double:
        """`start` plus what the set costs beyond two guesses a word. It gives up at `bar`."""
        narrow: cython.p_uchar = self._table.cells + guess
        wide: cython.p_ushort = cython.cast(cython.p_ushort, self._table.cells) + guess
        stride: cython.Py_ssize_t = self._table.stride
        is_wide: cython.bint = self._table.is_wide
        steps: cython.p_double = cython.address(self._steps[question.turns - 1, 0])
        weights: cython.p_double = cython.address(self._weights[0])
        counts: cython.p_ulonglong = cython.address(self._counts[0])
        self._base += self._table.answers
        base: cython.ulonglong = self._base
        at: cython.int = 0
        while at < question.size and start < bar:
            word: cython.uint = question.words[at]
            pattern: cython.uint = wide[word * stride] if is_wide else narrow[word * stride]
            seen: cython.ulonglong = max(counts[pattern], base)
            counts[pattern] = seen + 1
            start += weights[word] * steps[seen - base]
            at += 1
        self.work += at + 2
        return start

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _sift(
        self, question: _Set, first: cython.int, scale: cython.double, enough: cython.double, least: cython.p_ushort
    ) -> cython.void:
        """For 64 guesses from `first`: the least weight of the words that are not first in their groups, to `scale`.

        Comparing whole rows takes a few vector instructions, and spares most guesses an estimate of their own.
        """
        sums = cython.declare(cython.ushort[64])
        is_repeat = cython.declare(cython.uchar[64])
        lane: cython.int
        at: cython.int
        memset(sums, 0, 2 * 64)
        for at in range(1, question.size):
            row: cython.p_uchar = self._table.cells + question.words[at] * self._table.stride + first
            memset(is_repeat, 0, 64)
            earlier: cython.p_const_uint = question.words
            while earlier[0] != question.words[at]:  # GCC would interleave a counted loop, and then not vectorise it.
                other: cython.p_uchar = self._table.cells + earlier[0] * self._table.stride + first
                for lane in range(64):
                    is_repeat[lane] |= -(row[lane] == other[lane])
                earlier += 1
            weight: cython.ushort = cython.cast(cython.ushort, self._weights[question.words[at]] * scale)
            lowest: cython.ushort = 0xFFFF
            for lane in range(64):
                sums[lane] += weight & cython.cast(cython.schar, is_repeat[lane])
                lowest = min(lowest, sums[lane])
            self.work += 40
            if lowest >= enough:
                break
        memcpy(least, sums, 2 * 64)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _choose(self, question: _Set, best: cython.pointer[_Shortlist]) -> cython.void:
        """Fills a shortlist from the set's own words, and then from the other legal guesses if they could enter it."""
        best.count, best.bar = 0, INFINITY
        whole: cython.double = 0
        guess: cython.uint
        at: cython.int
        for at in range(question.size):
            whole += self._weights[question.words[at]]
        for at in range(question.size):
            guess = question.words[at]
            if guess < self._table.own:
                gain: cython.double = self._weights[guess] * (1 + _LOSS * (question.turns == 1))
                _offer(best, guess, self._estimate(question, guess, self._surcharges[guess] * whole - gain, best.bar))
        if question.turns == 1 or question.size < 3 or best.bar <= _NEGLIGIBLE * whole:
            return
        demands: cython.ulonglong = self._table.demands(self._played, question.level, question.words[0])
        legal: cython.int = self._table.allowed(question.words[0], demands, cython.address(self._legal[0]))
        is_sifted: cython.bint = not self._table.is_wide and question.size <= 100 and 2 * legal > self._table.guesses
        least = cython.declare(cython.ushort[64])
        unit: cython.double = whole * self._steps[question.turns - 1, 1] / 60_000
        block: cython.uint = self._table.stride
        member: cython.int = 0
        for at in range(legal):
            guess = self._legal[at]
            if is_sifted and unit > 0:
                if guess >> 6 != block:
                    block = guess >> 6
                    self._sift(question, 64 * block, 60_000 / whole, best.bar / unit, least)
                if least[guess & 63] * unit + self._surcharges[guess] * whole >= best.bar:
                    continue
            while member < question.size and question.words[member] < guess:
                member += 1
            if guess >= self._table.own or member == question.size or question.words[member] != guess:
                _offer(best, guess, self._estimate(question, guess, self._surcharges[guess] * whole, best.bar))
                if best.bar <= _NEGLIGIBLE * whole:
                    break

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _attempt(self, question: _Set, guess: cython.uint, play_out: cython.bint) -> _Cost:
        """The cost of a set if `guess` is played."""
        grouped: cython.p_uint = cython.address(self._grouped[question.level, 0])
        starts: cython.p_uint = cython.address(self._starts[question.level, 0])
        scratch: cython.p_uint = cython.address(self._scratch[0])
        self._played[question.level] = guess
        cost = _Cost(0, 0)
        at: cython.int
        for at in range(question.size):
            cost.guesses += self._weights[question.words[at]]
        for at in range(self._table.split(question.words, question.size, guess, grouped, starts, scratch)):
            part = _Set(grouped + starts[at], starts[at + 1] - starts[at], question.turns - 1, question.level + 1)
            if part.words[0] != guess or guess >= self._table.own:
                rest: _Cost = self._best(part) if play_out and part.size > 2 and part.turns > 1 else self._rough(part)
                cost.guesses += rest.guesses
                cost.lost += rest.lost
        return cost

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _best(self, question: _Set) -> _Cost:
        """The cost of a set with the best guess of its shortlist."""
        shortlist = cython.declare(_Shortlist)
        shortlist.room = self._width
        self._choose(question, cython.address(shortlist))
        best = _Cost(INFINITY, 0)
        at: cython.int
        for at in range(shortlist.count):
            cost: _Cost = self._attempt(question, shortlist.guesses[at], True)
            if cost.guesses + _LOSS * cost.lost < best.guesses + _LOSS * best.lost:
                best = cost
        return best

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _rough(self, question: _Set) -> _Cost:
        """The cost of a set by its words' places alone. For one or two words it is exact."""
        cost = _Cost(0, 0)
        at: cython.int
        for at in range(question.size):
            cost.guesses += self._weights[question.words[at]] * _guesses_for(at)
            cost.lost += self._weights[question.words[at]] * _risk_for(at, question.turns)
        return cost
