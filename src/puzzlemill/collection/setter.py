"""Making one kind of puzzle for a collection's days."""

import warnings
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from typing import Generic

from puzzlemill.collection.line import Line, Slot, whole_mark
from puzzlemill.collection.recipe import CollectionRecipe
from puzzlemill.collection.record import RecordFile
from puzzlemill.collection.settings import DailySettings
from puzzlemill.errors import InputError, InputWarning
from puzzlemill.kinds.contract import Kind, P, S
from puzzlemill.kinds.making import make
from puzzlemill.kinds.variety import Run
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.store.keys import key
from puzzlemill.store.workspace import CONFIG
from puzzlemill.text.wording import counted

# How many to choose from, in turn, where puzzles were deleted or repeat later ones.
_BATCHES = (1, 4, 16, 64, 256, 1024)
_MEMORY = 1000  # The most earlier puzzles that a generator is told of.


class Setter(Generic[S, P]):
    """Sets the puzzles of one kind. It refuses bad settings at once."""

    def __init__(self, recipe: CollectionRecipe, kind: Kind[S, P], lexicon: Lexicon) -> None:
        self._recipe, self._kind = recipe, kind
        self._repeats: dict[str, int] = {}  # By date: how many puzzles on either side are still not repeated.
        self._last_memory = 0  # The latest such number, which is likely to be the next too.
        with self._in_config():
            self.settings = DailySettings(kind, recipe.puzzles[kind.name], date.fromisoformat(recipe.start), lexicon)

    def line(
        self, file: RecordFile, slot: Slot, earlier: Sequence[P], later: Sequence[P], deleted: Collection[str]
    ) -> Line:
        """A line for `slot` that has none of the `deleted` marks, and repeats nothing too near it.

        Where every puzzle would, the farthest of the `earlier` and `later` ones are forgotten, as few as will do.
        """
        whole = min(max(limit.within for limit in self._kind.limits), _MEMORY, max(len(earlier), len(later)))

        def attempt(memory: int) -> Line | str:
            with self._in_config():
                return self._attempt(file, slot, earlier[max(len(earlier) - memory, 0) :], later[:memory], deleted)

        if isinstance(found := attempt(whole), Line):
            return found
        if not whole or isinstance(found := attempt(0), str):
            with self._in_config():
                raise InputError(f"for {slot.date}, {found}")
        enough, too_much, hunches = 0, whole, [self._last_memory + 1, self._last_memory]
        while too_much - enough > 1:
            memory = hunches.pop() if hunches else (enough + too_much) // 2
            if enough < memory < too_much:
                if isinstance(other := attempt(memory), Line):
                    found, enough = other, memory
                else:
                    too_much = memory
        self._last_memory = enough
        is_worn = any(map(self._run(earlier[-whole:]).is_worn, self._kind.uses(found.puzzle)))
        if is_worn or not self._suits(found.puzzle, earlier[-whole:], later[:whole]):
            self._repeats[slot.date] = enough
        return found

    def tell_of_repeats(self) -> None:
        """Warns of the days for which the limits on repeats could not be kept."""
        if self._repeats:
            days = f"{counted(len(self._repeats), 'day')} from {min(self._repeats)}"
            cause = f"{self._recipe.name}: for {days}, no {self._kind.name} was left within the limits on repeats"
            remedy = f"Each took what was used longest ago, over {counted(min(self._repeats.values()), 'puzzle')} away"
            warnings.warn(InputWarning(cause, remedy=remedy), stacklevel=1)

    def _attempt(
        self, file: RecordFile, slot: Slot, earlier: Sequence[P], later: Sequence[P], deleted: Collection[str]
    ) -> Line | str:
        """A line that keeps to the limits on repeats with these puzzles, or the reason that there is none."""
        # A gap was a puzzle once, so it gets another seed than its day had at first.
        seed = int(key(self._recipe.seed, slot.date, slot.kind, 0, bool(later)), 16)
        is_endless = max(limit.within for limit in self._kind.limits) > _MEMORY  # Then their order is of no account.
        after = [*later, *earlier] if is_endless else earlier
        for count in _BATCHES:
            batch = make(self._kind, replace(self.settings.on(slot.date), seed=seed, after=after, count=count))
            for line in (file.line_for(slot, self._kind.to_json(puzzle)) for puzzle in batch.puzzles):
                is_deleted = line.identity() in deleted or whole_mark(line.written) in deleted
                if not is_deleted and self._suits(line.puzzle, earlier, later):
                    return line
            if not batch.complete:  # That is no reason to repeat anything.
                raise InputError(f"for {slot.date}, time ran out with no {slot.kind} made")
            if batch.reason and not batch.puzzles:
                return batch.reason
            if batch.reason:
                break
        return f"every {slot.kind} that turned up was deleted before, or repeats a later one"

    def _suits(self, puzzle: P, earlier: Sequence[P], later: Sequence[P]) -> bool:
        """Whether the days that are issued already stay within the limits on repeats, with `puzzle` before them."""
        if not later:
            return True
        run = self._run([*earlier, puzzle])
        used = run.used[-1]
        for each in later:
            if any(map(run.is_worn, used.intersection(self._kind.uses(each)))):
                return False
            run.add(each)
        return True

    def _run(self, puzzles: Sequence[P]) -> Run:
        return Run(self._kind.uses, self._kind.limits, puzzles)

    @contextmanager
    def _in_config(self) -> Iterator[None]:
        """Has an error name the settings that it comes of, unless it names a file of its own."""
        try:
            yield
        except InputError as error:
            where = f"collections.{self._recipe.name}.puzzles.{self._kind.name}"
            raise error if error.file else error.replace(cause=f"{where}: {error.cause}", file=CONFIG) from None
