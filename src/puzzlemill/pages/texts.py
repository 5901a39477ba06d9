"""Every text that a reader sees, in print and in Play, by language.

Ours are in a texts.yaml beside this module and in each puzzle's folder. A workspace's own file is laid over them. In a
text, `$name` is a field, and `{step|steps}` follows the field before it: the first form for 1, and else the second.
static/texts.js fills them in likewise.
"""

import json
import os
import re
import warnings
from collections.abc import Iterable, Mapping
from copy import copy
from datetime import date
from functools import cache
from pathlib import Path

from puzzlemill.errors import InputError, InputWarning
from puzzlemill.text.decode import decode
from puzzlemill.text.files import read_own_file
from puzzlemill.text.letters import Letters

OWN_TEXTS = "data/raw/print.yaml"
STATIC = Path(__file__).with_name("static")  # The scripts and styles that the served page and a site share.

Layer = dict[str, dict[str, str]]  # Texts by language, and then by key.

_MARK = re.compile(r"\$\$|\$([a-z]+)|\$\{([a-z]+)\}|\{([^{}|]*)\|([^{}|]*)\}")


class Texts:
    """The texts and capitals of one language. English stands in for any text that the language lacks."""

    def __init__(self, language: str, workspace: str) -> None:
        self.language, self.letters, layers = language or "en", Letters(language), list(_shipped())
        self._english = {key: text for layer in layers for key, text in layer["en"].items()}
        if os.path.exists(path := os.path.join(workspace, OWN_TEXTS)):
            layers.append(_parsed(path, decode(read_own_file(path))))
        self._own = {key: text for layer in layers for key, text in layer.get(self.language, {}).items()}
        if unknown := sorted(self._own.keys() - self._english.keys()):
            raise InputError(f'unknown key "{unknown[0]}" in {self.language}', file=path)
        if not re.fullmatch(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?", self._own.get("locale", "en")):
            raise InputError(f"the locale of {self.language} must be a tag like de or pt-BR", file=path)
        self._lacking: set[str] = set()  # The keys that have been printed in English.

    def cased(self, language: str | None) -> "Texts":
        """These texts with the capitals of `language`, if one is given."""
        other = copy(self)
        other.letters = Letters(language) if language else self.letters
        return other

    def named(self, names: Mapping[str, str]) -> "Texts":
        """These texts with a publisher's `names` for some kinds. Nothing in a name is a field or a pair of forms."""
        other = copy(self)
        other._own = self._own | {kind: name.replace("$", "$$").replace("}", "{|}}") for kind, name in names.items()}
        return other

    def say(self, key: str, **fields: object) -> str:
        """The text `key`, filled in."""
        if key not in self._own:
            if not self._lacking:
                cause = f'texts of the page, such as {key}, are in English, not in "{self.language}"'
                warnings.warn(InputWarning(cause, remedy=f"add them to {OWN_TEXTS}"), stacklevel=2)
            self._lacking.add(key)
        last: object = None

        def filled(mark: re.Match[str]) -> str:
            nonlocal last
            if name := mark[1] or mark[2]:
                return str(last := fields.get(name, mark[0]))
            return "$" if mark[0] == "$$" else mark[3 if last == 1 else 4]

        return _MARK.sub(filled, self._own[key] if key in self._own else self._english[key])

    def either(self, choices: Iterable[str]) -> str:
        """As in "a, b or c"."""
        *others, last = choices
        return f"{', '.join(others)} {self.say('or')} {last}" if others else last

    def day(self, day: date) -> str:
        """As in "Friday 1 January 2027"."""
        weekdays, months = ([name.strip() for name in self.say(key).split(",")] for key in ("weekdays", "months"))
        if (len(weekdays), len(months)) != (7, 12):
            raise InputError(f"{self.language} needs 7 weekdays and 12 months, between commas", file=OWN_TEXTS)
        weekday, month = weekdays[day.weekday()], months[day.month - 1]
        return self.say("date", weekday=weekday, day=day.day, month=month, year=day.year)

    def month(self, day: date) -> str:
        """As in "January 2027"."""
        return f"{self.say('months').split(',')[day.month - 1].strip()} {day.year}"

    def all(self) -> dict[str, str]:
        """Every text by its key, not yet filled in."""
        return self._english | self._own

    def script(self) -> str:
        """The element in which a page carries these texts."""
        content = json.dumps(self.all(), ensure_ascii=False).replace("<", r"\u003c")
        return f'<script type="application/json" id="texts">{content}</script>'


@cache
def _shipped() -> tuple[Layer, ...]:
    here = Path(__file__).parent
    paths = [here / "texts.yaml", *sorted(here.parent.glob("puzzles/*/texts.yaml"))]
    return tuple(_parsed(str(path), path.read_text("utf-8")) for path in paths)


def _parsed(name: str, content: str) -> Layer:
    import yaml

    try:
        texts = yaml.load(content, yaml.BaseLoader) or {}  # All is text to this loader, the language `no` too.
        return {language: {key: text.strip() for key, text in own.items()} for language, own in texts.items()}
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise InputError(error.problem, file=name, line=line) from None
    except (AttributeError, RecursionError, yaml.YAMLError):
        raise InputError.about(name, "must have languages, and under each of them keys with texts") from None
