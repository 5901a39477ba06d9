"""The fewest words that finish a box: how many such solutions there are, and each of them, most familiar first.

A position is the letter to go on from and the set of letters that are used. The search goes a word at a time, and
counts the ways to each position. It drops one that fewer words had reached, since no shortest solution passes there.
"""

from collections.abc import Iterator
from heapq import heappop, heappush

from puzzlemill.deadline import Deadline
from puzzlemill.lexicon.letter_sets import OFFENSIVE, PLACE_SHIFT, Entry

Position = tuple[str, int]  # The letter is empty at the start, and the set has a bit for each letter.
Move = tuple[int, str, int]  # A word's cost, the word, and its set of letters.

_SHUNNED = 1 << 30  # The further cost of an offensive word, whose solutions come last.


class Search:
    """The shortest ways on from the words `found`. If there is none, or time ran out, `length` is None."""

    def __init__(self, letters: str, entries: list[Entry], found: list[str], deadline: Deadline) -> None:
        bits = {letter: 1 << at for at, letter in enumerate(letters)}
        self._all = (1 << len(letters)) - 1
        self._moves: dict[str, list[Move]] = {letter: [] for letter in letters}  # By first letter.
        for number, word in entries:
            cost = (number >> PLACE_SHIFT) + (_SHUNNED if number & OFFENSIVE else 0)
            self._moves[word[0]].append((cost, word, sum(map(bits.__getitem__, set(word)))))
        for moves in self._moves.values():
            moves.sort(reverse=True)
        # For each first letter, and by the bit of another: a bit for each of those moves that has that letter. It is
        # their sets, written as rows of binary digits, and read by the column. The dearest move has the highest bit.
        self._having: dict[str, dict[int, int]] = {}
        for first, moves in self._moves.items():
            rows = "".join([bin(move[2] + self._all + 1) for move in moves])
            columns = {bit: rows[len(bits) + 2 - at :: len(bits) + 3] for at, bit in enumerate(bits.values())}
            self._having[first] = {bit: int(column or "0", 2) for bit, column in columns.items()}
        self._moves[""] = [move for moves in self._moves.values() for move in moves]
        self._start = found[-1][-1] if found else "", sum(bits[letter] for letter in set("".join(found)))
        self.length: int | None = None
        self.total, self.complete = 0, True
        self._layers: list[dict[Position, int]] = [{self._start: 1}]  # The ways to each position, by number of words.
        self._last: dict[Position, int] = {}  # Those of the last layer that one more word finishes.
        self._widen(deadline)

    def _finishers(self, position: Position) -> int:
        """A bit for each move that uses all the letters that are left."""
        first, left = position[0], self._all - position[1]
        if not first:
            return sum(1 << at for at, move in enumerate(reversed(self._moves[""])) if move[2] == left)
        having, moves = self._having[first], -1
        while left and moves:
            moves &= having[left & -left]
            left &= left - 1
        return moves

    def _widen(self, deadline: Deadline) -> None:
        seen: set[Position] = set()
        while layer := self._layers[-1]:
            self._last = {position: moves for position in layer if (moves := self._finishers(position))}
            if self._last:
                self.length = len(self._layers)
                self.total = sum(layer[position] * moves.bit_count() for position, moves in self._last.items())
                return
            seen.update(layer)
            after: dict[Position, int] = {}
            for (first, used), ways in layer.items():
                if first and deadline.has_passed():
                    self.complete = False
                    return
                for _, word, letters in self._moves[first]:
                    position = word[-1], used | letters
                    after[position] = after.get(position, 0) + ways
            self._layers.append({position: ways for position, ways in after.items() if position not in seen})

    def _least_costs(self) -> list[dict[Position, int]]:
        """For each number of words: the positions on a shortest solution, with the least cost of its other words."""
        costs: list[dict[Position, int]] = [{(letter, self._all): 0 for letter in self._moves}]
        costs.insert(
            0, {each: self._moves[each[0]][-(bits & -bits).bit_length()][0] for each, bits in self._last.items()}
        )
        for layer in reversed(self._layers[:-1]):
            after, own = costs[0], {}
            for first, used in layer:
                onward = ((cost, after.get((word[-1], used | letters))) for cost, word, letters in self._moves[first])
                if sums := [cost + rest for cost, rest in onward if rest is not None]:
                    own[first, used] = min(sums)
            costs.insert(0, own)
        return costs

    def solutions(self) -> Iterator[tuple[str, ...]]:
        """In order of cost, which is the sum of the words' places in the order of familiarity."""
        if self.length is None:
            return
        costs = self._least_costs()
        waiting: list[tuple[int, tuple[str, ...], int, Position]] = [(0, (), 0, self._start)]
        while waiting:
            _, words, spent, (first, used) = heappop(waiting)
            if len(words) == self.length:
                yield words
                continue
            for cost, word, letters in self._moves[first]:
                if (rest := costs[len(words) + 1].get(position := (word[-1], used | letters))) is not None:
                    heappush(waiting, (spent + cost + rest, (*words, word), spent + cost, position))
