"""New Wordle answers, graded by how many guesses they take people who play as most people do."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from puzzlemill.front.arguments import DIFFICULTIES
from puzzlemill.puzzles.wordle.index import LIVELY, Game

_PLAYERS = 100
_GAMES = 500_000  # The most that they play between them. A very long list gets fewer players.
_KNOWN = 0.25  # The players think of the words that weigh at least this.


class WordlePuzzle(NamedTuple):
    """A word to be found in six guesses."""

    answer: str
    difficulty: str | None = None
    language: str | None = None  # Only where its capitals are not the usual ones, as in Turkish.
    clues: tuple[tuple[str, str], ...] | None = None  # For paper: guesses with their patterns, which leave only it.


def wordle_puzzles(
    game: Game, screened: frozenset[str], difficulty: str | None, barred: Collection[str], rng: Random
) -> Iterator[WordlePuzzle]:
    """Every puzzle of that `difficulty` whose answer is neither `screened` nor `barred`, at random."""
    graded = _graded(game, screened)
    puzzles = [each for each in graded if difficulty in (None, each.difficulty) and each.answer not in barred]
    while puzzles:
        yield puzzles.pop(rng.randrange(len(puzzles)))


def grade_of(answer: str, game: Game, screened: frozenset[str]) -> str:
    """The grade of any word: that of the answers which take as many guesses. One that few would think of is hard."""
    means = mean_guesses(game)
    own = means.get(game.id_of(answer), float("inf"))
    alike = (each for each in _graded(game, screened) if each.answer == answer or means[game.ids[each.answer]] > own)
    return next((each.difficulty for each in alike), None) or "hard"


@lru_cache(maxsize=16)
def _graded(game: Game, screened: frozenset[str]) -> list[WordlePuzzle]:
    """The words that may be set, from the easiest to the hardest. Each grade has a third of them."""
    lively = [word for word in game.answers if game.marks[word] & LIVELY and game.word(word) not in screened]
    if not lively:
        return []
    lively.sort(key=mean_guesses(game).__getitem__)
    return [WordlePuzzle(game.word(word), DIFFICULTIES[3 * at // len(lively)]) for at, word in enumerate(lively)]


@lru_cache(maxsize=16)
def mean_guesses(game: Game) -> dict[int, float]:
    """For each well-known answer, how many guesses it takes the simulated players on average.

    Each player has a sound opener, and after it always guesses the first word that comes to mind and fits every clue.
    Words come to mind in a random order of the player's own, in which frequent ones tend to be early.
    """
    known = [word for word in game.answers if game.weights[word] >= _KNOWN or game.marks[word] & LIVELY]
    promise = dict(zip(known, game.words.promise(known, known, [1.0] * len(known)), strict=True))
    openers = sorted(known, key=promise.__getitem__, reverse=True)[: max(min(_PLAYERS, _GAMES // len(known)), 5)]
    # In a list without frequencies all words weigh the same, and none is slower to come than another.
    is_ranked = game.weights[known[0]] != game.weights[known[-1]]
    slowness = [1 + 10 * is_ranked * place / len(known) for place in range(len(known))]
    draw, totals = Random(0).random, [0] * len(known)
    for opener in openers:
        delays = [draw() * slow for slow in slowness]
        delays[known.index(opener)] = -1
        order = sorted(range(len(known)), key=delays.__getitem__)
        for place, turns in zip(order, game.words.turns_in_order([known[place] for place in order]), strict=True):
            totals[place] += turns
    return {word: total / len(openers) for word, total in zip(known, totals, strict=True)}
