"""The public functions of the Wordle assistant. Those for strategy trees are in `strategy.api`."""

import os
from collections.abc import Callable, Iterable
from itertools import islice
from typing import TYPE_CHECKING, Annotated

from puzzlemill.errors import InputError
from puzzlemill.front.arguments import (
    After,
    Count,
    Difficulty,
    Option,
    Seed,
    Shunned,
    check_difficulty,
    check_limit,
    items,
)
from puzzlemill.lexicon.opening import Lexicon, opened
from puzzlemill.puzzles.wordle.assistant.position import position
from puzzlemill.puzzles.wordle.assistant.solve import WordleResult, solve
from puzzlemill.puzzles.wordle.clues import TURNS, feedback, hard_mode_breach, parse_pattern
from puzzlemill.puzzles.wordle.lists import of_length, usual_length
from puzzlemill.puzzles.wordle.setup import Answers, Exclude, Guesses, Hard, Length, Setup, word_file
from puzzlemill.text.files import FilePath

if TYPE_CHECKING:
    from puzzlemill.puzzles.wordle.assistant.backtest import Backtest
    from puzzlemill.puzzles.wordle.assistant.review import ReviewedTurn
    from puzzlemill.puzzles.wordle.generate import WordlePuzzle


def solve_wordle(
    clues: Iterable[tuple[str, str]] = (),
    *,
    lexicon: str | Lexicon | None = "en",
    length: Length = None,
    limit: int | None = 20,
    hard: Hard = False,
    exclude: Exclude = (),
    answers: Answers = None,
    guesses: Guesses = None,
) -> WordleResult:
    """What to guess after `clues`, each a guess and its colours, and the `limit` likeliest words that fit them."""
    check_limit(limit)
    setup = Setup(lexicon, answers, guesses)
    typed = [(setup.word(guess), colours) for guess, colours in clues]
    game = setup.game(length, (guess for guess, _ in typed))
    parsed = [(guess, parse_pattern(guess, colours)) for guess, colours in typed]
    if hard:
        _check_hard_mode(parsed)
    return solve(position(game, parsed, hard, setup.excluded(game, exclude)), limit)


def review_wordle(
    words: Iterable[str],
    *,
    lexicon: str | Lexicon | None = "en",
    length: Length = None,
    hard: Hard = False,
    exclude: Exclude = (),
    answers: Answers = None,
    guesses: Guesses = None,
) -> "list[ReviewedTurn]":
    """The turns of a finished game. `words` are its guesses, then the answer: a guess too if a turn is left."""
    from puzzlemill.puzzles.wordle.assistant.review import review

    setup = Setup(lexicon, answers, guesses)
    played = [setup.word(word) for word in items(words)]
    if not played:
        raise InputError("name the guesses of the game, and its answer last")
    game, answer = setup.game(length, played), played[-1]
    if len(set(played[played.index(answer) :])) > 1:
        raise InputError(f'the game ended when "{answer}" was guessed, but other guesses follow it')
    played = played[: played.index(answer) + 1]
    if len(played) > TURNS + 1:
        raise InputError(f"a game has {TURNS} guesses, but {len(played) - 1} come before the answer")
    if hard:
        _check_hard_mode([(guess, feedback(guess, answer)) for guess in played[:TURNS]])
    excluded = setup.excluded(game, exclude)
    if game.find(answer) in excluded:
        raise InputError(f'the answer, "{answer}", is excluded')
    return review(game.with_spare(answer), played[:TURNS], answer, hard, excluded)


def play_wordle(
    words: Iterable[str],
    *,
    lexicon: str | Lexicon | None = "en",
    length: Length = None,
    hard: Hard = False,
    exclude: Exclude = (),
    answers: Answers = None,
    guesses: Guesses = None,
    timeout: float | None = None,
    progress: Callable[[str], object] = lambda _: None,
) -> "Backtest":
    """The assistant's game for each of `words`, none of which it is shown."""
    from puzzlemill.deadline import Deadline
    from puzzlemill.puzzles.wordle.assistant.backtest import backtest

    deadline = Deadline(timeout)
    setup = Setup(lexicon, answers, guesses)
    hidden = word_file("the list to play", [setup.word(word) for word in items(words)])
    assert hidden
    game = setup.game(usual_length(hidden) if length is None else length)
    return backtest(game, of_length(hidden, game.length), hard, setup.excluded(game, exclude), deadline, progress)


def export_wordle(
    output: FilePath,
    *,
    lexicon: str | Lexicon | None = "en",
    length: Length = None,
    answers: Answers = None,
    guesses: Guesses = None,
) -> int:
    """Writes the letter-position dictionary to `output`, and returns how many words it holds.

    It is JSON if the name `output` ends so, and else a plain pickle.
    """
    from puzzlemill.puzzles.wordle.export import dictionary_json, dictionary_pickle
    from puzzlemill.store.atomic import write_output

    words = Setup(lexicon, answers, guesses).game(length).by_frequency()
    path = os.fspath(output)
    write_output(path, dictionary_json(words) if path.lower().endswith(".json") else dictionary_pickle(words))
    return len(words)


def new_wordles(
    *,
    length: Annotated[int | None, Option("the letters in the answer (default: 5)", "N")] = None,
    difficulty: Difficulty = None,
    avoid: Shunned = (),
    after: After = (),
    count: Count = 1,
    seed: Seed = None,
    lexicon: str | Lexicon = "en",
) -> "list[WordlePuzzle]":
    """`count` different answers that are fit to print, or fewer if no more exist."""
    from random import Random

    from puzzlemill.front.variety import Run
    from puzzlemill.puzzles.wordle.generate import VARIETY, wordle_puzzles

    check_difficulty(difficulty)
    if count < 1:
        raise InputError(f"count must be 1 or more, not {count}", option="count")
    source = opened(lexicon)
    game = Setup(source, None, None).game(length)
    barred = Run(VARIETY, after).worn() | set(map(source.spell, items(avoid)))
    return list(islice(wordle_puzzles(game, difficulty, barred, Random(seed)), count))


def _check_hard_mode(clues: list[tuple[str, str]]) -> None:
    for turn, (guess, _) in enumerate(clues):
        if breach := hard_mode_breach(guess, clues[:turn]):
            raise InputError(f'hard mode refuses "{guess}": {breach}')
