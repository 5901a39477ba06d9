"""Extract what the English lexicons know of their words: spellings by country, stems, dictionaries and definitions.

Usage: extract_english.py PACKAGES CHECKOUT

PACKAGES is as for extract.py, which must have been run. It also holds, in `wordlist/`, these files of en-wl/wordlist at
rel-2020.12.07: varcon.txt, 2of12id.txt, 2of12full.txt, 3esl.txt and 2of4brif.txt.
"""

import gzip
import re
import sys
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path

from extract import write
from stems import Form, stems
from wordnet import Sense, WordNet

CREDIT = "WordNet 3.0, © 2006 Princeton University"
DIALECTS = {"us": "A", "gb": "B"}  # VarCon's tags.
# Model-labelled: the spellings that VarCon puts second, but that are everyday words there, or that editors let pass.
_EVERYDAY = "towards upwards downwards inwards oversized performative sweepstakes pinky panty"
_ACCEPTED = {
    "us": """adaptor amidst amongst aunty axe axed axing bandana burqa chaperone chaperones doggie donut donuts dreamt
    flyer flyers geez girlie goodie hah hurray imposter imposters maharaja momma mommas ochre omelette omelettes onwards
    racquet racquets raja rani savannah sheik sheiks soya tsar tsars whisky worshipped worshipper worshippers
    worshipping""",
    "gb": """adapter adapters advisor advisors ageing aunty doggie flier focussed girlie goodie grandad hah hippie
    hippies hurray imposter imposters judgment judgments maharaja pinky racquet racquets savannah soya whiskey yoghurt
    yoghurts""",
}


def scowl_levels(path: Path) -> dict[str, int]:
    """The level of each word in lower case, without its accents."""
    levels: dict[str, int] = {}
    for entry, level, _ in (line.split("\t") for line in gzip.decompress(path.read_bytes()).decode().splitlines()[1:]):
        word = unicodedata.normalize("NFD", entry).encode("ascii", "ignore").decode()
        if word.isalpha() and word.islower():
            levels[word] = min(int(level), levels.get(word, 99))
    return levels


def spelling_rows(varcon: list[str], levels: Mapping[str, int]) -> Iterator[str]:
    """Each word that a country prefers in none of its senses, with the spelling that it has instead, and its tier."""
    yield "word\tdialect\tinstead\ttier"
    rows = []
    for dialect, tag in DIALECTS.items():
        preferred: set[str] = set(_EVERYDAY.split())
        instead: dict[str, str] = {}
        for line in (line.partition("#")[0] for line in varcon):
            entries = re.findall(r"([^/:]+): (\S+)", re.split(r"\|| -- ", line)[0])
            first = [word for tags, word in entries if {tag, "_"} & set(tags.split())]
            equal = [word for tags, word in entries if {f"{tag}.", "_."} & set(tags.split())]
            if usual := first + equal:
                preferred.update(usual if "(-)" not in line else ())
                for word in (word for _, word in entries if word not in usual):
                    instead.setdefault(word, usual[0])
        accepted = _ACCEPTED[dialect].split()
        rows += [
            (word, dialect, other, "standard" if word in accepted else "rare")
            for word, other in instead.items()
            if word not in preferred and word in levels
        ]
    yield from map("\t".join, sorted(rows))


def dictionary_rows(lists: Mapping[str, list[str]], wordnet: WordNet, levels: Mapping[str, int]) -> Iterator[str]:
    """Which dictionaries have each word. `general` counts up to twelve American ones, and WordNet."""
    general = {line.split()[-1]: int(line.partition(":")[0]) for line in lists["2of12full"]}
    us, gb = ({line.strip() for line in lists[name]} for name in ("3esl", "2of4brif"))
    lemmas = {lemma for synset in wordnet.synsets.values() for lemma in synset.lemmas}
    yield "word\tgeneral\tlearners\tname"
    for word in sorted(levels):
        is_name = word.capitalize() in general or word.capitalize() in lemmas
        if any(row := (general.get(word, 0) + (word in lemmas), (word in us) + (word in gb), int(is_name))):
            yield "\t".join(map(str, (word, *row)))


def everyday_sense(word: str, senses: list[Sense], part: str = "") -> Sense | None:
    """The most used sense of `word`, or of it as one `part` of speech, that is no name and no slur."""
    fit = [each for each in senses if word in each.synset.lemmas and not each.is_offensive]
    fit = [each for each in fit if each.name.startswith(part)]

    def uses_as(sense: Sense) -> int:
        return sum(each.uses for each in fit if each.name[0] == sense.name[0])

    return max(fit, key=uses_as, default=None)  # The first of its part of speech.


def definition_of(sense: Sense) -> str:
    """The gloss without its examples, and without further clauses once it is long."""
    first, *others = re.split(r'[;:,]? *(?:e\.g\.,? *)?"', sense.synset.gloss)[0].split(";")
    for clause in others:
        if len(first + clause) > 90 or not clause.strip():
            break
        first += f";{clause}"
    return first.strip().replace("`", "'")


def definition_rows(
    wordnet: WordNet, forms: Mapping[str, Form], levels: Mapping[str, int], american: Mapping[str, str]
) -> Iterator[str]:
    """A definition for each base form, and for each inflected one that its stem's would misdescribe.

    A word gets none if its `american` spelling's will do, as color's does for colour, but not check's for cheque.
    """

    def sense_of(word: str) -> Sense | None:
        return everyday_sense(word, wordnet.senses.get(word, []))

    yield "word\tdefinition\tcredit"
    for word in sorted(levels):
        sense = sense_of(word)
        if (shared := sense_of(american.get(word, ""))) and word in shared.synset.lemmas:
            continue
        if (form := forms.get(word)) and (usual := sense_of(form.stem)):
            is_adjective = sense and sense.name[0] == "a" and sense.uses > 2 and word.endswith(("ed", "ing"))  # tired
            if not is_adjective:  # A duck is a bird, but "ducked" is only a verb.
                fits = usual.name[0] == form.part or word.endswith("s")
                sense = None if fits else everyday_sense(form.stem, wordnet.senses[form.stem], form.part)
        if sense and (definition := definition_of(sense)):
            yield f"{word}\t{definition}\t{CREDIT}"


def main(packages: Path, checkout: Path) -> None:
    out = checkout / "data/raw/en"
    lists = {path.stem: path.read_text("latin-1").splitlines() for path in packages.glob("wordlist/*.txt")}
    levels, wordnet = scowl_levels(out / "scowl.tsv.gz"), WordNet(packages / "usr/share/wordnet")
    forms = stems(lists["2of12id"], wordnet, levels)
    spellings = list(spelling_rows(lists["varcon"], levels))
    american = {word: instead for word, dialect, instead, _ in map(str.split, spellings) if dialect == "us"}
    write(checkout / "src/puzzlemill/lexicon/lists/en/spellings.tsv.gz", spellings)
    write(out / "stems.tsv.gz", ["word\tstem", *(f"{word}\t{forms[word].stem}" for word in sorted(forms))])
    write(out / "dictionaries.tsv.gz", dictionary_rows(lists, wordnet, levels))
    write(out / "wordnet_definitions.tsv.gz", definition_rows(wordnet, forms, levels, american))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
