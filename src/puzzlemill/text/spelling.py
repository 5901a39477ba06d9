"""What counts as a word, and how one may be mistyped."""

from collections.abc import Iterator

from puzzlemill.errors import InputError
from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.text.letters import JOINERS, Letters

normalise = Letters().fold  # Typed text as it is played, where no language is known.


def is_word(text: str) -> bool:
    """Whether `text` is made of letters alone, with any accents on them and joiners between them."""
    if text.isalpha() or text.isascii():
        return text.isalpha()
    import unicodedata

    return all(unicodedata.category(character)[0] in "LM" or character in JOINERS for character in text)


def checked_word(word: str) -> str:
    """`word` itself, unless it is too long or holds anything but letters."""
    if not is_word(word):
        raise InputError(f'"{word}" is not a word: it must be letters only')
    if len(word) > MAX_WORD_LENGTH:
        raise InputError(f'"{word[:20]}…" has more than {MAX_WORD_LENGTH} letters, the limit for a word')
    return word


def folding_alphabet(alphabet: str, accents: str) -> str:
    """The alphabet for the `Letters` of a lexicon with this `accents` setting. An empty one folds no accents."""
    return alphabet if accents == "fold" else ""


def slips(word: str, letters: str) -> Iterator[list[str]]:
    """What `word` may be a mistyping of, in two groups: two letters swapped; one changed, missed or doubled."""
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    yield [head + tail[1] + tail[0] + tail[2:] for head, tail in cuts if len(tail) > 1]
    doubled = [head + tail[1:] for head, tail in cuts if tail]
    yield doubled + [head + letter + tail[skip:] for head, tail in cuts for letter in letters for skip in (0, 1)]
