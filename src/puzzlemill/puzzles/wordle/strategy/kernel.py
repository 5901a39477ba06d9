"""The search for the fewest guesses in total that find each of a set of answers.

It is branch and bound. A guess that splits n answers into k groups costs at least 3n - k, less one if it can win: one
word of each group may fall to the next guess, and the others need a third. What that exceeds 2n by is the guess's
*excess*. Guesses are tried in order of excess, until it alone rules them out.

A guess's groups are bounded in three passes, each dearer than the last, and it is dropped as soon as the bounds add up
to the limit. First a group's own words are tried as guesses, which settles most small ones. Then every guess's excess
is counted, many guesses to a vector instruction. Only then is the group searched. Whatever is learnt of a set, a bound
or its exact total, goes into a memo that threads share.

Every function that is given a `limit` returns the exact total if that is below it, and else a bound at or above it.
"""

from array import array
from collections.abc import Sequence

import cython
from cython.cimports.libc.string import memset
from cython.cimports.puzzlemill.puzzles.wordle.kernel import Table

from puzzlemill.puzzles.wordle.clues import TURNS
from puzzlemill.puzzles.wordle.kernel import checked, large_pages, zeros

IMPOSSIBLE = 1 << 22  # More than any total.

_IMPOSSIBLE = cython.declare(cython.int, IMPOSSIBLE)
_FEW = cython.declare(cython.int, 56)  # Up to this many words, comparing all pairs in vectors beats counting.
# How much is known of a set: the passes that it has been through.
_COUNTED = cython.declare(cython.int, 0)
_MEMBERS = cython.declare(cython.int, 1)
_SCANNED = cython.declare(cython.int, 2)
_EXACT = cython.declare(cython.int, 3)

Cell = cython.fused_type(cython.uchar, cython.ushort)
_Known = cython.struct(total=cython.int, stage=cython.int, guess=cython.uint)
_Set = cython.struct(words=cython.p_const_uint, size=cython.int, turns=cython.int, level=cython.int)
_Key = cython.struct(slot=cython.ulonglong, check=cython.ulonglong)
# The arrays that the search of one set works in. There is one for each number of guesses played.
_Room = cython.struct(
    pool=cython.p_uint,  # The legal guesses,
    excess=cython.p_int,  # the excess of each,
    order=cython.p_uint,  # and the places in those of the ones to try.
    grouped=cython.p_uint,
    starts=cython.p_uint,
    waiting=cython.p_uint,  # The groups that are not settled,
    bounds=cython.p_int,  # and what each group costs at least.
    family=cython.p_uint,
)
_Found = cython.struct(room=cython.pointer[_Room], count=cython.int, enough=cython.int, least_only=cython.bint)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _mixed(value: cython.ulonglong) -> cython.ulonglong:
    odd: cython.ulonglong = 0x9E3779B97F4A7C15
    value = (value ^ value >> 31) * odd
    return (value ^ value >> 29) * odd


@cython.final
@cython.cclass
class Memo:
    """What is known of each set, in 2 ** bits entries. When it is full, small sets make way.

    An entry is two words, the second being the first xor the key, so a half-written one matches no key and threads
    need no lock. A key has 64 bits besides those of its slot: a false match is to be expected once in 2 ** 62 look-ups.
    """

    _memory: object
    _entries: cython.p_ulonglong
    _last: cython.ulonglong

    def __init__(self, bits: int) -> None:
        self._memory = large_pages(64 << max(bits - 2, 0))
        view: cython.uchar[::1] = self._memory
        self._entries, self._last = cython.cast(cython.p_ulonglong, cython.address(view[0])), len(view) // 64 - 1

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def recall(self, key: _Key, known: _Known) -> _Known:
        bucket: cython.p_ulonglong = self._entries + 8 * (key.slot >> 32 & self._last)
        at: cython.int
        for at in range(0, 8, 2):
            data: cython.ulonglong = bucket[at]
            if data ^ bucket[at + 1] == key.check:
                known.total, known.stage, known.guess = data >> 32, data >> 30 & 3, data & 0x3FFFFFFF
                break
        return known

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def keep(self, key: _Key, known: _Known) -> cython.void:
        bucket: cython.p_ulonglong = self._entries + 8 * (key.slot >> 32 & self._last)
        chosen: cython.int = 0
        at: cython.int
        for at in range(0, 8, 2):
            if bucket[at] ^ bucket[at + 1] == key.check:
                chosen = at
                break
            if bucket[at] < bucket[chosen]:
                chosen = at
        data: cython.ulonglong = (cython.cast(cython.ulonglong, known.total) << 2 | known.stage) << 30 | known.guess
        bucket[chosen], bucket[chosen + 1] = data, data ^ key.check


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _compare_pairs(
    rows: cython.pointer[cython.pointer[Cell]],
    size: cython.int,
    first: cython.Py_ssize_t,
    enough: cython.int,
    excess: cython.p_int,
) -> cython.int:
    """For 64 guesses from `first`, how many of the rows repeat an earlier one's pattern; returns the least.

    It may stop once all have reached `enough`. Each inner loop is four vector instructions, or eight for wide cells.
    """
    repeats = cython.declare(cython.uchar[64])
    seen = cython.declare(cython.uchar[64])
    least: cython.uchar = 0
    word: cython.int
    other: cython.int
    lane: cython.int
    memset(repeats, 0, 64)
    for word in range(1, size):
        row = rows[word] + first
        earlier = rows[word - 1] + first
        for lane in range(64):
            seen[lane] = -(row[lane] == earlier[lane])
        for other in range(0, word - 1, 4):
            one, two = rows[other] + first, rows[min(other + 1, word - 1)] + first
            three, four = rows[min(other + 2, word - 1)] + first, rows[min(other + 3, word - 1)] + first
            for lane in range(64):
                cell = row[lane]
                seen[lane] |= -(
                    (cell == one[lane]) | (cell == two[lane]) | (cell == three[lane]) | (cell == four[lane])
                )
        least = 255
        for lane in range(64):
            repeats[lane] -= seen[lane]
            least = min(least, repeats[lane])
        if least >= enough:
            return least
    for lane in range(64):
        excess[lane] = repeats[lane]
    return least


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _mark_patterns(
    rows: cython.pp_uchar, size: cython.int, first: cython.Py_ssize_t, excess: cython.p_int
) -> cython.int:
    """The same for many rows of bytes: each guess marks the patterns that it earns, and the marks are added up."""
    marks = cython.declare(cython.uchar[15_552])  # 243 patterns of 64 guesses.
    groups = cython.declare(cython.uchar[64])
    most: cython.uchar = 0
    word: cython.int
    lane: cython.Py_ssize_t
    part: cython.Py_ssize_t
    pattern: cython.Py_ssize_t
    memset(marks, 0, cython.sizeof(marks))
    memset(groups, 0, 64)
    for word in range(size):
        row: cython.p_uchar = rows[word] + first
        for part in range(0, 64, 16):
            for lane in range(16):  # Short enough to be unrolled.
                pattern = row[part + lane]
                marks[64 * pattern + part + lane] = 1
    for pattern in range(243):
        for lane in range(64):
            groups[lane] += marks[64 * pattern + lane]
    for lane in range(64):
        excess[lane], most = size - groups[lane], max(most, groups[lane])
    return size - most


@cython.final
@cython.cclass
class Search:
    """One thread's search. `width` caps the guesses tried for a set, which proves nothing; a memo serves one width.

    Every answer must be a guess too, and `families[answer * length + place]` is the same for answers that differ at
    that place alone. `played` are the guesses that led to a set, which bind later ones in hard mode.
    """

    _table: Table
    _memo: Memo
    _width: cython.int
    _length: cython.Py_ssize_t
    _is_stopped: cython.bint
    _families: cython.const[cython.uint][::1]
    _arrays: list[object]  # Keeps alive what the pointers lead into.
    _rooms: _Room[7]
    _played: cython.uint[7]
    _scratch: cython.p_uint  # For Table.split.
    _tally: cython.p_uint  # Zero between uses.
    _stamps: cython.p_ulonglong  # For each pattern, the last count that saw it.
    _stamp: cython.ulonglong
    _rows: cython.pp_uchar  # Of the set being scanned: in the table,
    _gathered: cython.p_uchar  # or in hard mode here.

    def __init__(self, table: Table, families: Sequence[int], memo: Memo, width: int = IMPOSSIBLE) -> None:
        if not 0 < table.own == table.answers < IMPOSSIBLE // (TURNS + 1) or len(families) % table.answers:
            raise ValueError("this table cannot be searched")
        self._table, self._memo, self._width, self._arrays = table, memo, width, []
        self._families, self._length = checked(families, len(families)), len(families) // table.answers
        self._scratch, self._tally = (
            self._room(table.patterns + 2 * table.answers),
            self._room(len(families) + table.answers + 2),
        )
        self._stamps = cython.cast(cython.p_ulonglong, self._room(2 * table.patterns))
        self._rows = cython.cast(cython.pp_uchar, self._room(2 * table.answers))
        self._gathered = cython.cast(cython.p_uchar, self._room(32 * table.answers))
        for level in range(TURNS + 1):
            room: cython.pointer[_Room] = cython.address(self._rooms[level])
            room.pool, room.order = self._room(table.stride), self._room(table.stride)
            room.excess = cython.cast(cython.p_int, self._room(table.stride))
            room.grouped, room.starts = self._room(table.answers), self._room(table.answers + 1)
            room.waiting, room.family = self._room(table.answers), self._room(table.answers)
            room.bounds = cython.cast(cython.p_int, self._room(table.answers))

    @cython.cfunc
    def _room(self, count: int) -> cython.p_uint:
        view: cython.uint[::1] = zeros("I", count)
        self._arrays.append(view)
        return cython.address(view[0])

    def stop(self) -> None:
        """Ends this search for good, from any thread. What it returns from now on is IMPOSSIBLE."""
        self._is_stopped = True

    def options(self, words: Sequence[int], played: Sequence[int], turns: int) -> tuple[Sequence[int], Sequence[int]]:
        """The guesses that may be best for `words` in the order to try them, and the least that each can cost."""
        held = checked(words, self._table.answers)
        question: _Set = self._question(held, played, turns)
        room: cython.pointer[_Room] = cython.address(self._rooms[question.level])
        count: cython.int
        with cython.nogil:
            count = self._ranked(question, self._scan(question, question.size, False), question.size)
        guesses, bounds = array("I", [0]) * count, array("I", [0]) * count
        guess_view: cython.uint[::1] = guesses
        bound_view: cython.uint[::1] = bounds
        at: cython.int
        for at in range(count):
            guess_view[at], bound_view[at] = room.pool[room.order[at]], 2 * question.size + room.excess[room.order[at]]
        return guesses, bounds

    def best(self, words: Sequence[int], played: Sequence[int], turns: int, limit: cython.int) -> tuple[int, int]:
        """The least total for `words` within `turns` guesses, and the first guess that reaches it."""
        held = checked(words, self._table.answers)
        question: _Set = self._question(held, played, turns)
        with cython.nogil:
            known = self._refine(question, _EXACT, min(limit, _IMPOSSIBLE))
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

    @cython.cfunc
    def _question(self, words: cython.const[cython.uint][::1], played: Sequence[int], turns: int) -> _Set:
        if not 0 < len(words) <= self._table.answers or not 0 < turns <= TURNS - len(played):
            raise ValueError("there is nothing to search")
        for level, guess in enumerate(checked(played, self._table.guesses)):
            self._played[level] = guess
        return _Set(cython.address(words[0]), len(words), turns, len(played))

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _refine(self, question: _Set, stage: cython.int, limit: cython.int) -> _Known:
        """Learns about a set until it has been through the pass `stage`, or is known to cost `limit` or more."""
        known = _Known(2 * question.size - 1, _EXACT, question.words[0])
        if question.size > 1 and question.turns < 2:
            known.total = _IMPOSSIBLE
        if question.size < 3 or known.total == _IMPOSSIBLE:
            return known
        known.stage = _COUNTED
        if question.size < 8:  # Quicker than a look in the memo.
            known = self._try_members(question)
            if known.stage == _EXACT or known.total >= limit:
                return known
        key: _Key = self._key(question)
        known = self._memo.recall(key, known)
        if known.stage >= stage or known.total >= limit:
            return known
        if known.stage == _COUNTED:
            known = self._try_members(question)
            if stage == _MEMBERS and known.stage == _MEMBERS:
                return known
        if known.stage == _MEMBERS and known.total < limit:
            known = self._try_all(question)
        if known.stage == _SCANNED and known.total < limit and stage == _EXACT:
            known = self._search(question, known, limit)
        if not self._is_stopped:
            self._memo.keep(key, known)
        return known

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _key(self, question: _Set) -> _Key:
        key = _Key(question.turns, 0)
        if self._table.is_hard:
            key.slot += self._table.demands(self._played, question.level, question.words[0]) << 3
        key.slot = key.check = _mixed(key.slot)
        at: cython.int
        for at in range(question.size):
            code: cython.ulonglong = _mixed(_mixed(question.words[at] + 1) + 1)
            key.slot += code
            key.check ^= _mixed(code)
        return key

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
    def _try_members(self, question: _Set) -> _Known:
        """A word of the set costs 2n - 1 if it parts all the others, and 2n if all but two. No probe beats either."""
        known = _Known(2 * question.size, _MEMBERS, 0)
        enough: cython.int = 2 if question.turns > 2 else 1
        at: cython.int
        for at in range(question.size):
            repeats: cython.int = self._repeats(question, question.words[at], enough)
            if repeats < enough:
                known, enough = _Known(2 * question.size - 1 + repeats, _EXACT, question.words[at]), repeats
                if not repeats:
                    break
        return known

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _try_all(self, question: _Set) -> _Known:
        """The bound that the least excess gives. With two turns left, that must be 0."""
        room: cython.pointer[_Room] = cython.address(self._rooms[question.level])
        enough: cython.int = question.size if question.turns > 2 else 1
        if self._scan(question, enough, True) == 0 or self._has_hopeless_family(question):
            return _Known(_IMPOSSIBLE, _EXACT, 0)
        return _Known(2 * question.size + room.excess[0], _SCANNED if room.excess[0] else _EXACT, room.pool[0])

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _scan(self, question: _Set, enough: cython.int, least_only: cython.bint) -> cython.int:
        """Lists in the room's pool the legal guesses whose excess is below `enough`, and returns their number.

        The set's own words come first. With `least_only` it keeps just the first with the least excess, and takes it
        that none is below 0.
        """
        room: cython.pointer[_Room] = cython.address(self._rooms[question.level])
        found = _Found(room, 0, enough, least_only)
        at: cython.int
        for at in range(question.size):
            repeats: cython.int = self._repeats(question, question.words[at], found.enough + 1)
            if question.turns > 2 or not repeats:
                self._offer(cython.address(found), question.words[at], repeats - 1)
            self._tally[question.words[at]] = 1
        found.enough = min(found.enough, question.size - 1)  # A guess that parts nothing is of no use.

        demands: cython.ulonglong = self._table.demands(self._played, question.level, question.words[0])
        legal: cython.int = self._table.allowed(question.words[0], demands, room.order) if demands else 0
        self._scan_blocks(question, room.order if demands else cython.NULL, legal, cython.address(found))
        for at in range(question.size):
            self._tally[question.words[at]] = 0
        return found.count

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _offer(self, found: cython.pointer[_Found], guess: cython.uint, excess: cython.int) -> cython.void:
        """Lists a guess if it is good enough, unless the tally shows that it was offered as one of the set's own."""
        if excess < found.enough and not (guess < self._table.answers and self._tally[guess]):
            if found.least_only:
                found.count, found.enough = 0, excess
            found.room.pool[found.count], found.room.excess[found.count] = guess, excess
            found.count += 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _scan_blocks(
        self, question: _Set, legal: cython.p_uint, count: cython.int, found: cython.pointer[_Found]
    ) -> cython.void:
        """Offers the `count` guesses in `legal`, or all if that is NULL, having counted their excesses 64 at a time."""
        table: cython.p_uchar = self._table.cells
        shift: cython.int = self._table.is_wide
        rows: cython.pp_uchar = self._rows
        excess = cython.declare(cython.int[64])
        at: cython.int
        block: cython.int
        least: cython.int
        count = count if legal else self._table.guesses
        for at in range(question.size):
            rows[at] = (
                self._gathered + (64 * at << shift)
                if legal
                else table + (question.words[at] * self._table.stride << shift)
            )
        for block in range(0, count, 64):
            enough: cython.int = found.enough
            lanes: cython.int = min(64, count - block)
            first: cython.int = 0 if legal else block
            if enough <= 0:
                break
            if legal:
                self._gather(question, legal + block, lanes)
            if shift and question.size > _FEW:
                for at in range(lanes):
                    excess[at] = self._repeats(question, legal[block + at] if legal else block + at, enough)
                least = 0
            elif shift:
                least = _compare_pairs(cython.cast(cython.pp_ushort, rows), question.size, first, enough, excess)
            elif question.size > _FEW:
                least = _mark_patterns(rows, question.size, first, excess)
            else:
                least = _compare_pairs(rows, question.size, first, enough, excess)
            if least < enough:
                for at in range(lanes):
                    self._offer(found, legal[block + at] if legal else block + at, excess[at])

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _gather(self, question: _Set, guesses: cython.p_uint, count: cython.int) -> cython.void:
        """Copies the set's cells of up to 64 guesses into rows of 64. Spare lanes get zeros, which part nothing."""
        cells: cython.p_uchar = self._table.cells
        gathered: cython.p_uchar = self._gathered
        at: cython.int
        lane: cython.int
        if count < 64:
            memset(gathered, 0, 64 * question.size << self._table.is_wide)
        for at in range(question.size):
            start: cython.Py_ssize_t = question.words[at] * self._table.stride
            if self._table.is_wide:
                for lane in range(count):
                    cython.cast(cython.p_ushort, gathered)[64 * at + lane] = cython.cast(cython.p_ushort, cells)[
                        start + guesses[lane]
                    ]
            else:
                for lane in range(count):
                    gathered[64 * at + lane] = cells[start + guesses[lane]]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _ranked(self, question: _Set, count: cython.int, enough: cython.int) -> cython.int:
        """Sorts the places of the pool's `count` guesses into the room's order, by counting their excesses."""
        room: cython.pointer[_Room] = cython.address(self._rooms[question.level])
        starts: cython.p_uint = self._tally + 1  # An excess may be -1.
        at: cython.int
        for at in range(count):
            starts[room.excess[at] + 1] += 1
        for at in range(enough):
            starts[at + 1] += starts[at]
        for at in range(count):
            room.order[starts[room.excess[at]]] = at
            starts[room.excess[at]] += 1
        memset(self._tally, 0, 4 * (enough + 2))
        return count

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _has_hopeless_family(self, question: _Set) -> cython.bint:
        """Whether the largest family like ?atch in a set cannot be finished in time, even with the set's rest gone."""
        if not self._table.is_hard or question.size <= question.turns + 1:
            return False
        room: cython.pointer[_Room] = cython.address(self._rooms[question.level])
        family = _Set(room.family, 0, question.turns, question.level)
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
        if not question.turns < family.size < question.size:
            return False
        guess, excess = room.pool[0], room.excess[0]
        is_hopeless: cython.bint = self._refine(family, _EXACT, _IMPOSSIBLE).total >= _IMPOSSIBLE
        room.pool[0], room.excess[0] = guess, excess
        return is_hopeless

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _search(self, question: _Set, scanned: _Known, limit: cython.int) -> _Known:
        """Tries guesses in order. `scanned` has the first, whose total often makes a second scan short or needless."""
        room: cython.pointer[_Room] = cython.address(self._rooms[question.level])
        best = _Known(self._attempt(question, scanned.guess, limit), _EXACT, scanned.guess)
        if best.total > scanned.total and self._width > 1:
            enough: cython.int = min(min(best.total, limit) - 2 * question.size, question.size)
            count: cython.int = self._ranked(question, self._scan(question, enough, False), enough)
            at: cython.int
            for at in range(1, min(count, self._width)):
                cap: cython.int = min(best.total, limit)
                if 2 * question.size + room.excess[room.order[at]] >= cap or self._is_stopped:
                    break
                total: cython.int = self._attempt(question, room.pool[room.order[at]], cap)
                if total < cap:
                    best.total, best.guess = total, room.pool[room.order[at]]
        if best.total < limit:
            return best
        return _Known(limit, _EXACT if limit == _IMPOSSIBLE else _SCANNED, scanned.guess)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _attempt(self, question: _Set, guess: cython.uint, limit: cython.int) -> cython.int:
        """The total for a set if `guess` is played."""
        room: cython.pointer[_Room] = cython.address(self._rooms[question.level])
        self._played[question.level] = guess
        groups: cython.int = self._table.split(
            question.words, question.size, guess, room.grouped, room.starts, self._scratch
        )
        total: cython.int = 3 * question.size - groups
        waiting: cython.int = 0
        group: cython.int
        at: cython.int
        for group in range(groups):
            size: cython.int = room.starts[group + 1] - room.starts[group]
            if size == 1 and room.grouped[room.starts[group]] == guess:
                total -= 1
            elif min(size, 2) >= question.turns:
                return _IMPOSSIBLE
            elif size > 2:
                room.bounds[group], at = 2 * size - 1, waiting
                while at and room.bounds[room.waiting[at - 1]] > room.bounds[group]:
                    room.waiting[at] = room.waiting[at - 1]
                    at -= 1
                room.waiting[at] = group
                waiting += 1

        stage: cython.int
        for stage in range(_MEMBERS, _EXACT + 1):
            unsettled: cython.int = 0
            for at in range(waiting):
                if total >= limit or self._is_stopped:
                    return limit
                group = room.waiting[at]
                first: cython.uint = room.starts[group]
                part = _Set(
                    room.grouped + first, room.starts[group + 1] - first, question.turns - 1, question.level + 1
                )
                share: cython.int = limit if limit == _IMPOSSIBLE else limit - total + room.bounds[group]
                known: _Known = self._refine(part, stage, share)
                total += max(known.total - room.bounds[group], 0)
                room.bounds[group] = max(known.total, room.bounds[group])
                room.waiting[unsettled] = group
                unsettled += known.stage != _EXACT
            waiting = unsettled
        return min(total, _IMPOSSIBLE)
