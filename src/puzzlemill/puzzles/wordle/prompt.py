"""The interactive Wordle assistant."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.front.arguments import items
from puzzlemill.front.output import in_colour, print_lines, typed_lines
from puzzlemill.puzzles.wordle import render
from puzzlemill.puzzles.wordle.api import solve_wordle
from puzzlemill.puzzles.wordle.assistant.solve import WordleResult
from puzzlemill.puzzles.wordle.rows import Row, is_colours, played, row_patterns, split_rows
from puzzlemill.puzzles.wordle.setup import Setup
from puzzlemill.text.wording import counted, listed

_HELP = """\
  BYBBG          the colours that the suggested word got: G green, Y yellow, B grey, or the game's squares
  crate BYBBG    another word that you played, and its colours
  2 crate BYBBG  correct row 2; leave out the word or the colours to keep them
  no [WORD]      the game does not accept the suggested word, or this one
  undo, all      take back the last entry; list every word that is left
  new, quit      begin another game; leave"""
_SEVERAL = "Give the colours of each board that is not won, in order: BYBBG GBBBB ..."
_LINES = 8  # That a turn should fit in.


class _State(NamedTuple):
    rows: tuple[Row, ...]
    struck: tuple[str, ...]
    result: WordleResult


def converse(game: dict[str, Any], limit: int | None) -> int:
    """Advises turn by turn on the game that these keywords describe, until it is won or the player leaves."""
    session = _Session(game, limit)
    print(f"After each guess, type one of these:\n{session.help}")
    session.show()
    for line in typed_lines():
        if line.lower() in ("quit", "q", "exit"):
            break
        try:
            session.obey(line.replace("=", " ").split())
        except InputError as error:
            print(error)
        if session.is_won():
            break
    return 0


class _Session:
    """A game's states so far. A refused entry leaves them as they were."""

    def __init__(self, game: dict[str, Any], limit: int | None) -> None:
        self._game, self._limit = game, limit
        self._setup = Setup(game["lexicon"], game["answers"], game["guesses"], game["language"])
        self._states = [self._solved((), (), limit)]
        first = self._states[0].result
        with self._setup as setup:
            self._game["length"] = len(setup.word(first.guess)) if first.guess else game["length"]
        self.help = f"{_HELP}\n{_SEVERAL}" if first.boards else _HELP

    def is_won(self) -> bool:
        return self._states[-1].result.won

    def show(self) -> None:
        rows, _, result = self._states[-1]
        advice = [f"Solved in {len(rows)}."] if result.won else list(self._advice(result))
        numbered = [
            f"{number}  {render.tiles(*row, in_colour(), self._setup.letters)}" for number, row in enumerate(rows, 1)
        ]
        room = len(rows) if result.reason else max(_LINES - len(advice), 1)  # A mistake may be in any row.
        print_lines(["", *numbered[-room:], *advice])

    def _advice(self, result: WordleResult) -> Iterator[str]:
        yield from render.verdict_lines(result)
        if result.total > 1 and result.suggestions[1:]:
            yield f"Or {listed([each.word for each in result.suggestions[1:]], 'or')}."
        if len(result.boards) > _LINES:
            yield f"Words left by board: {' '.join('-' if board.won else str(board.total) for board in result.boards)}"
        elif result.boards:
            yield from render.board_lines(result.boards, 4)
        elif (result.total > 1 or result.lost) and (words := render.words_in_a_line(result, self._limit)):
            yield f"Left: {words}"
        if result.reason:
            yield (
                "Type `undo` to take it back, or correct a row, as in `1 BYBBG`." + " `new` begins again." * result.lost
            )

    def obey(self, words: list[str]) -> None:
        rows, struck, result = self._states[-1]
        suggested = [result.guess] if result.guess else []
        match [word.lower() for word in words]:
            case []:
                return
            case ["undo"]:
                if len(self._states) == 1:
                    raise InputError("There is nothing to undo.")
                self._states.pop()
            case ["new"]:
                self._states.append(self._solved((), struck, self._limit))
            case ["all"]:
                everything = self._solved(rows, struck, None).result
                print_lines(render.result_lines(everything, lists_all=True))
                return
            case ["no", *named] if named or suggested:
                self._states.append(self._solved(rows, (*struck, *(words[1:] or suggested)), self._limit))
            case [number, _, *_] if number.isdecimal() and len(number) < 4:
                self._correct(int(number), words[1:])
            case [first, *_] if first != "?" and is_colours(first) and suggested:
                self._play([(suggested[0], " ".join(words))])
            case [first, _, *_] if not is_colours(first):
                self._play(split_rows(" ".join(words)))
            case _:
                print(self.help)
                return
        self.show()

    def _play(self, entered: list[Row]) -> None:
        """Adds rows. A word that has a row already is being corrected, since nobody plays one twice."""
        rows, _, result = self._states[-1]
        updated = dict(rows) | {self._spelled(guess): colours for guess, colours in entered}
        if result.lost and len(updated) > len(rows):
            raise InputError("The game is over", remedy="Type `new` for another, or correct a row")
        self._enter(list(updated.items()))

    def _correct(self, number: int, words: list[str]) -> None:
        rows = list(self._states[-1].rows)
        if not 0 < number <= len(rows):
            raise InputError(f"There is no row {number}: the game has {counted(len(rows), 'row')}.")
        guess, colours = rows[number - 1]
        if not is_colours(words[0]):
            guess, *words = words
        rows[number - 1] = self._spelled(guess), " ".join(words) or colours
        self._enter(rows)

    def _spelled(self, guess: str) -> str:
        return self._setup.shown(self._setup.word(guess))

    def _enter(self, rows: list[Row]) -> None:
        _, struck, result = self._states[-1]
        with self._setup as setup:
            boards = played([(setup.word(guess), colours) for guess, colours in rows], len(result.boards) or 1).boards
        tidied = tuple((guess, row_patterns(boards, turn)) for turn, (guess, _) in enumerate(rows))
        self._states.append(self._solved(tidied, struck, self._limit))

    def _solved(self, rows: tuple[Row, ...], struck: tuple[str, ...], limit: int | None) -> _State:
        exclude = [*items(self._game["exclude"]), *struck] if struck else self._game["exclude"]
        game: dict[str, Any] = {**self._game, "exclude": exclude, "limit": limit}
        return _State(rows, struck, solve_wordle(rows, **game))
