"""The flat trie, and the search that finds a board's words with their paths.

A letter is a symbol below 31. The rarest letters of a larger alphabet are ESCAPE and then another letter's symbols, so
that a node's children always fit a 32-bit mask. The child for symbol s is node `(link >> 3) + s`: nodes are packed so
that each one's children find those places free. The low bits of `link` are a word's mark: its tier from 1, plus 4 if it
is offensive. Node 0 is the root.

A tile is a number: how many letters it has, in four bits; how many symbols, in four more; then five bits for each
symbol. A hole is 0, and a blank has one letter and no symbol.

The search is depth-first, on a board with a border of holes. It steps only to letters that lie next to the cell, and
never again into a branch whose words have all been found, which is what makes blanks and large boards affordable.
"""

from array import array
from collections.abc import Callable, Sequence
from typing import Any

import cython
from cython.cimports.libc.stdlib import calloc, free, realloc
from cython.cimports.puzzlemill.bits import lowest_bit
from cython.cimports.puzzlemill.puzzles.grid.node import Node

BLANK = 1
OFFENSIVE = 4
SYMBOLS = 64  # In the lines that `packed_trie` takes, a symbol is this plus its number, and a mark is its own.

_Cell = cython.struct(tile=cython.ulonglong, first=cython.uint, near=cython.uint)  # `first` is 0 while it is in use.
_Stack = cython.struct(items=cython.p_uint, used=cython.Py_ssize_t, room=cython.Py_ssize_t)
_ESCAPE = cython.declare(cython.uint, 31)
_LONGEST = cython.declare(cython.int, 64)


def packed_trie(lines: list[bytes]) -> bytes:
    """The nodes for the sorted, distinct `lines`, each a word's symbols and then its mark. Upper levels come first."""
    count: cython.Py_ssize_t = len(lines)
    text: bytes = b"".join(lines)
    symbols: cython.p_const_uchar = text
    places: cython.uint[::1] = array("I", [0]) * (count + 1)  # For each line, where its next symbol is.
    at: cython.Py_ssize_t
    for at in range(count):
        line: bytes = lines[at]
        if len(line) < 2 or not 0 < line[len(line) - 1] < 8 or len(text) >= 1 << 28:
            raise ValueError("these lines make no trie")
        places[at + 1] = places[at] + len(line)

    nodes, taken = array("I", [0]) * 256, bytearray(b"\1" + bytes(127))
    node_view: cython.uint[::1] = nodes
    taken_view: cython.uchar[::1] = taken
    level = array("I", [0, 0, count])  # Each node of a level, with the range of its lines.
    edges = cython.declare(cython.uint[34])
    wanted = cython.declare(cython.uint[33])
    top: cython.Py_ssize_t = 0
    lowest: cython.Py_ssize_t = 1  # No free place before it is still of interest.
    while level:
        waiting: cython.uint[::1] = level
        level = array("I")
        for at in range(0, len(waiting), 3):
            node: cython.uint = waiting[at]
            first: cython.uint = waiting[at + 1]
            while first < waiting[at + 2] and symbols[places[first]] < 8:
                node_view[2 * node + 1] = symbols[places[first]]
                first += 1
            children: cython.int = _branches(symbols, places, first, waiting[at + 2], wanted, edges)
            if not children:
                continue
            if top + 96 > len(taken_view):
                nodes, taken = nodes + array("I", [0]) * len(nodes), taken + bytes(len(taken))
                node_view, taken_view = nodes, taken
            while taken_view[lowest] or lowest < top - 48:
                lowest += 1
            base: cython.Py_ssize_t = max(lowest - wanted[0], 0)
            child: cython.int = 0
            while child < children:
                if taken_view[base + wanted[child]]:
                    base, child = base + 1, 0
                else:
                    child += 1
            node_view[2 * node + 1] |= base << 3
            for child in range(children):
                taken_view[base + wanted[child]] = 1
                node_view[2 * node] |= cython.cast(cython.uint, 1) << wanted[child]
                top = max(top, base + wanted[child])
                level.append(base + wanted[child])
                level.append(edges[child])
                level.append(edges[child + 1])
    return nodes[: 2 * (top + 32)].tobytes()


@cython.cfunc
def _branches(
    symbols: cython.p_const_uchar,
    places: cython.uint[::1],
    first: cython.uint,
    end: cython.uint,
    wanted: cython.p_uint,
    edges: cython.p_uint,
) -> cython.int:
    """Takes a symbol off each line of a range. Writes and counts the distinct ones, with their first lines."""
    count: cython.int = 0
    line: cython.uint
    for line in range(first, end):
        symbol: cython.uint = symbols[places[line]] - 64
        if symbol > _ESCAPE or (count and symbol < wanted[count - 1]):
            raise ValueError("these lines make no trie")
        if not count or symbol != wanted[count - 1]:
            wanted[count], edges[count] = symbol, line
            count += 1
        places[line] += 1
    edges[count] = end
    return count


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(-1)
def _push(stack: cython.pointer[_Stack], item: cython.uint) -> cython.int:
    if stack.used == stack.room:
        items: cython.p_uint = cython.cast(cython.p_uint, realloc(stack.items, 4 * (2 * stack.room + 4096)))
        if not items:
            with cython.gil:
                raise MemoryError
        stack.items, stack.room = items, 2 * stack.room + 4096
    stack.items[stack.used] = item
    stack.used += 1
    return 0


@cython.final
@cython.cclass
class Trie:
    """What `packed_trie` made, checked once so that no step can leave it."""

    def __init__(self, data: bytes) -> None:
        self._data, self.size = data, len(data) // 8
        self.nodes = cython.cast(cython.pointer[cython.const[Node]], cython.cast(cython.p_const_char, data))
        furthest: cython.uint = 0
        at: cython.Py_ssize_t
        for at in range(self.size):
            furthest = max(furthest, self.nodes[at].link)
        if len(data) % 8 or (furthest >> 3) + 32 > self.size:
            raise ValueError("a trie points outside itself")


@cython.final
@cython.cclass
class Finder:
    """One search of one board, for words of `min_length` letters or more and of the tiers up to `tier`, from 1.

    `tiles` are the board's as text, and `codes` as numbers. A straight search keeps `most` places, at eight bytes each,
    and ends if there are more; with 0 it keeps each word's first path, as the other search does. Either ends early when
    `should_stop` says so. `rarer` counts the words of later tiers.
    """

    is_complete = cython.declare(cython.bint, visibility="readonly")
    rarer = cython.declare(cython.Py_ssize_t, visibility="readonly")
    _trie: Trie
    _should_stop: Callable[[], bool]
    _columns: cython.int  # With the border.
    _letters: cython.int  # The most that a word can have here.
    _min_length: cython.int
    _tier: cython.uint
    _steps: cython.int[8]
    _direction: cython.int  # Into `_steps`, or -1 while a word may turn.
    _cells: cython.pointer[_Cell]
    _spent: cython.p_uint  # For each node, the children under which nothing is left to find.
    _is_found: cython.p_uchar  # A bit for each node.
    _path: cython.uint[64]  # Cells, each with a blank's letter in its top byte.
    _records: _Stack  # For each word: its node, and its first path's length and cells.
    # For each place, numbered from 1: the word's place before it, times 64, plus its length less one; and then its
    # first cell, times 8, plus its direction.
    _places: _Stack
    _last_place: cython.p_uint  # For each node. It is null unless places are kept.
    _places_left: cython.Py_ssize_t
    _tiles: Sequence[str]
    _has_long_tiles: cython.bint
    _pairs: list[Any]
    _work: cython.uint

    def __init__(
        self,
        trie: Trie,
        tiles: Sequence[str],
        codes: Sequence[int],
        columns: cython.int,
        straight: cython.bint,
        min_length: int,
        tier: int,
        most: int,
        should_stop: Callable[[], bool],
    ) -> None:
        # Cells take 24 bits, and places 26.
        if self._trie or not 0 < columns <= len(tiles) == len(codes) < 5_000_000 or len(tiles) % columns or most >> 26:
            raise ValueError("this is no board")
        self._trie, self._should_stop, self._columns = trie, should_stop, columns + 2
        self._min_length, self._tier, self._places_left, self.is_complete = min(min_length, 65), tier, most, True
        self._tiles, self._pairs = tiles, [None] * len(tiles) if len(tiles) <= 250_000 else []
        size: cython.int = (len(tiles) // columns + 2) * self._columns
        self._cells = cython.cast(cython.pointer[_Cell], calloc(size, cython.sizeof(_Cell)))
        self._spent = cython.cast(cython.p_uint, calloc(trie.size, 4))
        self._is_found = cython.cast(cython.p_uchar, calloc(trie.size // 8 + 1, 1))
        if straight and most:
            self._last_place = cython.cast(cython.p_uint, calloc(trie.size, 4))
        if not (self._cells and self._spent and self._is_found) or (straight and most and not self._last_place):
            raise MemoryError
        self._lay_out(array("Q", codes), columns)
        with cython.nogil:
            self._search(size, straight)

    def __dealloc__(self) -> None:
        free(self._cells)
        free(self._spent)
        free(self._is_found)
        free(self._records.items)
        free(self._places.items)
        free(self._last_place)

    @cython.cfunc
    def _lay_out(self, tiles: cython.const[cython.ulonglong][::1], columns: cython.int) -> cython.int:
        wide: cython.int = self._columns
        self._steps = [1, wide, wide + 1, wide - 1, -1, -wide, -wide - 1, 1 - wide]
        at: cython.int
        step: cython.int
        for at in range(len(tiles)):
            cell: cython.int = (at // columns + 1) * wide + at % columns + 1
            first: cython.uint = cython.cast(cython.uint, 1) << (tiles[at] >> 8 & 31)
            first = 0 if not tiles[at] & 15 else first if tiles[at] & 240 else ~cython.cast(cython.uint, 0)
            self._cells[cell].tile, self._cells[cell].first = tiles[at], first
            self._has_long_tiles |= tiles[at] & 15 > 1
            self._letters = min(self._letters + cython.cast(cython.int, tiles[at] & 15), _LONGEST)
            for step in range(8):
                self._cells[cell + self._steps[step]].near |= first
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1)
    def _search(self, size: cython.int, straight: cython.bint) -> cython.int:
        cell: cython.int
        direction: cython.int
        for cell in range(size):
            for direction in range(8 if straight else 1):
                self._direction = direction if straight else -1
                self._enter(cell, 0, 0, 0, 0)
        return 0

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(-1)
    def _enter(
        self, cell: cython.int, node: cython.uint, depth: cython.int, letters: cython.int, skipped: cython.uint
    ) -> cython.int:
        """Adds a cell's tile to the path that has reached `node`. A blank's letter is `skipped` plus its symbol."""
        here: Node = self._trie.nodes[node]
        symbols: cython.uint = here.children & ~self._spent[node] & self._cells[cell].first
        tile: cython.ulonglong = self._cells[cell].tile
        while symbols and self.is_complete:
            symbol: cython.uint = lowest_bit(symbols)
            symbols &= symbols - 1
            child: cython.uint = (here.link >> 3) + symbol
            if tile & 240:
                self._path[depth] = cell
                self._follow(cell, child, tile >> 13, (tile >> 4 & 15) - 1, depth + 1, letters + (tile & 15))
            elif symbol != _ESCAPE:
                self._path[depth] = cell | (skipped + symbol) << 24
                self._follow(cell, child, 0, 0, depth + 1, letters + 1)
            elif skipped < 217:
                self._enter(cell, child, depth, letters, skipped + _ESCAPE)
            self._note_if_spent(node, symbol, child, letters + 1 if symbol != _ESCAPE else letters)
        return 0

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _note_if_spent(
        self, node: cython.uint, symbol: cython.uint, child: cython.uint, letters: cython.int
    ) -> cython.void:
        """`child` has at least this many `letters`. Straight words count at every place, so they spend no branch."""
        below: Node = self._trie.nodes[child]
        is_open: cython.bint = below.link & 3 and not self._is_found[child >> 3] >> (child & 7) & 1
        if (
            self._direction < 0
            and not is_open
            and (letters >= self._letters or not below.children & ~self._spent[child])
        ):
            self._spent[node] |= cython.cast(cython.uint, 1) << symbol

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1)
    def _follow(
        self,
        cell: cython.int,
        node: cython.uint,
        rest: cython.ulonglong,
        count: cython.int,
        depth: cython.int,
        letters: cython.int,
    ) -> cython.int:
        """Follows the `count` symbols that are left of a cell's tile, takes any word, and goes on to the next cells."""
        nodes: cython.pointer[cython.const[Node]] = self._trie.nodes
        at: cython.int
        for at in range(count):  # noqa: B007
            if not nodes[node].children >> (rest & 31) & 1:
                return 0
            node, rest = (nodes[node].link >> 3) + (rest & 31), rest >> 5
        if nodes[node].link & 3:
            self._take(node, depth, letters)
        self._work += 1
        if not self._work & 0xFFFFF:
            with cython.gil:
                self.is_complete &= not self._should_stop()
        if letters >= _LONGEST or not nodes[node].children & self._cells[cell].near:
            return 0
        if self._direction >= 0:
            return self._enter(cell + self._steps[self._direction], node, depth, letters, 0)
        first: cython.uint = self._cells[cell].first
        self._cells[cell].first = 0
        for at in range(8):
            if nodes[node].children & self._cells[cell + self._steps[at]].first:
                self._enter(cell + self._steps[at], node, depth, letters, 0)
        self._cells[cell].first = first
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1)
    def _take(self, node: cython.uint, depth: cython.int, letters: cython.int) -> cython.int:
        is_new: cython.bint = not self._is_found[node >> 3] >> (node & 7) & 1
        self._is_found[node >> 3] |= 1 << (node & 7)
        if letters < self._min_length:
            return 0
        if self._trie.nodes[node].link & 3 > self._tier:
            self.rarer += is_new
            return 0
        at: cython.int
        if self._last_place and (depth > 1 or not self._direction):  # One tile is one place, in any direction.
            if not self._places_left:
                self.is_complete = False
                return 0
            self._places_left -= 1
            _push(cython.address(self._places), self._last_place[node] << 6 | depth - 1)
            _push(cython.address(self._places), (self._path[0] & 0xFFFFFF) << 3 | self._direction)
            self._last_place[node] = self._places.used // 2
        if is_new:
            _push(cython.address(self._records), node)
            _push(cython.address(self._records), depth)
            for at in range(depth):
                _push(cython.address(self._records), self._path[at])
        return 0

    def words(self, alphabet: str) -> dict[str, tuple[int, int]]:
        """Each word with its mark, and a number by which to ask for its `paths`."""
        found = {}
        start: cython.Py_ssize_t = 0
        while start < self._records.used:
            record: cython.p_uint = self._records.items + start
            found["".join(self._pieces(record, alphabet))] = self._trie.nodes[record[0]].link & 7, start
            start += record[1] + 2
        return found

    def paths(self, number: cython.Py_ssize_t, word: str, most: cython.Py_ssize_t) -> tuple[Any, ...]:
        """The first `most` paths of a word, of (row, column) pairs. One that reads both ways is given once."""
        if not 0 <= number < self._records.used - 2:
            raise ValueError("this is no word's number")
        record: cython.p_uint = self._records.items + number
        depth: cython.int = record[1]
        if not self._last_place:
            return (tuple([self._pair(record[2 + at]) for at in range(depth)]),)
        may_read_both_ways: cython.bint = self._has_long_tiles or word == word[::-1]
        chain = array("I")
        place: cython.uint = self._last_place[record[0]]
        while place:
            chain.append(place)
            place = self._places.items[2 * place - 2] >> 6
        paths: list[Any] = []
        for place in reversed(chain):
            depth = (self._places.items[2 * place - 2] & 63) + 1
            first: cython.int = self._places.items[2 * place - 1] >> 3
            step: cython.int = self._steps[self._places.items[2 * place - 1] & 7]
            if len(paths) == most:
                break
            if not (may_read_both_ways and step < 0 and self._reads_both_ways(word, first, step, depth)):
                paths.append(tuple([self._pair(first + at * step) for at in range(depth)]))
        return tuple(paths)

    @cython.cfunc
    def _pieces(self, record: cython.p_uint, alphabet: str) -> list[str]:
        """What each cell of a word's first path adds to it."""
        pieces = []
        at: cython.uint
        for at in range(2, record[1] + 2):
            is_blank: cython.bint = not self._cells[record[at] & 0xFFFFFF].tile & 240
            letter: cython.uint = record[at] >> 24
            pieces.append(alphabet[letter : letter + 1] if is_blank else self._tiles[self._place(record[at])])
        return pieces

    @cython.cfunc
    def _reads_both_ways(self, word: str, first: cython.int, step: cython.int, depth: cython.int) -> cython.bint:
        backwards, rest = "", word
        at: cython.int
        for at in range(depth):
            letters: cython.int = self._cells[first + at * step].tile & 15
            backwards, rest = rest[:letters] + backwards, rest[letters:]
        return backwards == word

    @cython.cfunc
    @cython.cdivision(True)
    def _pair(self, step: cython.uint) -> object:
        """The row and column of a path's cell. On all but a huge board, paths share their pairs."""
        place: cython.uint = self._place(step)
        pair = self._pairs[place] if self._pairs else None
        if pair is None:
            pair = place // (self._columns - 2), place % (self._columns - 2)
            if self._pairs:
                self._pairs[place] = pair
        return pair

    @cython.cfunc
    @cython.inline
    @cython.cdivision(True)
    @cython.exceptval(check=False)
    def _place(self, step: cython.uint) -> cython.uint:
        """The number on the board itself of a path's cell."""
        cell: cython.int = step & 0xFFFFFF
        return (cell // self._columns - 1) * (self._columns - 2) + cell % self._columns - 1
