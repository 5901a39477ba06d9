"""Chain Reaction."""

import os
from collections.abc import Callable, Iterable, Iterator

from puzzlemill.api.arguments import check_limit, items
from puzzlemill.api.lexicons import BuiltLexicon, Lexicon, ListedLexicon, opened
from puzzlemill.chain.hints import WordTest, parse_hint
from puzzlemill.chain.index import INDEX, ChainIndex, Pairs
from puzzlemill.chain.solve import Chain, ChainResult, Search
from puzzlemill.errors import InputError
from puzzlemill.limits import MAX_CHAIN_LENGTH
from puzzlemill.store.workspace import PAIRS, own_file
from puzzlemill.text.files import FilePath, read_file
from puzzlemill.text.pairs import Pair, parse_pairs
from puzzlemill.text.spelling import normalise
from puzzlemill.text.wording import counted, did_you_mean


def solve_chain(
    start: str,
    end: str,
    length: int,
    *,
    hints: Iterable[str] = (),
    lexicon: str | Lexicon = "en",
    pairs: Iterable[Pair] | None = None,
    limit: int | None = 10,
    count: bool = False,
    timeout: float | None = None,
) -> ChainResult:
    """The best `limit` chains of `length` words, ends included. `pairs` are used alone, in place of the lexicon's."""
    check_limit(limit)
    return _search(start, end, length, items(hints), lexicon, pairs, timeout).solve(limit, count)


def iter_chains(
    start: str,
    end: str,
    length: int,
    *,
    hints: Iterable[str] = (),
    lexicon: str | Lexicon = "en",
    pairs: Iterable[Pair] | None = None,
    timeout: float | None = None,
) -> Iterator[Chain]:
    """Every chain as it is found, in flat memory. The iterator raises TimeoutError once `timeout` seconds are up."""
    return _search(start, end, length, items(hints), lexicon, pairs, timeout).chains()


def read_pairs(path: FilePath) -> list[Pair]:
    """The (parent, child) pairs of a pair file."""
    return parse_pairs(read_file(path), required=True)


def _search(
    start: str,
    end: str,
    length: int,
    hints: list[str],
    lexicon: str | Lexicon,
    own: Iterable[Pair] | None,
    timeout: float | None,
) -> Search:
    if not 2 <= length <= MAX_CHAIN_LENGTH:
        raise InputError(f"a chain has 2 to {MAX_CHAIN_LENGTH} words, both ends included, not {length}")
    if hints and len(hints) != length - 2 and hints != [""]:
        hidden = f"a chain of {length} has {counted(length - 2, 'hidden word')}"
        raise InputError(f"{hidden}, but there are hints for {len(hints)}. Leave a hint empty for none: a,,b")
    source = opened(lexicon) if own is None else None
    spell: Callable[[str], str] = source.spell if source else normalise
    pairs = _lexicon_pairs(source) if source else Pairs(None, ((spell(a), spell(b)) for a, b in own or ()))
    start, end = spell(start), spell(end)
    for word in (start, end):
        if word not in pairs:
            _require_known(word, source, pairs)
    tests = [parse_hint(spell(hint)) for hint in (hints + [""] * length)[: length - 2]]
    if isinstance(source, ListedLexicon):
        tests = [_also_listed(test, source) for test in tests]
    return Search(pairs, start, end, tests, timeout)


def _lexicon_pairs(lexicon: Lexicon) -> Pairs:
    """The built pairs, under pairs.csv as it is at this moment."""
    built = lexicon.base() if isinstance(lexicon, ListedLexicon) else lexicon
    assert isinstance(built, BuiltLexicon)
    path = os.path.join(built.workspace, own_file(built.name, PAIRS))
    own = parse_pairs(read_file(path)) if os.path.lexists(path) else []
    return Pairs(built.index("chain", INDEX, ChainIndex), ((built.spell(a), built.spell(b)) for a, b in own))


def _also_listed(test: WordTest, lexicon: Lexicon) -> WordTest:
    words = lexicon.words()
    return lambda word: words.find(word) >= 0 and test(word)


def _require_known(word: str, lexicon: Lexicon | None, pairs: Pairs) -> None:
    """Refuses an end that no pair has, unless it is a real word: that is a fair question with no answer."""
    if lexicon is None:
        from difflib import get_close_matches

        raise InputError(f'"{word}" is in none of the pairs.{did_you_mean(get_close_matches(word, pairs.own_words()))}')
    if lexicon.words().find(lexicon.word(word)) < 0:
        raise lexicon.lacks(word)
