"""What the letters of a language are. Every puzzle, generator and printout asks here.

A word has three forms. It is *typed* in any way. It is *played* folded: in lower case, with one character for each
letter, so that λογος is λογοσ. It is *shown* with its final forms back.
"""

import os
import re
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

from puzzlemill.errors import InputError
from puzzlemill.text.decode import tidy

JOINERS = "\u200c\u200d"  # They shape the letters on either side, in Persian and Hindi, and are no letters themselves.
FINAL_FORMS = {"σ": "ς", "כ": "ך", "מ": "ם", "נ": "ן", "פ": "ף", "צ": "ץ"}
# What folding replaces in every language. U+0640 only stretches an Arabic word.
UNPLAYED = {**{final: letter for letter, final in FINAL_FORMS.items()}, **dict.fromkeys(JOINERS + "\u0640", "")}

_DOTLESS_I = ("tr", "tur", "az", "aze", "crh", "gag")  # The languages in which I is the capital of ı, and İ of i.
_GREEK_ACCENTS = dict(zip("άέήίόύώϊϋΐΰ", "αεηιουωιυιυ", strict=True))
# Letters that Unicode does not decompose into a base letter and an accent.
_PLAIN = {"æ": "ae", "œ": "oe", "ß": "ss", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}

Result = TypeVar("Result")


class Letters(NamedTuple):
    """The letters of one language. `Letters()` has the rules that hold in nearly all."""

    language: str = ""  # The first part of its tag, as `letters_of` gives it.
    alphabet: str = ""  # Accents that it lacks are folded away. If it is empty, all accents stay.

    def odd_capitals(self) -> dict[str, str]:
        """The capitals for which Unicode's default gives the wrong small letter, each with the right one."""
        return {"İ": "i", "i\u0307": "i", **({"I": "ı"} if self.language in _DOTLESS_I else {})}

    def odd_language(self) -> str | None:
        """The language, if it has capitals of its own, so that a puzzle must name it."""
        return self.language if self.language in _DOTLESS_I else None

    def lower(self, text: str) -> str:
        """Typed `text` trimmed, in NFC and in lower case, but not yet folded."""
        if text.isascii() and self.language not in _DOTLESS_I:
            return text.lower().strip()
        # Under an ASCII locale, a typed å arrives as its escaped bytes.
        text = tidy(re.sub("[\udc80-\udcff]+", lambda raw: os.fsencode(raw[0]).decode(errors="replace"), text))
        for capital, small in self.odd_capitals().items():
            text = text.replace(capital, small)
        return text.lower().strip()

    def fold(self, text: str) -> str:
        """Typed `text` as it is played. What is no letter, or cannot be brought into the alphabet, stays."""
        text = self.lower(text)
        return text if text.isascii() else "".join(map(self.played, text))

    def played(self, letter: str) -> str:
        """What stands for a small `letter` in play: itself, its ordinary form, or its base letters in the alphabet."""
        letter = UNPLAYED.get(letter, letter)
        if self.language == "el" and not self.alphabet:  # Greek capitals have no accents, so a board has none.
            return _GREEK_ACCENTS.get(letter, letter)
        if letter.isascii() or letter in self.alphabet or not self.alphabet:
            return letter
        import unicodedata

        parts = unicodedata.normalize("NFKD", letter)
        plain = "".join(_PLAIN.get(part, part) for part in parts if not unicodedata.combining(part))
        return plain if all(part in self.alphabet for part in plain) else letter

    def upper(self, text: str) -> str:
        """`text` in capitals, one for each letter. A letter whose capital would be typed back as another stays: ß."""
        if text.isascii() and self.language not in _DOTLESS_I:
            return text.upper()
        return "".join(map(self._capital, text))

    def _capital(self, letter: str) -> str:
        capital = "İ" if letter == "i" and self.language in _DOTLESS_I else letter.upper()
        return capital if len(capital) == 1 and self.fold(capital) == self.fold(letter) else letter


def letters_of(language: str | None, alphabet: str = "") -> Letters:
    """The letters of the language with this tag, such as tr or pt-BR."""
    if language and not re.fullmatch(r"[A-Za-z]{2,3}([-_][-\w.]+)?", language):
        raise InputError(
            f'"{language[:40]}" is not a language tag', remedy="write one like tr or pt-BR", option="language"
        )
    return Letters((language or "").lower().replace("_", "-").partition("-")[0], alphabet)


def with_final_form(word: str) -> str:
    """A played `word` as it is shown: λογος for λογοσ."""
    return word[:-1] + FINAL_FORMS[word[-1]] if word[1:] and word[-1] in FINAL_FORMS else word


def graphemes(word: str) -> list[str]:
    """The characters of `word` as a reader sees them: each letter together with its marks, as in कि."""
    if word.isascii() or word.isalpha():
        return list(word)
    import regex

    return regex.findall(r"\X", word)


def shown(result: Result, show: Callable[[str], str] = with_final_form) -> Result:
    """A `result` of tuples, lists and dicts, with `show` applied to each string in it that is one whole word."""
    value: Any = result
    if isinstance(value, str):
        value = value if value.isascii() or " " in value or "/" in value else show(value)
    elif isinstance(value, dict):
        value = {shown(key, show): shown(item, show) for key, item in value.items()}
    elif isinstance(value, list | tuple):
        items = [shown(item, show) for item in value]
        value = getattr(value, "_make", type(value))(items)
    return cast(Result, value)


def runs_leftwards(text: str) -> bool:
    """Whether `text` has letters of a script that is written from the right, such as Hebrew or Arabic."""
    return not text.isascii() and re.search("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]", text) is not None
