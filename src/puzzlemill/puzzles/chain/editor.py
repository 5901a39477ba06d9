"""Editing the pairs of Chain Reaction."""

import os
import warnings
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from puzzlemill.errors import InputError, InputWarning, NotBuiltError
from puzzlemill.lexicon.opening import Lexicon, opened
from puzzlemill.lexicon.solve import near_spellings
from puzzlemill.puzzles.chain.database import built_lexicon
from puzzlemill.puzzles.chain.index import BUILDER, INDEX, ChainIndex, Pairs
from puzzlemill.puzzles.chain.pair_file import PairFile
from puzzlemill.puzzles.chain.pair_rows import BANNED, PAIRS, Pair, is_link
from puzzlemill.store.workspace import own_file
from puzzlemill.text.files import FilePath
from puzzlemill.text.spelling import normalise, slips
from puzzlemill.text.wording import did_you_mean


class PairEditor:
    """Edits a lexicon's pairs.csv, or the file `path` alone. Each change is saved at once, and others may edit too.

    With a `path`, the lexicon only checks spelling, and need not be built.
    """

    def __init__(self, path: FilePath | None = None, *, lexicon: str | Lexicon | None = "en") -> None:
        self._lexicon, self._built, self._banned = None, Pairs(None, ()), None
        self._spell: Callable[[str], str] = normalise
        if path is None:
            self._lexicon = built = built_lexicon(opened(lexicon or "en"))
            self._built, self._spell = Pairs(built.index(BUILDER, INDEX, ChainIndex), ()), built.spell
            path, banned = (os.path.join(built.workspace, own_file(built.name, name)) for name in (PAIRS, BANNED))
            self._banned = PairFile(banned, self._spell)
        elif os.fspath(path) == "-":
            raise InputError("standard input cannot be edited", remedy="name a file")
        elif lexicon is not None:
            with suppress(NotBuiltError):
                self._lexicon = built_lexicon(opened(lexicon))
        self._own = PairFile(os.fspath(path), self._spell)
        self.path = self._own.path

    def create(self) -> int:
        """Makes the file if there is none, and returns how many pairs it has."""
        with self._own.locked():
            self._own.create()
            return len(self._own.pairs())

    def add(self, parent: str, child: str) -> Pair:
        """Adds a pair, lifting any ban on it, and returns it as spelled. A likely typo gives an `InputWarning`."""
        pair = self._pair(parent, child)
        with self._own.locked():
            if pair in (before := self._own.pairs()):
                raise InputError(f"{','.join(pair)} is already in {self.path}")
            doubts = [doubt for word in pair if (doubt := self._doubt(word, before))]
            self._own.add(pair)
            if self._banned and pair in self._banned.pairs():
                self._banned.remove(pair)
        for doubt in doubts:
            warnings.warn(doubt, stacklevel=2)
        return pair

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
        return own, [child for child in self._built_children(word) if child not in own][:limit]

    def dead_ends(self) -> list[tuple[str, int]]:
        """The file's children that are nobody's parent there, each with how many pairs lead to it; the most first."""
        pairs = self._own.pairs()
        parents = {parent for parent, _ in pairs}
        counts = Counter(child for _, child in pairs if child not in parents)
        return sorted(counts.items(), key=lambda item: (-item[1], item[0]))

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
            if is_known or not word.isalpha():
                return None
            advice = did_you_mean(near_spellings(words, spelled))
            return InputWarning(f'"{word}" is not in {self._lexicon.title}, but was added', remedy=advice)
        known = {other for pair in pairs for other in pair}
        near = [slip for group in slips(word, "".join(sorted(set("".join(known))))) for slip in group if slip in known]
        if near and word not in known and len(word) > 4:
            return InputWarning(f'"{word}" is new, and was added', remedy=did_you_mean(near[:1]))
        return None
