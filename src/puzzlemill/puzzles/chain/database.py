"""From a lexicon or a list of pairs to the pairs that a chain may use, and the search for one puzzle among them."""

import os
from collections.abc import Callable, Iterable

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.front.arguments import items
from puzzlemill.lexicon.opening import BuiltLexicon, Lexicon, ListedLexicon, letters_for, opened
from puzzlemill.puzzles.chain.index import BUILDER, INDEX, STRONG_INDEX, ChainIndex, Pairs, StrongPairs, parse_hint
from puzzlemill.puzzles.chain.pair_rows import BANNED, PAIRS, Pair, parse_pairs
from puzzlemill.puzzles.chain.solve import MAX_CHAIN_LENGTH, ChainSearch
from puzzlemill.store.workspace import own_file
from puzzlemill.text.files import read_own_file
from puzzlemill.text.letters import with_final_form
from puzzlemill.text.wording import counted, did_you_mean


class Database:
    """The pairs `own` if they are given. Else a lexicon's pairs, with pairs.csv and banned.csv as they are now."""

    def __init__(self, lexicon: str | Lexicon, own: Iterable[Pair] | None, language: str | None = None) -> None:
        self._lexicon = opened(lexicon) if own is None else None
        self.letters = letters_for(self._lexicon, language)
        self.spell = fold = self.letters.fold
        self.show: Callable[[str], str] = self._lexicon.show if self._lexicon else with_final_form
        if self._lexicon:
            built = built_lexicon(self._lexicon)
            index = built.index(BUILDER, INDEX, ChainIndex)
            self.pairs = Pairs(index, _user_pairs(built, PAIRS), _user_pairs(built, BANNED))
        else:
            self.pairs = Pairs(None, own or ())
            words = " ".join(self.pairs.extra)
            if fold(words).split() != self.pairs.extra:  # Pairs from a file are spelled already.
                self.pairs = Pairs(None, [(fold(parent), fold(child)) for parent, child in self.pairs.own])
        self.usable = None  # Flags the words that a list of the user's own has.
        if isinstance(self._lexicon, ListedLexicon):
            find = self._lexicon.words().find
            self.usable = bytes(find(self.pairs.word(word)) >= 0 for word in range(self.pairs.graph.size))

    def strong(self) -> StrongPairs | None:
        """The lexicon's strong pairs, which new puzzles are made of. None without a lexicon."""
        return built_lexicon(self._lexicon).index(BUILDER, STRONG_INDEX, StrongPairs) if self._lexicon else None

    def screened(self, unscreened: bool) -> frozenset[str]:
        """The words and phrases that no new chain may have."""
        from puzzlemill.lexicon.barred import language_screen, screen_of

        own = [word for pair in self.pairs.own for word in pair]
        if self._lexicon is None:
            return language_screen(self.letters, own, unscreened).words
        screens = (screen_of(each, unscreened) for each in {self._lexicon, built_lexicon(self._lexicon)})
        return frozenset[str]().union(*(screen.including("\n".join(own)).words for screen in screens))

    def search(self, start: str, end: str, length: int, hints: Iterable[str], deadline: Deadline) -> ChainSearch:
        """The search for one puzzle."""
        check_length(length, least=2)
        typed = items(hints)
        if typed and len(typed) != length - 2 and typed != [""]:
            hidden = f"a chain of {length} has {counted(length - 2, 'hidden word')}"
            remedy = "Leave a hint empty for none: a,,b"
            raise InputError(f"{hidden}, but there are hints for {len(typed)}", remedy=remedy)
        start, end = self.known(start), self.known(end)
        parsed = [parse_hint(self.spell(hint)) for hint in (typed + [""] * length)[: length - 2]]
        return ChainSearch(self.pairs, start, end, parsed, deadline, self.usable, self.show)

    def known(self, typed: str) -> str:
        """An end of a chain, as the pairs spell it. It is refused if it is neither in a pair nor in the lexicon."""
        word = self.spell(typed)
        if self.pairs.find(word) >= 0:
            return word
        if self._lexicon is None:
            from difflib import get_close_matches

            remedy = did_you_mean(list(map(self.show, get_close_matches(word, self.pairs.extra))))
            raise InputError(f'"{self.show(word)}" is in none of the pairs', remedy=remedy)
        if self._lexicon.words().find(self._lexicon.word(typed)) < 0:
            raise self._lexicon.lacks(word)
        return word


def built_lexicon(lexicon: Lexicon) -> BuiltLexicon:
    """The lexicon whose pairs `lexicon` uses."""
    built = lexicon.base() if isinstance(lexicon, ListedLexicon) else lexicon
    assert isinstance(built, BuiltLexicon)
    return built


def _user_pairs(lexicon: BuiltLexicon, name: str) -> list[Pair]:
    path = os.path.join(lexicon.workspace, own_file(lexicon.name, name))
    if not os.path.lexists(path):
        return []
    pairs = parse_pairs(read_own_file(path), letters=lexicon.letters)
    return [(lexicon.spell(parent), lexicon.spell(child)) for parent, child in pairs]


def check_length(length: int, least: int) -> None:
    """Refuses a number of words that no chain can have."""
    if not least <= length <= MAX_CHAIN_LENGTH:
        raise InputError(f"a chain has {least} to {MAX_CHAIN_LENGTH} words, both ends included, not {length}")
