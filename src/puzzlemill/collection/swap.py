"""Replacing one puzzle of a collection's record."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random

from puzzlemill.collection.line import Line, Slot
from puzzlemill.collection.recipe import CollectionRecipe
from puzzlemill.collection.record import RecordFile
from puzzlemill.collection.setter import Setter
from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError, InputWarning
from puzzlemill.kinds.contract import Bench
from puzzlemill.kinds.variety import Run
from puzzlemill.lexicon.barred import screen_of
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.puzzles import kind_named
from puzzlemill.store.keys import key

_SECONDS = 20  # For solving an editor's own puzzle.


def swapped(
    recipe: CollectionRecipe, file: RecordFile, lexicon: Lexicon, slot: Slot, words: Sequence[str], unscreened: bool
) -> Line:
    """The line to take the place of that in `slot`: the puzzle of the editor's `words`, or else a new one."""
    kind = kind_named(slot.kind)
    setter = Setter(replace(recipe, puzzles={slot.kind: recipe.puzzles.get(slot.kind, {})}), kind, lexicon)
    alike = [line for line in file.in_order() if line.slot.kind == slot.kind and line.slot != slot]
    old = [file.lines[slot]] if slot in file.lines else []
    if not words:
        rejected = [line.puzzle for line in old if file.issued.has(line)]  # So the new one is not much like it.
        earlier, later = ([line.puzzle for line in alike if (line.slot < slot) == side] for side in (True, False))
        deleted = file.issued.deleted(file.lines.values()).union(line.identity() for line in old)
        return setter.line(file, slot, earlier + rejected, later, deleted)
    settings = setter.settings.on(slot.date)
    settings = replace(settings, difficulty=None, avoid=(), unscreened=unscreened or settings.unscreened)
    typed = [lexicon.spell(word) for text in words for word in text.replace(",", " ").split()]
    screened = screen_of(lexicon, settings.unscreened or bool(kind.each_file)).words  # A user's list is never screened.
    bench = Bench(Run(kind.uses, kind.limits, ()), Random(key(recipe.seed, *slot)), Deadline(_SECONDS))
    puzzle = kind.own(words, settings, bench)
    for word in sorted(
        screened.intersection([*map(lexicon.spell, kind.words(puzzle)), *map(" ".join, pairwise(typed))])
    ):
        raise InputError(
            f'"{word}" is offensive or sensitive', remedy="to allow it, give --unscreened", option="unscreened"
        )
    for fault in kind.check(puzzle, lexicon, settings):
        raise InputError(fault)
    line = file.line_for(slot, kind.to_json(puzzle))
    for other in (each for each in alike if each.identity() == line.identity()):
        warnings.warn(InputWarning(f"{other.slot.date} has this {kind.noun or kind.name} too"), stacklevel=2)
    return line
