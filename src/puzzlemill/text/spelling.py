"""How a word is spelled once case and, for a lexicon, accents are set aside."""

import os
import re
from collections.abc import Iterator

from puzzlemill.errors import InputError
from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.text.decode import tidy

# Letters that Unicode does not decompose into a base letter and an accent.
_PLAIN = {"æ": "ae", "œ": "oe", "ß": "ss", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "ς": "σ"}


def normalise(word: str) -> str:
    """`word` as the indexes spell it: trimmed, in lower case and NFC."""
    if not word.isascii():
        # Under an ASCII locale, a typed å arrives as its escaped bytes.
        word = tidy(re.sub("[\udc80-\udcff]+", lambda raw: os.fsencode(raw[0]).decode(errors="replace"), word))
    return word.lower().strip()


def is_word(text: str) -> bool:
    """Whether `text` is made of letters alone, with any accents on them."""
    if text.isalpha() or text.isascii():
        return text.isalpha()
    import unicodedata

    return all(unicodedata.category(character)[0] in "LM" for character in text)


def checked_word(word: str) -> str:
    """`word` itself, unless it is too long or holds anything but letters."""
    if not is_word(word):
        raise InputError(f'"{word}" is not a word: it must be letters only')
    if len(word) > MAX_WORD_LENGTH:
        raise InputError(f'"{word[:20]}…" has more than {MAX_WORD_LENGTH} letters, the limit for a word')
    return word


def folding_alphabet(alphabet: str, accents: str) -> str:
    """What to give `fold` for a lexicon with this `accents` setting. Nothing is folded into an empty alphabet."""
    return alphabet if accents == "fold" else ""


def fold(word: str, alphabet: str) -> str:
    """`word` without the accents that `alphabet` lacks. A letter that no folding brings into it stays as it is."""
    if word.isascii() or not alphabet:
        return word
    return "".join(letter if letter in alphabet else _fold_letter(letter, alphabet) for letter in word)


def _fold_letter(letter: str, alphabet: str) -> str:
    import unicodedata

    parts = unicodedata.normalize("NFKD", letter)
    plain = "".join(_PLAIN.get(part, part) for part in parts if not unicodedata.combining(part))
    return plain if all(part in alphabet for part in plain) else letter


def slips(word: str, letters: str) -> Iterator[list[str]]:
    """What `word` may be a mistyping of, in two groups: two letters swapped; one changed, missed or doubled."""
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    yield [head + tail[1] + tail[0] + tail[2:] for head, tail in cuts if len(tail) > 1]
    doubled = [head + tail[1:] for head, tail in cuts if tail]
    yield doubled + [head + letter + tail[skip:] for head, tail in cuts for letter in letters for skip in (0, 1)]


def upper_case(text: str) -> str:
    """`text` in capitals, but for a letter such as ß that would become two."""
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in text)
