"""Advice that is worked out in advance: for the opening, or along a whole strategy tree."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.wordle.assistant.advice import HARD_OPENING, OPENING, THOROUGH, search
from puzzlemill.puzzles.wordle.assistant.boards.advice import BOOKED, openers
from puzzlemill.puzzles.wordle.assistant.position import Rules, position
from puzzlemill.puzzles.wordle.clues import PlayedGame, feedback
from puzzlemill.puzzles.wordle.index import Advice, Game, boards_key, book_key
from puzzlemill.puzzles.wordle.rows import turns_for

Book = dict[str, list[Advice]]


def opening_book(game: Game, hard: bool) -> Book:
    """The best openers. For five letters they are played out, and every reply to the best has its second guesses."""
    is_classic = game.length == 5
    best = search(position(game, (), Rules(hard)), (HARD_OPENING if hard else OPENING) if is_classic else THOROUGH)
    book = {book_key((), hard): best}
    opener = best[0][0]
    replies = Counter(feedback(opener, game.word(word)) for word in game.answers) if is_classic else {}
    for pattern in sorted(pattern for pattern, count in replies.items() if count > 2):
        clues = [(opener, pattern)]
        book[book_key(clues, hard)] = search(position(game, clues, Rules(hard)), THOROUGH)
    return book


def boards_book(game: Game) -> Book:
    """For five letters: the best openers for each of the usual numbers of boards."""
    book = {}
    for count in BOOKED if game.length == 5 and len(game.answers) > 100 else ():
        boards = [position(game, (), Rules(turns=turns_for(count, None)))] * count
        book[boards_key(count)] = openers(boards, 1, Deadline(None))
    return book


def tree_book(games: Sequence[PlayedGame], hard: bool) -> Book:
    """The guess of a strategy tree at each of its nodes."""
    ahead = defaultdict(list)  # By position: the guesses still to come, and the next pattern, in each game through it.
    for answer, guesses in games:
        clues = [(guess, feedback(guess, answer)) for guess in guesses]
        for turn, (_, pattern) in enumerate(clues):
            ahead[book_key(clues[:turn], hard)].append((guesses[turn:], pattern))
    book = {}
    for key, rests in sorted(ahead.items()):
        left = Counter(pattern for guesses, pattern in rests if len(guesses) > 1)
        expected = sum(len(guesses) for guesses, _ in rests) / len(rests)
        book[key] = [(rests[0][0][0], expected, max(left.values(), default=0), 0.0)]
    return book
