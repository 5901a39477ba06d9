"""Making puzzles of any kind."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from random import Random
from typing import Any, Generic, NamedTuple, ParamSpec

from puzzlemill.deadline import Deadline
from puzzlemill.kinds.contract import Bench, Kind, P, S
from puzzlemill.kinds.variety import Run
from puzzlemill.text.wording import counted

Keywords = ParamSpec("Keywords")


class Batch(NamedTuple, Generic[P]):
    """New puzzles. If they are fewer than were asked for, the `reason` says why."""

    puzzles: list[P]
    complete: bool  # Whether time was left.
    reason: str | None


def make(kind: Kind[S, P], settings: S) -> Batch[P]:
    """The puzzles that `settings` ask for."""
    deadline, run = Deadline(settings.timeout), Run(kind.uses, kind.limits, of_kind(kind, settings.after))
    puzzles = list(islice(kind.generate(settings, Bench(run, Random(settings.seed), deadline)), settings.count))
    if len(puzzles) == settings.count:
        return Batch(puzzles, True, None)
    noun = " ".join(filter(None, [settings.difficulty, kind.noun or kind.name]))
    found = f"only {counted(len(puzzles), noun)}" if puzzles else f"no {noun}"
    if deadline.has_passed():
        return Batch(puzzles, False, f"time ran out with {found} made")
    return Batch(puzzles, True, kind.shortage(settings, found) + ", within the limits on repeats" * bool(run.used))


def of_kind(kind: Kind[S, P], puzzles: Iterable[Any]) -> Iterator[P]:
    """Those of `puzzles`, as named tuples or as JSON, that are of `kind`. JSON with no "kind" is known by its keys."""
    for each in puzzles:
        if isinstance(each, kind.puzzle):
            yield each
        elif isinstance(each, Mapping) and each.get("kind", kind.name) == kind.name:
            with suppress(AttributeError, LookupError, TypeError):
                puzzle = kind.from_json(each)
                if all(isinstance(item, str) for item in kind.uses(puzzle)):
                    yield puzzle


def generator(name: str, settings: Callable[Keywords, S], kind: Kind[S, P]) -> Callable[Keywords, list[P]]:
    """The public function `name`, whose arguments are the kind's settings."""

    def new(*arguments: Keywords.args, **keywords: Keywords.kwargs) -> list[P]:
        return make(kind, settings(*arguments, **keywords)).puzzles

    new.__name__ = new.__qualname__ = name
    new.__module__, new.__doc__ = settings.__module__, settings.__doc__
    vars(new)["__signature__"] = inspect.signature(settings).replace(return_annotation=inspect.Signature.empty)
    return new
