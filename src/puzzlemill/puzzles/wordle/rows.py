"""A game's rows as players type them: each a guess, with its colours on every board."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.puzzles.wordle.clues import TURNS, Clue, Pattern, colour_letters, is_win, parse_pattern
from puzzlemill.text.spelling import is_word
from puzzlemill.text.wording import counted

MAX_BOARDS = 32
MAX_TURNS = 100
WON = "-"  # What a board takes in place of colours, once it is won.

Row = tuple[str, str]  # A guess, and its colours as they were typed. With no colours it is no clue yet.


class Played(NamedTuple):
    """The rows that have colours."""

    numbers: tuple[int, ...]  # The place of each among all the rows, from 1.
    boards: tuple[tuple[Clue, ...], ...]  # Each board's clues. Of several boards, one that is won gets no more.


def split_rows(text: str) -> list[Row]:
    """The rows in `text`. Between a guess and its colours stands `=`, a space or both."""
    rows: list[tuple[str, list[str]]] = []
    for part in text.split():
        guess, sign, colours = part.partition("=")
        if guess and sign:
            rows.append((guess, [colours]))
        elif rows and (sign or is_colours(part, slips=0 if any(rows[-1][1]) else 1)):
            rows[-1][1].append(colours if sign else part)
        else:
            rows.append((part, []))
    for guess, parts in rows:
        if not parts:
            raise InputError(f'"{guess}" is not a clue', remedy="Write a guess with its colours, as in crate=BYBBY")
    return [(guess, " ".join(parts).strip()) for guess, parts in rows]


def is_colours(text: str, slips: int = 0) -> bool:
    """Whether `text` is colours and no guess, if as many as `slips` letters may be mistyped."""
    return not is_word(text) or sum(letter not in "GYB" for letter in text.upper()) <= slips


def played(rows: Sequence[Row], boards: int | None) -> Played:
    """What `rows` show on each board. By default there are as many `boards` as the first row has patterns."""
    coloured = {number: row for number, row in enumerate(rows, 1) if row[1].strip()}
    typed = [(guess, _patterns(guess, colours)) for guess, colours in coloured.values()]
    boards = checked_boards(len(typed[0][1]) if boards is None and typed else boards)
    clues: list[list[Clue]] = [[] for _ in range(boards)]
    for guess, patterns in typed:
        unwon = [at for at, board in enumerate(clues) if boards == 1 or not (board and is_win(board[-1][1]))]
        if len(patterns) not in (boards, len(unwon)):  # Boards that are won may be left out.
            cause = f"{guess} has colours for {counted(len(patterns), 'board')}, but the game has {boards}"
            raise InputError(cause, option="boards")
        for at, pattern in zip(
            unwon, [patterns[at] for at in unwon] if len(patterns) == boards else patterns, strict=True
        ):
            if pattern == WON:
                remedy = f"Give its colours, or {'G' * len(guess)} if this guess won it"
                raise InputError(f"board {at + 1} was not won before {guess}", remedy=remedy)
            clues[at].append((guess, pattern))
    return Played(tuple(coloured), tuple(map(tuple, clues)))


def _patterns(guess: str, colours: str) -> list[Pattern]:
    """A row's patterns. Commas part them, and so does a space after a whole one: chat programs put some inside."""
    patterns: list[str] = []
    for piece in colours.strip(", ").split(","):
        is_begun = False
        for part in piece.split() or [""]:
            patterns.append(patterns.pop() + part if is_begun else part)
            is_begun = part != WON and len(colour_letters(patterns[-1])) < len(guess)
    return [pattern if pattern == WON else parse_pattern(guess, pattern) for pattern in patterns]


def row_patterns(boards: Iterable[Sequence[Clue]], turn: int) -> str:
    """The colours of one row, counted from 0, as they are typed."""
    return ",".join(clues[turn][1] if turn < len(clues) else WON for clues in boards)


def checked_boards(boards: int | None) -> int:
    """`boards` if a game can have so many, and by default one."""
    if boards is None:
        return 1
    if not 0 < boards <= MAX_BOARDS:
        raise InputError(f"a game has from 1 to {MAX_BOARDS} boards, not {boards}", option="boards")
    return boards


def turns_for(boards: int, turns: int | None) -> int:
    """How many guesses a game allows: `turns`, or by default five more than it has boards."""
    if turns is None:
        return boards + TURNS - 1
    if not 0 < turns <= MAX_TURNS:
        raise InputError(f"a game has from 1 to {MAX_TURNS} turns, not {turns}", option="turns")
    return turns
