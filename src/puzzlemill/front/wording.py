"""The words on a printed page, in the lexicon's language.

Ours are in a print.yaml beside this module and in each puzzle's folder. A workspace's own file is laid over them.
"""

import os
import warnings
from collections.abc import Iterable
from datetime import date
from html import escape
from importlib.resources import files
from string import Template

import yaml

from puzzlemill.errors import InputError, InputWarning
from puzzlemill.text.decode import decode
from puzzlemill.text.files import read_file
from puzzlemill.text.letters import Letters

OWN_WORDING = "data/raw/print.yaml"

Texts = dict[str, dict[str, str]]  # By language, and then by key.


class Wording:
    """The texts and capitals of one language. English stands in for any text that the language lacks."""

    def __init__(self, language: str, packages: Iterable[str], workspace: str) -> None:
        layers = [
            _texts(name, files(name).joinpath("print.yaml").read_text("utf-8")) for name in (__package__, *packages)
        ]
        english = {key: text for layer in layers for key, text in layer["en"].items()}
        if os.path.exists(path := os.path.join(workspace, OWN_WORDING)):
            layers.append(_texts(path, decode(read_file(path))))
        own = {key: text for layer in layers for key, text in layer.get(language, {}).items()}
        if unknown := sorted(own.keys() - english.keys()):
            raise InputError(f'unknown key "{unknown[0]}" in {language}', file=path)
        if lacking := sorted(english.keys() - own.keys()):
            texts = f"{len(lacking)} of its texts, such as {lacking[0]}," if own else "texts"
            cause = f'the page\'s {texts} are in English, not in "{language}"'
            warnings.warn(InputWarning(cause, remedy=f"add them to {OWN_WORDING}"), stacklevel=2)
        self.language, self._texts, self.letters = language, english | own, Letters(language)

    def say(self, key: str, **fields: object) -> str:
        """The text `key`, with each $field filled in."""
        return Template(self._texts[key]).safe_substitute(fields)

    def either(self, choices: Iterable[str]) -> str:
        """As in "a, b or c"."""
        *others, last = choices
        return f"{', '.join(others)} {self.say('or')} {last}" if others else last

    def day(self, day: date) -> str:
        """As in "Friday 1 January 2027"."""
        weekdays, months = ([name.strip() for name in self.say(key).split(",")] for key in ("weekdays", "months"))
        if (len(weekdays), len(months)) != (7, 12):
            raise InputError(f"{self.language} needs 7 weekdays and 12 months, between commas", file=OWN_WORDING)
        return self.say(
            "date", weekday=weekdays[day.weekday()], day=day.day, month=months[day.month - 1], year=day.year
        )

    def capitals(self, text: str) -> str:
        """`text` in capitals, as HTML."""
        return escape(self.letters.upper(text))


def _texts(name: str, content: str) -> Texts:
    try:
        texts = yaml.load(content, yaml.BaseLoader) or {}  # All is text to this loader, the language `no` too.
        return {language: {key: text.strip() for key, text in own.items()} for language, own in texts.items()}
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise InputError(error.problem, file=name, line=line) from None
    except (AttributeError, RecursionError, yaml.YAMLError):
        raise InputError.about(name, "must have languages, and under each of them keys with texts") from None
