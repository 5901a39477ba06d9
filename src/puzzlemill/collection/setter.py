"""Making one kind of puzzle for a collection's days, with the very options and generator of `new`."""

import glob
from argparse import SUPPRESS
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from datetime import date
from difflib import get_close_matches
from typing import Any

from puzzlemill.collection.recipe import CollectionRecipe
from puzzlemill.collection.record import mark_of
from puzzlemill.errors import InputError
from puzzlemill.front.new import Made, parser_for, read_files
from puzzlemill.front.parser import Options
from puzzlemill.front.variety import Record, Run
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.puzzles import command_module
from puzzlemill.store.keys import key
from puzzlemill.store.workspace import CONFIG
from puzzlemill.text.objects import plain
from puzzlemill.text.wording import did_you_mean, listed

# The options of `new` that the collection decides, or that only choose what is printed.
_NOT_SETTINGS = {"count", "seed", "after", "lexicon", "words", "frequencies", "workspace", "json", "verbose", "help"}
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_ATTEMPTS = 100  # At filling a gap so that no later day becomes a repeat.
_MEMORY = 1000  # The most earlier puzzles that a generator is told of.


class Setter:
    """Sets the puzzles of one kind. It refuses bad options at once."""

    def __init__(self, recipe: CollectionRecipe, kind: str, lexicon: Lexicon) -> None:
        self._recipe, self._kind, self._lexicon = recipe, kind, lexicon
        self._module = command_module(f"new {kind}")
        self._parser = parser_for(kind, self._module)
        self._parsed: dict[tuple[str, ...], Options] = {}
        with self._in_config():
            self._turns = dict(self._each_in_turn(recipe.puzzles[kind]))
            for day in range(max(map(len, self._turns.values()), default=1)):
                self._options(day)

    def puzzle(self, day: date, earlier: Sequence[Record], later: Sequence[Record], deleted: Collection[str]) -> Record:
        """A puzzle for `day` that repeats nothing too near it, and has none of the `deleted` marks."""
        memory = min(max(limit.within for limit in self._module.VARIETY.limits), _MEMORY)
        options = copy(self._options((day - date.fromisoformat(self._recipe.start)).days))
        options.lexicon, options.after = self._lexicon, earlier[-memory:]
        for attempt in range(_ATTEMPTS):
            # A gap was a puzzle once, so it gets other seeds than its day had at first.
            options.seed = int(key(self._recipe.seed, day.isoformat(), self._kind, attempt, bool(later)), 16)
            with self._in_config():
                made: Made = self._module.make(options)
                if not made.puzzles:
                    raise InputError(f"for {day}, {made.why_no_more(f'no {made.noun or self._kind}')}")
            puzzle: Record = plain(made.as_json(made.puzzles[0]))
            is_deleted = mark_of({"kind": self._kind, **puzzle}) in deleted
            if not is_deleted and self._suits(puzzle, options.after, later[:memory]):
                return puzzle
        with self._in_config():
            raise InputError(f"for {day}, every {self._kind} that turned up was deleted before, or repeats a later one")

    def _suits(self, puzzle: Record, earlier: Sequence[Record], later: Sequence[Record]) -> bool:
        """Whether the days that are issued already stay within the limits on repeats, with `puzzle` before them."""
        if not later:
            return True
        variety = self._module.VARIETY
        run, used = Run(variety, [*earlier, puzzle]), variety.used_by(puzzle)
        for each in later:
            if any(map(run.is_worn, used & (variety.used_by(each) or set()))):
                return False
            run.add(each)
        return True

    def _each_in_turn(self, settings: Mapping[str, Any]) -> Iterator[tuple[str, Sequence[Any]]]:
        """Each option with the values that it takes in turn, from the collection's first day."""
        known = sorted({action.dest for action in self._parser._actions if action.help != SUPPRESS} - _NOT_SETTINGS)
        for name, value in settings.items():
            if (name := name.replace("-", "_")) not in known:
                advice = did_you_mean(get_close_matches(name, known, 1)) or f"It takes {listed(known)}."
                raise InputError(f'unknown key "{name}"', remedy=advice)
            if name == "difficulty" and isinstance(value, list):
                if len(value) != 7:
                    raise InputError(f"difficulty needs one value, or seven from Monday on, and has {len(value)}")
                first = date.fromisoformat(self._recipe.start).weekday()
                yield name, value[first:] + value[:first]
            elif isinstance(value, str) and "*" in value:
                if not (paths := sorted(glob.glob(value, recursive=True))):
                    raise InputError(f"{value} matches no file")
                yield name, paths
            else:
                yield name, [value]

    def _options(self, day: int) -> Options:
        """The options for the collection's day of this number, from 0."""
        flags = tuple(flag for name, values in self._turns.items() for flag in _flags(name, values[day % len(values)]))
        if flags not in self._parsed:
            self._parsed[flags] = self._parser.parse([*flags, "--workspace=."], None)
            read_files(self._parsed[flags], self._module)
        return self._parsed[flags]

    @contextmanager
    def _in_config(self) -> Iterator[None]:
        """Has an error name the settings that it comes of, unless it names a file of its own."""
        try:
            yield
        except InputError as error:
            where = f"collections.{self._recipe.name}.puzzles.{self._kind}"
            raise error if error.file else error.replace(cause=f"{where}: {error.cause}", file=CONFIG) from None


def _flags(name: str, value: object) -> list[str]:
    """A setting as it would be typed after `new`."""
    flag, value = f"--{name.replace('_', '-')}", _TRUTHS.get(str(value).lower(), value)
    if value is None or isinstance(value, bool):
        return [flag] if value else []
    return [f"{flag}={','.join(map(str, value)) if isinstance(value, list) else value}"]
