"""WordNet's database files, as the extraction scripts read them."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

PARTS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
_OFFENSIVE_DOMAINS = {"ethnic_slur", "obscenity", "disparagement"}


class Synset(NamedTuple):
    """One meaning."""

    lemmas: list[str]  # With their capitals, and _ for a space.
    gloss: str
    usages: set[str]  # The ids of its usage domains, such as slang.


class Sense(NamedTuple):
    """One meaning of one word."""

    name: str  # Its part of speech and its number there: n2.
    synset: Synset
    uses: int  # In the texts that WordNet's makers tagged.
    is_offensive: bool


class WordNet:
    """The `synsets` by id, and the `senses` of each lemma in lower case."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.synsets = {key: synset for part in PARTS for key, synset in self._synsets(part)}
        self.offensive = {key for key, synset in self.synsets.items() if _OFFENSIVE_DOMAINS & set(synset.lemmas)}
        uses = Counter[tuple[str, str]]()
        for key, number, count in self._rows("cntlist.rev"):
            lemma, _, place = key.partition("%")
            uses[lemma, " nvara"[int(place[0])] + number] += int(count)
        self.senses: dict[str, list[Sense]] = {}
        for part, letter in PARTS.items():
            for lemma, _, count, *rest in self._rows(f"index.{part}"):
                for number, offset in enumerate(rest[-int(count) :], 1):
                    name, synset = f"{letter}{number}", self.synsets[offset + letter]
                    sense = Sense(name, synset, uses[lemma, name], bool(synset.usages & self.offensive))
                    self.senses.setdefault(lemma, []).append(sense)

    def irregular_forms(self) -> list[tuple[str, str, str]]:
        """Each such form, with its stem and its part of speech."""
        return [(row[0], row[1], letter) for part, letter in PARTS.items() for row in self._rows(f"{part}.exc")]

    def _rows(self, name: str) -> list[list[str]]:
        return [line.split() for line in (self._folder / name).read_text().splitlines() if not line.startswith(" ")]

    def _synsets(self, part: str) -> list[tuple[str, Synset]]:
        found = []
        for row in self._rows(f"data.{part}"):
            fields, gloss = row[: row.index("|")], " ".join(row[row.index("|") + 1 :])
            lemmas = [re.sub(r"\(\w+\)$", "", lemma) for lemma in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
            usages = {fields[at + 1] + fields[at + 2] for at, field in enumerate(fields) if field == ";u"}
            found.append((fields[0] + PARTS[part], Synset(lemmas, gloss, usages)))
        return found
