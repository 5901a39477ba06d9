"""A kind's settings in a collection, where a value may change from day to day."""

import glob
from argparse import ArgumentTypeError
from collections.abc import Sequence
from contextvars import copy_context
from dataclasses import replace
from datetime import date
from difflib import get_close_matches
from typing import Any, Generic

from puzzlemill.errors import InputError
from puzzlemill.front.arguments import check_choice
from puzzlemill.front.parser import flags_of
from puzzlemill.kinds.contract import Kind, P, S
from puzzlemill.kinds.typed import typed_settings
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.text.files import COMMAND_COLUMNS, COMMAND_ENCODING, checked_columns, checked_encoding
from puzzlemill.text.objects import Record
from puzzlemill.text.wording import TRUTHS, did_you_mean, listed

_DECIDED = ("count", "seed", "after", "lexicon", "date")  # By the collection.


class DailySettings(Generic[S]):
    """What the `keys` of a kind in config.yaml mean, from the day `start`. Bad ones are refused at once."""

    def __init__(self, kind: Kind[S, P], keys: Record, start: date, lexicon: Lexicon) -> None:
        self._kind, self._start, self._lexicon = kind, start, lexicon
        self._flags = {name: flag for name, flag in flags_of(kind.settings.__init__).items() if name not in _DECIDED}
        named = {name.replace("-", "_"): value for name, value in keys.items()}
        self._turns = {name: self._in_turn(name, value) for name, value in named.items()}
        self._read: dict[tuple[int, ...], S] = {}
        for day in range(max(map(len, self._turns.values()), default=1)):
            self._on_day(day)

    def on(self, day: str) -> S:
        """The settings of a date."""
        settings: Any = self._on_day((date.fromisoformat(day) - self._start).days)
        dated: S = replace(settings, date=day) if hasattr(settings, "date") else settings
        return dated

    def _on_day(self, number: int) -> S:
        places = tuple(number % len(values) for values in self._turns.values())
        if places not in self._read:
            typed = {name: values[at] for (name, values), at in zip(self._turns.items(), places, strict=True)}
            self._read[places] = copy_context().run(self._with_files, typed)
        return self._read[places]

    def _with_files(self, typed: Record) -> S:
        COMMAND_ENCODING.set(checked_encoding(typed.get("encoding")))
        COMMAND_COLUMNS.set(checked_columns(typed.get("columns")))
        return typed_settings(self._kind, {**typed, "lexicon": self._lexicon.name}, lambda: self._lexicon)

    def _in_turn(self, name: str, value: Any) -> Sequence[Any]:
        """The values that a key takes in turn, from the first day."""
        if name not in self._flags:
            known = sorted(self._flags)
            advice = did_you_mean(get_close_matches(name, known, 1)) or f"It takes {listed(known)}."
            raise InputError(f'unknown key "{name}"', remedy=advice)
        values = [value]
        if name == "difficulty" and isinstance(value, list):
            if len(value) != 7:
                raise InputError(f"difficulty needs one value, or seven from Monday on, and has {len(value)}")
            values = value[self._start.weekday() :] + value[: self._start.weekday()]
        elif isinstance(value, str) and "*" in value and not (values := sorted(glob.glob(value, recursive=True))):
            raise InputError(f"{value} matches no file")
        return [None if each is None else _value(name, self._flags[name], each) for each in values]


def _value(name: str, flag: Record, value: Any) -> Any:
    """A value from config.yaml, in the type that its flag gives."""
    text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
    if flag.get("action") == "store_true":
        if text.lower() not in TRUTHS:
            raise InputError(f'{name} must be true or false, not "{text}"')
        return TRUTHS[text.lower()]
    if "choices" in flag:
        check_choice(name, text, flag["choices"])
    try:
        return [text] if flag.get("action") == "append" else (flag.get("type") or str)(text)
    except ArgumentTypeError as error:
        raise InputError(f"{name}: {error}") from None
