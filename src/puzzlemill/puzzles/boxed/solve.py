"""The rules of the letter box, and the answers to a player's questions."""

from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import TYPE_CHECKING, NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.lexicon.letter_sets import OFFENSIVE, Entry, repeated, spelled_from, tier_of, typed_groups
from puzzlemill.puzzles.boxed.search import Search
from puzzlemill.text.wording import counted, listed

if TYPE_CHECKING:
    from puzzlemill.lexicon.opening import Lexicon

SHORTEST, MOST_LETTERS = 3, 20
LIVELY_INDEX = "boxed/lively.pickle"

_LATE = "time ran out before a solution was found"


class BoxedResult(NamedTuple):
    """The fewest words, how many solutions have so few, and the most familiar. `rare` are the rare words in those."""

    length: int | None
    total: int
    solutions: tuple[tuple[str, ...], ...]
    rare: tuple[str, ...] = ()
    complete: bool = True
    reason: str | None = None


class BoxedHint(NamedTuple):
    """The next word of a shortest way on, and how many words that way has."""

    hint: str | None
    length: int | None
    reason: str | None = None


class BoxedCheck(NamedTuple):
    """Whether some words solve a box. If not, they are `legal` as far as they go, or the `reason` names the fault."""

    valid: bool
    legal: bool
    unused: str
    reason: str | None = None


class Box:
    """Played letters, by side."""

    def __init__(self, sides: Iterable[str]) -> None:
        self.sides = tuple(sides)
        self.letters = "".join(self.sides)

    def entries(self, source: "Lexicon", tier: str = "rare") -> list[Entry]:
        """Its words down to `tier`, most familiar first."""
        crossing = "|".join(f"[{side}](?![{side}])" for side in self.sides)
        return spelled_from(source, "boxed", self.letters, tier, f"(?:{crossing})")

    def check(self, words: list[str], source: "Lexicon") -> BoxedCheck:
        """The verdict on played `words`, which may be of any tier."""
        unused = "".join(letter for letter in self.letters if letter not in "".join(words))
        if fault := next(self._faults(words, source), None):
            return BoxedCheck(False, False, unused, fault)
        reason = f"{listed(unused)} {'are' if unused[1:] else 'is'} not used" if unused else None
        return BoxedCheck(not unused, True, unused, reason)

    def _faults(self, words: list[str], source: "Lexicon") -> Iterator[str]:
        for before, word in pairwise(["", *words]):
            named = f'"{source.show(word)}"'
            yield from (f"{named} has {each}, which the box lacks" for each in word if each not in self.letters)
            if len(word) < SHORTEST:
                yield f"{named} has fewer than {SHORTEST} letters"
            for one, other in pairwise(word):
                if any(one in side and other in side for side in self.sides):
                    yield f"{named} has {one} and then {other}, from the same side"
            if before and word[0] != before[-1]:
                yield f'{named} must begin with {before[-1]}, the last letter of "{source.show(before)}"'
            yield from source.unknown([word])


def typed_box(source: "Lexicon", typed: str | Iterable[str]) -> Box:
    """The box that a user typed."""
    sides = typed_groups(source, typed)
    letters = "".join(sides)
    if len(letters) == 12 and len(sides) in (1, 12):
        sides = [letters[at : at + 3] for at in range(0, 12, 3)]
    if len(sides) < 2 or len(letters) < SHORTEST:
        cause = f"a box has 12 letters, not {len(letters)}"
        raise InputError(cause, remedy="for another shape, part its sides, as in abcd/efgh/ijkl/mnop")
    if len(letters) > MOST_LETTERS:
        raise InputError(f"a box has at most {MOST_LETTERS} letters, not {len(letters)}")
    if letter := repeated(letters):
        raise InputError(f'the letters of a box are all different, but "{letter}" is there twice')
    return Box(sides)


def solve(box: Box, source: "Lexicon", tier: str, limit: int | None, deadline: Deadline) -> BoxedResult:
    """The shortest solutions, in played words."""
    entries = box.entries(source, tier)
    search, solutions = Search(box.letters, entries, [], deadline), list[tuple[str, ...]]()
    if search.length is None:
        return BoxedResult(None, 0, (), (), search.complete, _why_not(box, entries, tier) if search.complete else _LATE)
    for solution in islice(search.solutions(), limit):
        solutions.append(solution)
        if deadline.has_passed():
            break
    used = {word for solution in solutions for word in solution}
    rare = tuple(word for number, word in entries if word in used and tier_of(number) == "rare")
    return BoxedResult(search.length, search.total, tuple(solutions), rare, len(solutions) in (limit, search.total))


def hint(box: Box, source: "Lexicon", tier: str, found: list[str], deadline: Deadline) -> BoxedHint:
    """A word that goes on from those `found`, and is not offensive."""
    verdict = box.check(found, source)
    if not verdict.legal:
        return BoxedHint(None, None, verdict.reason)
    if verdict.valid:
        return BoxedHint(None, 0, f"the box is solved, in {counted(len(found), 'word')}")
    entries = [entry for entry in box.entries(source, tier) if not entry[0] & OFFENSIVE]
    search = Search(box.letters, entries, found, deadline)
    for solution in search.solutions():
        return BoxedHint(solution[0], search.length)
    stuck = f'no words go on from "{source.show(found[-1])}" to a solution' if found else _why_not(box, entries, tier)
    return BoxedHint(None, None, stuck if search.complete else _LATE)


def _why_not(box: Box, entries: list[Entry], tier: str) -> str:
    unusable = sorted(set(box.letters).difference(*(word for _, word in entries)))
    cause = f"no word of this box has {listed(unusable, 'or')}" if unusable else "no chain of words uses every letter"
    return cause + f", down to the {tier} tier" * (tier != "rare")
