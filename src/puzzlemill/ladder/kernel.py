"""The ladder search.

A breadth-first search runs from both ends, a whole level at a time and always on the side with the smaller frontier,
until a link joins the two. Spreading back from the joining links through the levels then picks out exactly the words
that lie on a shortest ladder. That small graph, the `Routes`, holds every shortest ladder however many there are, so
they are counted and the best is chosen by dynamic programming, without listing any.

Words are ids, the most familiar first. A move is a pair of arrays: word w leads to targets[offsets[w]:offsets[w + 1]].
"""

import cython
from cython.cimports.libc.stdlib import calloc, free

Move = tuple[bytes, bytes]  # Offsets and targets, as unsigned 32-bit integers.
Routes = dict[int, list[int]]  # For each word on a shortest ladder, those that may come next. Nearest the end first.

_Rows = cython.struct(offsets=cython.p_const_uint, targets=cython.p_const_uint)
_Links = cython.struct(count=cython.int, moves=_Rows[4])
# One side's search. queue[first:last] is its frontier, whose words have `mark`; the next level has mark + sign.
_Side = cython.struct(queue=cython.p_uint, first=cython.uint, last=cython.uint, mark=cython.int, sign=cython.int)

# A word's mark is 0 until it is reached, then 1 + its distance from the start, or -1 - its distance from the end.
_AVOIDED = cython.declare(cython.int, 0x7FFFFFFF)


@cython.cfunc
def _links(size: cython.uint, moves: list[Move]) -> _Links:
    """Pointers into `moves`, once it is certain that following them stays inside the arrays."""
    links = cython.declare(_Links)
    if len(moves) > 4:
        raise ValueError("there are only four moves")
    links.count = len(moves)
    at: cython.size_t
    for move in range(links.count):
        offset_bytes: bytes = moves[move][0]
        target_bytes: bytes = moves[move][1]
        offsets = cython.cast(cython.p_const_uint, cython.cast(cython.p_const_char, offset_bytes))
        targets = cython.cast(cython.p_const_uint, cython.cast(cython.p_const_char, target_bytes))
        if len(offset_bytes) != 4 * (size + 1) or len(target_bytes) != 4 * cython.cast(
            cython.Py_ssize_t, offsets[size]
        ):
            raise ValueError("the arrays of a move differ in size")
        faults: cython.int = 0
        for at in range(size):
            faults |= offsets[at] > offsets[at + 1]
        for at in range(offsets[size]):
            faults |= targets[at] >= size
        if faults:
            raise ValueError("a move leads outside the word list")
        links.moves[move] = _Rows(offsets, targets)
    return links


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _advance(
    side: cython.pointer[_Side],
    links: cython.pointer[_Links],
    marks: cython.p_int,
    usable: cython.uint,
    other: cython.int,
) -> cython.bint:
    """Moves the frontier on by a level, unless it links to a word marked `other`: then the sides have met."""
    queue = side.queue
    filled: cython.uint = side.last
    mark: cython.int = side.mark + side.sign
    at: cython.uint
    link: cython.uint
    for move in range(links.count):
        offsets, targets = links.moves[move].offsets, links.moves[move].targets
        for at in range(side.first, side.last):
            for link in range(offsets[queue[at]], offsets[queue[at] + 1]):
                word: cython.uint = targets[link]
                seen: cython.int = marks[word]
                if seen == other:
                    return True
                # Whether a word is new is too random to predict, so it is written either way and kept by the count.
                new: cython.int = (seen == 0) & (word < usable)
                marks[word] = seen + (mark & -new)
                queue[filled] = word
                filled += new
    side.first, side.last, side.mark = side.last, filled, mark
    return False


@cython.cfunc
def _linked(links: cython.pointer[_Links], word: cython.uint, marks: cython.p_int, mark: cython.int) -> list[int]:
    """The words one link from `word` that have `mark`."""
    found = []
    link: cython.uint
    for move in range(links.count):
        offsets, targets = links.moves[move].offsets, links.moves[move].targets
        for link in range(offsets[word], offsets[word + 1]):
            if marks[targets[link]] == mark:
                found.append(targets[link])
    return found


@cython.final
@cython.cclass
class _Search:
    """The memory of one search, so that threads can share a graph. It begins one step along: at `first_steps`."""

    marks: cython.p_int
    ahead: _Side
    behind: _Side

    def __init__(self, size: cython.uint, start: cython.uint, avoid: list[int]) -> None:
        # Room for a start outside the list, whose id is `size`, and for the write past a full queue.
        room: cython.size_t = cython.cast(cython.size_t, size) + 2
        self.marks = cython.cast(cython.p_int, calloc(3 * room, 4))
        if not self.marks:
            raise MemoryError
        self.ahead = _Side(cython.cast(cython.p_uint, self.marks) + room, 0, 0, 2, 1)
        self.behind = _Side(cython.cast(cython.p_uint, self.marks) + 2 * room, 0, 0, -1, -1)
        for word in avoid:
            self.marks[_checked(word, size)] = _AVOIDED
        self.marks[_checked(start, size + 1)] = 1

    def __dealloc__(self) -> None:
        free(self.marks)

    @cython.cfunc
    @cython.exceptval(check=False)
    def push(self, side: cython.pointer[_Side], word: cython.uint) -> cython.void:
        self.marks[word] = side.mark
        side.queue[side.last] = word
        side.last += 1


@cython.cfunc
@cython.inline
def _checked(word: cython.uint, size: cython.uint) -> cython.uint:
    if word >= size:
        raise IndexError(word)
    return word


@cython.final
@cython.cclass
class Graph:
    """`size` words, the moves allowed between them, and those that undo each of them."""

    _size: cython.uint
    _arrays: object  # Keeps alive what the pointers lead into.
    _forward: _Links
    _backward: _Links

    def __init__(self, size: cython.uint, forward: list[Move], backward: list[Move]) -> None:
        self._size = size
        self._arrays = [tuple(move) for move in forward + backward]
        self._forward = _links(size, forward)
        self._backward = self._forward if backward == forward else _links(size, backward)

    def neighbours(self, word: cython.uint) -> list[int]:
        """The words one move from `word`."""
        found = []
        link: cython.uint
        _checked(word, self._size)
        for move in range(self._forward.count):
            rows = self._forward.moves[move]
            for link in range(rows.offsets[word], rows.offsets[word + 1]):
                found.append(rows.targets[link])
        return found

    def routes(
        self, start: cython.uint, first_steps: list[int], end: cython.uint, usable: cython.uint, avoid: list[int]
    ) -> Routes:
        """The shortest ladders from `start`, which leads to `first_steps`, to another word; empty if there are none.

        The words between have ids below `usable` and are not in `avoid`.
        """
        if end in first_steps:
            return {end: [], start: [end]}
        search: _Search = self._begin(start, first_steps, usable, avoid)
        ahead, behind = cython.address(search.ahead), cython.address(search.behind)
        search.push(behind, _checked(end, self._size))
        met: cython.bint = False
        with cython.nogil:
            while not met and ahead.first < ahead.last and behind.first < behind.last:
                if ahead.last - ahead.first <= behind.last - behind.first:
                    met = _advance(ahead, cython.address(self._forward), search.marks, usable, behind.mark)
                else:
                    met = _advance(behind, cython.address(self._backward), search.marks, usable, ahead.mark)
        return self._trace(search, start) if met else {}

    def reach(
        self, start: cython.uint, first_steps: list[int], usable: cython.uint, avoid: list[int], steps: cython.int = 0
    ) -> list[int]:
        """The words that `start` leads to, on the terms of `routes`: all of them, or those exactly `steps` away."""
        search: _Search = self._begin(start, first_steps, usable, avoid)
        ahead = cython.address(search.ahead)
        with cython.nogil:
            while ahead.first < ahead.last and ahead.mark != steps + 1:
                _advance(ahead, cython.address(self._forward), search.marks, usable, -1)
        return [ahead.queue[at] for at in range(ahead.first if steps else 0, ahead.last)]

    def components(self) -> list[int]:
        """For each word, the number of its connected part, counted from 0. The moves must be their own undoing."""
        search: _Search = _Search(self._size, self._size, [])
        ahead = cython.address(search.ahead)
        ahead.sign, ahead.mark = 0, 0  # A mark now tells a word's part, not its distance.
        word: cython.uint
        for word in range(self._size):
            if not search.marks[word]:
                ahead.mark += 1
                search.push(ahead, word)
                while ahead.first < ahead.last:
                    _advance(ahead, cython.address(self._forward), search.marks, self._size, -1)
        return [search.marks[word] - 1 for word in range(self._size)]

    @cython.cfunc
    def _begin(self, start: cython.uint, first_steps: list[int], usable: cython.uint, avoid: list[int]) -> _Search:
        search: _Search = _Search(self._size, start, avoid)
        word: cython.uint
        for word in first_steps:
            if not search.marks[_checked(word, self._size)] and word < usable:
                search.push(cython.address(search.ahead), word)
        return search

    @cython.cfunc
    def _trace(self, search: _Search, start: cython.uint) -> Routes:
        """The routes through two frontiers that are one link apart."""
        forward, backward, marks = cython.address(self._forward), cython.address(self._backward), search.marks
        mark: cython.int
        # From the end's frontier, every word one level nearer the end is on a ladder; likewise towards the start.
        middle: Routes = {}
        for at in range(search.ahead.first, search.ahead.last):
            if onward := _linked(forward, search.ahead.queue[at], marks, search.behind.mark):
                middle[search.ahead.queue[at]] = onward
        levels: list[Routes] = [middle]
        for mark in range(search.behind.mark, 0):
            level: Routes = {}
            for onward in levels[len(levels) - 1].values():
                for word in onward:
                    if word not in level:
                        level[word] = _linked(forward, word, marks, mark + 1) if mark < -1 else []
            levels.append(level)
        routes: Routes = {}
        for level in reversed(levels):
            routes.update(level)
        for mark in range(search.ahead.mark - 1, 1, -1):
            level = {}
            for word in middle:
                for before in _linked(backward, word, marks, mark):
                    level.setdefault(before, []).append(word)
            routes.update(level)
            middle = level
        routes[start] = list(middle)
        return routes


def count_ladders(routes: Routes) -> int:
    """How many ladders `routes` holds, exactly: Python's integers do not overflow."""
    counts: dict[int, int] = {}
    count = 0
    for word, onward in routes.items():
        count = 0 if onward else 1
        for following in onward:
            count += counts[following]
        counts[word] = count
    return count


@cython.cfunc
@cython.inline
def _cost(word: cython.Py_ssize_t, marks: bytes, offensive: cython.int) -> cython.longlong:
    """How unwelcome a word is: its id, but an offensive word comes after every other."""
    return word + len(marks) * (word < len(marks) and marks[word] >= offensive)


def costs(routes: Routes, marks: bytes, offensive: cython.int) -> dict[int, int]:
    """How unwelcome each word of `routes` is, on the scale by which `best_ladder` chooses."""
    return {word: _cost(word, marks, offensive) for word in routes}


def best_ladder(routes: Routes, marks: bytes, offensive: cython.int) -> list[int]:
    """The ladder whose worst word between the ends costs least; of those, the one whose words cost least in all."""
    # worst[w] is the least that the worst word can cost from w up to the end. The end is no choice and costs nothing.
    worst: dict[int, int] = {}
    bound: cython.longlong = 0
    for word, onward in routes.items():
        bound = 0 if not onward else worst[onward[0]]
        for following in onward:
            bound = min(bound, cython.cast(cython.longlong, worst[following]))
        worst[word] = max(bound, _cost(word, marks, offensive)) if onward else 0
    # The start came last, so `bound` is now the best that a whole ladder can do.
    totals: dict[int, int] = {}
    choices: dict[int, int] = {}
    for word, onward in routes.items():
        least: cython.longlong = -1
        for following in onward:
            if worst[following] <= bound and (least < 0 or totals[following] < least):
                least, choices[word] = totals[following], following
        totals[word] = max(least, 0) + _cost(word, marks, offensive)
    ladder = [word]
    while word in choices:
        word = choices[word]
        ladder.append(word)
    return ladder
