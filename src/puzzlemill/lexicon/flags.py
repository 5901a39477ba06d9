"""The flags that lists put on words: offensive, sensitive, awkward and dull. docs/configuration.md defines them."""

from collections.abc import Collection, Sequence

import polars as pl

from puzzlemill.errors import InputError
from puzzlemill.lexicon.affixes import Affixes
from puzzlemill.lexicon.filters import spell
from puzzlemill.lexicon.recipe import Sources
from puzzlemill.lexicon.screening import BARRING, Listing, listing, shipped_inflections, shipped_listings
from puzzlemill.store.folder import Index
from puzzlemill.text.entries import read_entries, read_phrases
from puzzlemill.text.files import File
from puzzlemill.text.letters import Letters


def flag_columns(entries: pl.DataFrame, sources: Sources, letters: Letters) -> tuple[list[pl.Expr], Index]:
    """A column for each flag, worked out from the column `word`, and the index of what new puzzles may not have.

    `entries` have every word, with any stem.
    """
    forms = entries.select("word", spell(entries["stem"].fill_null(entries["word"]), letters))
    inflections = [*map(Affixes, sources.inflections), *shipped_inflections(letters.language)]
    allowed = [plain_words(files, letters) for files in (sources.allow, sources.sensitive_allow)]
    lists = (_listed(files, letters) for files in (sources.offensive, sources.sensitive))
    own = [_with_forms(listing(*each, inflections), forms) for each in zip(lists, allowed, strict=True)]
    shipped = [_with_forms(each, forms) for each in shipped_listings(letters, allowed)]
    flagged: dict[str, Collection[str]] = {
        **{flag: one.words | other.words for flag, one, other in zip(BARRING, own, shipped, strict=True)},
        "awkward": plain_words(sources.awkward, letters),
        "dull": plain_words(sources.dull, letters),
    }
    index = {"language": letters.language, "allowed": allowed, "own": _packed(own), "shipped": _packed(shipped)}
    return [pl.col("word").is_in(list(words)).alias(flag) for flag, words in flagged.items()], index


def plain_words(files: Sequence[File], letters: Letters) -> list[str]:
    """The words of the short lists that stand beside a lexicon's sources, such as remove.txt."""
    return [word for file in files for word in spell(read_entries(file, bare_header=False)["entry"], letters)]


def _with_forms(listed: Listing, forms: pl.DataFrame) -> Listing:
    """`listed`, with each word of `forms` that it covers by its stems."""
    stem = pl.col("stem")
    bad_stem = stem.is_in(list(listed.words))
    if listed.roots:
        bad_stem |= stem.str.contains(f"^(?:{'|'.join(listed.roots).replace('*', '.*')})$")
    bad_stem &= ~stem.is_in(list(listed.spared))
    # One innocent stem gives a form an innocent reading.
    suspects = forms.filter(pl.col("word").is_in(forms.filter(bad_stem)["word"].implode()))
    covered = suspects.group_by("word").agg(bad=bad_stem.all()).filter("bad")["word"]
    return listed._replace(words=listed.words.union(covered) - listed.spared)


def _packed(listings: Sequence[Listing]) -> list[list[str]]:
    return [["\n".join(sorted(part)) for part in each] for each in listings]


def _listed(files: Sequence[File], letters: Letters) -> set[str]:
    listed: set[str] = set()
    for file in files:
        if (entries := read_phrases(file)["entry"]).is_empty():
            raise InputError.about(file.name, "is empty: it holds no words")
        listed.update(spell(entries, letters))
    return listed
