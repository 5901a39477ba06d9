"""The public function for anagrams."""

from typing import Annotated, NamedTuple

from puzzlemill.puzzles.anagram.index import BUILDER, INDEX, letters_of

from puzzlemill.front.arguments import Option
from puzzlemill.lexicon.opening import Lexicon, opened


class Anagrams(NamedTuple):
    """The words that some letters spell."""

    words: tuple[str, ...]


def solve_anagram(
    letters: str, *, first: Annotated[str, Option("how the word begins")] = "", lexicon: str | Lexicon = "en"
) -> Anagrams:
    """The words that use exactly `letters`."""
    words = opened(lexicon).index(BUILDER, INDEX, dict)["words"].get(letters_of(letters), [])
    return Anagrams(tuple(word for word in words if word.startswith(first)))
