"""Why no word fits: most often, one tile's colour was copied wrongly."""

from typing import NamedTuple

from puzzlemill.puzzles.wordle.assistant.position import Position, fitting
from puzzlemill.puzzles.wordle.clues import is_win, yellow_after_grey
from puzzlemill.text.letters import shown

_COLOURS = {"G": "green", "Y": "yellow", "B": "grey"}


class Mistake(NamedTuple):
    """A tile that may have been mistyped. `turn` and `tile` count from 1."""

    turn: int
    tile: int
    guess: str
    pattern: str  # As it would be with that tile put right.
    word: str  # The likeliest answer that would then fit. A hint leaves it empty.


def likeliest_mistake(now: Position) -> Mistake | None:
    """The one change of colour after which the most weight of answers fits, if any change lets one fit."""
    game, best, most = now.game, None, 0.0
    if fitting(game, game.answers, now.clues):  # Then it is the exclusions that leave nothing.
        return None
    for turn, (guess, typed) in enumerate(now.clues):
        others = fitting(game, game.answers, now.clues[:turn] + now.clues[turn + 1 :])
        for tile in range(game.length):
            for colour in _COLOURS:
                pattern = typed[:tile] + colour + typed[tile + 1 :]
                words = [word for word in fitting(game, others, [(guess, pattern)]) if word not in now.rules.excluded]
                # A player who has won seldom asks for help, so a row of greens is the last explanation.
                doubt = 1 if not is_win(pattern) else 0 if now.left else 0.01
                weight = doubt * sum(game.weights[word] for word in words)
                if weight > most:
                    best, most = Mistake(turn + 1, tile + 1, guess, pattern, game.word(words[0])), weight
    return best


def describe(mistake: Mistake) -> str:
    """A clause that names the tile and its likely colour."""
    _, tile, guess, pattern, word = shown(mistake)
    colour = _COLOURS[pattern[tile - 1]]
    outcome = f"with {guess}={pattern}, {word or 'a word'} would fit"
    return f"tile {tile} of {guess} ({guess[tile - 1]}) may be {colour}: {outcome}"


def why_nothing_fits(now: Position, mistake: Mistake | None) -> str:
    """The clue that ruled out the last word, and any likely mistake."""
    game, cause = now.game, "every word that fits is excluded"
    for turn, (guess, pattern) in enumerate(now.clues):
        clue = f"{shown(guess)}={pattern}"
        if letter := yellow_after_grey(guess, pattern):
            cause = f"the game never gives {clue}: a yellow {letter} cannot follow a grey one"
            break
        if not fitting(game, range(game.words.size), now.clues[: turn + 1]):
            cause = f"no word fits {clue}" + (" and the clues before it" if turn else "")
            break
    return f"{cause}; {describe(mistake)}" if mistake else cause
