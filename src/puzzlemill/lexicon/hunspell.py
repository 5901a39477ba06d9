"""Every word form of a Hunspell dictionary, short of compounds: a stem with up to one prefix and two suffixes."""

import re
from collections.abc import Iterator
from functools import cache

import polars as pl

from puzzlemill.errors import InputError
from puzzlemill.lexicon.affixes import STRAY_BYTES, Affix, Affixes, Flags
from puzzlemill.limits import MAX_ENTRIES
from puzzlemill.text.decode import decode
from puzzlemill.text.files import File

_FORMS = {"line": pl.UInt32, "entry": pl.String, "stem": pl.String, "reason": pl.String}
_FORBIDDEN = "forbidden by the dictionary"
_BATCH = 200_000
_STRIDE = 200  # One stem in so many is in the sample.
# A stem, its flags after an unescaped slash, then any morphology: after a tab, or as fields like " po:noun".
_STEM = re.compile(r"(.(?:\\/|[^/\t])*?)(?:/(\S*).*|\t.*| +\S\S:.*| *)")


def expand(dictionary: File, affixes: Affixes) -> pl.DataFrame:
    """Each form with its stem and that stem's line. A stem that is no word by itself comes with the reason."""
    frames = []
    batch: list[tuple[int, str, str, str | None]] = []
    stems = list(_stems(dictionary, affixes))
    _check_size(dictionary.name, stems, affixes)
    for line, stem, flags in stems:
        forbidden = _FORBIDDEN if affixes.marks["FORBIDDENWORD"] in flags else None
        if affixes.marks["ONLYINCOMPOUND"] in flags:
            batch.append((line, stem, stem, "only in compounds"))
            continue
        bare = forbidden or ("needs an affix" if affixes.marks["NEEDAFFIX"] in flags else None)
        batch.append((line, stem, stem, bare))
        batch += [(line, form, stem, forbidden) for form in sorted(_forms(stem, flags, affixes))]
        if len(batch) >= _BATCH:
            frames.append(pl.DataFrame(batch, _FORMS, orient="row"))
            batch = []
            if sum(map(len, frames)) > MAX_ENTRIES:
                raise _too_large(dictionary.name)
    forms = pl.concat([*frames, pl.DataFrame(batch, _FORMS, orient="row")])

    # A stem marked forbidden overrules any affix that makes the same word.
    banned = forms.filter(pl.col("reason") == _FORBIDDEN, pl.col("entry") == pl.col("stem"))["entry"]
    overruled = pl.col("entry").is_in(banned.implode()) & (pl.col("entry") != pl.col("stem"))
    spelled = {**dict.fromkeys(affixes.ignored, ""), **affixes.conversions}
    text = pl.col("entry", "stem")
    return forms.with_columns(
        (text.str.replace_many(spelled) if spelled else text).str.normalize("NFC"),
        reason=pl.when(overruled).then(pl.lit(_FORBIDDEN)).otherwise("reason"),
    )


def _forms(stem: str, flags: Flags, affixes: Affixes) -> set[str]:
    """The inflected forms of `stem` that are letters only. No lexicon would take the others."""
    forms = set(inflect(stem, flags, affixes))
    return forms if "".join(forms).isalpha() else set(filter(affixes.is_letters, forms))


def _check_size(name: str, stems: list[tuple[int, str, Flags]], affixes: Affixes) -> None:
    """Refuses a dictionary at once if a sample of its stems shows it to be far past the limit."""
    sample: set[str] = set()
    for _, stem, flags in stems[_STRIDE // 2 :: _STRIDE]:
        for form in filter(affixes.is_letters, inflect(stem, flags, affixes)):  # One stem alone may have millions.
            sample.add(form)
            if len(sample) * _STRIDE > 2 * MAX_ENTRIES:
                raise _too_large(name)


def _too_large(name: str) -> InputError:
    cause = f"expands to more than {MAX_ENTRIES:,} forms, the limit for one file"
    return InputError.about(name, cause, remedy="use a plain list of words for this language")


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
    if not any(affix.allows for affix in used):
        return True
    marks = affixes.marks
    opens = prefix is not None and marks["CIRCUMFIX"] in prefix.allows
    closes = any(marks["CIRCUMFIX"] in suffix.allows for suffix in suffixes)
    return (
        (opens == closes or not suffixes)  # Hunspell itself lets a circumfix's first half stand alone.
        and not any(marks["ONLYINCOMPOUND"] in affix.allows for affix in used)
        and not all(marks["NEEDAFFIX"] in affix.allows for affix in used)
    )


def _stems(dictionary: File, affixes: Affixes) -> Iterator[tuple[int, str, Flags]]:
    flag_sets = cache(affixes.flags)
    text = decode(dictionary._replace(encoding=dictionary.encoding or affixes.encoding), STRAY_BYTES)
    for number, line in enumerate(text.split("\n"), 1):
        # The first line counts the stems. Comments are indented, or begin with # or a slash.
        if (number == 1 and line.strip()[:1].isdigit()) or line[:1] in " \t#/" or not (parts := _STEM.fullmatch(line)):
            continue
        try:
            yield number, parts[1].replace("\\/", "/").encode(errors="replace").decode(), flag_sets(parts[2] or "")
        except (IndexError, ValueError):
            raise InputError(f'the affix file has no alias "{parts[2]}"', file=dictionary.name, line=number) from None
