"""A clue: a guess, and the colours that it earned."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from puzzlemill.errors import InputError

TURNS = 6

Pattern = str  # One of G, Y or B for each letter: green, yellow, or grey ("black").
Clue = tuple[str, Pattern]

# The game's squares: dark and light theme, then high contrast. U+FE0F only asks for a square to be drawn as an emoji.
_SQUARES = str.maketrans({"⬛": "B", "⬜": "B", "🟩": "G", "🟨": "Y", "🟧": "G", "🟦": "Y", "\ufe0f": None})
# Chat programs copy a square as its name. One calls it :large_green_square:, and another :green_square:.
_NAMES = {"black": "B", "white": "B", "green": "G", "yellow": "Y", "orange": "G", "blue": "Y"}
_NAMED_SQUARE = rf"(?ai):(?:large_)?({'|'.join(_NAMES)})(?:_large|_medium)?_square:"


class PlayedGame(NamedTuple):
    """An answer and the guesses made for it. The game is won if the last of them is the answer."""

    answer: str
    guesses: tuple[str, ...]


def is_win(pattern: Pattern) -> bool:
    """Whether every tile is green."""
    return not pattern.strip("G")


def colour_letters(colours: str) -> str:
    """`colours` in capitals, with a letter in place of each square or name of one."""
    if ":" in colours:
        colours = re.sub(_NAMED_SQUARE, lambda square: _NAMES[square[1].lower()], colours)
    return colours.translate(_SQUARES).upper()


def parse_pattern(guess: str, colours: str) -> Pattern:
    """The pattern that `colours` spells, in letters of either case, in the game's squares or in their names."""
    pattern = colour_letters(colours)
    for mark in pattern:
        if mark not in "GYB":
            remedy = "Use G for green, Y for yellow, B for grey"
            raise InputError(f'{guess}={colours}: "{mark}" is not a colour', remedy=remedy)
    if len(pattern) != len(guess):
        raise InputError(f"{guess}={colours}: the guess has {len(guess)} letters, but {len(pattern)} colours")
    return pattern


def feedback(guess: Sequence[str], answer: Sequence[str]) -> Pattern:
    """The colours that `guess` earns. Greens claim their letters before any yellow does."""
    unclaimed = [hidden for guessed, hidden in zip(guess, answer, strict=True) if guessed != hidden]
    colours = ""
    for guessed, hidden in zip(guess, answer, strict=True):
        if guessed != hidden and guessed in unclaimed:
            unclaimed.remove(guessed)
            colours += "Y"
        else:
            colours += "G" if guessed == hidden else "B"
    return colours


def yellow_after_grey(guess: str, pattern: Pattern) -> str | None:
    """A letter that is coloured out of turn. The game hands out yellows from the left."""
    greys = set()
    for letter, colour in zip(guess, pattern, strict=True):
        if colour == "Y" and letter in greys:
            return letter
        if colour == "B":
            greys.add(letter)
    return None


def hard_mode_breach(guess: str, clues: Iterable[Clue]) -> str | None:
    """Why hard mode refuses `guess` after `clues`, if it does."""
    for earlier, pattern in clues:
        shown = [letter for letter, colour in zip(earlier, pattern, strict=True) if colour != "B"]
        for place, (letter, colour) in enumerate(zip(earlier, pattern, strict=True)):
            if colour == "G" and guess[place] != letter:
                return f"after {earlier}={pattern}, letter {place + 1} must be {letter}"
        for letter in shown:
            if guess.count(letter) < (times := shown.count(letter)):
                return f"after {earlier}={pattern}, a guess must have {letter}" + f" {times} times" * (times > 1)
    return None


def unfit_for(guess: str, clues: Iterable[Clue]) -> Clue | None:
    """The first of `clues` which shows that `guess` is not the answer. Ultra-hard mode refuses such a guess."""
    return next((clue for clue in clues if feedback(clue[0], guess) != clue[1]), None)
