"""The search for the fewest guesses in total that find each of a set of answers.

It is branch and bound. A guess that splits n answers into k groups costs at least 3n - k, less one if it can win: one
word of each group may fall to the next guess, and the others need a third. What that exceeds 2n by is the guess's
*excess*. Guesses are tried in order of excess, until it alone rules them out.

A guess's groups are bounded in passes, each dearer than the last, and it is dropped as soon as the bounds add up to the
limit. First the memo is asked. Then the least excess of any guess in the pool is found for each group, the largest
first; trying a small group's own words as guesses mostly makes that needless. Only then are the groups searched, each
just far enough to prove its share of what is still missing. Whatever is learnt of a set goes into the memo.

Every function that is given a `limit` returns the exact total if that is below it, and else a bound at or above it.
"""

from array import array
from collections.abc import Sequence

import cython
from cython.cimports.libc.string import memset
from cython.cimports.puzzlemill.bits import lowest_bit
from cython.cimports.puzzlemill.puzzles.wordle.kernel import Table
from cython.cimports.puzzlemill.puzzles.wordle.strategy.memo.entry import COUNTED, EXACT, MEMBERS, SCANNED, Key, Known
from cython.cimports.puzzlemill.puzzles.wordle.strategy.memo.kernel import Memo
from cython.cimports.puzzlemill.puzzles.wordle.strategy.pool.kernel import Pools
from cython.cimports.puzzlemill.puzzles.wordle.strategy.pool.layout import Pool, Scan

from puzzlemill.puzzles.wordle.clues import TURNS
from puzzlemill.puzzles.wordle.kernel import checked
from puzzlemill.puzzles.wordle.strategy.memo.kernel import MAX_GUESSES

IMPOSSIBLE = 1 << 22  # More than any total.

_IMPOSSIBLE = cython.declare(cython.int, IMPOSSIBLE)
_FEW = cython.declare(cython.int, 16)  # The own words of a larger set are not worth trying apart from other guesses.
_WORTH_NARROWING = cython.declare(cython.int, 1000)  # Answers times guesses to try.
_WORTH_RANKING = cython.declare(cython.int, 128)  # Answers,
_WORTH_RANKING_AGAIN = cython.declare(cython.int, 300)  # and if the pool that it is narrowed from was ranked.
_MOST_COPIED = cython.declare(cython.int, 50_000_000)  # Cells. Each thread has its own pools.

# `pool` is that of the set or of a larger one. `level` is the number of guesses played.
_Set = cython.struct(
    words=cython.p_const_uint, size=cython.int, turns=cython.int, level=cython.int, pool=cython.pointer[Pool]
)
_Group = cython.struct(words=cython.p_const_uint, size=cython.int, key=Key, known=Known)
# The arrays that the search of one set works in. There is one for each level.
_Room = cython.struct(
    listed=cython.p_uint,  # The guesses that a scan has found,
    excess=cython.p_int,  # the excess of each,
    order=cython.p_uint,  # and their places in the order to try them.
    grouped=cython.p_uint,
    starts=cython.p_uint,
    groups=cython.pointer[_Group],  # Those of the guess in hand that are not settled, the largest first.
    family=cython.p_uint,
)
_Found = cython.struct(room=cython.pointer[_Room], count=cython.int, enough=cython.int, least_only=cython.bint)
# A guess being tried for a set. `total` is the sum of its `count` groups' bounds, and of what is certain.
_Trial = cython.struct(
    question=_Set, groups=cython.pointer[_Group], count=cython.int, total=cython.int, limit=cython.int
)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _part(trial: cython.pointer[_Trial], at: cython.int) -> _Set:
    """The question that one of a trial's groups leaves."""
    whole: _Set = trial.question
    return _Set(trial.groups[at].words, trial.groups[at].size, whole.turns - 1, whole.level + 1, whole.pool)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _learn(trial: cython.pointer[_Trial], at: cython.int, known: Known) -> cython.bint:
    """Notes what is now `known` of a group. False once the trial has reached its limit."""
    trial.total += known.total - trial.groups[at].known.total
    trial.groups[at].known = known
    return trial.total < trial.limit


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _weight(group: cython.pointer[_Group]) -> cython.longlong:
    """How much a search may add to a group's bound, compared with other groups."""
    return 0 if group.known.stage == EXACT else cython.cast(cython.longlong, group.size) * group.size


@cython.final
@cython.cclass
class TreeSearch:
    """One thread's search. A memo's `width` caps the guesses tried for a set, which proves nothing.

    Every answer must be a guess too, and `families[answer * length + place]` is the same for answers that differ at
    that place alone. `played` are the guesses that led to a set, which bind later ones in hard mode.
    """

    _table: Table
    _pools: Pools
    _memo: Memo
    _length: cython.Py_ssize_t
    _is_stopped: cython.bint
    _families: cython.const[cython.uint][::1]
    _rooms: _Room[7]
    _played: cython.uint[7]
    _tally: cython.p_uint  # Zero between uses.
    _is_member: cython.p_uchar  # By guess: whether it is in the set being scanned.
    _stamps: cython.p_ulonglong  # For each pattern, the last count that saw it.
    _stamp: cython.ulonglong
    _contested: object  # The words and `played` of the last contest,
    _contest: _Set  # and its pool.

    def __init__(self, pools: Pools, families: Sequence[int], memo: Memo) -> None:
        table: Table = pools._table
        is_within = 0 < table.answers <= min(65_535, len(memo._codes) // 2) and table.guesses <= MAX_GUESSES
        if not is_within or len(families) % table.answers:
            raise ValueError("this table cannot be searched")
        self._table, self._pools, self._memo = table, pools, memo
        self._families, self._length = checked(families, len(families)), len(families) // table.answers
        self._tally = self._room(len(families) + 2 * table.answers + 4)
        self._is_member = cython.cast(cython.p_uchar, pools.room(table.guesses))
        self._stamps = cython.cast(cython.p_ulonglong, pools.room(8 * table.patterns))
        for level in range(TURNS + 1):
            room: cython.pointer[_Room] = cython.address(self._rooms[level])
            room.listed, room.order = self._room(table.stride), self._room(table.stride)
            room.excess = cython.cast(cython.p_int, self._room(table.stride))
            room.grouped, room.starts = self._room(table.answers), self._room(table.answers + 1)
            room.groups = cython.cast(cython.pointer[_Group], pools.room(cython.sizeof(_Group) * table.answers))
            room.family = self._room(table.answers)

    @cython.cfunc
    def _room(self, count: int) -> cython.p_uint:
        return cython.cast(cython.p_uint, self._pools.room(4 * count))

    def stop(self) -> None:
        """Ends this search for good, from any thread. What it returns from now on is IMPOSSIBLE."""
        self._is_stopped = True

    def check_memory(self) -> None:
        """Raises MemoryError if a pool could not be made, after which no result holds."""
        if self._pools.ran_out:
            raise MemoryError

    def options(
        self,
        words: Sequence[int],
        played: Sequence[int],
        turns: int,
        limit: int = IMPOSSIBLE,
        for_contest: bool = False,
    ) -> tuple[Sequence[int], Sequence[int]]:
        """The guesses that may cost less than `limit` for `words`, in the order to try them, and the least each costs.

        `for_contest` leaves out those that are dominated.
        """
        held = checked(words, self._table.answers)
        question: _Set = self._contest_for(held, played, turns) if for_contest else self._question(held, played, turns)
        room: cython.pointer[_Room] = cython.address(self._rooms[question.level])
        enough: cython.int = max(min(limit - 2 * question.size, question.size), -1)
        is_narrowed: cython.bint = for_contest and not self._memo.width
        count: cython.int
        with cython.nogil:
            count = self._listed(question if is_narrowed else self._legal(question), enough)
        guesses, bounds = array("I", [0]) * count, array("I", [0]) * count
        guess_view: cython.uint[::1] = guesses
        bound_view: cython.uint[::1] = bounds
        at: cython.int
        for at in range(count):
            guess_view[at], bound_view[at] = (
                room.listed[room.order[at]],
                2 * question.size + room.excess[room.order[at]],
            )
        return guesses, bounds

    def best(self, words: Sequence[int], played: Sequence[int], turns: int, limit: cython.int) -> tuple[int, int]:
        """The least total for `words` within `turns` guesses, and the first of their `options` that reaches it."""
        held = checked(words, self._table.answers)
        question: _Set = self._question(held, played, turns)
        limit = min(limit, _IMPOSSIBLE)
        with cython.nogil:
            known = self._solved(question, limit)
            if known.total < limit:
                known.guess = self._first_reaching(question, known.total)
        return IMPOSSIBLE if self._is_stopped else known.total, known.guess

    def total(
        self, words: Sequence[int], played: Sequence[int], turns: int, guess: cython.uint, limit: cython.int
    ) -> int:
        """The least total for `words` within `turns` guesses, of which `guess` is the first."""
        held = checked(words, self._table.answers)
        checked([guess], self._table.guesses)
        question: _Set = self._question(held, played, turns)
        with cython.nogil:
            total = self._attempt(question, guess, min(limit, _IMPOSSIBLE))
        return IMPOSSIBLE if self._is_stopped else total

    def winner(
        self, words: Sequence[int], played: Sequence[int], turns: int, guesses: Sequence[int], limit: cython.int
    ) -> tuple[int, int]:
        """The least total with one of `guesses` first, and the first place among them that has it.

        The pool for `words` is kept from one call to the next, so a long list can be shared out in parts.
        """
        held = checked(words, self._table.answers)
        entrants: cython.const[cython.uint][::1] = checked(guesses, self._table.guesses)
        question: _Set = self._contest_for(held, played, turns)
        least: cython.int = min(limit, _IMPOSSIBLE)
        place: cython.int = 0
        at: cython.int
        with cython.nogil:
            for at in range(entrants.shape[0]):
                total: cython.int = self._attempt(question, entrants[at], least)
                if total < least:
                    least, place = total, at
        return IMPOSSIBLE if self._is_stopped else least, place

    @cython.cfunc
    def _question(self, words: cython.const[cython.uint][::1], played: Sequence[int], turns: int) -> _Set:
        if not 0 < len(words) <= self._table.answers or not 0 < turns <= TURNS - len(played):
            raise ValueError("there is nothing to search")
        for level, guess in enumerate(checked(played, self._table.guesses)):
            self._played[level] = guess
        if len(played) <= self._contest.level:  # Its pool may be replaced.
            self._contested = None
        return _Set(cython.address(words[0]), len(words), turns, len(played), self._pools.whole())

    @cython.cfunc
    def _contest_for(self, words: Sequence[int], played: Sequence[int], turns: int) -> _Set:
        """The question, with a pool of its own."""
        is_new = self._contested != (words, tuple(played))
        question: _Set = self._question(words, played, turns)
        if is_new:
            with cython.nogil:
                self._contest = self._focused(question)
        question.pool, self._contested = self._contest.pool, (words, tuple(played))
        return question

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _solved(self, question: _Set, limit: cython.int) -> Known:
        """What is known of a set once it has been searched."""
        if question.size > 1 and question.turns < 2:
            return Known(_IMPOSSIBLE, EXACT, 0)
        known = Known(2 * question.size - 1, COUNTED, 0)
        if question.size <= _FEW:
            known = self._try_members(question)
            if known.stage == EXACT:
                return known
        key: Key = self._key(question)
        return self._refine(question, key, self._memo.recall(key, question.turns, known), EXACT, limit)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _first_reaching(self, question: _Set, total: cython.int) -> cython.uint:
        """The first guess, in the order of `options`, with the set's least `total`. It does not depend on the memo."""
        known: Known = self._try_members(question)
        if known.stage == EXACT:
            return known.guess
        room: cython.pointer[_Room] = cython.address(self._rooms[question.level])
        question = self._legal(question)
        if total == 2 * question.size:
            self._scan(question, 1, True)
            return room.listed[0]
        at: cython.int
        for at in range(self._listed(question, min(total + 1 - 2 * question.size, question.size))):
            if self._attempt(question, room.listed[room.order[at]], total + 1) <= total:
                return room.listed[room.order[at]]
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _refine(self, question: _Set, key: Key, known: Known, stage: cython.int, limit: cython.int) -> Known:
        """Learns about a set until it has been through the pass `stage`, or is known to cost `limit` or more."""
        if known.stage >= stage or known.total >= limit:
            return known
        if known.stage < SCANNED:
            known = self._try_all(question, limit)
        if known.stage == SCANNED and known.total < limit and stage == EXACT:
            known = self._search(question, known, limit)
        if not self._is_stopped:
            self._memo.keep(key, question.turns, known)
        return known

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _demands(self, question: _Set) -> cython.ulonglong:
        return self._table.demands(self._played, question.level, question.words[0]) if self._table.is_hard else 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _key(self, question: _Set) -> Key:
        return self._memo.key(question.words, question.size, self._demands(question))

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _legal(self, question: _Set) -> _Set:
        """The question, with a pool of none but legal guesses."""
        if self._table.is_hard:
            demands: cython.ulonglong = self._demands(question)
            question.pool = self._pools.narrowed(
                question.pool, question.words, question.size, question.level, demands, False
            )
        return question

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _focused(self, question: _Set) -> _Set:
        """The question, with the pool that makes a long search of it quickest.

        A narrow search does without, since the guesses that it tries must not depend on the way to the set.
        """
        if self._memo.width:
            return question
        if question.size > _MOST_COPIED // question.pool.count:
            return self._legal(question)
        demands: cython.ulonglong = self._demands(question)
        is_ranked: cython.bint = question.pool.is_ranked
        question.pool = self._pools.narrowed(
            question.pool, question.words, question.size, question.level, demands, True
        )
        if question.size >= (_WORTH_RANKING_AGAIN if is_ranked else _WORTH_RANKING):
            self._pools.rank(question.pool, question.words, question.size)
        return question

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _repeats(self, question: _Set, guess: cython.uint, enough: cython.int) -> cython.int:
        """How many of a set share their pattern with an earlier word, counted up to `enough`."""
        stamps: cython.p_ulonglong = self._stamps
        narrow: cython.p_uchar = self._table.cells + guess
        wide: cython.p_ushort = cython.cast(cython.p_ushort, self._table.cells) + guess
        stride: cython.Py_ssize_t = self._table.stride
        is_wide: cython.bint = self._table.is_wide
        self._stamp += 1
        stamp: cython.ulonglong = self._stamp
        repeats: cython.int = 0
        at: cython.int
        for at in range(question.size):
            pattern: cython.uint = wide[question.words[at] * stride] if is_wide else narrow[question.words[at] * stride]
            repeats += stamps[pattern] == stamp
            stamps[pattern] = stamp
            if repeats >= enough:
                break
        return repeats

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _try_members(self, question: _Set) -> Known:
        """A word of the set costs 2n - 1 if it parts all the others, and 2n if all but two. No probe beats either."""
        known = Known(2 * question.size, MEMBERS, 0)
        enough: cython.int = 2 if question.turns > 2 else 1
        at: cython.int
        for at in range(question.size):
            repeats: cython.int = self._repeats(question, question.words[at], enough)
            if repeats < enough:
                known, enough = Known(2 * question.size - 1 + repeats, EXACT, question.words[at]), repeats
                if not repeats:
                    break
        return known

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _try_all(self, question: _Set, limit: cython.int) -> Known:
        """The bound that the least excess gives. With two turns left, that must be 0.

        A large set's scan is shorter if it only has to show that no guess comes under `limit`.
        """
        room: cython.pointer[_Room] = cython.address(self._rooms[question.level])
        enough: cython.int = question.size if question.turns > 2 else 1
        needed: cython.int = min(enough, limit + 1 - 2 * question.size) if question.size > _FEW else enough
        if self._has_hopeless_family(question):
            return Known(_IMPOSSIBLE, EXACT, 0)
        if self._scan(self._legal(question), needed, True) == 0:
            return Known(2 * question.size + needed, MEMBERS, 0) if needed < enough else Known(_IMPOSSIBLE, EXACT, 0)
        return Known(2 * question.size + room.excess[0], SCANNED if room.excess[0] > 0 else EXACT, room.listed[0])

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _scan(self, question: _Set, enough: cython.int, least_only: cython.bint) -> cython.int:
        """Lists in the room the guesses whose excess is below `enough`, and returns their number.

        With `least_only` it keeps just one with the least excess. That of a set's own word is 1 less than its repeats.
        Asking the pool for that 1 more would let far more guesses through for a small set, so there they are counted
        apart.
        """
        room: cython.pointer[_Room] = cython.address(self._rooms[question.level])
        found = _Found(room, 0, enough, least_only)
        scan = cython.declare(Scan)
        at: cython.int
        is_apart: cython.bint = question.size <= _FEW or question.turns < 3
        for at in range(question.size):
            self._is_member[question.words[at]] = True
            if is_apart:
                repeats: cython.int = self._repeats(question, question.words[at], found.enough + 1)
                if question.turns > 2 or not repeats:
                    self._offer(cython.address(found), question.words[at], repeats - 1)
        self._pools.begin(cython.address(scan), question.pool, question.words, question.size)
        useless: cython.int = question.size - 1  # The repeats of a guess that parts nothing.
        while self._pools.advance(cython.address(scan), question.pool, min(found.enough + (not is_apart), useless)):
            while scan.lanes:
                lane: cython.int = lowest_bit(scan.lanes)
                guess: cython.uint = question.pool.guesses[64 * scan.block + lane]
                if not (is_apart and self._is_member[guess]):
                    self._offer(cython.address(found), guess, scan.repeats[lane] - self._is_member[guess])
                scan.lanes &= scan.lanes - 1
        for at in range(question.size):
            self._is_member[question.words[at]] = False
        return found.count

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _offer(self, found: cython.pointer[_Found], guess: cython.uint, excess: cython.int) -> cython.void:
        """Lists a guess if it is good enough."""
        if excess < found.enough:
            if found.least_only:
                found.count, found.enough = 0, excess
            found.room.listed[found.count], found.room.excess[found.count] = guess, excess
            found.count += 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _listed(self, question: _Set, enough: cython.int) -> cython.int:
        """Scans, and sorts the guesses' places into the room's order: by excess, and then the set's own words first."""
        room: cython.pointer[_Room] = cython.address(self._rooms[question.level])
        count: cython.int = self._scan(question, enough, False)
        starts: cython.p_uint = self._tally + 2  # An excess may be -1.
        at: cython.int
        for at in range(question.size):
            self._is_member[question.words[at]] = True
        for at in range(count):
            starts[2 * room.excess[at] + 2 - self._is_member[room.listed[at]]] += 1
        for at in range(-1, 2 * enough):
            starts[at + 1] += starts[at]
        for at in range(count):
            rank: cython.int = 2 * room.excess[at] + 1 - self._is_member[room.listed[at]]
            room.order[starts[rank]] = at
            starts[rank] += 1
        memset(self._tally, 0, 4 * (2 * enough + 4))
        for at in range(question.size):
            self._is_member[question.words[at]] = False
        return count

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _has_hopeless_family(self, question: _Set) -> cython.bint:
        """Whether the largest family like ?atch in a set cannot be finished in time, even with the set's rest gone."""
        if not self._table.is_hard or question.size <= question.turns + 1:
            return False
        room: cython.pointer[_Room] = cython.address(self._rooms[question.level])
        family = _Set(room.family, 0, question.turns, question.level, question.pool)
        most: cython.uint = 0
        largest: cython.uint = 0
        at: cython.int
        place: cython.int
        for at in range(question.size):
            for place in range(self._length):
                name: cython.uint = self._families[question.words[at] * self._length + place]
                self._tally[name] += 1
                if self._tally[name] > most:
                    most, largest = self._tally[name], name
        for at in range(question.size):
            for place in range(self._length):
                name = self._families[question.words[at] * self._length + place]
                self._tally[name] = 0
                if name == largest:
                    room.family[family.size] = question.words[at]
                    family.size += 1
        return question.turns < family.size < question.size and self._solved(family, _IMPOSSIBLE).total >= _IMPOSSIBLE

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _search(self, question: _Set, scanned: Known, limit: cython.int) -> Known:
        """Tries guesses in order. `scanned` has the first, whose total often makes a second scan short or needless."""
        room: cython.pointer[_Room] = cython.address(self._rooms[question.level])
        if question.turns < 3 and scanned.total > 2 * question.size:
            return Known(_IMPOSSIBLE, EXACT, 0)
        legal: _Set = question
        is_focused: cython.bint = (
            question.size >= _WORTH_RANKING and not question.pool.is_ranked and not self._memo.width
        )
        if is_focused:
            legal = self._focused(question)
        least: cython.int = _IMPOSSIBLE if self._memo.width else self._attempt(legal, scanned.guess, limit)
        if least > scanned.total:
            if not is_focused:
                legal = self._legal(question)
            enough: cython.int = min(min(least, limit) - 2 * question.size, question.size)
            count: cython.int = self._listed(legal, enough)
            if self._memo.width:
                count = min(count, self._memo.width)
            elif not is_focused and count * question.size >= _WORTH_NARROWING:
                legal = self._focused(question)
                count = self._listed(legal, enough)
            if enough < question.size:  # The guesses that were not listed cost this much.
                least = min(least, max(limit, 2 * question.size + enough))
            at: cython.int
            for at in range(count):
                cap: cython.int = min(least, limit)
                if 2 * question.size + room.excess[room.order[at]] >= cap or least <= scanned.total or self._is_stopped:
                    break
                least = min(least, self._attempt(legal, room.listed[room.order[at]], cap))
        return Known(least, EXACT if least < limit or least == _IMPOSSIBLE else SCANNED, scanned.guess)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _attempt(self, question: _Set, guess: cython.uint, limit: cython.int) -> cython.int:
        """The total for a set if `guess` is played."""
        room: cython.pointer[_Room] = cython.address(self._rooms[question.level])
        self._played[question.level] = guess
        count: cython.int = self._pools.split(
            question.pool, question.words, question.size, guess, room.grouped, room.starts
        )
        trial = _Trial(question, room.groups, 0, 3 * question.size - count, limit)
        index: cython.int
        at: cython.int
        for index in range(count):
            size: cython.int = room.starts[index + 1] - room.starts[index]
            if size == 1 and room.grouped[room.starts[index]] == guess:
                trial.total -= 1
            elif min(size, 2) >= question.turns:
                return _IMPOSSIBLE
            elif size > 2:
                at = trial.count
                while at and room.groups[at - 1].size < size:
                    room.groups[at].words, room.groups[at].size = room.groups[at - 1].words, room.groups[at - 1].size
                    at -= 1
                room.groups[at].words, room.groups[at].size = room.grouped + room.starts[index], size
                trial.count += 1
        if trial.total < limit and self._bound_groups(cython.address(trial)):
            self._search_groups(cython.address(trial))
        return limit if self._is_stopped else min(trial.total, _IMPOSSIBLE)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _bound_groups(self, trial: cython.pointer[_Trial]) -> cython.bint:
        """Takes the groups through the passes before a search, the cheapest gain first. False at the limit."""
        large: cython.int = 0
        at: cython.int
        for at in range(trial.count):
            trial.groups[at].known = Known(2 * trial.groups[at].size - 1, COUNTED, 0)
            if trial.groups[at].size > _FEW:
                trial.groups[at].key = self._key(_part(trial, at))
                large += 1
        for at in range(large):
            group: cython.pointer[_Group] = trial.groups + at
            if not _learn(trial, at, self._memo.recall(group.key, trial.question.turns - 1, group.known)):
                return False

        # A small group's own words add 1 to its bound at most, so they are tried only when that could be enough.
        untried: cython.int = trial.count
        for at in range(trial.count):
            while untried > large and (at >= large or trial.limit - trial.total <= untried - large):
                untried -= 1
                if not _learn(trial, untried, self._try_members(_part(trial, untried))):
                    return False
            group = trial.groups + at
            if group.known.stage >= SCANNED:
                continue
            known: Known = group.known
            if at >= large:
                group.key = self._key(_part(trial, at))
                known = self._memo.recall(group.key, trial.question.turns - 1, known)
            limit: cython.int = min(group.known.total + trial.limit - trial.total, _IMPOSSIBLE)
            known = self._refine(_part(trial, at), group.key, known, SCANNED, limit)
            if not _learn(trial, at, known) or self._is_stopped:
                return False
        return True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _search_groups(self, trial: cython.pointer[_Trial]) -> cython.void:
        """Searches the groups, the smallest first, until all are settled or the limit is reached.

        The first few guesses added to a group's bound are far cheaper to prove than the last. So each group is asked
        for a share of what is missing, and what one cannot give is shared among the others.
        """
        at: cython.int
        while not self._is_stopped:
            weights: cython.longlong = 0
            for at in range(trial.count):
                weights += _weight(trial.groups + at)
            if not weights:
                return
            for at in range(trial.count - 1, -1, -1):
                group: cython.pointer[_Group] = trial.groups + at
                weight: cython.longlong = _weight(group)
                if not weight:
                    continue
                share: cython.int = 1 + (trial.limit - trial.total - 1) * weight // weights
                limit: cython.int = _IMPOSSIBLE if trial.limit == _IMPOSSIBLE else group.known.total + share
                weights -= weight
                if not _learn(trial, at, self._refine(_part(trial, at), group.key, group.known, EXACT, limit)):
                    return
