"""Scoring boards of up to 64 cells, and annealing towards the best.

A depth-first search spends most of its time on mispredicted branches and on waiting for one node before it can ask for
the next. Here every path in progress is an item in a list, with the set of cells that can extend it: those next to its
end, unused, and holding a letter that its node has a child for. A pass over the list takes one of those cells from
each item, and writes both what is left of the item and the longer path into the next list, moving on past each only if
it has cells left. So the loop has no branch to guess, and the processor overlaps the items' loads. small.h does
the same with vectors, where it can.

Tiles and nodes are as grid/kernel.py describes them. A board with a blank, or with too many paths at once for the
lists, is left to that kernel: its score here is -1.
"""

import mmap
from array import array
from collections.abc import Sequence

import cython
from cython.cimports.libc.math import log, pow
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.puzzlemill.bits import lowest_bit
from cython.cimports.puzzlemill.puzzles.grid.kernel import Trie
from cython.cimports.puzzlemill.puzzles.grid.node import Node
from cython.cimports.puzzlemill.puzzles.grid.scoring.small import search_small

MOST_CELLS = 64
ROW_END, UNKNOWN = 2, 3  # In a table of characters, beside the tiles.

_ROOM = cython.declare(cython.Py_ssize_t, 65_536)  # Items in a list, and words found with repeats.
_KEPT = cython.declare(cython.double, 0.95)  # In annealing, the share of a board's score that a censored word leaves.

# `state` is where the children of the path's node begin, times 128, plus its number of letters.
_Item = cython.struct(onward=cython.ulonglong, used=cython.ulonglong, state=cython.ulonglong)
_Tally = cython.struct(score=cython.int, count=cython.int)
_Board = cython.struct(
    tiles=cython.ulonglong[64],
    around=cython.ulonglong[64],  # The cells next to each.
    holders=cython.ulonglong[1024],  # For each byte of a mask of symbols, and each of its values: the cells with those.
    rows=cython.int,
    columns=cython.int,
)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _shape(board: cython.pointer[_Board], rows: cython.int, columns: cython.int) -> cython.void:
    if board.rows == rows and board.columns == columns:
        return
    board.rows, board.columns = rows, columns
    memset(board.around, 0, cython.sizeof(board.around))
    row: cython.int
    column: cython.int
    down: cython.int
    across: cython.int
    for row in range(rows):
        for column in range(columns):
            for down in range(max(row - 1, 0), min(row + 2, rows)):
                for across in range(max(column - 1, 0), min(column + 2, columns)):
                    board.around[row * columns + column] |= cython.cast(cython.ulonglong, 1) << down * columns + across


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _index_tiles(board: cython.pointer[_Board]) -> cython.bint:
    """Fills `holders`. False if the board has a blank."""
    cells = cython.declare(cython.ulonglong[32])
    memset(cells, 0, cython.sizeof(cells))
    at: cython.int
    part: cython.int
    bit: cython.int
    for at in range(board.rows * board.columns):
        if board.tiles[at] & 240:
            cells[board.tiles[at] >> 8 & 31] |= cython.cast(cython.ulonglong, 1) << at
        elif board.tiles[at]:
            return False
    for part in range(4):
        table: cython.p_ulonglong = board.holders + 256 * part
        for bit in range(8):
            upper: cython.p_ulonglong = table + (1 << bit)
            for at in range(1 << bit):
                upper[at] = table[at] | cells[8 * part + bit]
    return True


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _holding(holders: cython.p_ulonglong, symbols: cython.ulonglong) -> cython.ulonglong:
    low: cython.ulonglong = holders[symbols & 255] | holders[256 + (symbols >> 8 & 255)]
    return low | holders[512 + (symbols >> 16 & 255)] | holders[768 + (symbols >> 24)]


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _advance(
    board: cython.pointer[_Board],
    nodes: cython.pointer[cython.const[Node]],
    item: cython.pointer[_Item],
    end: cython.pointer[_Item],
    out: cython.pointer[_Item],
    words: cython.pointer[cython.p_ulonglong],
) -> cython.pointer[_Item]:
    """One pass; returns where `out` ends. Words go to `words[0]`, which moves on, as node times 128 plus length."""
    found: cython.p_ulonglong = words[0]
    while item < end:
        onward: cython.ulonglong = item.onward
        used: cython.ulonglong = item.used
        state: cython.ulonglong = item.state
        item += 1
        cell: cython.size_t = lowest_bit(onward)
        rest: cython.ulonglong = onward & onward - 1
        out.onward, out.used, out.state = rest, used, state
        out += rest != 0
        tile: cython.ulonglong = board.tiles[cell]
        node: cython.ulonglong = (state >> 7) + (tile >> 8 & 31)
        if tile & 224:  # Qu and its like, which few words reach.
            node = _through(nodes, node, tile)
            if not node:
                continue
        letters: cython.ulonglong = (state + (tile & 15)) & 127
        link: cython.ulonglong = nodes[node].link
        found[0] = node << 7 | letters
        found += link & 3 != 0
        used |= onward ^ rest
        onward = _holding(board.holders, nodes[node].children) & board.around[cell] & ~used
        out.onward, out.used, out.state = onward, used, link >> 3 << 7 | letters
        out += onward != 0
    words[0] = found
    return out


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _through(nodes: cython.pointer[cython.const[Node]], node: cython.uint, tile: cython.ulonglong) -> cython.uint:
    """The node after a tile's later symbols, or 0."""
    at: cython.uint
    for at in range(1, tile >> 4 & 15):
        symbol: cython.uint = tile >> min(8 + 5 * at, 63) & 31
        if not nodes[node].children >> symbol & 1:
            return 0
        node = (nodes[node].link >> 3) + symbol
    return node


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _random(state: cython.p_ulonglong, below: cython.uint) -> cython.uint:
    """The top bits of Knuth's linear congruential generator, scaled."""
    factor: cython.ulonglong = 6364136223846793005
    state[0] = state[0] * factor + 1
    return (state[0] >> 32) * below >> 32


@cython.final
@cython.cclass
class Scorer:
    """One thread's scorer. `points[n]` is what a word of n letters scores, or -1 if it is too short to count."""

    _trie: Trie
    _tier: cython.uint
    _points: cython.int[128]
    _board: _Board
    _lists: cython.uchar[::1]
    _words: cython.ulonglong[::1]
    _is_found: cython.uchar[::1]  # A bit for each node, zero between boards.

    def __init__(self, trie: Trie, points: Sequence[int], tier: int) -> None:
        self._trie, self._tier = trie, tier
        for letters in range(128):
            self._points[letters] = points[letters] if letters < len(points) else -1
        self._lists = mmap.mmap(-1, 2 * _ROOM * cython.sizeof(_Item), mmap.MAP_PRIVATE)
        self._words = memoryview(mmap.mmap(-1, 8 * _ROOM, mmap.MAP_PRIVATE)).cast("Q")
        self._is_found = bytearray(trie.size // 8 + 1)

    def score(self, tiles: Sequence[int], columns: cython.int) -> tuple[int, int]:
        """A board's score and its number of words."""
        self._load(tiles, columns)
        with cython.nogil:
            tally = self._tally()
        return tally.score, tally.count

    def score_lines(
        self, text: str, meanings: cython.const[cython.ulonglong][::1]
    ) -> tuple[Sequence[int], Sequence[int]]:
        """The score and count for each line of `text`. `meanings` has each character's tile, or ROW_END or UNKNOWN.

        One row of 9, 16, 25 or 36 tiles is a square. A line that is no plain rectangle of known characters scores -1.
        """
        characters: cython.const[cython.uint][::1] = memoryview((text + "\n").encode("utf-32", "replace")).cast("I")
        scores = array("i", [-1]) * (text.count("\n") + 1)
        counts = array("i", scores)
        score_view: cython.int[::1] = scores
        count_view: cython.int[::1] = counts
        line: cython.Py_ssize_t
        at: cython.Py_ssize_t = 1  # Past the byte-order mark.
        with cython.nogil:
            for line in range(len(score_view)):
                cells: cython.Py_ssize_t = 0
                rows: cython.Py_ssize_t = 0
                columns: cython.Py_ssize_t = 0
                is_plain: cython.bint = True
                while True:
                    character: cython.uint = characters[at]
                    at += 1
                    meaning: cython.ulonglong = meanings[character] if character < len(meanings) else 3
                    if character == 10 or meaning == 2:
                        rows, columns = rows + 1, columns or cells
                        is_plain &= cells == rows * columns
                        if character == 10:
                            break
                    else:
                        is_plain &= meaning != 3
                        self._board.tiles[cells & 63] = meaning
                        cells += 1
                if rows == 1 and cells in (9, 16, 25, 36):
                    rows = columns = 3 + (cells > 9) + (cells > 16) + (cells > 25)
                elif rows == 1:  # It may be such a square with its Qu written out.
                    is_plain &= cells not in (10, 17, 26, 37)
                if is_plain and 0 < cells <= 64:
                    _shape(cython.address(self._board), rows, columns)
                    tally = self._tally()
                    score_view[line], count_view[line] = tally.score, tally.count
        return scores, counts

    def anneal(
        self,
        tiles: Sequence[int],
        columns: cython.int,
        choices: Sequence[int],
        seed: cython.ulonglong,
        steps: cython.int,
        hot: cython.double,
        cold: cython.double,
        censor: "Scorer | None" = None,
    ) -> tuple[list[int], list[int], int]:
        """Changes and swaps tiles at random, while the temperature, a share of the score, falls from `hot` to `cold`.

        Each word that `censor` finds costs a board part of its score. Returns the board at the end, the best with no
        such word that it passed through, and that one's score, which is -1 if there was none.
        """
        self._load(tiles, columns)
        letters: cython.const[cython.ulonglong][::1] = array("Q", choices)
        cells: cython.int = len(tiles)
        now: cython.p_ulonglong = self._board.tiles
        best = cython.declare(cython.ulonglong[64])
        step: cython.int
        if not choices:
            raise ValueError("there is no tile to choose")
        is_censored: cython.bint = censor is not None
        judge: Scorer = censor or self
        judge._load(tiles, columns)
        with cython.nogil:
            faults: cython.int = judge._words_on(now) if is_censored else 0
            score: cython.double = self._tally().score * pow(_KEPT, faults)
            most: cython.int = -1 if faults else cython.cast(cython.int, score)
            memcpy(best, now, cython.sizeof(best))
            for step in range(steps):
                first: cython.uint = _random(cython.address(seed), cells)
                second: cython.uint = _random(cython.address(seed), cells)
                before, other = now[first], now[second]
                if _random(cython.address(seed), 2):
                    now[first], now[second] = other, before
                else:
                    now[first] = letters[_random(cython.address(seed), len(letters))]
                if now[first] == before:
                    continue
                points: cython.int = self._tally().score
                heat: cython.double = (score + 10) * hot * pow(cold / hot, step / steps)
                bar: cython.double = score + heat * log((_random(cython.address(seed), 1 << 30) + 0.5) / (1 << 30))
                faults = judge._words_on(now) if is_censored and points > bar else 0
                if points >= 0 and points * pow(_KEPT, faults) > bar:
                    score = points * pow(_KEPT, faults)
                    if points > most and not faults:
                        most = points
                        memcpy(best, now, cython.sizeof(best))
                else:
                    now[second] = other
                    now[first] = before
        return [now[at] for at in range(cells)], [best[at] for at in range(cells)], most

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _words_on(self, tiles: cython.p_ulonglong) -> cython.int:
        """How many words the board that was loaded has with other `tiles`. One with too many paths counts as one."""
        memcpy(self._board.tiles, tiles, cython.sizeof(self._board.tiles))
        count: cython.int = self._tally().count
        return 1 if count < 0 else count

    @cython.cfunc
    def _load(self, tiles: Sequence[int], columns: cython.int) -> cython.int:
        if not 0 < columns <= len(tiles) <= 64 or len(tiles) % columns:
            raise ValueError("this is no board of up to 64 cells")
        _shape(cython.address(self._board), len(tiles) // columns, columns)
        at: cython.int
        for at in range(self._board.rows * columns):
            self._board.tiles[at] = tiles[at]
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _tally(self) -> _Tally:
        board: cython.pointer[_Board] = cython.address(self._board)
        nodes: cython.pointer[cython.const[Node]] = self._trie.nodes
        items: cython.pointer[_Item] = cython.cast(cython.pointer[_Item], cython.address(self._lists[0]))
        spare: cython.pointer[_Item] = items + _ROOM
        words: cython.p_ulonglong = cython.address(self._words[0])
        count: cython.Py_ssize_t = search_small(
            nodes, self._trie.size, board.tiles, board.around, board.rows * board.columns, items, _ROOM, words
        )
        if count >= 0:
            return self._add_up(words, count)
        if not _index_tiles(board):
            return _Tally(-1, -1)
        found: cython.p_ulonglong = words
        starts: cython.ulonglong = _holding(board.holders, nodes[0].children)
        count = 0
        while starts:
            items[count] = _Item(starts & ~(starts - 1), 0, cython.cast(cython.ulonglong, nodes[0].link) >> 3 << 7)
            starts &= starts - 1
            count += 1
        while count:
            if 2 * count >= _ROOM or found - words + count >= _ROOM:
                return _Tally(-1, -1)
            count = _advance(board, nodes, items, items + count, spare, cython.address(found)) - spare
            items, spare = spare, items
        return self._add_up(words, found - words)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _add_up(self, words: cython.p_ulonglong, count: cython.Py_ssize_t) -> _Tally:
        nodes: cython.pointer[cython.const[Node]] = self._trie.nodes
        is_found: cython.p_uchar = cython.address(self._is_found[0])
        tally = _Tally(0, 0)
        tier: cython.uint = self._tier
        at: cython.Py_ssize_t
        for at in range(count):
            node: cython.ulonglong = words[at] >> 7
            points: cython.int = self._points[words[at] & 127]
            is_new: cython.int = ~is_found[node >> 3] >> (node & 7) & (points >= 0)
            is_found[node >> 3] |= 1 << (node & 7)
            is_new &= nodes[node].link & 3 <= tier
            tally.count += is_new
            tally.score += is_new * points
        for at in range(count):
            is_found[words[at] >> 10] = 0
        return tally
