"""The flags that lists put on words: offensive, sensitive, awkward and dull. docs/configuration.md defines them."""

from collections.abc import Collection, Sequence

import polars as pl

from puzzlemill.errors import InputError
from puzzlemill.lexicon.affixes import Affixes
from puzzlemill.lexicon.filters import spell
from puzzlemill.lexicon.hunspell import inflect
from puzzlemill.lexicon.recipe import Sources
from puzzlemill.text.entries import read_entries, read_phrases
from puzzlemill.text.files import File
from puzzlemill.text.letters import Letters
from puzzlemill.text.spelling import is_word


def flag_columns(entries: pl.DataFrame, sources: Sources, letters: Letters) -> list[pl.Expr]:
    """A column for each flag, worked out from the column `word`. `entries` have every word, with any stem."""
    forms = entries.select("word", spell(entries["stem"].fill_null(entries["word"]), letters))
    inflections = [Affixes(file) for file in sources.inflections]

    def covered(lists: Sequence[File], allow: Sequence[File]) -> set[str]:
        innocent = set(plain_words(allow, letters))
        return _covered(forms, _listed(lists, letters) - innocent, innocent, inflections) if lists else set()

    flagged: dict[str, Collection[str]] = {
        "offensive": covered(sources.offensive, sources.allow),
        "sensitive": covered(sources.sensitive, sources.sensitive_allow),
        "awkward": plain_words(sources.awkward, letters),
        "dull": plain_words(sources.dull, letters),
    }
    return [pl.col("word").is_in(list(words)).alias(flag) for flag, words in flagged.items()]


def plain_words(files: Sequence[File], letters: Letters) -> list[str]:
    """The words of the short lists that stand beside a lexicon's sources, such as remove.txt."""
    return [word for file in files for word in spell(read_entries(file, bare_header=False)["entry"], letters)]


def _covered(forms: pl.DataFrame, listed: set[str], innocent: set[str], inflections: Sequence[Affixes]) -> set[str]:
    """The `listed` words and their inflections, less the `innocent` and theirs."""
    flagged = set(listed)
    for affixes in inflections:
        every_rule = frozenset(flag for rules in affixes.rules.values() for flag in rules)
        flagged.update(form for word in listed for form in inflect(word, every_rule, affixes))

    # A dictionary knows each form's stems, and one innocent stem gives the form an innocent reading.
    stem = pl.col("stem")
    bad_stem = stem.is_in(list(flagged))
    # Entries with a star stand for a root's compounds, which are too many to list.
    if roots := [line.replace("*", ".*") for line in sorted(listed) if "*" in line and is_word(line.replace("*", ""))]:
        bad_stem |= stem.str.contains(f"^(?:{'|'.join(roots)})$")
    bad_stem &= ~stem.is_in(list(innocent))
    suspects = forms.filter(pl.col("word").is_in(forms.filter(bad_stem)["word"].implode()))
    flagged.update(suspects.group_by("word").agg(bad=bad_stem.all()).filter("bad")["word"])
    return flagged - innocent


def _listed(files: Sequence[File], letters: Letters) -> set[str]:
    listed: set[str] = set()
    for file in files:
        if (entries := read_phrases(file)["entry"]).is_empty():
            raise InputError.about(file.name, "is empty: it holds no words")
        listed.update(spell(entries, letters))
    return listed
