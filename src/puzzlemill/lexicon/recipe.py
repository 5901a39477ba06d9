"""What a lexicon is made from: its settings and its files."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.text.files import File
from puzzlemill.text.letters import Letters, letters_of
from puzzlemill.text.spelling import folding_alphabet


class Rules(NamedTuple):
    """A lexicon's settings from config.yaml, with their defaults. docs/configuration.md describes each."""

    alphabet: str
    accents: str = "fold"
    wordfreq: str | None = None
    levels: Mapping[str, float] = {"common": 35, "standard": 70}
    ranks: Mapping[str, int] = {"common": 20_000, "standard": 150_000}
    names: str = "reject"
    vowels: str = ""
    one_letter_words: str = ""
    min_length: int = 1
    max_length: int = MAX_WORD_LENGTH
    patterns: Mapping[str, str] = {}
    language: str | None = None
    phrases: str = "reject"
    dialect: str = ""

    def letters(self) -> Letters:
        """The letters by which the lexicon's entries are folded."""
        return letters_of(self.language or self.wordfreq, folding_alphabet(self.alphabet, self.accents))


class WordSource(NamedTuple):
    """A word list, or a Hunspell dictionary with its affix file."""

    file: File
    affixes: File | None = None
    tier: str | None = None


class Sources(NamedTuple):
    """A lexicon's files, by the part that they play."""

    words: Sequence[WordSource]
    frequency: Sequence[File] = ()
    keep: Sequence[File] = ()
    add: Sequence[File] = ()
    remove: Sequence[File] = ()
    offensive: Sequence[File] = ()
    allow: Sequence[File] = ()
    inflections: Sequence[File] = ()
    sensitive: Sequence[File] = ()
    sensitive_allow: Sequence[File] = ()
    awkward: Sequence[File] = ()
    dull: Sequence[File] = ()
    stems: Sequence[File] = ()
    definitions: Sequence[File] = ()
    dictionaries: Sequence[File] = ()
    judgements: Sequence[File] = ()
