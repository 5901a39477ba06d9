"""The stems of a Hunspell .dic file, and the forms that affixes make of a stem."""

import re
from collections.abc import Iterator
from functools import cache

from puzzlemill.errors import InputError
from puzzlemill.lexicon.affixes import Affix, Affixes, Flags
from puzzlemill.text.files import File

# A stem, its flags after an unescaped slash, then any morphology: after a tab, or as fields like " po:noun".
_STEM = re.compile(r"(.(?:\\/|[^/\t])*?)(?:/(\S*).*|\t.*| +\S\S:.*| *)")


def inflect(stem: str, flags: Flags, affixes: Affixes) -> Iterator[str]:
    """The words that affixes make of `stem`, some more than once."""
    has_prefixes = bool(affixes.rules["PFX"])
    for form, suffixes in _suffixed(stem, flags, affixes):
        if _is_word(None, suffixes, affixes):
            yield form
        if has_prefixes and all(suffix.crosses for suffix in suffixes[:1]):
            for word, prefix in affixes.prefixed(form, flags.union(*(suffix.allows for suffix in suffixes))):
                if prefix.crosses and _is_word(prefix, suffixes, affixes):
                    yield word
    for word, prefix in affixes.prefixed(stem, flags) if has_prefixes else ():
        if _is_word(prefix, (), affixes):
            yield word
        # A prefix can itself admit suffixes that the stem lacks.
        for form, suffixes in _suffixed(stem, prefix.allows - flags, affixes) if prefix.crosses else ():
            if suffixes[0].crosses and _is_word(prefix, suffixes, affixes):
                yield from (word for word, rule in affixes.prefixed(form, frozenset([prefix.flag])) if rule is prefix)


def _suffixed(stem: str, flags: Flags, affixes: Affixes) -> Iterator[tuple[str, tuple[Affix, ...]]]:
    for form, inner in affixes.suffixed(stem, flags):
        yield form, (inner,)
        if inner.allows:
            yield from ((longer, (inner, outer)) for longer, outer in affixes.suffixed(form, inner.allows))


def _is_word(prefix: Affix | None, suffixes: tuple[Affix, ...], affixes: Affixes) -> bool:
    """Whether these affixes make a word that can stand alone."""
    used = (prefix, *suffixes) if prefix else suffixes
    if len(used) == 1 and not used[0].allows:  # As most are.
        return True
    marks = affixes.marks
    opens = prefix is not None and marks["CIRCUMFIX"] in prefix.allows
    closes = any(marks["CIRCUMFIX"] in suffix.allows for suffix in suffixes)
    return (
        (opens == closes or not suffixes)  # Hunspell itself lets a circumfix's first half stand alone.
        and not any(marks["ONLYINCOMPOUND"] in affix.allows for affix in used)
        and not all(marks["NEEDAFFIX"] in affix.allows for affix in used)
    )


def read_stems(dictionary: File, affixes: Affixes) -> Iterator[tuple[int, str, Flags]]:
    """The line, text and flags of each stem."""
    flag_sets = cache(affixes.flags)
    for number, line in enumerate(affixes.text_of(dictionary).split("\n"), 1):
        # The first line counts the stems. Comments are indented, or begin with # or a slash.
        if (number == 1 and line.strip()[:1].isdigit()) or line[:1] in " \t#/" or not (parts := _STEM.fullmatch(line)):
            continue
        try:
            yield number, parts[1].replace("\\/", "/").encode(errors="replace").decode(), flag_sets(parts[2] or "")
        except (IndexError, ValueError):
            raise InputError(f'the affix file has no alias "{parts[2]}"', file=dictionary.name, line=number) from None
