"""A Wordle for paper: a few guesses whose marks leave only the answer, among all the words that are not rare."""

from collections.abc import Collection
from random import Random

from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.puzzles.wordle.clues import Clue, feedback
from puzzlemill.puzzles.wordle.index import LIVELY, Game

_ROWS, _MOST_ROWS = 3, 5
_SAMPLE, _TRIES = 12, 30  # Guesses that are compared for a row; and fresh starts, each with a larger sample.


class Deducer:
    """Finds clues in words that are fit to print, and not `barred`."""

    def __init__(self, source: Lexicon, game: Game, barred: Collection[str]) -> None:
        def usual() -> tuple[list[int], list[str]]:
            lively = [game.word(word) for word in game.answers if game.marks[word] & LIVELY]
            if not source.alphabet:  # A user's list has one tier.
                return list(game.answers), lively
            known = source.words().lines().split("\n", source.words().tier_ends["standard"])[:-1]
            return sorted({game.ids[word] for word in known if word in game.ids}), lively

        self._game, self._barred = game, barred
        self._rivals, self._guesses = source.kept(f"wordle rivals {game.length}", usual)

    def clues(self, answer: str) -> tuple[Clue, ...] | None:
        """The same for the same answer and words. None if the list has too few words to tell it from the others."""
        rng, own = Random(answer), self._game.find(answer)
        for attempt in range(1, _TRIES):
            clues, left = list[Clue](), [word for word in self._rivals if word != own]
            while (left or not clues) and len(clues) < _MOST_ROWS:
                sample = rng.sample(self._guesses, min(_SAMPLE * attempt * (len(clues) + 1), len(self._guesses)))
                fair = (each for each in sample if each != answer and each not in self._barred)
                rows = ((guess, feedback(guess, answer)) for guess in fair)
                # A row that is nearly all green, or that settles the matter too soon, leaves nothing to work out.
                is_early, tried = len(clues) < _ROWS - 1 and attempt < _TRIES // 2, []
                for clue in rows:
                    after = list(self._game.words.fitting(left, *clue)) if left else []
                    if (len(after) < len(left) or not left) and (clue[1].count("G") <= len(answer) // 2 or attempt > 5):
                        tried += (
                            [] if is_early and len(after) < 2 * (_ROWS - len(clues)) else [(len(after), clue, after)]
                        )
                if not tried:
                    break
                _, clue, left = min(tried)
                clues.append(clue)
            if clues and not left:
                return tuple(clues)
        return None
