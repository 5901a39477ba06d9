"""The contract of a kind of puzzle. `new`, the routes, collections, sheets and sites know a kind only by it."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import Annotated, Any, NamedTuple, Protocol, TypeVar

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.front.arguments import DIFFICULTIES, Option, check_choice
from puzzlemill.kinds.game import Game, Link, Opener
from puzzlemill.kinds.variety import Limit, Run
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.pages.card import Card
from puzzlemill.pages.texts import Texts
from puzzlemill.text.objects import Json, Record, plain, typed


@dataclass(frozen=True, kw_only=True)
class Settings:
    """What every kind takes. A field is a flag, a key of a collection and of a route, and a keyword in Python."""

    count: Annotated[int, Option("how many, all different", "N", served=False)] = 1
    seed: Annotated[int | None, Option("the same seed and build give the same puzzles", "N", type=int)] = None
    difficulty: Annotated[str | None, Option("only such puzzles (default: any)", choices=DIFFICULTIES)] = None
    avoid: Annotated[Iterable[str], Option("words that no puzzle may use", "W,W|FILE", action="append")] = ()
    after: Annotated[Iterable[Any], Option("earlier puzzles, as JSON lines, not to repeat", "FILE", served=False)] = ()
    unscreened: Annotated[bool, Option("allow offensive and sensitive words")] = False
    lexicon: str | Lexicon = "en"
    timeout: float | None = None

    def __post_init__(self) -> None:
        if self.count < 0:
            raise InputError(f"count must be 0 or more, not {self.count}", option="count")
        if isinstance(self.after, str):
            raise InputError("`after` takes earlier puzzles, not the name of their file", option="after")
        if self.difficulty is not None:
            check_choice("difficulty", self.difficulty, DIFFICULTIES)


def checked_date(text: str) -> date:
    """The day that a user typed."""
    try:
        return date.fromisoformat(str(text))
    except ValueError:
        raise InputError(f'"{text}" is not a date like 2027-01-31', option="date") from None


class Bench(NamedTuple):
    """What a generator works with, beside its settings. It adds each puzzle that it makes to the `run`."""

    run: Run
    rng: Random
    deadline: Deadline


class Puzzle(Protocol):
    """A new puzzle is a named tuple that holds all that is needed to print it."""

    @property
    def difficulty(self) -> str | None: ...
    @property
    def language(self) -> str | None: ...  # Its tag, if the language has capitals of its own, as Turkish does.


S = TypeVar("S", bound=Settings)
P = TypeVar("P", bound=Puzzle)


class Kind(Protocol[S, P]):
    """A kind whose settings are `S` and whose puzzles are `P`. The module that defines one names it `KIND`."""

    name: str
    settings: type[S]
    puzzle: type[P]
    limits: Sequence[Limit]  # On repeating what a puzzle `uses`.
    defining: Sequence[str]  # The keys of the JSON that make it this puzzle and no other.
    checked: Sequence[str] = ()  # The others that `check` vouches for, such as its solution.
    json_types: Record = {}  # The type of each key that `to_json` adds or reshapes.
    noun: str = ""  # What a message calls one, if not by the kind's name.
    each_file: str = ""  # A setting that names a file, of which `new` takes several, to make puzzles of each.
    is_given_as_file: bool = False  # Whether the words of an editor's `own` puzzle are the name of its file.
    example: Record = {}  # A request for the route's description.
    is_spaced: bool = False  # Whether a blank line parts the `lines` of several puzzles.

    @abstractmethod
    def generate(self, settings: S, bench: Bench) -> Iterator[P]:
        """Different puzzles, for as long as they turn up and time lasts. Bad settings are refused at once."""

    @abstractmethod
    def shortage(self, settings: S, found: str) -> str:
        """Why there are no more than were `found`, which is a phrase like "only 2 easy ladders"."""

    @abstractmethod
    def uses(self, puzzle: P) -> Iterable[str]:
        """What a puzzle uses up, such as a ladder's two ends."""

    @abstractmethod
    def check(self, puzzle: P, lexicon: Lexicon, settings: S | None) -> Iterator[str]:
        """What is wrong with a puzzle that was written by hand. `settings` are its collection's, if that has any."""

    @abstractmethod
    def lines(self, puzzle: P) -> Iterable[str]:
        """The puzzle as `new` prints it."""

    @abstractmethod
    def draw(self, puzzle: P, texts: Texts) -> Card:
        """The puzzle and its solution, as every printed form shows them."""

    @abstractmethod
    def game(self, puzzle: P, lexicon: Opener) -> Game:
        """What static/play.js needs."""

    def words(self, puzzle: P) -> Sequence[str]:
        """The words of the solution, to be read in the proof and defined after a game."""
        return list(self.uses(puzzle))

    def doubts(self, puzzle: P, lexicon: Lexicon, texts: Texts) -> Iterable[str]:
        """What an editor should look at twice, beyond the rarity of its words and any repeats."""
        return ()

    def own(self, words: Sequence[str], settings: S, bench: Bench) -> P:
        """The puzzle that an editor gives by its `words` alone, solved and graded. An unfit one is refused."""
        raise InputError(f"no {self.noun or self.name} can be made of words alone", remedy="write its line instead")

    def linked(self, link: Link, lexicon: Opener) -> tuple[P, Json]:
        """The puzzle that a link to the served page names, and any data of its game that the link changes."""
        raise InputError(f"a {self.name} is played only on a collection's site")

    def read_files(self, typed: Record) -> Record:
        """The settings that come of files which the flags or the keys of a collection name."""
        return {}

    def for_request(self, given: Record, names_lexicon: bool) -> Record:
        """Refuses a request that asks too much of a server, and returns any settings that the request implies."""
        return {}

    def to_json(self, puzzle: P) -> Json:
        """What `new --json` prints, and a collection's record holds."""
        return {"kind": self.name} | {key: value for key, value in plain(puzzle).items() if value is not None}

    def from_json(self, record: Record) -> P:
        """The puzzle in such an object. A field that it lacks, and that has no default, is None."""
        puzzle: P = typed(self.puzzle, record)
        return puzzle
