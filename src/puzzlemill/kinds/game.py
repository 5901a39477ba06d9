"""What a browser needs to play a puzzle, and the link by which the served page names one."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.text.objects import Json

SECONDS = 5.0  # For solving the puzzle in a link.

Link = Mapping[str, str]  # The values in the address of a page.
Opener = Callable[[], Lexicon]  # Opens the lexicon, which some puzzles never need.


class WordsNeeded(NamedTuple):
    """A long list that many games share, such as the legal guesses. A site makes it once for each `name`."""

    name: str
    make: Callable[[], Json]


class Game(NamedTuple):
    """All that a puzzle's play.js needs to check moves and give hints. It finds the words under the key `list`."""

    data: Json
    words: WordsNeeded | None = None


def letters_json(lexicon: Lexicon) -> Json:
    """What a game needs to fold typed words as `lexicon` does."""
    return {"casing": lexicon.letters.language, "alphabet": lexicon.letters.alphabet}


def number_in(link: Link, key: str, default: int) -> int:
    """The whole number that `link` has under `key`."""
    text = link.get(key, "").strip()
    if text and not (text.isdecimal() and len(text) < 5):
        raise InputError(f'"{text[:20]}" is not a whole number below 10,000', option=key)
    return int(text or default)
