"""A strategy tree as text: a line for each answer, in which what the line above has already shown is left blank.

    salet BBBBB1 courd BBBBB2 nymph BBBBY3 whiff GGGGG4
                                    BGYYB3 pygmy GGGGG4

Each pattern ends in the number of its turn, so a reader needs none of the spacing.
"""

import re
from collections.abc import Iterable, Iterator

from puzzlemill.errors import InputError
from puzzlemill.puzzles.wordle.clues import Clue, Pattern, PlayedGame, feedback
from puzzlemill.text.files import File
from puzzlemill.text.letters import Letters
from puzzlemill.text.rows import content
from puzzlemill.text.spelling import is_word, normalise

Line = tuple[str, list[Clue]]  # Where a file has a game, and the game's clues as the file claims them.


def pattern_of(guess: str, answer: str) -> Pattern:
    """The colours that `guess` earns, where both words are as they are shown: the ς of λογος is a σ."""
    return feedback(normalise(guess), normalise(answer))


def tree_text(games: Iterable[PlayedGame]) -> str:
    """The text form of `games`."""
    rows = (
        [cell for turn, guess in enumerate(guesses, 1) for cell in (guess, f"{pattern_of(guess, answer)}{turn}")]
        for answer, guesses in games
    )
    lines = []
    above: list[str] = []
    for row in sorted(rows):
        same = next((at for at, (cell, other) in enumerate(zip(row, above, strict=False)) if cell != other), 0)
        lines.append(" ".join([*(" " * len(cell) for cell in row[:same]), *row[same:]]) + "\n")
        above = row
    return "".join(lines)


def text_lines(file: File, letters: Letters) -> Iterator[Line]:
    """The games of a tree in text form. Its lines may also be written out in full."""
    above: list[Clue] = []
    for number, line in enumerate(content(file).split("\n"), 1):
        cells = [letters.fold(cell) for cell in re.findall(r'[^\s,;"]+', line)]
        turns = [at for at, cell in enumerate(cells) if re.fullmatch(r"[bgy]+[1-9]\d?", cell)]
        if turns:
            try:
                above = _clues(cells, above)
            except InputError as error:
                raise error.replace(file=file.name, line=number) from None
            yield f"line {number}", above
        elif cells and above:  # Before the first game, it is a title.
            raise InputError("no pattern such as BYBBG2 is here", file=file.name, line=number)


def _clues(cells: list[str], above: list[Clue]) -> list[Clue]:
    clues: list[Clue] = []
    guess = None
    for cell in cells:
        parts = re.fullmatch(r"([bgy]+)([1-9]\d?)", cell)
        if not parts:
            if guess or not is_word(cell):
                raise InputError(f'"{cell[:40]}" should be {"a pattern such as BYBBG2" if guess else "a guess"}')
            guess = cell
            continue
        turn = int(parts[2])
        if not clues:
            clues = above[: turn - 1]
            guess = guess or (above[turn - 1][0] if turn <= len(above) else None)
        if turn != len(clues) + 1 or not guess:
            raise InputError(f"{cell.upper()} has no guess, or does not follow turn {turn - 1}")
        clues.append((guess, parts[1].upper()))
        guess = None
    if guess:
        raise InputError(f'the guess "{guess}" has no pattern')
    return clues
