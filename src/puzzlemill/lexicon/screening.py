"""The words that no new puzzle may have. The package has lists for each language, to which a lexicon may add."""

import glob
import os
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from puzzlemill.lexicon.affixes import Affixes
from puzzlemill.lexicon.dictionary import inflect
from puzzlemill.text.files import File, read_own_file
from puzzlemill.text.letters import Letters
from puzzlemill.text.rows import content
from puzzlemill.text.spelling import is_word

BARRING = ("offensive", "sensitive")  # The flags that keep a word out of new puzzles.
USUAL_LANGUAGE = "en"  # Whose lists apply where no language is named.

# The package's lists, by role: where those of a language lie in its folder lists/.
_FOLDER = os.path.join(os.path.dirname(__file__), "lists")
_SHIPPED = {
    "offensive": "{}/offensive_*",
    "not offensive": "{}/innocent.txt",
    "sensitive": "{}/sensitive_*",
    "not sensitive": "{}/not_sensitive.txt",
    "inflections": "{}/inflections.aff",
    "forms": "{}/forms.txt.gz",  # Where no rules would do: on each line, a stem and its inflected forms.
    "spellings": "{}/spellings.tsv.gz",
    "us pairs": "{}/pairs_us.txt",  # Those that only Americans say.
    "gb pairs": "{}/pairs_gb.txt",
    "fragments": "not_in_filler.txt",
}


class Listing(NamedTuple):
    """What some lists cover: `words`, and whatever one of the `roots` matches, but for the `spared`."""

    words: frozenset[str]  # Phrases too, as they were listed.
    roots: tuple[str, ...] = ()  # Entries in which * stands for any letters: a root's compounds are too many to list.
    spared: frozenset[str] = frozenset()

    def among(self, lines: str) -> set[str]:
        """Those of the words in `lines`, one a line, that it covers."""
        found = {word for root in self.roots for word in _matching(root, lines)}
        return found.union(self.words.intersection(lines.split("\n"))) - self.spared


def _matching(root: str, lines: str) -> Iterator[str]:
    """The lines that `root` matches. Seeking its letters first is far quicker than trying a pattern on every line."""
    pattern, core, end = re.compile(root.replace("*", ".*")), max(root.split("*"), key=len), 0
    while (at := lines.find(core, end)) >= 0:
        end = lines.find("\n", at) % (len(lines) + 1)
        if pattern.fullmatch(line := lines[lines.rfind("\n", 0, at) + 1 : end]):
            yield line


def listing(entries: Iterable[str], innocent: Iterable[str], inflections: Sequence[Affixes]) -> Listing:
    """The `entries` and their inflections, less the `innocent` and theirs."""
    spared = frozenset(innocent)
    listed = set(entries) - spared
    words = {entry for entry in listed if "*" not in entry}
    for affixes in inflections:
        every_rule = frozenset(flag for rules in affixes.rules.values() for flag in rules)
        words.update([form for word in listed if "*" not in word for form in inflect(word, every_rule, affixes)])
    roots = sorted(entry for entry in listed if "*" in entry and is_word(entry.replace("*", "")))
    return Listing(frozenset(words - spared), tuple(roots), spared)


def shipped_files(language: str, *roles: str) -> list[File]:
    """The package's files for `language` in these `roles`, by default in all."""
    patterns = (_SHIPPED[role].format(language or USUAL_LANGUAGE) for role in roles or _SHIPPED)
    names = (name for pattern in patterns for name in sorted(glob.glob(pattern, root_dir=_FOLDER)))
    return [read_own_file(os.path.join(_FOLDER, name)) for name in names]


def is_shipped(pattern: str) -> bool:
    """Whether `pattern` names lists that workspaces once had under data/raw/, and that the package now applies."""
    name = pattern.removeprefix("data/raw/")
    return name != pattern and os.path.basename(name)[:1].isalpha() and bool(glob.glob(name, root_dir=_FOLDER))


def shipped_entries(role: str, letters: Letters) -> list[str]:
    """The entries of the package's lists in one role, as they are played."""
    lines = (line for file in shipped_files(letters.language, role) for line in content(file).split("\n"))
    return [letters.fold(line) for line in lines if line.strip()]


def shipped_inflections(language: str) -> list[Affixes]:
    """The rules by which the language's listed words are inflected."""
    return list(map(Affixes, shipped_files(language, "inflections")))


def shipped_listings(letters: Letters, allowed: Sequence[Collection[str]]) -> list[Listing]:
    """The language's listing for each of BARRING, less the words that are `allowed` for that flag."""
    inflections, listings = shipped_inflections(letters.language), []
    forms = {stem: rest for stem, *rest in map(str.split, shipped_entries("forms", letters))}
    for flag, own in zip(BARRING, allowed, strict=True):
        listed = listing(shipped_entries(flag, letters), [*shipped_entries(f"not {flag}", letters), *own], inflections)
        inflected = {form for stem in listed.among("\n".join(forms)) for form in forms.get(stem, ())}
        listings.append(listed._replace(words=listed.words | (inflected - listed.spared)))
    return listings
