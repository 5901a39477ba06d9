"""The chain search.

Pairs are compressed sparse rows: word w has links[offsets[w]:offsets[w + 1]], in order. A link is its child's number
times 1024, plus its strength.

A sweep from the start finds the words that each slot can hold. A sweep back from the end keeps those that can finish,
each with the best score that it could finish with if words might repeat. A depth-first walk enters only those words,
the most promising first, and drops a branch whose best cannot beat the floor. It hands out one chain at a time, so its
memory does not grow with their number.
"""

from array import array
from collections.abc import Callable, Sequence
from typing import Self

import cython
from cython.cimports.libc.stdlib import qsort

STRENGTHS, MOST_WORDS = 1 << 10, 1 << 22  # What the two parts of a link can hold.
REMOVED = 0xFFFF  # As the strength of an edit: the pair is to go.


def edits_for(pairs: Sequence[Sequence[str]], numbers: dict[str, int], strength: cython.ushort) -> Sequence[int]:
    """What `Graph.edited` takes to give `pairs` this strength. One with a word that has no number is passed over."""
    edits = array("Q", [0]) * len(pairs)
    view: cython.ulonglong[::1] = edits
    count: cython.Py_ssize_t = 0
    for first, second in pairs:
        parent: cython.longlong = numbers.get(first, -1)
        child: cython.longlong = numbers.get(second, -1)
        view[count] = parent << 40 | child << 16 | strength
        count += parent >= 0 and child >= 0
    return edits[:count]


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _smaller(one: cython.p_const_void, other: cython.p_const_void) -> cython.int:
    first, second = cython.cast(cython.p_ulonglong, one)[0], cython.cast(cython.p_ulonglong, other)[0]
    return (first > second) - (first < second)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _child(link: cython.uint) -> cython.uint:
    return link >> 10


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _strength_of(link: cython.uint) -> cython.int:
    return link & 1023


@cython.final
@cython.cclass
class Graph:
    """The rows of `size` words, checked once so that following them needs no bounds checks."""

    size = cython.declare(cython.Py_ssize_t, visibility="readonly")
    _widest: cython.Py_ssize_t
    _offsets: cython.const[cython.uint][::1]
    _links: cython.const[cython.uint][::1]

    def __init__(self, offsets: bytes, links: bytes) -> None:
        self._offsets, self._links = memoryview(offsets).cast("I"), memoryview(links).cast("I")
        self.size = len(self._offsets) - 1
        if self.size < 0 or self._offsets[self.size] != len(self._links):
            raise ValueError("the arrays of a chain index differ in size")
        faults: cython.int = 0
        size: cython.uint = self.size
        at: cython.Py_ssize_t
        for at in range(self.size):
            faults |= self._offsets[at] > self._offsets[at + 1]
            self._widest = max(self._widest, self._offsets[at + 1] - self._offsets[at])
        for at in range(len(self._links)):
            faults |= _child(self._links[at]) >= size
        if faults:
            raise ValueError("a pair leads outside the word list")

    def children(self, word: cython.uint) -> list[tuple[int, int]]:
        """Each child of `word` with its strength."""
        if word >= self.size:
            raise IndexError(word)
        links: cython.const[cython.uint][::1] = self._links[self._offsets[word] : self._offsets[word + 1]]
        return [(_child(links[at]), _strength_of(links[at])) for at in range(len(links))]

    def degree(self, word: cython.uint) -> int:
        """How many children `word` has."""
        if word >= self.size:
            raise IndexError(word)
        return self._offsets[word + 1] - self._offsets[word]

    def with_children(self) -> list[int]:
        """The words that have any child."""
        word: cython.Py_ssize_t  # noqa: F842
        return [word for word in range(self.size) if self._offsets[word] < self._offsets[word + 1]]

    def strength(self, parent: cython.uint, child: cython.uint) -> int:
        """The strength of a pair, or -1 if there is no such pair."""
        if parent >= self.size:
            raise IndexError(parent)
        return self._strength(parent, child)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _strength(self, parent: cython.uint, child: cython.uint) -> cython.int:
        low: cython.uint = self._offsets[parent]
        high: cython.uint = self._offsets[parent + 1]
        while low < high:
            middle: cython.uint = low + (high - low) // 2
            if _child(self._links[middle]) == child:
                return _strength_of(self._links[middle])
            if _child(self._links[middle]) < child:
                low = middle + 1
            else:
                high = middle
        return -1

    def parents(self, word: cython.uint) -> list[tuple[int, int]]:
        """Each parent of `word` with its strength."""
        found = []
        parent: cython.Py_ssize_t = 0
        at: cython.Py_ssize_t
        for at in range(len(self._links)):
            if _child(self._links[at]) == word:
                while self._offsets[parent + 1] <= at:
                    parent += 1
                found.append((parent, _strength_of(self._links[at])))
        return found

    def links_below(self, words: Sequence[int], least: cython.int) -> tuple[int, ...]:
        """The places in the chain `words` of the pairs that are weaker than `least`."""
        return tuple([at for at in range(len(words) - 1) if self.strength(words[at], words[at + 1]) < least])

    def edited(self, size: cython.uint, edits: Sequence[int]) -> Self:
        """A graph of `size` words: this one's pairs, under `edits`, of which the lowest for a pair holds."""
        if size > MOST_WORDS:
            raise ValueError("there are too many words")
        room: cython.Py_ssize_t = len(self._links) + len(edits) + 1
        offsets, links = bytearray(4 * (size + 1)), bytearray(4 * room)
        ends: cython.uint[::1] = memoryview(offsets).cast("I")
        kept: cython.uint[::1] = memoryview(links).cast("I")
        changes: cython.ulonglong[::1] = array("Q", edits) + array("Q", [int(size) << 40])
        qsort(cython.address(changes[0]), len(changes), 8, _smaller)
        change: cython.Py_ssize_t = 0
        count: cython.Py_ssize_t = 0
        word: cython.uint
        for word in range(size):
            at: cython.uint = self._offsets[word] if word < self.size else 0
            end: cython.uint = self._offsets[word + 1] if word < self.size else 0
            while at < end or changes[change] >> 40 == word:
                child: cython.uint = changes[change] >> 16 & 0xFFFFFF
                if changes[change] >> 40 == word and (at == end or child <= _child(self._links[at])):
                    at += at < end and child == _child(self._links[at])
                    kept[count] = child << 10 | changes[change] & 1023
                    count += changes[change] & 0xFFFF != 0xFFFF
                    while changes[change + 1] >> 16 == changes[change] >> 16:
                        change += 1
                    change += 1
                else:
                    kept[count] = self._links[at]
                    count += 1
                    at += 1
            ends[word + 1] = count
        return type(self)(bytes(offsets), bytes(memoryview(links)[: 4 * count]))


def fitting(lines: str, pattern: str, is_whole: cython.bint) -> bytearray:
    """A flag for each of the `lines`: whether it begins with `pattern`, or `is_whole` is it. `_` is any character."""
    flags = bytearray(lines.count("\n"))
    view: cython.uchar[::1] = flags
    length: cython.Py_ssize_t = len(pattern)
    line: cython.Py_ssize_t = 0
    at: cython.Py_ssize_t = 0
    fits: cython.bint = True
    letter: cython.Py_UCS4
    for letter in lines:
        if letter == "\n":
            view[line] = fits and (at == length if is_whole else at >= length)
            line, at, fits = line + 1, 0, True
        else:
            if fits and at < length:
                wanted: cython.Py_UCS4 = pattern[at]
                fits = wanted == letter or wanted == "_"
            at += 1
    return flags


# A way on from a word: the best score that it could finish with, and its own pair's part of that.
_Option = cython.struct(best=cython.int, strength=cython.int, word=cython.uint)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _more_promising(one: cython.p_const_void, other: cython.p_const_void) -> cython.int:
    first, second = cython.cast(cython.pointer[_Option], one), cython.cast(cython.pointer[_Option], other)
    return second.best - first.best if second.best != first.best else 1 if first.word > second.word else -1


@cython.final
@cython.cclass
class Walk:
    """The chains from `start` to `end` with a word between for each of `allowed`, which flags the words that it may be.

    Slots count from 0 at the start. Long calls ask `should_stop` now and then, and raise TimeoutError if it says so.
    """

    floor = cython.declare(cython.int, visibility="public")  # Only chains that score more are handed out.
    ceiling = cython.declare(cython.int, visibility="public")  # Nor are any that score more than this.
    _graph: Graph
    _should_stop: Callable[[], bool]
    _last: cython.int  # The end's slot.
    _finish: cython.int[:, ::1]  # By slot and word: the best score from there on, or -1 if it has no way to finish.
    _is_used: cython.uchar[::1]
    _room: cython.uchar[::1]  # Holds the options of each slot on the path.
    _path: cython.uint[64]
    _scores: cython.int[64]
    _taken: cython.int[64]
    _counts: cython.int[64]
    _slot: cython.int  # Whose options are being tried; -1 when the walk is over.
    _work: cython.longlong
    tally = cython.declare(cython.longlong, visibility="readonly")  # What `count` has reached.

    def __init__(
        self,
        graph: Graph,
        start: cython.uint,
        end: cython.uint,
        allowed: Sequence[bytearray],
        should_stop: Callable[[], bool],
    ) -> None:
        size: cython.Py_ssize_t = graph.size
        if max(start, end) >= size or len(allowed) > 62 or any([len(flags) != size for flags in allowed]):  # noqa: C419
            raise ValueError("this question is not of this graph")
        self._graph, self._should_stop, self._last = graph, should_stop, len(allowed) + 1
        self._finish = memoryview(bytearray(b"\xff") * (4 * size * (self._last + 1))).cast("i", (self._last + 1, size))
        self._is_used = bytearray(size)
        self._room = bytearray(cython.sizeof(_Option) * (graph._widest + 1) * self._last)
        self._path[0], self._path[self._last] = start, end
        self._finish[0, start], self._finish[self._last, end] = 0, 0 if start != end else -1
        slot: cython.int
        for slot in range(1, self._last):
            self._reach(slot, allowed[slot - 1])
        with cython.nogil:
            for slot in range(self._last - 1, -1, -1):
                self._bound(slot)
        self.restart(-1)

    @cython.cfunc
    def _reach(self, slot: cython.int, allowed: cython.const[cython.uchar][::1]) -> cython.int:
        """Gives 0 to the allowed words that follow one in the slot before, or to all of them if most words do."""
        here: cython.p_int = cython.address(self._finish[slot, 0])
        links: cython.const[cython.uint][::1] = self._graph._links
        word: cython.Py_ssize_t
        at: cython.Py_ssize_t
        pairs: cython.Py_ssize_t = 0
        for word in range(self._graph.size):
            pairs += (self._finish[slot - 1, word] == 0) * (self._graph._offsets[word + 1] - self._graph._offsets[word])
        for word in range(self._graph.size):
            if pairs > 4 * self._graph.size:
                here[word] = 0
            elif self._finish[slot - 1, word] == 0:
                for at in range(self._graph._offsets[word], self._graph._offsets[word + 1]):
                    here[_child(links[at])] = 0
        for word in range(self._graph.size):
            here[word] |= -(allowed[word] == 0)
        here[self._path[0]] = here[self._path[self._last]] = -1
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _bound(self, slot: cython.int) -> cython.void:
        onward: cython.p_int = cython.address(self._finish[slot + 1, 0])
        links: cython.p_const_uint = cython.address(self._graph._links[0])
        word: cython.Py_ssize_t
        at: cython.Py_ssize_t
        for word in range(self._graph.size):
            if self._finish[slot, word] == 0 and slot + 1 == self._last:  # Only the end can follow.
                self._finish[slot, word] = (
                    self._graph._strength(word, self._path[self._last]) | onward[self._path[self._last]]
                )
            elif self._finish[slot, word] == 0:
                best: cython.int = -1
                for at in range(self._graph._offsets[word], self._graph._offsets[word + 1]):
                    rest: cython.int = onward[_child(links[at])]
                    best = max(best, rest + _strength_of(links[at]) | rest >> 31)
                self._finish[slot, word] = best

    def restart(self, floor: cython.int) -> None:
        """Goes back to the beginning, with no ceiling."""
        self._is_used[:] = 0
        self.floor, self.ceiling, self._slot, self._scores[0] = floor, 1 << 30, 0, 0
        self._open(0, True)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1)
    def _open(self, slot: cython.int, in_order: cython.bint) -> cython.int:
        """Lists the ways on from the word in `slot`."""
        options: cython.pointer[_Option] = self._options(slot)
        onward: cython.p_int = cython.address(self._finish[slot + 1, 0])
        first: cython.Py_ssize_t = self._graph._offsets[self._path[slot]]
        end: cython.Py_ssize_t = self._graph._offsets[self._path[slot] + 1]
        needed: cython.int = self.floor - self._scores[slot]
        count: cython.int = 0
        at: cython.Py_ssize_t
        self._is_used[self._path[slot]] = 1
        if slot + 1 == self._last:  # Only the end can follow, and the bound is that pair's strength.
            best: cython.int = self._finish[slot, self._path[slot]]
            options[0], count, first = _Option(best, best, self._path[self._last]), best > max(needed, -1), end
        for at in range(first, end):
            word: cython.uint = _child(self._graph._links[at])
            strength: cython.int = _strength_of(self._graph._links[at])
            options[count] = _Option(onward[word] + strength, strength, word)
            count += (onward[word] >= 0) & (options[count].best > needed) & (self._is_used[word] == 0)
        if in_order and count > 1:
            qsort(options, count, cython.sizeof(_Option), _more_promising)
        self._taken[slot], self._counts[slot] = 0, count
        self._work += end - first + 8
        if self._work > 1 << 22:
            self._work = 0
            with cython.gil:
                if self._should_stop():
                    raise TimeoutError("the chain search ran out of time")
        return 0

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _options(self, slot: cython.int) -> cython.pointer[_Option]:
        return cython.cast(cython.pointer[_Option], cython.address(self._room[0])) + slot * (self._graph._widest + 1)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1)
    def _advance(self, counting: cython.bint) -> cython.int:
        """Walks to the next chain, and returns whether there is one. `counting` adds all the rest to `tally`."""
        while self._slot >= 0:
            slot: cython.int = self._slot
            option: cython.pointer[_Option] = self._options(slot) + self._taken[slot]
            if counting and slot + 2 >= self._last:  # Each way on from here ends in just one chain.
                self.tally += self._counts[slot]
                self._taken[slot] = self._counts[slot]
            if self._taken[slot] == self._counts[slot] or self._scores[slot] + option.best <= self.floor:
                self._is_used[self._path[slot]] = 0
                self._slot -= 1
                continue
            self._taken[slot] += 1
            self._path[slot + 1], self._scores[slot + 1] = option.word, self._scores[slot] + option.strength
            if slot + 1 == self._last:
                if self._scores[slot + 1] <= self.ceiling:
                    return True
                continue
            self._slot += 1
            self._open(slot + 1, not counting)
        return False

    def next(self) -> tuple[tuple[int, ...], int] | None:
        """The next chain that beats the floor, with its score."""
        with cython.nogil:
            is_found: cython.int = self._advance(False)
        if not is_found:
            return None
        return tuple([self._path[slot] for slot in range(self._last + 1)]), self._scores[self._last]

    def count(self) -> None:
        """Counts every chain into `tally`."""
        self.restart(-1)
        self.tally = 0
        with cython.nogil:
            self._advance(True)

    def likeliest(self, most: int, weights: Sequence[float]) -> list[list[tuple[float, int]]]:
        """For each hidden slot, up to `most` words with their shares of all chains, as if words could repeat.

        A chain weighs the product of `weights[strength]` over its pairs.
        """
        size: cython.Py_ssize_t = self._graph.size
        by_strength: cython.double[::1] = array("d", weights) + array("d", [0]) * STRENGTHS
        onward: cython.double[:, ::1] = memoryview(bytearray(8 * size * self._last)).cast("d", (self._last, size))
        links: cython.p_const_uint = cython.address(self._graph._links[0])
        slot: cython.int
        word: cython.Py_ssize_t
        at: cython.Py_ssize_t
        for word in range(size):  # Only the end can follow the last slot, and the bound is that pair's strength.
            if self._finish[self._last - 1, word] >= 0:
                onward[self._last - 1, word] = by_strength[self._finish[self._last - 1, word]]
        for slot in range(self._last - 2, -1, -1):
            after: cython.p_double = cython.address(onward[slot + 1, 0])
            for word in range(size):
                if self._finish[slot, word] >= 0:
                    one: cython.double = 0  # Two sums in turn, so that an addition need not wait for the last.
                    other: cython.double = 0
                    for at in range(self._graph._offsets[word], self._graph._offsets[word + 1]):
                        one, other = other, one + by_strength[_strength_of(links[at])] * after[_child(links[at])]
                    onward[slot, word] = one + other
        whole: cython.double = onward[0, self._path[0]]
        so_far: cython.double[::1] = array("d", [0]) * size
        so_far[self._path[0]] = 1
        slots = []
        for slot in range(1, self._last if whole else 0):
            before: cython.double[::1] = so_far
            so_far = array("d", [0]) * size
            for word in range(size):
                if before[word] * onward[slot - 1, word] > 1e-7 * whole:  # The rest could not show in a percentage.
                    for at in range(self._graph._offsets[word], self._graph._offsets[word + 1]):
                        so_far[_child(links[at])] += before[word] * by_strength[_strength_of(links[at])]
            shares = []
            for word in range(size):
                if so_far[word] * onward[slot, word] > 1e-4 * whole:
                    shares.append((-so_far[word] * onward[slot, word] / whole, word))
            slots.append([(-share, number) for share, number in sorted(shares)[:most]])
        return slots
