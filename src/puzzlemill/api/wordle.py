"""Wordle."""

import os
from collections.abc import Iterable

from puzzlemill.api.arguments import check_limit
from puzzlemill.api.lexicons import BuiltLexicon, Lexicon, opened
from puzzlemill.errors import InputError
from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.text.files import FilePath
from puzzlemill.text.wording import listed
from puzzlemill.wordle.clues import parse_pattern
from puzzlemill.wordle.index import WordleIndex, index_name
from puzzlemill.wordle.solve import WordleResult, solve


def solve_wordle(
    clues: Iterable[tuple[str, str]] = (),
    *,
    lexicon: str | Lexicon = "en",
    length: int | None = None,
    limit: int | None = 20,
) -> WordleResult:
    """The words that fit `clues`, each a guess and its colours, with the `limit` most familiar listed."""
    check_limit(limit)
    source = opened(lexicon)
    parsed = []
    for typed, colours in clues:
        guess = source.word(typed)
        length = len(guess) if length is None else length
        if len(guess) != length:
            raise InputError(f'"{guess}" has {len(guess)} letters, but the words of this game have {length}')
        parsed.append((guess, parse_pattern(guess, colours)))
    return solve(_index(source, length), parsed, limit)


def export_wordle(output: FilePath, *, lexicon: str | Lexicon = "en", length: int | None = None) -> int:
    """Writes the letter-position dictionary to `output` as a plain pickle, and returns how many words it holds."""
    from puzzlemill.store.atomic import write_output
    from puzzlemill.wordle.export import dictionary_pickle

    index = _index(opened(lexicon), length)
    write_output(os.fspath(output), dictionary_pickle([index.word(word) for word in index.by_frequency]))
    return index.size


def _index(lexicon: Lexicon, length: int | None) -> WordleIndex:
    """The index for `length`: by default five letters, or the only length that there is."""
    lengths = [n for n in range(1, MAX_WORD_LENGTH + 1) if lexicon.has_index("wordle", index_name(n))]
    if length is None:
        length = lengths[0] if len(lengths) == 1 else 5
    if length in lengths:
        return lexicon.index("wordle", index_name(length), WordleIndex)
    if isinstance(lexicon, BuiltLexicon):
        built = f"{lexicon.name} has Wordle for {listed([str(n) for n in lengths]) or 'no'} letters, not for {length}"
        raise InputError(f"{built}: see puzzles.wordle.lengths in config.yaml")
    raise InputError(f"{lexicon.title} has no words of {length} letters: choose another --length")
