"""The search: the most constrained hex first, with sets of options as the bits of an integer.

An option is a word lying one way: bit 12 * word + turn. A hex's options are those of the words still unused that agree
with every letter already in its cells.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.hive.geometry import PLACES, TURNS, ring_of
from puzzlemill.puzzles.hive.puzzle import Puzzle

Options = int
Filling = Sequence[int]  # The option in each hex, or EMPTY.

EMPTY = -1
EVERY_TURN = 0xFFF


def options_by_letter(words: Sequence[str]) -> dict[str, list[Options]]:
    """For each letter and slot, the options that put the letter there."""
    width = 12 * len(words)
    # One number holds all six slots' options, end to end, until the last step.
    spread = [sum(1 << slot * width + turn for turn, slot in places) for places in _WHERE]
    found: dict[str, int] = {}
    for at, word in enumerate(words):
        for letter, bits in zip(word, spread, strict=True):
            found[letter] = found.get(letter, 0) | bits << 12 * at
    mask = (1 << width) - 1
    return {letter: [bits >> slot * width & mask for slot in range(6)] for letter, bits in found.items()}


_WHERE = [[(turn, PLACES[turn].index(place)) for turn in TURNS] for place in range(6)]  # Each place's slot, by turn.


def each_option(options: Options) -> Iterator[int]:
    """The options of a set, in order."""
    while options:
        yield (options & -options).bit_length() - 1
        options &= options - 1


class State(NamedTuple):
    """A hive that is partly filled."""

    filling: list[int]
    near: dict[int, Options]  # For each unfilled hex that has a letter or a given: the options that agree with those.
    unused: Options
    waiting: frozenset[int]  # The hexes that are neither filled nor left empty.
    gaps: int  # How many more may be left empty.


class HiveSearch:
    """The ways to fill a puzzle. `placements` counts the words that were tried."""

    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        self.shape, self._deadline = puzzle.shape, deadline
        # A given word is apart from any copy in the bank, and only its own hex has its options.
        self._copies = Counter(puzzle.bank)
        self.words = [*self._copies, *(given.word for given in puzzle.givens)]
        self._by_letter = options_by_letter(self.words)
        self._bank = (1 << 12 * len(self._copies)) - 1
        self._given = {
            given.hex: self._distinct(given.word, given.turns) << 12 * at
            for at, given in enumerate(puzzle.givens, len(self._copies))
        }
        for at, word in enumerate(self._copies):
            if word[::-1] in word * 2 or word in (word * 2)[1:-1]:
                self._bank ^= (EVERY_TURN ^ self._distinct(word, TURNS)) << 12 * at
        self.placements = 0
        self._placements_due = min(4 * len(self.shape.cells), 256)  # However short the time: most hives need no more.

    @staticmethod
    def _distinct(word: str, turns: Sequence[int]) -> Options:
        """A symmetrical word makes the same ring in several turns, of which the first stands for all."""
        return sum(1 << turn for turn in {ring_of(word, turn): turn for turn in reversed(turns)}.values())

    def start(self, gaps: int = 0) -> State:
        """The empty hive."""
        size = len(self.shape.cells)
        return State([EMPTY] * size, dict(self._given), (1 << 12 * len(self.words)) - 1, frozenset(range(size)), gaps)

    def options(self, state: State, hex: int) -> Options:
        """What may go in an unfilled hex."""
        return state.near.get(hex, self._bank) & state.unused

    def tightest(self, state: State) -> tuple[int, Options]:
        """The unfilled hex with the fewest options, and its options."""
        best, fewest, unused = -1, 1 << 30, state.unused
        for hex, options in state.near.items():
            if (count := (options & unused).bit_count()) < fewest:
                best, fewest = hex, count
                if not count:
                    break
        if best < 0:  # With nothing to go by, the middle has the most neighbours.
            best = sorted(state.waiting)[len(state.waiting) // 2]
        return best, self.options(state, best)

    def placed(self, state: State, hex: int, option: int) -> State:
        """`state` with an option in a hex, or with the hex left EMPTY."""
        filling, near, unused, waiting = state.filling.copy(), state.near.copy(), state.unused, state.waiting - {hex}
        near.pop(hex, None)
        if option == EMPTY:
            return State(filling, near, unused, waiting, state.gaps - 1)
        filling[hex] = option
        number, turn = divmod(option, 12)
        word, bank, sharers, by_letter = self.words[number], self._bank, self.shape.sharers, self._by_letter
        copies = self._copies[word] if number < len(self._copies) else 1
        if copies == 1 or copies == sum(other // 12 == number for other in filling):
            unused ^= EVERY_TURN << 12 * number
        for cell, place in zip(self.shape.cells[hex], PLACES[turn], strict=True):
            for other, slot in sharers[cell]:
                if other in waiting:
                    near[other] = near.get(other, bank) & by_letter[word[place]][slot]
        return State(filling, near, unused, waiting, state.gaps)

    def fillings(self, start: State) -> Iterator[Filling]:
        """Every way to finish `start`. Raises TimeoutError when time runs out."""
        stack = [(start, -1, 0)]  # A state, a hex and the options that are still to be tried there.
        while stack:
            state, hex, options = stack.pop()
            if hex >= 0:
                rest = options & options - 1
                if rest or (options and state.gaps):
                    stack.append((state, hex, rest))
                state = self.placed(state, hex, (options ^ rest).bit_length() - 1)
                self.placements += 1
                if self.placements > self._placements_due and self._deadline.has_passed():
                    raise TimeoutError("the hive search ran out of time")
            if not state.waiting:
                yield state.filling
                continue
            hex, options = self.tightest(state)
            if options or state.gaps:
                stack.append((state, hex, options))

    def has_solution(self) -> bool:
        """Whether the hive can be filled. Raises TimeoutError when time runs out."""
        return next(self.fillings(self.start()), None) is not None

    def needed(self, filling: Filling, hex: int) -> str:
        """The ring that the neighbours of an unfilled hex leave it, with _ for a cell that has no letter yet."""
        ring = ["_"] * 6
        for own_slot, cell in enumerate(self.shape.cells[hex]):
            for other, slot in self.shape.sharers[cell]:
                if filling[other] != EMPTY:
                    ring[own_slot] = ring_of(*self.spelled(filling[other]))[slot]
        return "".join(ring)

    def spelled(self, option: int) -> tuple[str, int]:
        """An option's word and turn."""
        return self.words[option // 12], option % 12
