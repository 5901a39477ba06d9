"""The public functions of the Wordle assistant. Those for strategy trees are in `strategy.api`."""

import os
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TYPE_CHECKING

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.front.arguments import (
    check_limit,
    check_tier,
    items,
)
from puzzlemill.lexicon.opening import Lexicon, ListedLexicon
from puzzlemill.puzzles.wordle.assistant.position import Rules, position
from puzzlemill.puzzles.wordle.clues import feedback, hard_mode_breach, is_win, unfit_for
from puzzlemill.puzzles.wordle.lists import WordFile, of_length, usual_length
from puzzlemill.puzzles.wordle.rows import checked_boards, played, turns_for
from puzzlemill.puzzles.wordle.setup import (
    Answers,
    Boards,
    Exclude,
    Guesses,
    Hard,
    Hint,
    Length,
    Setup,
    Turns,
    UltraHard,
    near_words,
)
from puzzlemill.text.files import FilePath

if TYPE_CHECKING:
    from puzzlemill.puzzles.wordle.assistant.backtest import Backtest
    from puzzlemill.puzzles.wordle.assistant.review import ReviewedTurn
    from puzzlemill.puzzles.wordle.assistant.solve import WordleResult


def solve_wordle(
    clues: Iterable[tuple[str, str]] = (),
    *,
    lexicon: str | Lexicon | None = "en",
    length: Length = None,
    limit: int | None = 20,
    hard: Hard = False,
    ultra_hard: UltraHard = False,
    exclude: Exclude = (),
    answers: Answers = None,
    guesses: Guesses = None,
    tier: str = "rare",
    boards: Boards = None,
    turns: Turns = None,
    hint: Hint = False,
    timeout: float | None = None,
    language: str | None = None,
) -> "WordleResult":
    """What to guess after `clues`, each a guess and its colours, and the `limit` likeliest words that fit them.

    For several boards the colours are a pattern for each, joined by commas. A guess with no colours is no clue.
    """
    from puzzlemill.puzzles.wordle.assistant.solve import UnknownGuess, solve

    check_limit(limit)
    deadline = Deadline(timeout)
    with Setup(lexicon, answers, guesses, language) as setup:
        rows = [
            (setup.word(guess), colours if isinstance(colours, str) else ",".join(colours)) for guess, colours in clues
        ]
        game = setup.game(length, (guess for guess, _ in rows))
        numbers, by_board = played(rows, boards)
        rules = _rules(len(by_board), hard, ultra_hard, setup.excluded(game, exclude), turns, tier)
        if rules.hard:
            _check_hard_mode(rules, by_board[0])
        # The game took a word that won, whether or not any list has it.
        game = game.with_spare(*(guess for board in by_board for guess, pattern in board if is_win(pattern)))
        result = solve([position(game, board, rules) for board in by_board], numbers, limit, hint, deadline)
        unknown = (
            UnknownGuess(number, guess, () if hint else near_words(game, guess, game.guesses))
            for number, (guess, _) in enumerate(rows, 1)
            if game.find(guess) is None
        )
        return setup.shown(result._replace(unknown=tuple(unknown)))


def review_wordle(
    words: Iterable[str],
    *,
    lexicon: str | Lexicon | None = "en",
    length: Length = None,
    hard: Hard = False,
    ultra_hard: UltraHard = False,
    exclude: Exclude = (),
    answers: Answers = None,
    guesses: Guesses = None,
    tier: str = "rare",
    boards: Boards = None,
    turns: Turns = None,
    language: str | None = None,
) -> "list[ReviewedTurn]":
    """The turns of a finished game. `words` are its guesses, then each board's answer, a guess too if one is left."""
    from puzzlemill.puzzles.wordle.assistant.review import guesses_made, review

    count = checked_boards(boards)
    with Setup(lexicon, answers, guesses, language) as setup:
        named = [setup.word(word) for word in items(words)]
        if len(named) < count:
            last = "its answer" if count == 1 else f"its {count} answers"
            raise InputError(f"name the guesses of the game, and {last} last")
        game, hidden = setup.game(length, named), named[-count:]
        rules = _rules(count, hard, ultra_hard, setup.excluded(game, exclude), turns, tier)
        made = guesses_made(named[:-count], hidden, rules.turns)
        if rules.hard:
            _check_hard_mode(rules, [(guess, feedback(guess, hidden[0])) for guess in made])
        for answer in hidden:
            if game.find(answer) in rules.excluded:
                raise InputError(f'the answer, "{answer}", is excluded')
        return setup.shown(review(position(game.with_spare(*hidden), (), rules), made, hidden))


def play_wordle(
    words: Iterable[str],
    *,
    lexicon: str | Lexicon | None = "en",
    length: Length = None,
    hard: Hard = False,
    ultra_hard: UltraHard = False,
    exclude: Exclude = (),
    answers: Answers = None,
    guesses: Guesses = None,
    tier: str = "rare",
    boards: Boards = None,
    turns: Turns = None,
    timeout: float | None = None,
    progress: Callable[[str], object] = lambda _: None,
    language: str | None = None,
) -> "Backtest":
    """The assistant's game for each of `words`, none of which it is shown. Several `boards` take that many a game."""
    from puzzlemill.puzzles.wordle.assistant.backtest import backtest, games_of

    deadline = Deadline(timeout)
    count = checked_boards(boards)
    with Setup(lexicon, answers, guesses, language) as setup:
        given = items(words) if count == 1 else [answer for each in items(words) for answer in _answers_in(each)]
        hidden = WordFile("the list to play", [setup.word(word) for word in given])
        if not given:
            raise InputError.about(hidden.name, "is empty: it holds no words")
        game = setup.game(usual_length(hidden) if length is None else length, hidden.words if count > 1 else ())
        rules = _rules(count, hard, ultra_hard, setup.excluded(game, exclude), turns, tier)
        games = games_of(of_length(hidden, game.length), count)
        return setup.shown(backtest(position(game, (), rules), games, deadline, progress))


def export_wordle(
    output: FilePath,
    *,
    lexicon: str | Lexicon | None = "en",
    length: Length = None,
    answers: Answers = None,
    guesses: Guesses = None,
    language: str | None = None,
) -> int:
    """Writes the letter-position dictionary to `output`, and returns how many words it holds.

    It is JSON if the name `output` ends so, and else a plain pickle.
    """
    from puzzlemill.puzzles.wordle.export import dictionary_json, dictionary_pickle
    from puzzlemill.store.output import DICTIONARY, write_output

    words = Setup(lexicon, answers, guesses, language).game(length).by_frequency()
    path = os.fspath(output)
    data = dictionary_json(words) if path.lower().endswith(".json") else dictionary_pickle(words)
    write_output(path, data, DICTIONARY, lexicon.paths if isinstance(lexicon, ListedLexicon) else ())
    return len(words)


def _rules(boards: int, hard: bool, ultra_hard: bool, excluded: Collection[int], turns: int | None, tier: str) -> Rules:
    check_tier(tier)
    if (hard or ultra_hard) and boards > 1:
        raise InputError("hard mode is for one board: no guess could keep to the clues of several", option="hard")
    return Rules(hard or ultra_hard, excluded, turns_for(boards, turns), tier, ultra_hard)


def _answers_in(game: str | Iterable[str]) -> list[str]:
    """The words of a line such as "spasm wound", or of a list."""
    return game.replace(",", " ").split() if isinstance(game, str) else list(game)


def _check_hard_mode(rules: Rules, clues: Sequence[tuple[str, str]]) -> None:
    for turn, (guess, _) in enumerate(clues):
        if breach := hard_mode_breach(guess, clues[:turn]):
            raise InputError(f'hard mode refuses "{guess}": {breach}')
        if unfit := rules.ultra_hard and unfit_for(guess, clues[:turn]):
            raise InputError(f'ultra-hard mode refuses "{guess}": it does not fit {"=".join(unfit)}')
