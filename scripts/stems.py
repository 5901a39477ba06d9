"""Which English words are inflected forms, and of what: by 2of12id, then WordNet, then whole regular paradigms."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from wordnet import WordNet

# Model-labelled: the words for which the rules below choose against everyday use.
_BASE_FORMS = """as us its mathematics physics politics economics ethics athletics series species lens shorts pants
trousers clothes clothing evening wedding lightning wicked rugged ragged crooked beloved sacred unused data media opera
agenda bacteria criteria graffiti dice pence maria more most less least lesser could would should might number upper
outer"""
_FORMS = """better:good best:good worse:bad worst:bad leaves:leaf lives:life are:be being:be won:win fell:fall felt:feel
found:find spoke:speak working:work others:other"""
_SETTLED = dict.fromkeys(_BASE_FORMS.split(), "") | dict(re.findall(r"(\w+):(\w+)", _FORMS))
_ENTRY = re.compile(r"([-+@]*)([a-z]+) ([A-Z])(?: \{.*?\})?:(.*)")


class Form(NamedTuple):
    """One reading of an inflected word."""

    stem: str
    part: str  # Of speech, as WordNet's letter.
    is_usual: bool


def stems(lines: list[str], wordnet: WordNet, levels: Mapping[str, int]) -> dict[str, Form]:
    """The likeliest reading of each inflected word of `levels`. `lines` are those of 2of12id."""
    readings: dict[str, list[Form]] = {}
    own: dict[str, dict[str, list[str]]] = {}  # Each headword's parts of speech, with the usual forms of each.
    for marks, head, part, rest in (match.groups() for match in map(_ENTRY.match, lines) if match):
        forms = re.findall(r"([-~@!]*)([a-z]+)", re.sub(r"\{.*?\}", "", rest))
        if is_usual := marks in ("", "+"):
            own.setdefault(head, {}).setdefault(part.lower(), []).extend(form for mark, form in forms if not mark)
        for mark, form in forms:
            readings.setdefault(form, []).append(Form(head, part.lower(), is_usual and not mark))
    for form, stem, part in wordnet.irregular_forms():
        if form not in own:
            readings.setdefault(form, [Form(stem, part, False)])
    for word in levels.keys() - own.keys() - readings.keys():
        if found := list(_regular(word, levels)):
            is_lemma = word in wordnet.senses and not word.endswith(("ed", "ing"))
            readings[word] = [] if is_lemma else found

    def likelihood(form: Form) -> tuple[bool, int, int]:
        uses = sum(sense.uses for sense in wordnet.senses.get(form.stem, ()) if sense.name[0] == form.part)
        return form.is_usual, uses, -levels[form.stem]

    chosen = {}
    for word, forms_of in readings.items():
        if word in levels and (fit := [each for each in forms_of if each.stem in levels and each.stem != word]):
            form = max(fit, key=likelihood)
            if word in _SETTLED:
                form = form._replace(stem=_SETTLED[word])
            if form.stem and (word in _SETTLED or not _stands_alone(word, form, own.get(word), levels)):
                chosen[word] = form
    # The stem of "takings" is that of "taking".
    return {word: form._replace(stem=chosen.get(form.stem, form).stem) for word, form in chosen.items()}


def _stands_alone(word: str, form: Form, own: Mapping[str, list[str]] | None, levels: Mapping[str, int]) -> bool:
    """Whether a `word` that can be read as a `form` is rather a word of its `own`, as saw, building and news are."""
    if own is None:
        return False
    if not form.is_usual or levels[form.stem] > levels[word] + 20:
        return True
    if word.endswith(("ed", "ing")) and form.part == "v" and "v" not in own:
        return any(levels.get(plural, 99) <= 20 for plural in own.get("n", ()))
    return any(levels.get(each, 99) <= max(levels[word], 35) for part in "nv" for each in own.get(part, ()))


def _regular(word: str, levels: Mapping[str, int]) -> Iterator[Form]:
    """The regular readings of `word`. That of a verb or an adjective counts only if its fellow form is a word too."""
    for ending, stem_ending in (("ies", "y"), ("men", "man")):
        if word.endswith(ending):
            yield Form(word.removesuffix(ending) + stem_ending, "n", False)
    if re.search("(s|x|z|ch|sh|o)es$", word):
        yield Form(word[:-2], "n", False)
    if re.search("..[^s]s$", word):
        yield Form(word[:-1], "n", False)
    for part, ending, fellow in (("v", "ed", "ing"), ("v", "ing", "ed"), ("a", "er", "est"), ("a", "est", "er")):
        root = word.removesuffix(ending)
        other_root = re.sub("y$", "i", root) if ending == "ing" else re.sub("i$", "y", root)
        if root != word and len(root) > 2 and (root + fellow in levels or other_root + fellow in levels):
            undoubled = [root[:-1]] * (root[-1] == root[-2])
            yield from (Form(stem, part, False) for stem in (root + "e", root, *undoubled, re.sub("i$", "y", root)))
