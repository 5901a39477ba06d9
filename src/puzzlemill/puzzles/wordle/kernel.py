"""Colouring guesses, many at a time.

The tiles of one letter are coloured by where that letter stands in the guess and in the answer, and by nothing else. So
a word is cut into pieces, a letter with its set of places each, and a pattern, as a number in base three, is a sum over
the answer's pieces. A few hundred pieces make up a whole list. What each adds to every guess is worked out once, and an
answer's row of the pattern table is then the sum of a few such rows, which the compiler adds with vector instructions.

For hard mode a word has features: each letter at its place, and each first, second or third copy of a letter. A clue
reveals just the features that the guess and the answer share, and every later guess must have them.

kernel.pxd declares the two classes' fields, since other kernels read them.
"""

import mmap
from array import array
from collections.abc import MutableSequence, Sequence
from contextlib import suppress

import cython
from cython.cimports.libc.math import log2
from cython.cimports.libc.string import memset
from cython.cimports.puzzlemill.bits import lowest_bit

from puzzlemill.lexicon.kernel import letter_counts

Cell = cython.fused_type(cython.uchar, cython.ushort)
_BLOCK = cython.declare(cython.Py_ssize_t, 1024)  # Guesses coloured at a time, so that their pieces stay in the cache.


def zeros(code: str, count: int) -> MutableSequence[int]:
    """An array with room for `count` numbers, and never empty, so that it has an address."""
    return array(code, [0]) * max(count, 1)


def large_pages(size: int) -> mmap.mmap:
    """`size` zero bytes. Touching small pages for the first time would take longer than filling them."""
    memory = mmap.mmap(-1, max(size, 1), mmap.MAP_PRIVATE)
    with suppress(AttributeError, OSError):  # Only Linux has them.
        memory.madvise(mmap.MADV_HUGEPAGE)
    return memory


def checked(ids: Sequence[int], end: cython.Py_ssize_t) -> Sequence[int]:
    """A copy of `ids` as an array that a kernel may trust: each is below `end`."""
    copy = _counting(len(ids)) if isinstance(ids, range) and ids == range(len(ids)) else array("I", ids)
    view: cython.const[cython.uint][::1] = copy
    at: cython.Py_ssize_t
    for at in range(len(view)):
        if view[at] >= end:
            raise IndexError(view[at])
    return copy


def _counting(count: cython.Py_ssize_t) -> Sequence[int]:
    """The numbers below `count`, without a Python object for each."""
    numbers = array("I", [0]) * count
    view: cython.uint[::1] = numbers
    at: cython.Py_ssize_t
    for at in range(count):
        view[at] = at
    return numbers


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _colours(guessed: cython.ulonglong, hidden: cython.ulonglong) -> cython.ushort:
    """One letter's share of a pattern, from its places in the guess and the answer. Grey is 0, yellow 1, green 2."""
    spare: cython.ulonglong = hidden & ~guessed
    worth: cython.ushort = 1  # Wraps past ten letters, where a pattern becomes only a good hash of the colours.
    share: cython.ushort = 0
    while guessed:
        if guessed & hidden & 1:
            share += 2 * worth
        elif guessed & 1 and spare:
            share += worth
            spare &= spare - 1
        guessed >>= 1
        hidden >>= 1
        worth *= 3
    return share


_SHORT = cython.declare(cython.uchar[32][32])  # Those shares for up to five letters.
for _pair in range(32 * 32):
    _SHORT[_pair // 32][_pair % 32] = _colours(_pair // 32, _pair % 32)


@cython.cclass
class Words:
    """Words of one length, written end to end in `text`. A word's id is its place among them."""

    def __init__(self, text: str, length: int) -> None:
        if not 0 < length <= 64 or not text or len(text) % length:
            raise ValueError("these are not words of one length")
        self.size, self.length = len(text) // length, length
        self._codes = {ord(letter): code for code, letter in enumerate(letter_counts(text))}
        self._alphabet = len(self._codes)
        self._letters = memoryview(text.translate(self._codes).encode("utf-32", "surrogatepass")).cast("I")[1:]
        self._cut_into_pieces()

    @cython.cfunc
    def _cut_into_pieces(self) -> cython.void:
        """Numbers the distinct pieces from 1, and links those of each letter. A repeated letter has piece 0."""
        length: cython.Py_ssize_t = self.length
        most: cython.Py_ssize_t = min(int(self.size) * length, int(self._alphabet) << int(length)) + 1
        last_slot: cython.size_t = (2 << int(most).bit_length()) - 1
        slots: cython.uint[::1] = zeros("I", last_slot + 1)
        self._pieces, self._first_piece = zeros("I", self.size * length), zeros("I", self._alphabet)
        self._letter_of, self._next_alike, self._places_of = zeros("I", most), zeros("I", most), zeros("Q", most)
        self._kinds = 1
        word: cython.Py_ssize_t
        at: cython.Py_ssize_t
        other: cython.Py_ssize_t
        for word in range(self.size):
            letters: cython.p_const_uint = cython.address(self._letters[word * length])
            for at in range(length):
                places: cython.ulonglong = 0
                for other in range(length):
                    places |= cython.cast(cython.ulonglong, letters[other] == letters[at]) << other
                if places >> at << at != places:
                    continue
                slot: cython.size_t = ((places * 40_503 + letters[at]) * 1_597_334_677 >> 16) & last_slot
                piece: cython.uint = slots[slot]
                while piece and (self._places_of[piece] != places or self._letter_of[piece] != letters[at]):
                    slot = (slot + 1) & last_slot
                    piece = slots[slot]
                if not piece:
                    piece = slots[slot] = self._kinds
                    self._kinds += 1
                    self._letter_of[piece], self._places_of[piece] = letters[at], places
                    self._next_alike[piece], self._first_piece[letters[at]] = self._first_piece[letters[at]], piece
                self._pieces[word * length + at] = piece

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _features(self, word: cython.uint, features: cython.p_uint) -> cython.void:
        """Writes the word's 2 * length features."""
        letters: cython.p_const_uint = cython.address(self._letters[word * self.length])
        at: cython.Py_ssize_t
        before: cython.Py_ssize_t
        for at in range(self.length):
            copy: cython.uint = 0
            for before in range(at):
                copy += letters[before] == letters[at]
            features[2 * at] = 2 * (letters[at] * self.length + at)
            features[2 * at + 1] = 2 * (letters[at] * self.length + copy) + 1

    def fitting(self, ids: Sequence[int], guess: str, pattern: str, as_guesses: cython.bint = False) -> Sequence[int]:
        """Those of `ids` against which `guess` earns `pattern`; or `as_guesses`, those that hard mode then allows."""
        if not len(guess) == len(pattern) == self.length:
            raise ValueError("a clue is not of these words' length")
        kept = checked(ids, self.size)
        left: cython.uint[::1] = kept
        count: cython.Py_ssize_t = len(kept)
        at: cython.Py_ssize_t
        place: cython.Py_ssize_t
        for letter in dict.fromkeys(guess):
            colours = [pattern[place] if guess[place] == letter else "" for place in range(self.length)]
            code: cython.long = self._codes.get(ord(letter), -1)
            green: cython.ulonglong = sum([1 << spot for spot, colour in enumerate(colours) if colour == "G"])
            guessed: cython.ulonglong = sum([1 << spot for spot, colour in enumerate(colours) if colour])
            least: cython.int = colours.count("G") + colours.count("Y")
            most: cython.int = least if "B" in colours else 64  # A grey: the answer had no copy left to colour it.
            if as_guesses:
                guessed, most = green, 64
            elif "BY" in "".join(colours).replace("G", ""):  # Yellows are handed out from the left.
                most = -1
            passed: cython.Py_ssize_t = 0
            for at in range(count):
                letters: cython.p_const_uint = cython.address(self._letters[left[at] * self.length])
                places: cython.ulonglong = 0
                copies: cython.int = 0
                for place in range(self.length):
                    places |= cython.cast(cython.ulonglong, letters[place] == code) << place
                    copies += letters[place] == code
                left[passed] = left[at]
                passed += (places & guessed == green) & (least <= copies) & (copies <= most)
            count = passed
        return kept[:count]

    def like(self, spelling: str, most: cython.int) -> list[int]:
        """The words that differ from `spelling`, which is of their length, in `most` places or fewer."""
        wanted: cython.long[::1] = array("l", [self._codes.get(ord(spelling[at]), -1) for at in range(self.length)])
        found = []
        word: cython.Py_ssize_t
        place: cython.Py_ssize_t
        for word in range(self.size):
            differences: cython.int = 0
            for place in range(self.length):
                differences += self._letters[word * self.length + place] != wanted[place]
            if differences <= most:
                found.append(word)
        return found

    def promise(self, guesses: Sequence[int], answers: Sequence[int], weights: Sequence[float]) -> Sequence[float]:
        """For each guess, the bits that it would reveal of the weighted answers if its letters were independent."""
        columns: cython.const[cython.uint][::1] = checked(guesses, self.size)
        rows: cython.const[cython.uint][::1] = checked(answers, self.size)
        shares: cython.double[::1] = array("d", [0]) * self._kinds
        bits: cython.double[::1] = array("d", [0]) * self._kinds
        whole: cython.double = sum(weights)
        at: cython.Py_ssize_t
        place: cython.Py_ssize_t
        piece: cython.Py_ssize_t
        for at in range(len(rows)):
            share: cython.double = weights[at] / whole
            for place in range(self.length):
                shares[self._pieces[rows[at] * self.length + place]] += share
        for piece in range(1, self._kinds):
            chances = {0: 1.0}
            hidden: cython.uint = self._first_piece[self._letter_of[piece]]
            while hidden:
                if shares[hidden]:
                    colours = _colours(self._places_of[piece], self._places_of[hidden])
                    chances[colours] = chances.get(colours, 0.0) + shares[hidden]
                    chances[0] -= shares[hidden]
                hidden = self._next_alike[hidden]
            for share in chances.values():
                bits[piece] -= share * log2(share) if share > 1e-12 else 0
        promised = array("d", [0]) * len(columns)
        sums: cython.double[::1] = promised
        for at in range(len(columns)):
            for place in range(self.length):
                sums[at] += bits[self._pieces[columns[at] * self.length + place]]
        return promised

    def turns_in_order(self, ids: Sequence[int]) -> Sequence[int]:
        """The guesses that each of `ids` takes a player who always guesses the first of them that fits every clue."""
        words: cython.const[cython.uint][::1] = checked(ids, self.size)
        taken = zeros("I", len(words))
        turns: cython.uint[::1] = taken
        # A group is the words that the clues so far do not tell apart, linked in their order.
        following: cython.uint[::1] = array("I", range(1, len(words) + 1))
        last_with: cython.uint[::1] = zeros("I", min(3 ** int(self.length), 65_536))  # By pattern: a word in the group,
        seen_by: cython.uint[::1] = zeros("I", len(last_with))  # if this is one more than the guess.
        guessed: cython.ulonglong[::1] = zeros("Q", self._alphabet)
        end: cython.uint = len(words)
        guess: cython.uint
        place: cython.Py_ssize_t
        for guess in range(end):  # All before it have been guessed, so it leads its group.
            for place in range(self.length):
                guessed[self._letters[words[guess] * self.length + place]] |= cython.cast(cython.ulonglong, 1) << place
            turns[guess] += 1
            member: cython.uint = following[guess]
            while member != end:
                pattern: cython.ushort = 0
                for place in range(self.length):
                    piece: cython.uint = self._pieces[words[member] * self.length + place]
                    pattern += _colours(guessed[self._letter_of[piece]], self._places_of[piece])
                if seen_by[pattern] == guess + 1:
                    following[last_with[pattern]] = member
                last_with[pattern], seen_by[pattern] = member, guess + 1
                turns[member] += 1
                following[member], member = end, following[member]
            for place in range(self.length):
                guessed[self._letters[words[guess] * self.length + place]] = 0
        return taken[:end]


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _fill_block(
    cells: cython.pointer[Cell],
    stride: cython.Py_ssize_t,
    words: Words,
    rows: cython.const[cython.uint][::1],
    columns: cython.const[cython.uint][::1],
    slots: cython.uint[::1],
    kin: cython.uint[::1],
    shares: cython.pointer[Cell],
) -> cython.void:
    """Colours up to _BLOCK guesses. `shares` is zero, with a row at `slots[piece]` for each piece that answers have.

    `kin` leads from any piece to the next such piece of its letter.
    """
    length: cython.Py_ssize_t = words.length
    width: cython.Py_ssize_t = len(columns)
    at: cython.Py_ssize_t
    place: cython.Py_ssize_t
    column: cython.Py_ssize_t
    for column in range(width):
        for place in range(length):
            piece: cython.uint = words._pieces[columns[column] * length + place]
            hidden: cython.uint = words._first_piece[words._letter_of[piece]] if piece else 0
            guessed: cython.ulonglong = words._places_of[piece]
            hidden = hidden if slots[hidden] else kin[hidden]
            while hidden:
                places: cython.ulonglong = words._places_of[hidden]
                shares[slots[hidden] * width + column] = (
                    _SHORT[guessed][places] if length <= 5 else _colours(guessed, places)
                )
                hidden = kin[hidden]
    parts = cython.declare(cython.Py_ssize_t[64])
    memset(parts, 0, cython.sizeof(parts))  # The first row of `shares` stays zero, and pads a short word.
    for at in range(len(rows)):
        pieces: cython.p_uint = cython.address(words._pieces[rows[at] * length])
        row = cells + at * stride
        for place in range(length):
            parts[place] = slots[pieces[place]] * width
        one, two, three = shares + parts[0], shares + parts[1], shares + parts[2]
        four, five = shares + parts[3], shares + parts[4]
        for column in range(width):
            row[column] = one[column] + two[column] + three[column] + four[column] + five[column]
        for place in range(5, length):
            one = shares + parts[place]
            for column in range(width):
                row[column] += one[column]


@cython.cclass
class Table:
    """The pattern of each of `guesses` against each of `answers`; from here on both are known by their place in those.

    An answer's row is `stride` cells of one byte, or of two from six letters on. The first `own` guesses are the first
    `own` answers.
    """

    def __init__(self, words: Words, answers: Sequence[int], guesses: Sequence[int], is_hard: bool = False) -> None:
        rows: cython.const[cython.uint][::1] = checked(answers, words.size)
        columns: cython.const[cython.uint][::1] = checked(guesses, words.size)
        self.answers, self.guesses, self.stride = len(rows), len(columns), (len(columns) + 63) & ~63
        while self.own < min(self.answers, self.guesses) and rows[self.own] == columns[self.own]:
            self.own += 1
        self.patterns, self.is_wide = min(3 ** int(words.length), 65_536), words.length > 5
        self.memory = large_pages(self.answers * self.stride << self.is_wide)
        view: cython.uchar[::1] = self.memory
        self.cells = cython.address(view[0])

        slots: cython.uint[::1] = zeros("I", words._kinds)
        used: cython.Py_ssize_t = 1
        at: cython.Py_ssize_t
        place: cython.Py_ssize_t
        for at in range(self.answers):
            for place in range(words.length):
                piece: cython.uint = words._pieces[rows[at] * words.length + place]
                if piece and not slots[piece]:
                    slots[piece] = used
                    used += 1
        kin: cython.uint[::1] = zeros("I", words._kinds)
        for piece in range(1, words._kinds):  # A piece links to earlier ones only.
            following: cython.uint = words._next_alike[piece]
            kin[piece] = following if slots[following] else kin[following]
        scratch: cython.uchar[::1] = zeros("B", used * min(_BLOCK, self.guesses) << self.is_wide)
        shares: cython.p_uchar = cython.address(scratch[0])
        for at in range(0, self.guesses, _BLOCK):
            memset(shares, 0, len(scratch))
            if self.is_wide:
                wide: cython.p_ushort = cython.cast(cython.p_ushort, self.cells) + at
                wide_shares: cython.p_ushort = cython.cast(cython.p_ushort, shares)
                _fill_block(wide, self.stride, words, rows, columns[at : at + _BLOCK], slots, kin, wide_shares)
            else:
                _fill_block(self.cells + at, self.stride, words, rows, columns[at : at + _BLOCK], slots, kin, shares)
        self.is_hard = is_hard
        if is_hard:
            self._index_features(words, rows, columns)

    @cython.cfunc
    def _index_features(
        self, words: Words, rows: cython.const[cython.uint][::1], columns: cython.const[cython.uint][::1]
    ) -> cython.void:
        """Lists each answer's features, and for each feature makes the set of guesses that have it."""
        self._traits, self._span = 2 * words.length, self.stride // 64
        self._features = zeros("I", self.answers * self._traits)
        self._holders = zeros("Q", words._alphabet * self._traits * self._span)
        features = cython.declare(cython.uint[128])
        one: cython.ulonglong = 1
        at: cython.Py_ssize_t
        trait: cython.Py_ssize_t
        for at in range(self.answers):
            words._features(rows[at], cython.address(self._features[at * self._traits]))
        for at in range(self.guesses):
            words._features(columns[at], features)
            for trait in range(self._traits):
                self._holders[features[trait] * self._span + (at >> 6)] |= one << (at & 63)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def split(
        self,
        words: cython.p_const_uint,
        count: cython.Py_ssize_t,
        guess: cython.uint,
        grouped: cython.p_uint,
        starts: cython.p_uint,
        scratch: cython.p_uint,
    ) -> cython.Py_ssize_t:
        """Sorts `words` into `grouped` by their pattern, keeping their order, and returns how many groups there are.

        Group i is grouped[starts[i]:starts[i + 1]]. `scratch` has `patterns` zeros, and then room for 2 * count more.
        """
        patterns: cython.p_uint = scratch + self.patterns
        seen: cython.p_uint = patterns + count
        groups: cython.Py_ssize_t = 0
        at: cython.Py_ssize_t
        for at in range(count):
            cell: cython.Py_ssize_t = words[at] * self.stride + guess
            patterns[at] = cython.cast(cython.p_ushort, self.cells)[cell] if self.is_wide else self.cells[cell]
        for at in range(count):
            seen[groups] = patterns[at]
            groups += scratch[patterns[at]] == 0
            scratch[patterns[at]] += 1
        starts[0] = 0
        for at in range(groups):
            starts[at + 1] = starts[at] + scratch[seen[at]]
            scratch[seen[at]] = starts[at]
        for at in range(count):
            grouped[scratch[patterns[at]]] = words[at]
            scratch[patterns[at]] += 1
        for at in range(groups):
            scratch[seen[at]] = 0
        return groups

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def demands(self, played: cython.p_const_uint, turns: cython.Py_ssize_t, answer: cython.uint) -> cython.ulonglong:
        """Which of the first 64 features of `answer` later guesses must have, after the `turns` guesses `played`."""
        demands: cython.ulonglong = 0
        turn: cython.Py_ssize_t
        trait: cython.Py_ssize_t
        if self.is_hard:
            for trait in range(min(self._traits, 64)):
                first: cython.Py_ssize_t = self._features[answer * self._traits + trait] * self._span
                for turn in range(turns):
                    demands |= (self._holders[first + (played[turn] >> 6)] >> (played[turn] & 63) & 1) << trait
        return demands

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def allowed(self, answer: cython.uint, demands: cython.ulonglong, guesses: cython.p_uint) -> cython.Py_ssize_t:
        """Writes the guesses that meet `demands` in order, and returns their number."""
        sets = cython.declare(cython.p_ulonglong[64])
        needed: cython.Py_ssize_t = 0
        count: cython.Py_ssize_t = 0
        at: cython.Py_ssize_t
        trait: cython.Py_ssize_t
        if not demands:
            for at in range(self.guesses):
                guesses[at] = at
            return self.guesses
        for trait in range(min(self._traits, 64)):
            if demands >> trait & 1:
                sets[needed] = cython.address(self._holders[self._features[answer * self._traits + trait] * self._span])
                needed += 1
        for at in range(self._span):
            bits: cython.ulonglong = sets[0][at]
            for trait in range(1, needed):
                bits &= sets[trait][at]
            while bits:
                guesses[count] = 64 * at + lowest_bit(bits)
                count += 1
                bits &= bits - 1
        return count

    def groups(self, words: Sequence[int], guess: int) -> list[Sequence[int]]:
        """`words` parted by the pattern that `guess` earns."""
        given: cython.const[cython.uint][::1] = checked(words, self.answers)
        checked([guess], self.guesses)
        grouped, starts = zeros("I", len(given)), zeros("I", len(given) + 1)
        out: cython.uint[::1] = grouped
        edges: cython.uint[::1] = starts
        scratch: cython.uint[::1] = zeros("I", self.patterns + 2 * len(given))
        count = self.split(
            cython.address(given[0]),
            len(given),
            guess,
            cython.address(out[0]),
            cython.address(edges[0]),
            cython.address(scratch[0]),
        )
        return [grouped[starts[at] : starts[at + 1]] for at in range(count)]
