"""Editing the pairs of Chain Reaction."""

import os
import warnings
from collections import Counter
from contextlib import suppress
from typing import Annotated, NamedTuple

from puzzlemill.errors import InputError, InputWarning, NotBuiltError
from puzzlemill.front.arguments import Option
from puzzlemill.lexicon.opening import Lexicon, letters_for, opened
from puzzlemill.lexicon.solve import near_spellings
from puzzlemill.puzzles.chain.database import built_lexicon
from puzzlemill.puzzles.chain.index import BUILDER, INDEX, STRONG_INDEX, ChainIndex, Pairs, StrongPairs
from puzzlemill.puzzles.chain.pair_file import PairFile
from puzzlemill.puzzles.chain.pair_rows import BANNED, PAIRS, Pair, is_link
from puzzlemill.store.workspace import own_file
from puzzlemill.text.files import COMMAND_ENCODING, FilePath
from puzzlemill.text.letters import letters_of, shown
from puzzlemill.text.spelling import is_word, slips
from puzzlemill.text.wording import did_you_mean


class PairEditor:
    """Edits a lexicon's pairs.csv, or the file `path` alone. Each change is saved at once, and others may edit too.

    With a `path`, the lexicon only checks spelling, and need not be built.
    """

    def __init__(
        self,
        path: FilePath | None = None,
        *,
        lexicon: str | Lexicon | None = "en",
        language: str | None = None,
        encoding: str | None = None,
    ) -> None:
        self._lexicon, self._built, self._banned = None, Pairs(None, ()), None
        letters, encoding = letters_of(language), encoding or COMMAND_ENCODING.get()
        if path is None:
            self._lexicon = built = built_lexicon(opened(lexicon or "en"))
            self._built = Pairs(built.index(BUILDER, INDEX, ChainIndex), ())
            letters = letters_for(built, language)
            path, banned = (os.path.join(built.workspace, own_file(built.name, name)) for name in (PAIRS, BANNED))
            self._banned = PairFile(banned, letters.fold, letters=letters)
            encoding = None  # A build reads them as Unicode.
        elif os.fspath(path) == "-":
            raise InputError("standard input cannot be edited", remedy="name a file")
        elif lexicon is not None:
            with suppress(NotBuiltError):
                self._lexicon = built_lexicon(opened(lexicon))
        self._spell = letters.fold
        self._own = PairFile(os.fspath(path), letters.fold, letters=letters, encoding=encoding)
        self.path = self._own.path

    def create(self) -> int:
        """Makes the file if there is none, and returns how many pairs it has."""
        with self._own.locked():
            self._own.create()
            return len(self._own.pairs())

    def add(self, parent: str, child: str) -> Pair:
        """Adds a pair, lifting any ban on it, and returns it as spelled. A likely typo gives an `InputWarning`."""
        pair = self._pair(parent, child)
        if (doubts := self._insert(pair)) is None:
            raise InputError(f"{','.join(shown(pair))} is already in {self.path}")
        for doubt in doubts:
            warnings.warn(doubt, stacklevel=2)
        return shown(pair)

    def _insert(self, pair: Pair) -> list[InputWarning] | None:
        """Adds a pair and returns the doubts about it, or returns None if the file has it."""
        with self._own.locked():
            if pair in (before := self._own.pairs()):
                return None
            doubts = [doubt for word in pair if (doubt := self._doubt(word, before))]
            self._own.add(pair)
            if self._banned and pair in self._banned.pairs():
                self._banned.remove(pair)
        return doubts

    def _withdraw(self, pair: Pair) -> bool:
        """Takes a pair out of the file, banning nothing, and returns whether it was there."""
        with self._own.locked():
            if is_own := pair in self._own.pairs():
                self._own.remove(pair)
        return is_own

    def remove(self, parent: str, child: str) -> bool:
        """Removes a pair, and returns whether it is a built one, which is then banned."""
        pair = self._pair(parent, child)
        with self._own.locked():
            is_own = pair in self._own.pairs()
            is_built = pair[1] in self._built_children(pair[0])
            if not is_own and not is_built:
                is_banned = self._banned and pair in self._banned.pairs()
                raise InputError(f"{','.join(pair)} is {'banned already' if is_banned else 'not among the pairs'}")
            if is_own:
                self._own.remove(pair)
            if is_built and self._banned:
                self._banned.add(pair)
        return is_built

    def dedupe(self) -> int:
        """Cleans a file that was edited by hand, and returns how many repeated pairs were dropped."""
        if not os.path.exists(self.path):
            raise InputError("no such file", file=self.path)
        with self._own.locked():
            return self._own.dedupe()

    def children(self, word: str, limit: int | None = 20) -> tuple[list[str], list[str]]:
        """The user's own children of `word`, and the `limit` strongest others."""
        word = self._spell(word)
        own = [child for parent, child in self._own.pairs() if parent == word]
        return shown((own, [child for child in self._built_children(word) if child not in own][:limit]))

    def dead_ends(self, *, built: bool = False) -> list[tuple[str, int]]:
        """The file's children that are nobody's parent there, each with how many pairs lead to it; the most first.

        With `built`, the lexicon's well-known pairs count too: these are the words at which new chains get stuck.
        """
        pairs = [*self._own.pairs(), *(self._well_known() if built else ())]
        parents = {parent for parent, _ in pairs}
        counts = Counter(child for _, child in set(pairs) if child not in parents)
        return shown(sorted(counts.items(), key=lambda item: (-item[1], item[0])))

    def _well_known(self) -> list[Pair]:
        if not (self._lexicon and self._banned):
            return []
        pool, word = self._lexicon.index(BUILDER, STRONG_INDEX, StrongPairs).pool, self._built.word
        pairs = ((word(parent), word(child)) for parent in pool.with_children() for child, _ in pool.children(parent))
        banned = self._banned.pairs()
        return [pair for pair in pairs if pair not in banned and len(pair[1]) > 2]  # No particle leads on.

    def _built_children(self, word: str) -> list[str]:
        banned = self._banned.pairs() if self._banned else {}
        return [child for child in self._built.children(word) if (word, child) not in banned]

    def _pair(self, parent: str, child: str) -> Pair:
        pair = self._spell(parent), self._spell(child)
        for word in pair:
            if word.startswith(("=", "+", "-", "@")):
                raise InputError(f'"{word[:40]}" is refused: a spreadsheet would take it for a formula')
            if not is_link(word):
                raise InputError(f'"{word[:40]}" is not one word: it may have only letters, apostrophes and hyphens')
        if pair[0] == pair[1]:
            raise InputError(f'"{pair[0]}" cannot follow itself, since no word repeats in a chain')
        return pair

    def _doubt(self, word: str, pairs: dict[Pair, None]) -> InputWarning | None:
        """Why `word` may be mistyped: it is new, and the lexicon lacks it or else the file has a near twin."""
        if self._lexicon:
            words = self._lexicon.words()
            spelled = self._lexicon.spell(word)
            is_known = words.find(spelled) >= 0 or self._built.find(word) >= 0 or any(word in pair for pair in pairs)
            if is_known or not is_word(word):
                return None
            advice = did_you_mean(near_spellings(words, spelled))
            return InputWarning(f'"{shown(word)}" is not in {self._lexicon.title}, but was added', remedy=advice)
        known = {other for pair in pairs for other in pair}
        near = [slip for group in slips(word, "".join(sorted(set("".join(known))))) for slip in group if slip in known]
        if near and word not in known and len(word) > 4:
            return InputWarning(f'"{shown(word)}" is new, and was added', remedy=did_you_mean(near[:1]))
        return None


class PairChange(NamedTuple):
    """A pair as it is spelled, whether the file was changed, and any doubts about its words."""

    pair: tuple[str, str]
    changed: bool
    warnings: tuple[str, ...]


def change_pair(
    parent: str,
    child: str,
    *,
    remove: Annotated[bool, Option("take the pair out of your own again; a built pair is not banned")] = False,
    lexicon: str | Lexicon = "en",
) -> PairChange:
    """Sees to it that a lexicon's pairs.csv has a pair, or lacks it. Asking twice is no error, as a page needs."""
    editor = PairEditor(lexicon=lexicon)
    pair = editor._pair(parent, child)
    if remove:
        return PairChange(shown(pair), editor._withdraw(pair), ())
    doubts = editor._insert(pair)
    return PairChange(shown(pair), doubts is not None, tuple(map(str, doubts or ())))
