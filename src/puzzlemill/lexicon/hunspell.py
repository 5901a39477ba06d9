"""Every word form of a Hunspell dictionary, short of compounds: a stem with up to one prefix and two suffixes."""

import polars as pl

from puzzlemill.errors import InputError
from puzzlemill.lexicon.affixes import Affixes, Flags
from puzzlemill.lexicon.dictionary import inflect, read_stems
from puzzlemill.limits import MAX_ENTRIES
from puzzlemill.text.files import File

_FORMS = {"line": pl.UInt32, "entry": pl.String, "stem": pl.String, "reason": pl.String}
_FORBIDDEN = "forbidden by the dictionary"
_BATCH = 200_000
_STRIDE = 200  # One stem in so many is in the sample.


def expand(dictionary: File, affixes: Affixes) -> pl.DataFrame:
    """Each form with its stem and that stem's line. A stem that is no word by itself comes with the reason."""
    frames = []
    batch: list[tuple[int, str, str, str | None]] = []
    stems = list(read_stems(dictionary, affixes))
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
