"""Pools: the guesses that are worth trying for a set of answers, with a copy of their cells that is quick to scan.

The first pool is the whole pattern table. The pool of a set is narrowed from that of a larger set, and serves all of
the set's own subsets in turn.

A guess is left out if hard mode refuses it, or if it is *dominated*. A tile of a guess is idle if it tells nothing
about the set, as a letter does that none of its words has. The other tiles are the guess's *essence*. A guess that has
all of that essence parts the set at least as finely, and so costs no more. The set's own words can also win, and always
stay. In hard mode a finer guess can bind later ones more, so only equal essences count there.

A large set's pool is also *ranked*. The guesses that make the most groups come first, so that a scan can stop early,
and each guess's patterns are renumbered with the commonest first, which suits the counting in vectors.h.

kernel.pxd declares the fields, and layout.pxd the types.
"""

from collections.abc import Sequence

import cython
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.puzzlemill.bits import lowest_bit
from cython.cimports.puzzlemill.puzzles.wordle.kernel import Table, Words
from cython.cimports.puzzlemill.puzzles.wordle.strategy.pool.layout import Pool, Scan
from cython.cimports.puzzlemill.puzzles.wordle.strategy.pool.vectors import Rows, pick, renumber, seek, widest_path

from puzzlemill.puzzles.wordle.kernel import checked, large_pages, zeros

PATHS = ("portable", "avx2", "avx512")[: widest_path() + 1]  # Those that this processor can take, the widest last.


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _slot(essence: cython.ulonglong, shift: cython.int) -> cython.size_t:
    odd: cython.ulonglong = 0x9E3779B97F4A7C15
    return essence * odd >> shift


@cython.cclass
class Pools:
    """One thread's pools: one for each number of guesses played. `guesses` are the table's, as ids in `words`."""

    def __init__(self, table: Table, words: Words, guesses: Sequence[int], path: str = PATHS[len(PATHS) - 1]) -> None:
        if len(guesses) != table.guesses or table.own != table.answers:
            raise ValueError("these are not the table's guesses")
        self._table, self._path, self._length, self._arrays = table, PATHS.index(path), words.length, []
        self._rows = cython.cast(cython.pp_uchar, self.room(8 * table.answers))
        self._kept = cython.cast(cython.p_uint, self.room(4 * table.stride))
        self._groups = cython.cast(cython.p_uint, self.room(4 * table.stride))
        self._unranked = cython.cast(cython.p_uint, self.room(4 * table.stride))
        self._is_legal = cython.cast(cython.p_ulonglong, self.room(table.stride // 8))
        self._is_dominated = cython.cast(cython.p_uchar, self.room(table.stride + 1))
        self._slots = cython.cast(cython.p_uint, self.room(32 * table.stride))
        self._patterns = cython.cast(cython.p_uchar, self.room(table.stride + 64))
        self._is_member = cython.cast(cython.p_uchar, self.room(table.stride))
        self._scratch = cython.cast(cython.p_uint, self.room(4 * (table.patterns + 2 * table.answers)))
        self._essences = cython.cast(cython.p_ulonglong, self.room(8 * (table.stride + 1)))
        self._pack(words, checked(guesses, words.size))
        at: cython.Py_ssize_t
        for level in range(8):
            pool: cython.pointer[Pool] = cython.address(self._pools[level])
            pool.guesses = cython.cast(cython.p_uint, self.room(4 * table.stride))
            pool.places = cython.cast(cython.p_uint, self.room(4 * table.stride))
            pool.rows = cython.cast(cython.pp_uchar, self.room(8 * table.answers))
            pool.most = cython.cast(cython.p_int, self.room(table.stride // 16))
        pool = self.whole()
        pool.count, pool.cells, self._cells = table.guesses, table.cells, [None] * 8
        for at in range(table.guesses):
            pool.guesses[at] = pool.places[at] = at
        for at in range(table.answers):
            pool.rows[at] = table.cells + (at * table.stride << table.is_wide)

    @cython.cfunc
    def room(self, size: cython.Py_ssize_t) -> cython.p_void:
        """`size` zero bytes, which last as long as the pools do."""
        view: cython.ulonglong[::1] = zeros("Q", (size + 7) // 8)
        self._arrays.append(view)
        return cython.address(view[0])

    @cython.cfunc
    @cython.with_gil
    @cython.exceptval(check=False)
    def _grow(self, level: cython.int, size: cython.Py_ssize_t) -> cython.bint:
        """Gives the pool of `level` room for `size` bytes of cells, and some to spare. False if memory runs out.

        Room for the whole table at every level would mostly go untouched, but `ulimit -v` would count it.
        """
        size = max(size + size // 2, 4 << 20)
        try:
            view: cython.uchar[::1] = large_pages(size)
        except (MemoryError, OSError):
            self.ran_out = True
            return False
        self._cells[level], self._capacities[level], self._pools[level].cells = view, size, cython.address(view[0])
        return True

    @cython.cfunc
    def _pack(self, words: Words, ids: cython.const[cython.uint][::1]) -> cython.void:
        """Packs each guess into six bits a tile: its letters counted from 1, and the copies of each in the guess.

        If the words have too many letters for that, no guess counts as dominated.
        """
        self._is_packed = words._alphabet < 64 and self._length <= 10
        self._tiles = cython.cast(cython.p_ulonglong, self.room(8 * len(ids)))
        self._copies = cython.cast(cython.p_ulonglong, self.room(8 * len(ids)))
        at: cython.Py_ssize_t
        place: cython.int
        other: cython.int
        for at in range(len(ids) if self._is_packed else 0):
            letters: cython.p_const_uint = cython.address(words._letters[ids[at] * self._length])
            for place in range(self._length):
                copies: cython.ulonglong = 0
                for other in range(self._length):
                    copies += letters[other] == letters[place]
                self._tiles[at] |= cython.cast(cython.ulonglong, letters[place] + 1) << 6 * place
                self._copies[at] |= copies << 6 * place

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def whole(self) -> cython.pointer[Pool]:
        """The pool of every guess, for every answer."""
        return cython.address(self._pools[0])

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def narrowed(
        self,
        source: cython.pointer[Pool],
        words: cython.p_const_uint,
        size: cython.int,
        level: cython.int,
        demands: cython.ulonglong,
        is_thorough: cython.bint,
    ) -> cython.pointer[Pool]:
        """The guesses of `source` that meet `demands` and, if `is_thorough`, that are not dominated for these `words`.

        It is `source` itself if there is nothing to do, and else replaces the last pool that was made at this `level`.
        """
        if not demands and not is_thorough:
            return source
        count: cython.int = self._legal(source, words[0], demands)
        if count == source.count and not is_thorough:
            return source
        if is_thorough and self._is_packed:
            self._find_essences(source, words, size, count)
            count = self._undominated(count)
        pool: cython.pointer[Pool] = cython.address(self._pools[level + 1])
        # An odd number of blocks keeps the rows from crowding into the same few lines of the cache.
        stride: cython.Py_ssize_t = 64 * ((count + 127) >> 6 | 1) << self._table.is_wide
        if size * stride > self._capacities[level + 1] and not self._grow(level + 1, size * stride):
            return source
        pool.count, pool.is_ranked, pool.stride = count, source.is_ranked, stride
        at: cython.int
        for at in range(count):
            pool.guesses[at] = source.guesses[self._kept[at]]
            pool.places[pool.guesses[at]] = at
        for at in range(0, count if pool.is_ranked else 0, 64):
            pool.most[at >> 6] = source.most[self._kept[at] >> 6]
        for at in range(size):
            self._rows[at], pool.rows[words[at]] = source.rows[words[at]], pool.cells + at * pool.stride
        rows: Rows = cython.cast(Rows, self._rows)
        pick(self._path, self._table.is_wide, rows, size, self._kept, count, pool.cells, pool.stride)
        return pool

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _legal(self, source: cython.pointer[Pool], answer: cython.uint, demands: cython.ulonglong) -> cython.int:
        """Writes to `_kept`, in order, the places in `source` of the guesses that meet `demands`; returns how many."""
        at: cython.int
        if not demands:
            for at in range(source.count):
                self._kept[at] = at
            return source.count
        if source == self.whole():
            return self._table.allowed(answer, demands, self._kept)
        is_legal: cython.p_ulonglong = self._is_legal
        span: cython.int = self._table._span
        memset(is_legal, 255, 8 * span)
        while demands:
            feature: cython.uint = self._table._features[answer * self._table._traits + lowest_bit(demands)]
            holders: cython.p_ulonglong = cython.address(self._table._holders[feature * span])
            for at in range(span):
                is_legal[at] &= holders[at]
            demands &= demands - 1
        guesses: cython.p_uint = source.guesses
        kept: cython.p_uint = self._kept
        count: cython.int = 0
        for at in range(source.count):
            kept[count] = at
            count += is_legal[guesses[at] >> 6] >> (guesses[at] & 63) & 1
        return count

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _find_essences(
        self, source: cython.pointer[Pool], words: cython.p_const_uint, size: cython.int, count: cython.int
    ) -> cython.void:
        """Writes the essence of each guess in `_kept`: its tiles, with the idle ones zero.

        A guess with n copies of a letter learns at which of their places the answer has it, and the answer's copies up
        to n. A tile is idle if the words agree on both.
        """
        placed = cython.declare(cython.ulonglong[10])  # The letters that some words have at each place, but not all.
        some = cython.declare(cython.ulonglong[11])  # Those that some words have n times or more,
        every = cython.declare(cython.ulonglong[11])  # and that all have.
        held = cython.declare(cython.ulonglong[11])
        one: cython.ulonglong = 1
        length: cython.int = self._length
        at: cython.int
        place: cython.int
        copies: cython.int
        memset(placed, 0, cython.sizeof(placed))
        memset(some, 0, cython.sizeof(some))
        memset(every, 255, cython.sizeof(every))
        for at in range(size):
            memset(held, 0, cython.sizeof(held))
            for place in range(length):
                letter: cython.ulonglong = one << (self._tiles[words[at]] >> 6 * place & 63)
                placed[place] |= letter
                times: cython.int = self._copies[words[at]] >> 6 * place & 63
                for copies in range(times):
                    held[copies + 1] |= letter
            for copies in range(1, length + 1):
                some[copies] |= held[copies]
                every[copies] &= held[copies]
        for place in range(length):
            placed[place] = placed[place] if placed[place] & placed[place] - 1 else 0
        counted: cython.p_ulonglong = some  # From here on, the letters whose copies up to n differ among the words.
        for copies in range(1, length + 1):
            counted[copies] = counted[copies - 1] | some[copies] & ~every[copies]
        for at in range(count):
            tiles: cython.ulonglong = self._tiles[source.guesses[self._kept[at]]]
            numbers: cython.ulonglong = self._copies[source.guesses[self._kept[at]]]
            telling: cython.ulonglong = 0
            for place in range(length):
                letters: cython.ulonglong = placed[place] | counted[numbers >> 6 * place & 63]
                telling |= (letters >> (tiles >> 6 * place & 63) & 1) << 6 * place
            self._essences[at] = tiles & 63 * telling
        # The set's own words can win, so they get all their tiles and a bit besides, which no other guess has.
        for at in range(size):
            self._is_member[words[at]] = True
        for at in range(count):
            guess: cython.uint = source.guesses[self._kept[at]]
            if self._is_member[guess]:
                self._essences[at] = self._tiles[guess] | one << 63
        for at in range(size):
            self._is_member[words[at]] = False

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _undominated(self, count: cython.int) -> cython.int:
        """Drops from `_kept` the guesses that `_essences` shows to be dominated, and returns how many are left.

        Of equal essences the first stays. Each of those then looks for itself less a tile or two, in the one slot
        where that belongs. A few dominated guesses escape that, which costs only time.
        """
        essences: cython.p_ulonglong = self._essences
        slots: cython.p_uint = self._slots  # A place in `_kept`, counted from 1.
        is_dominated: cython.p_uchar = self._is_dominated
        tile: cython.ulonglong = 63
        shift: cython.int = 62
        at: cython.int
        place: cython.int
        other: cython.int
        while (1 << 62 - shift) < count:
            shift -= 1
        last: cython.size_t = (1 << 64 - shift) - 1
        memset(slots, 0, 4 * (last + 1))
        distinct: cython.int = 0
        for at in range(count):
            essence: cython.ulonglong = essences[at]
            slot: cython.size_t = _slot(essence, shift)
            while slots[slot] and essences[slots[slot] - 1] != essence:
                slot = slot + 1 & last
            if essence and not slots[slot]:
                essences[distinct], self._kept[distinct] = essence, self._kept[at]
                distinct += 1
                slots[slot] = distinct
        if self._table.is_hard:
            return distinct
        memset(is_dominated, 0, distinct + 1)
        length: cython.int = self._length
        for at in range(distinct):
            own: cython.ulonglong = essences[at]
            for place in range(length):
                less: cython.ulonglong = own << 1 >> 1 & ~(tile << 6 * place)
                for other in range(place + 1):
                    essence = less & ~(tile << 6 * other)
                    found: cython.uint = slots[_slot(essence, shift)]
                    # Flags count from 1, as slots do. A miss sets flag 0, which is quicker than a branch.
                    is_match: cython.uint = (essences[found - (found != 0)] == essence) & (essence != own)
                    is_dominated[found * is_match] = True
        count = 0
        for at in range(distinct):
            self._kept[count] = self._kept[at]
            count += not is_dominated[at + 1]
        return count

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def rank(self, pool: cython.pointer[Pool], words: cython.p_const_uint, size: cython.int) -> cython.void:
        """Ranks a pool that has just been narrowed for these `words`, if its cells are bytes."""
        if self._table.is_wide or self.ran_out:
            return
        groups: cython.p_uint = self._groups
        order: cython.p_uint = self._kept
        starts = cython.declare(cython.int[245])
        scan = cython.declare(Scan)
        count: cython.int = pool.count
        at: cython.int
        word: cython.int
        pool.is_ranked = False
        self.begin(cython.address(scan), pool, words, size)
        while self.advance(cython.address(scan), pool, size):
            for at in range(64):
                groups[64 * scan.block + at] = size - scan.repeats[at]
        memset(starts, 0, cython.sizeof(starts))
        for at in range(count):
            starts[244 - groups[at]] += 1
        for at in range(244):
            starts[at + 1] += starts[at]
        for at in range(count):
            order[starts[243 - groups[at]]] = at
            starts[243 - groups[at]] += 1

        memcpy(self._unranked, pool.guesses, 4 * count)
        for at in range(count):
            pool.guesses[at] = self._unranked[order[at]]
            pool.places[pool.guesses[at]] = at
        unranked: cython.p_uchar = self._patterns
        for word in range(size):
            row: cython.p_uchar = pool.cells + word * pool.stride
            memcpy(unranked, row, count)
            for at in range(count):
                row[at] = unranked[order[at]]
        for at in range(0, count, 64):
            pool.most[at >> 6] = groups[order[at]]
            renumber(pool.cells + at, pool.stride, size)
        pool.is_ranked = True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def begin(
        self, scan: cython.pointer[Scan], pool: cython.pointer[Pool], words: cython.p_const_uint, size: cython.int
    ) -> cython.void:
        """Starts a scan of how the pool's guesses part these `words`. It must end before the pools are used again."""
        at: cython.int
        for at in range(size):
            self._rows[at] = pool.rows[words[at]]
        scan.size, scan.block, scan.end = size, -1, (pool.count + 63) >> 6

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def advance(self, scan: cython.pointer[Scan], pool: cython.pointer[Pool], enough: cython.int) -> cython.bint:
        """Goes on to the next block that has guesses with fewer than `enough` repeats. False if there is none.

        `enough` must not rise during a scan. The cells that fill up the last block have size - 1 repeats.
        """
        if enough <= 0:
            return False
        while pool.is_ranked and scan.end and scan.size - pool.most[scan.end - 1] >= enough:
            scan.end -= 1
        scan.block += 1
        rows: Rows = cython.cast(Rows, self._rows)
        block: cython.p_int = cython.address(scan.block)
        scan.lanes = seek(self._path, self._table.is_wide, rows, scan.size, block, scan.end, enough, scan.repeats)
        return scan.lanes != 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def split(
        self,
        pool: cython.pointer[Pool],
        words: cython.p_const_uint,
        size: cython.int,
        guess: cython.uint,
        grouped: cython.p_uint,
        starts: cython.p_uint,
    ) -> cython.int:
        """Table.split, from the pool's cells if it has the guess. They are in the cache, as the table's are not."""
        place: cython.int = pool.places[guess]
        if self._table.is_wide or place >= pool.count or pool.guesses[place] != guess:
            return self._table.split(words, size, guess, grouped, starts, self._scratch)
        ends = cython.declare(cython.ushort[256])
        seen = cython.declare(cython.uchar[256])
        patterns: cython.p_uchar = self._patterns
        rows: cython.pp_uchar = pool.rows
        groups: cython.int = 0
        at: cython.int
        memset(ends, 0, 512)
        for at in range(size):
            pattern: cython.uchar = rows[words[at]][place]
            count: cython.ushort = ends[pattern]
            patterns[at], seen[groups], ends[pattern] = pattern, pattern, count + 1
            groups += count == 0
        starts[0] = 0
        for at in range(groups):
            starts[at + 1] = starts[at] + ends[seen[at]]
            ends[seen[at]] = starts[at]
        for at in range(size):
            count = ends[patterns[at]]
            grouped[count], ends[patterns[at]] = words[at], count + 1
        return groups
