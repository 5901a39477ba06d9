"""A Hunspell .aff file: its prefix and suffix rules, and the flags that say which forms are words."""

import re
from typing import NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.text.decode import decode
from puzzlemill.text.files import File, checked_encoding, unpack
from puzzlemill.text.spelling import is_word

Flags = frozenset[str]

_MARKS = ("NEEDAFFIX", "ONLYINCOMPOUND", "FORBIDDENWORD", "CIRCUMFIX")
_ENCODINGS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_CONDITION_PART = re.compile(r"\[\^?[^\]]*\]|.")


class Affix(NamedTuple):
    """One rule: where `condition` holds at its end of a word, take `strip` off and put `add` on."""

    flag: str
    crosses: bool  # Whether it may join an affix at the word's other end.
    strip: str
    add: str
    allows: Flags  # Its continuation: further affixes, and marks.
    condition: re.Pattern[str]


class Affixes:
    """The rules of one .aff file. Compounding and suggestion tables are passed over."""

    def __init__(self, file: File) -> None:
        self.encoding = file.encoding or declared_encoding(file)
        self.rules: dict[str, dict[str, list[Affix]]] = {"PFX": {}, "SFX": {}}
        self.marks = dict.fromkeys(_MARKS, "")  # No flag is empty, so an undeclared mark matches nothing.
        self.ignored = ""
        self.conversions: dict[str, str] = {}
        self._flag_type = ""
        self._aliases: list[str] = []  # The table's first line gives its size, which makes numbering from 1 work.
        self._full_strip = False
        self._crosses: dict[tuple[str, str], bool] = {}
        self._reach: dict[tuple[str, str], int] = {}
        self._fitting: dict[tuple[str, str, str], list[Affix]] = {}
        lines = [(number, line.split()) for number, line in enumerate(self.text_of(file).split("\n"), 1)]
        # Rules last: how they spell flags depends on settings that may stand anywhere.
        for number, fields in sorted((line for line in lines if line[1]), key=lambda line: line[1][0] in self.rules):
            try:
                self._read(fields[0], fields[1:])
            except (IndexError, ValueError, re.error):
                raise InputError(f'"{" ".join(fields)}" is not a valid rule', file=file.name, line=number) from None
        self._drop_hopeless_rules()
        if not any(fields and fields[0].isupper() for _, fields in lines):
            raise InputError.about(file.name, "is empty, or not a Hunspell affix file")
        if any(fields == ["COMPLEXPREFIXES"] for _, fields in lines):
            raise InputError.about(file.name, "stacks two prefixes (COMPLEXPREFIXES), which puzzlemill does not expand")

    def text_of(self, file: File) -> str:
        """The text of this file, or of its dictionary. Hunspell reads bytes, so comments and flags may have strays."""
        encoding = file.encoding or self.encoding
        return decode(file._replace(encoding=encoding), "surrogateescape" if encoding else "strict")

    def flags(self, text: str) -> Flags:
        """The flags that `text`, the part after a slash, stands for."""
        if text and self._aliases:
            text = self._aliases[int(text)]
        if self._flag_type == "long":
            return frozenset(text[at : at + 2] for at in range(0, len(text), 2))
        return frozenset(filter(None, text.split(",") if self._flag_type == "num" else text))

    def suffixed(self, word: str, flags: Flags) -> list[tuple[str, Affix]]:
        """What each suffix among `flags` makes of `word`."""
        return [(word[: len(word) - len(rule.strip)] + rule.add, rule) for rule in self._fit("SFX", word, flags)]

    def prefixed(self, word: str, flags: Flags) -> list[tuple[str, Affix]]:
        """What each prefix among `flags` makes of `word`."""
        return [(rule.add + word[len(rule.strip) :], rule) for rule in self._fit("PFX", word, flags)]

    def _fit(self, kind: str, word: str, flags: Flags) -> list[Affix]:
        """The rules that apply. Words that end (or begin) alike have the same ones, so each edge is tested once."""
        found = []
        for flag in flags:
            if reach := self._reach.get((kind, flag)):
                edge = word[-reach:] if kind == "SFX" else word[:reach]
                if (rules := self._fitting.get((kind, flag, edge))) is None:
                    rules = self._fitting[kind, flag, edge] = [
                        rule
                        for rule in self.rules[kind][flag]
                        if rule.condition.search(edge)
                        and (edge.endswith if kind == "SFX" else edge.startswith)(rule.strip)
                        and (self._full_strip or len(edge) > len(rule.strip))
                    ]
                found += rules
        return found

    def is_letters(self, form: str) -> bool:
        """Whether `form` is letters only, or may be so once the file's conversions are applied."""
        return form.isalpha() or is_word(form.translate(self._convertible))

    def _drop_hopeless_rules(self) -> None:
        """Drops the affixes that add an apostrophe, hyphen or digit for good: dell', -lhe. They make most forms."""
        converted = "".join(old for old, new in self.conversions.items() if is_word(new))
        self._convertible = str.maketrans(dict.fromkeys(self.ignored + converted, "a"))
        stripped = {
            mark
            for by_flag in self.rules.values()
            for rules in by_flag.values()
            for rule in rules
            for mark in rule.strip
        }
        for by_flag in self.rules.values():
            for flag, rules in by_flag.items():
                by_flag[flag] = [
                    rule
                    for rule in rules
                    if self.is_letters("a" + rule.add)
                    or (rule.allows and all(mark in stripped or mark.isalpha() for mark in rule.add))
                ]

    def _read(self, keyword: str, values: list[str]) -> None:
        if keyword in self.rules:
            self._read_rule(keyword, values)
        elif keyword in _MARKS or keyword == "PSEUDOROOT":
            self.marks[keyword if keyword in _MARKS else "NEEDAFFIX"] = values[0]
        elif keyword == "FLAG":
            self._flag_type = values[0]
        elif keyword == "AF":
            self._aliases.append(values[0] if values else "")
        elif keyword == "FULLSTRIP":
            self._full_strip = True
        elif keyword == "IGNORE":
            self.ignored = values[0]
        elif keyword == "OCONV" and len(values) > 1 and not values[0].isdigit():
            self.conversions[values[0]] = values[1]

    def _read_rule(self, kind: str, values: list[str]) -> None:
        flag, strip, addition, *rest = values
        if strip in ("Y", "N") and addition.isdigit():
            self._crosses[kind, flag] = strip == "Y"
            return
        add, _, allows = addition.partition("/")
        strip, add = ("" if text == "0" else text for text in (strip, add))
        parts = _CONDITION_PART.findall(rest[0] if rest else ".")
        pattern = "".join(map(_condition_regex, parts))
        condition = re.compile(f"{pattern}$" if kind == "SFX" else f"^{pattern}")
        if (kind, flag) not in self._crosses:
            raise ValueError(flag)
        rule = Affix(flag, self._crosses[kind, flag], strip, add, self.flags(allows), condition)
        self.rules[kind].setdefault(flag, []).append(rule)
        # One letter past the strip shows whether anything would be left of the word.
        self._reach[kind, flag] = max(self._reach.get((kind, flag), 0), len(parts), len(strip) + 1)


def _condition_regex(part: str) -> str:
    """A condition knows only letters, `.` and `[...]`, in which a hyphen is no range."""
    if len(part) == 1:
        return part if part == "." else re.escape(part)
    negated = part.startswith("[^")
    return f"[{'^' * negated}{re.escape(part[1 + negated : -1])}]"


def declared_encoding(file: File) -> str | None:
    """The encoding that the file's SET names, if it has one."""
    declared = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+([-\w]+)", unpack(file))
    if not declared:
        return None
    name = declared[1].decode().lower()
    try:
        return checked_encoding(_ENCODINGS.get(name, name))
    except InputError:
        raise InputError.about(file.name, f"declares the unknown encoding {name}") from None
