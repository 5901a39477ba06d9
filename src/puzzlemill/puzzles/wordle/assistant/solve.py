"""The words that fit a game's clues, and what to guess."""

from collections.abc import Iterator, Sequence
from math import prod
from typing import NamedTuple

from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.wordle.assistant.advice import advise
from puzzlemill.puzzles.wordle.assistant.mistakes import Mistake, likeliest_mistake, why_nothing_fits
from puzzlemill.puzzles.wordle.assistant.position import Position, distinct
from puzzlemill.puzzles.wordle.index import OFFENSIVE, Advice

UNLIKELY = 0.001  # A word with less chance than this is counted, and listed only on request.


class Candidate(NamedTuple):
    """A word that fits every clue, and the chance that it is the answer."""

    word: str
    probability: float
    offensive: bool = False


class Suggestion(NamedTuple):
    """A guess, and what to expect of it."""

    word: str
    probability: float  # That it wins a board; 0 for a probe.
    expected: float  # Guesses to the end of the game, this one included.
    worst: int  # The most words that can be left on a board after it.
    risk: float  # That the turns run out.


class UnknownGuess(NamedTuple):
    """A guess that is in no word list, with what may have been meant. `turn` counts from 1."""

    turn: int
    guess: str
    meant: tuple[str, ...]


class WordleBoard(NamedTuple):
    """What is left of one board. The fields mean what they do in `WordleResult`."""

    total: int
    won: bool
    candidates: tuple[Candidate, ...]
    unlikely: int = 0
    widened: str | None = None
    mistake: Mistake | None = None


class WordleResult(NamedTuple):
    """What is left of a game. If no word fits or the game is lost, `guess` is None and `reason` says why."""

    guess: str | None
    total: int  # How many words fit, however few are listed. For several boards, the sum over those not won.
    candidates: tuple[Candidate, ...]
    reason: str | None = None
    suggestions: tuple[Suggestion, ...] = ()  # The best first.
    widened: str | None = None  # Where the candidates come from, if no usual answer fits.
    mistake: Mistake | None = None  # The one tile to change for a usual answer to fit, if none does.
    won: bool = False
    lost: bool = False  # The turns are used up.
    unlikely: int = 0  # How many of the words that fit have less than a 0.1% chance.
    unknown: tuple[UnknownGuess, ...] = ()
    boards: tuple[WordleBoard, ...] = ()  # Only if there are several. They then hold the candidates.


def solve(
    positions: Sequence[Position], numbers: Sequence[int], limit: int | None, hint: bool, deadline: Deadline
) -> WordleResult:
    """The best guesses, and the likeliest `limit` words left on each board; or for a `hint`, no word at all.

    `numbers` are what the player calls the rows that the clues come from.
    """
    by_clues = {now.clues: _board(now, numbers, 0 if hint else limit, hint) for now in distinct(positions)}
    boards = [by_clues[now.clues] for now in positions]
    unwon = [now for now in positions if not now.is_won]
    is_lost = bool(unwon) and len(numbers) >= positions[0].rules.turns
    result = WordleResult(None, sum(len(now.left) for now in unwon), (), won=not unwon, lost=is_lost)
    result = result._replace(boards=tuple(boards)) if boards[1:] else result._replace(**boards[0]._asdict())
    for number, (now, board) in enumerate(zip(positions, boards, strict=True), 1):
        if not now.left:
            place = f"on board {number}, " if result.boards else ""
            return result._replace(reason=place + why_nothing_fits(now, board.mistake), mistake=board.mistake)
    if is_lost:
        return result._replace(reason=f"the game is lost: it ends at guess {positions[0].rules.turns}")
    if hint or (result.won and result.boards):
        return result
    suggestions = tuple(_suggestions(unwon or positions, deadline))
    return result._replace(guess=suggestions[0].word, suggestions=suggestions)


def _board(now: Position, numbers: Sequence[int], limit: int | None, hint: bool) -> WordleBoard:
    game, weights = now.game, now.weights()
    whole = sum(weights)
    candidates = tuple(
        Candidate(game.word(word), game.weights[word] / whole, bool(game.marks[word] & OFFENSIVE))
        for word in now.left[:limit]
    )
    board = WordleBoard(len(now.left), now.is_won, candidates, sum(weight / whole < UNLIKELY for weight in weights))
    if now.is_won or (now.left and not now.is_widened):
        return board
    if mistake := likeliest_mistake(now):
        board = board._replace(mistake=mistake._replace(turn=numbers[mistake.turn - 1], word=mistake.word * (not hint)))
    if now.is_widened:
        is_legal = now.left[0] in game.guesses
        board = board._replace(widened="the guess list" if is_legal else "clippings and frequent corpus words")
    return board


def _suggestions(boards: Sequence[Position], deadline: Deadline) -> Iterator[Suggestion]:
    game = boards[0].game
    wholes = {now.clues: sum(now.weights()) for now in distinct(boards)}
    for guess, *outlook in best_guesses(boards, deadline):
        word = game.id_of(guess)
        chances = [game.weights[word] / wholes[now.clues] for now in boards if word in now.left]
        chance = chances[0] if len(chances) == 1 else 1.0 - prod(1 - each for each in chances)
        yield Suggestion._make((guess, chance, *outlook))


def best_guesses(boards: Sequence[Position], deadline: Deadline | None = None) -> list[Advice]:
    """The advice for the boards that are not won yet."""
    if len(boards) == 1:
        return advise(boards[0])
    from puzzlemill.puzzles.wordle.assistant.boards import advice

    return advice.advise(boards, deadline or Deadline(None))
