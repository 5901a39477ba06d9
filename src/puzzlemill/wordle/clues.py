"""A clue: a guess, and the colours that it earned."""

from puzzlemill.errors import InputError

Pattern = str  # One of G, Y or B for each letter: green, yellow, or grey ("black").
Clue = tuple[str, Pattern]

# The game's squares: dark and light theme, then high contrast. U+FE0F only asks for a square to be drawn as an emoji.
_SQUARES = str.maketrans({"⬛": "B", "⬜": "B", "🟩": "G", "🟨": "Y", "🟧": "G", "🟦": "Y", "\ufe0f": None})


def parse_pattern(guess: str, colours: str) -> Pattern:
    """The pattern that `colours` spells, in letters of either case or in the game's squares."""
    pattern = colours.translate(_SQUARES).upper()
    for mark in pattern:
        if mark not in "GYB":
            raise InputError(f'{guess}={colours}: "{mark}" is not a colour. Use G for green, Y for yellow, B for grey')
    if len(pattern) != len(guess):
        raise InputError(f"{guess}={colours}: the guess has {len(guess)} letters, but {len(pattern)} colours")
    return pattern
