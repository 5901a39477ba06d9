"""The ladder search.

A breadth-first search runs from both ends, a whole level at a time and always on the side with the smaller frontier,
until a link joins the two. Spreading out from the joining links through the levels then picks out exactly the words
that lie on a shortest ladder. That small graph, the `Routes`, holds every shortest ladder however many there are, so
they are counted and the best is chosen by dynamic programming, without listing any.

Words are ids, the most familiar first. A move is a pair of arrays: word w leads to targets[offsets[w]:offsets[w + 1]].
"""

import cython
from cython.cimports.libc.stdlib import calloc, free, malloc

_Rows = cython.struct(offsets=cython.p_const_uint, targets=cython.p_const_uint)
_Links = cython.struct(count=cython.int, moves=_Rows[4])
# One side's search. queue[first:last] is its frontier, whose words have `mark`; the next level has mark + sign.
_Side = cython.struct(queue=cython.p_uint, first=cython.uint, last=cython.uint, mark=cython.int, sign=cython.int)

# A word's mark is 0 until it is reached, then 1 + its distance from the start, or -1 - its distance from the end.
_START = cython.declare(cython.int, 1)
_END = cython.declare(cython.int, -1)
_AVOIDED = cython.declare(cython.int, 0x7FFFFFFF)


@cython.final
@cython.cclass
class Move:
    """One move's arrays for `size` words, checked once so that following them needs no bounds checks."""

    size: cython.uint
    rows: _Rows
    _arrays: object  # Keeps alive what the pointers lead into.

    def __init__(self, size: cython.uint, offsets: bytes, targets: bytes) -> None:
        self._arrays = offsets, targets
        rows = _Rows(
            cython.cast(cython.p_const_uint, cython.cast(cython.p_const_char, offsets)),
            cython.cast(cython.p_const_uint, cython.cast(cython.p_const_char, targets)),
        )
        if len(offsets) // 4 - 1 != size or len(targets) // 4 != rows.offsets[size]:
            raise ValueError("the arrays of a move differ in size")
        faults: cython.int = 0
        at: cython.size_t
        for at in range(size):
            faults |= rows.offsets[at] > rows.offsets[at + 1]
        for at in range(rows.offsets[size]):
            faults |= rows.targets[at] >= size
        if faults:
            raise ValueError("a move leads outside the word list")
        self.size, self.rows = size, rows


@cython.cfunc
def _links(size: cython.uint, moves: list[Move]) -> _Links:
    links = cython.declare(_Links)
    links.count = 0
    move: Move
    for move in moves:
        if links.count == 4 or move.size != size:
            raise ValueError("these moves are not of one word list")
        links.moves[links.count] = move.rows
        links.count += 1
    return links


@cython.cfunc
@cython.inline
def _checked(word: cython.uint, size: cython.uint) -> cython.uint:
    if word >= size:
        raise IndexError(word)
    return word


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
                    side.first = at if links.count == 1 else side.first  # The words before this one join nothing.
                    return True
                # Whether a word is new is too random to predict, so it is written either way and kept by the count.
                new: cython.int = (seen == 0) & (word < usable)
                marks[word] = seen + (mark & -new)
                queue[filled] = word
                filled += new
    side.first, side.last, side.mark = side.last, filled, mark
    return False


@cython.final
@cython.cclass
class _Search:
    """The memory of one search, so that threads can share a graph."""

    marks: cython.p_int
    ahead: _Side  # It begins one step along, since the start need not be in the graph.
    behind: _Side
    chosen: cython.p_uint  # The words found to be on a shortest ladder.
    chosen_count: cython.uint
    places: cython.p_uint  # For each of them, 1 + its place in `chosen`; 0 for the rest.

    def __dealloc__(self) -> None:
        free(self.marks)
        free(self.chosen)

    @cython.cfunc
    def allocate(self, size: cython.uint) -> cython.void:
        # Room for a start outside the list, whose id is `size`, and for the write past a full queue.
        room: cython.size_t = cython.cast(cython.size_t, size) + 2
        self.marks = cython.cast(cython.p_int, calloc(2 * room, 4))
        self.chosen = cython.cast(cython.p_uint, malloc(3 * room * 4))
        if not self.marks or not self.chosen:
            raise MemoryError
        self.places = cython.cast(cython.p_uint, self.marks) + room
        self.ahead = _Side(self.chosen + room, 0, 0, _START + 1, 1)
        self.behind = _Side(self.chosen + 2 * room, 0, 0, _END, -1)

    @cython.cfunc
    @cython.exceptval(check=False)
    def push(self, side: cython.pointer[_Side], word: cython.uint) -> cython.void:
        self.marks[word] = side.mark
        side.queue[side.last] = word
        side.last += 1

    @cython.cfunc
    @cython.exceptval(check=False)
    def choose(self, word: cython.uint) -> cython.void:
        if not self.places[word]:
            self.chosen[self.chosen_count] = word
            self.chosen_count += 1
            self.places[word] = self.chosen_count

    @cython.cfunc
    @cython.exceptval(check=False)
    def choose_linked(self, links: cython.pointer[_Links], word: cython.uint, mark: cython.int) -> cython.void:
        link: cython.uint
        for move in range(links.count):
            offsets, targets = links.moves[move].offsets, links.moves[move].targets
            for link in range(offsets[word], offsets[word + 1]):
                if self.marks[targets[link]] == mark:
                    self.choose(targets[link])

    @cython.cfunc
    @cython.exceptval(check=False)
    def choose_routes(self, forward: cython.pointer[_Links], backward: cython.pointer[_Links]) -> cython.void:
        """Once the frontiers have met, chooses every word of the ladders but the start, nearest the end first."""
        at: cython.uint
        for at in range(self.ahead.first, self.ahead.last):
            self.choose_linked(forward, self.ahead.queue[at], self.behind.mark)
        joined: cython.uint = self.chosen_count
        # From a chosen word, every link that comes a level nearer to that side's own end is on a ladder.
        at = 0
        while at < self.chosen_count and self.marks[self.chosen[at]] != _END:
            self.choose_linked(forward, self.chosen[at], self.marks[self.chosen[at]] + 1)
            at += 1
        for at in range(self.chosen_count // 2):
            last: cython.uint = self.chosen_count - 1 - at
            self.chosen[at], self.chosen[last] = self.chosen[last], self.chosen[at]
            self.places[self.chosen[at]], self.places[self.chosen[last]] = at + 1, last + 1
        at = self.chosen_count - joined
        while at < self.chosen_count and self.marks[self.chosen[at]] != _START + 1:
            mark: cython.int = self.marks[self.chosen[at]]
            self.choose_linked(backward, self.chosen[at], self.ahead.mark if mark < 0 else mark - 1)
            at += 1


@cython.final
@cython.cclass
class Routes:
    """The words on the shortest ladders, the end first and the start last, and which of them may follow which.

    Within it a word is known by its place: those after place p are onward[offsets[p]:offsets[p + 1]], all below p.
    """

    size: cython.uint
    words: cython.p_uint
    offsets: cython.p_uint
    onward: cython.p_uint

    def __dealloc__(self) -> None:
        free(self.words)

    @cython.cfunc
    def gather(self, search: _Search, forward: cython.pointer[_Links], start: cython.uint) -> cython.void:
        """Takes the chosen words of `search` and the links between their levels, and puts `start` before them."""
        last: cython.uint = search.chosen_count
        room: cython.size_t = 3 * cython.cast(cython.size_t, last) + 3
        place: cython.uint
        link: cython.uint
        for move in range(forward.count):
            for place in range(last):
                offsets = forward.moves[move].offsets + search.chosen[place]
                room += offsets[1] - offsets[0]
        self.words = cython.cast(cython.p_uint, malloc(room * 4))
        if not self.words:
            raise MemoryError
        self.size, self.offsets, self.onward = last + 1, self.words + last + 1, self.words + 2 * last + 3

        filled: cython.uint = 0
        for place in range(last):
            word: cython.uint = search.chosen[place]
            mark: cython.int = search.behind.mark if search.marks[word] == search.ahead.mark else search.marks[word] + 1
            self.words[place], self.offsets[place] = word, filled
            for move in range(forward.count):
                offsets, targets = forward.moves[move].offsets, forward.moves[move].targets
                for link in range(offsets[word], offsets[word + 1]):
                    if search.places[targets[link]] and search.marks[targets[link]] == mark:
                        self.onward[filled] = search.places[targets[link]] - 1
                        filled += 1
        self.words[last], self.offsets[last] = start, filled
        for place in range(last):
            if search.marks[self.words[place]] == search.marks[self.words[last - 1]]:  # The level next to the start.
                self.onward[filled] = place
                filled += 1
        self.offsets[last + 1] = filled

    def count(self) -> int:
        """How many ladders there are. Floats are exact below 2**53, and beyond that Python's integers count."""
        place: cython.uint
        link: cython.uint
        quick = cython.declare(cython.double[256])
        if self.size <= 256:
            for place in range(self.size):
                quick[place] = place == 0
                for link in range(self.offsets[place], self.offsets[place + 1]):
                    quick[place] += quick[self.onward[link]]
            if quick[self.size - 1] < 2.0**53:
                return int(quick[self.size - 1])
        counts = [1]
        for place in range(1, self.size):
            counts.append(0)
            for link in range(self.offsets[place], self.offsets[place + 1]):
                counts[place] += counts[self.onward[link]]
        return counts[len(counts) - 1]

    def best(self, marks: bytes, offensive: cython.int) -> list[int]:
        """The ladder whose costliest word between the ends costs least; of those, the one that costs least in all."""
        worst = cython.cast(cython.p_longlong, calloc(3 * cython.cast(cython.size_t, self.size), 8))
        if not worst:
            raise MemoryError
        totals, choices = worst + self.size, worst + 2 * self.size
        place: cython.uint
        link: cython.uint
        # worst[p] is the least that the costliest word can cost from place p on. The end is no choice, and is free.
        bound: cython.longlong = 0
        for place in range(1, self.size):
            bound = 1 << 62
            for link in range(self.offsets[place], self.offsets[place + 1]):
                bound = min(bound, worst[self.onward[link]])
            worst[place] = max(bound, _cost(self.words[place], marks, offensive))
        # The start came last, so `bound` is now the best that a whole ladder can do.
        for place in range(1, self.size):
            least: cython.longlong = 1 << 62
            for link in range(self.offsets[place], self.offsets[place + 1]):
                if worst[self.onward[link]] <= bound and totals[self.onward[link]] < least:
                    least, choices[place] = totals[self.onward[link]], self.onward[link]
            totals[place] = least + _cost(self.words[place], marks, offensive)
        place = self.size - 1
        ladder = [self.words[place]]
        while place:
            place = choices[place]
            ladder.append(self.words[place])
        free(worst)
        return ladder

    def following(self) -> dict[int, list[int]]:
        """For each word, the end first, the words that may come next."""
        return {
            self.words[place]: [
                self.words[self.onward[link]] for link in range(self.offsets[place], self.offsets[place + 1])
            ]
            for place in range(self.size)
        }

    def costs(self, marks: bytes, offensive: cython.int) -> dict[int, int]:
        """Each word's cost, as `best` reckons it."""
        return {self.words[place]: _cost(self.words[place], marks, offensive) for place in range(self.size)}


@cython.cfunc
@cython.inline
def _cost(word: cython.Py_ssize_t, marks: bytes, offensive: cython.int) -> cython.longlong:
    """How unwelcome a word is: its id, but one whose mark is `offensive` or more comes after every other."""
    return word + len(marks) * (word < len(marks) and marks[word] >= offensive)


@cython.final
@cython.cclass
class Graph:
    """`size` words, the moves allowed between them, and those that undo them.

    A search sets out from `start`, which leads to `first_steps`; a start outside the list has the id `size`. It passes
    only through words with ids below `usable` that are not in `avoid`.
    """

    _size: cython.uint
    _moves: object  # Keeps alive what the pointers lead into.
    _forward: _Links
    _backward: _Links

    def __init__(self, size: cython.uint, forward: list[Move], backward: list[Move]) -> None:
        self._size, self._moves = size, forward + backward
        self._forward, self._backward = _links(size, forward), _links(size, backward)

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
    ) -> "Routes | None":
        """The shortest ladders to `end`, which is not the start and may be of any tier; None if there are none."""
        search: _Search = self._begin(start, first_steps, usable, avoid)
        ahead, behind = cython.address(search.ahead), cython.address(search.behind)
        forward, backward = cython.address(self._forward), cython.address(self._backward)
        search.push(behind, _checked(end, self._size))
        if end in first_steps:
            search.choose(end)
        else:
            met: cython.bint = False
            with cython.nogil:
                while not met and ahead.first < ahead.last and behind.first < behind.last:
                    if ahead.last - ahead.first <= behind.last - behind.first:
                        met = _advance(ahead, forward, search.marks, usable, behind.mark)
                    else:
                        met = _advance(behind, backward, search.marks, usable, ahead.mark)
            if not met:
                return None
            search.choose_routes(forward, backward)
        if not search.chosen_count:
            raise ValueError("the moves that undo do not match the moves")
        routes: Routes = Routes.__new__(Routes)
        routes.gather(search, forward, start)
        return routes

    def reach(
        self, start: cython.uint, first_steps: list[int], usable: cython.uint, avoid: list[int], steps: cython.int = 0
    ) -> list[int]:
        """The words that the start leads to: all of them, or those exactly `steps` away."""
        search: _Search = self._begin(start, first_steps, usable, avoid)
        ahead = cython.address(search.ahead)
        with cython.nogil:
            while ahead.first < ahead.last and ahead.mark != _START + steps:
                _advance(ahead, cython.address(self._forward), search.marks, usable, _END)
        return [ahead.queue[at] for at in range(ahead.first if steps else 0, ahead.last)]

    def components(self) -> list[int]:
        """For each word, the number of its connected part, counted from 0. The moves must be their own undoing."""
        search: _Search = self._begin(self._size, [], 0, [])
        ahead = cython.address(search.ahead)
        ahead.sign, ahead.mark = 0, 0  # A mark now tells a word's part, not its distance.
        word: cython.uint
        for word in range(self._size):
            if not search.marks[word]:
                ahead.mark += 1
                search.push(ahead, word)
                while ahead.first < ahead.last:
                    _advance(ahead, cython.address(self._forward), search.marks, self._size, _END)
        return [search.marks[word] - 1 for word in range(self._size)]

    @cython.cfunc
    def _begin(self, start: cython.uint, first_steps: list[int], usable: cython.uint, avoid: list[int]) -> _Search:
        search: _Search = _Search.__new__(_Search)
        search.allocate(self._size)
        word: cython.uint
        for word in avoid:
            search.marks[_checked(word, self._size)] = _AVOIDED
        search.marks[_checked(start, self._size + 1)] = _START
        for word in first_steps:
            if not search.marks[_checked(word, self._size)] and word < usable:
                search.push(cython.address(search.ahead), word)
        return search
