"""What a puzzle's `play` module gives to the served page and to a collection's site.

Such a module has two functions. `game_of(record, lexicon)` makes a `Game` from the JSON of a new puzzle.
`record_of(link, lexicon)` makes that JSON for any puzzle, from the values in the address of its page.
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.text.objects import Json

STATIC = Path(__file__).with_name("static")  # The scripts and styles that the page and a site share.
SECONDS = 5.0  # For solving the puzzle in a link.

Record = Mapping[str, Any]
Link = Mapping[str, str]
Opener = Callable[[], Lexicon]  # Opens the lexicon, which some puzzles never need.


class WordsNeeded(NamedTuple):
    """A long list that many games share, such as the legal guesses. A site makes it once for each `name`."""

    name: str
    make: Callable[[], Json]


class Game(NamedTuple):
    """All that a puzzle's play.js needs to check moves and give hints. It finds the list under the key `list`."""

    data: Json
    words: WordsNeeded | None = None


def number_in(link: Link, key: str, default: int) -> int:
    """The whole number that `link` has under `key`."""
    text = link.get(key, "").strip()
    if text and not (text.isdecimal() and len(text) < 5):
        raise InputError(f'"{text[:20]}" is not a whole number below 10,000', option=key)
    return int(text or default)
