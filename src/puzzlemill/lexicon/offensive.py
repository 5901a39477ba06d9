"""Which words carry the offensive flag."""

from collections.abc import Sequence

import polars as pl

from puzzlemill.errors import InputError
from puzzlemill.lexicon.affixes import Affixes
from puzzlemill.lexicon.filters import spell
from puzzlemill.lexicon.hunspell import inflect
from puzzlemill.lexicon.recipe import Sources
from puzzlemill.text.entries import read_phrases
from puzzlemill.text.files import File
from puzzlemill.text.spelling import is_word


def offensive_words(entries: pl.DataFrame, sources: Sources, innocent: set[str], alphabet: str) -> set[str]:
    """The listed words and their inflections, less the `innocent` and theirs. `entries` are the accepted ones."""
    listed = _listed(sources.offensive, alphabet) - innocent
    flagged = set(listed)
    for affixes in map(Affixes, sources.inflections):
        every_rule = frozenset(flag for rules in affixes.rules.values() for flag in rules)
        flagged.update(form for word in listed for form in inflect(word, every_rule, affixes))

    # A dictionary knows each form's stems, and one innocent stem gives the form an innocent reading.
    forms = entries.select("word", spell(entries["stem"].fill_null(entries["word"]), alphabet))
    stem = pl.col("stem")
    bad_stem = stem.is_in(list(flagged))
    # Entries with a star stand for a root's compounds, which are too many to list.
    if roots := [line.replace("*", ".*") for line in sorted(listed) if "*" in line and is_word(line.replace("*", ""))]:
        bad_stem |= stem.str.contains(f"^(?:{'|'.join(roots)})$")
    bad_stem &= ~stem.is_in(list(innocent))
    suspects = forms.filter(pl.col("word").is_in(forms.filter(bad_stem)["word"].implode()))
    flagged.update(suspects.group_by("word").agg(bad=bad_stem.all()).filter("bad")["word"])
    return flagged - innocent


def _listed(files: Sequence[File], alphabet: str) -> set[str]:
    listed: set[str] = set()
    for file in files:
        if (entries := read_phrases(file)["entry"]).is_empty():
            raise InputError.about(file.name, "is empty: it holds no words")
        listed.update(spell(entries, alphabet))
    return listed
