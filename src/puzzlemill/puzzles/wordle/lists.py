"""A game with a list of answers, a list of legal guesses, or both, in place of a lexicon's words."""

import warnings
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from puzzlemill.errors import InputError, InputWarning
from puzzlemill.puzzles.wordle.index import DOUBTFUL, LEAST_WEIGHT, NOVEL, OBSCURE, TRUSTED, UNCOMMON, Game, game_index
from puzzlemill.store.folder import Index
from puzzlemill.text.wording import counted

_UNFAMILIAR = UNCOMMON | OBSCURE


class WordFile(NamedTuple):
    """A list's words in its order, and what messages call it."""

    name: str
    words: Sequence[str]


def usual_length(listed: WordFile | None) -> int:
    """The length of most of a list's words; the classic five if there is no list."""
    return Counter(map(len, listed.words)).most_common(1)[0][0] if listed else 5


def of_length(listed: WordFile, length: int) -> list[str]:
    """The list's words that have this length. The user is told of any others."""
    words = [word for word in listed.words if len(word) == length]
    if not words:
        raise InputError.about(listed.name, f"has no words of {length} letters")
    if skipped := len(listed.words) - len(words):
        example = next(word for word in listed.words if len(word) != length)
        cause = f'skipped {counted(skipped, "word")} without {length} letters, such as "{example}"'
        warnings.warn(InputWarning(cause, file=listed.name), stacklevel=2)
    return words


def listed_index(base: Game | None, length: int, answers: WordFile | None, guesses: WordFile | None) -> Index:
    """The game that has these lists in place of `base`'s own. It still knows from `base` which words are familiar.

    Listed answers are equally likely, and legal guesses. A lexicon's word is no answer if it cannot be guessed.
    """
    known = base.ids if base else {}
    weights, marks = (base.weights.tolist(), base.marks) if base else ([], b"")
    own = list(known)
    if guesses:
        listed = dict.fromkeys(of_length(guesses, length))
        legal, spare = [*(word for word in own if word in listed), *listed], []
    else:
        count = len(base.guesses) if base else 0
        legal, spare = own[:count], own[count:]
    if answers:
        likely = dict.fromkeys(of_length(answers, length), 1.0)
    else:
        allowed = set(own if base and base.is_listed else legal)
        likely = {word: weights[known[word]] for word in own[: len(base.answers) if base else 0] if word in allowed}
    if not likely:
        raise InputError(f"no word of {guesses and guesses.name} is in the lexicon, so the answers must be named too")

    legal = list(dict.fromkeys([*likely, *legal]))
    words = list(dict.fromkeys([*legal, *spare]))
    others = [weights[known[word]] if word in known else LEAST_WEIGHT for word in words[len(likely) :]]
    flags = [marks[known[word]] if word in known else _UNFAMILIAR * bool(base) for word in words]
    accepted = len(words) if guesses else len(likely)  # No doubt is left about these.
    # Whoever gives both of a game's lists wants its best play.
    trusted = TRUSTED if answers and guesses else 0
    flags[:accepted] = [mark & ~(DOUBTFUL | NOVEL) | trusted for mark in flags[:accepted]]
    if answers:  # Whoever listed them takes them for known.
        flags[: len(likely)] = [mark & ~_UNFAMILIAR for mark in flags[: len(likely)]]
    is_listed = bool(answers or (base and base.is_listed))
    sizes, ranking = {"answers": len(likely), "guesses": len(legal)}, base.ranking if base else ""
    return game_index(words, [*likely.values(), *others], flags, **sizes, is_listed=is_listed, ranking=ranking)
