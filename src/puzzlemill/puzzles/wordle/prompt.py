"""The interactive Wordle assistant."""

from typing import Any, NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.front.arguments import items
from puzzlemill.front.output import print_lines
from puzzlemill.front.terminal import in_colour, typed_lines
from puzzlemill.puzzles.wordle.api import solve_wordle
from puzzlemill.puzzles.wordle.assistant.solve import WordleResult
from puzzlemill.puzzles.wordle.clues import Clue, parse_pattern
from puzzlemill.puzzles.wordle.render import result_lines, tiles
from puzzlemill.text.spelling import normalise

_HELP = """\
  BYBBG          the colours that the suggested word got: G green, Y yellow, B grey, or the game's squares
  crate BYBBG    another word that you played, and its colours
  no [WORD]      the game does not accept the suggested word, or this one
  undo           take back the last entry
  all            list every word that is left
  new, quit      begin another game; leave"""


class _State(NamedTuple):
    clues: tuple[Clue, ...]
    struck: tuple[str, ...]
    result: WordleResult


def converse(game: dict[str, Any], limit: int | None) -> int:
    """Advises turn by turn on the game that these keywords describe, until it is won or the player leaves."""
    session = _Session(game, limit)
    print(f"After each guess, type one of these:\n{_HELP}")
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
        first = self._solved((), (), limit).result
        self._game["length"] = len(first.guess) if first.guess else game["length"]
        self._states = [_State((), (), first)]

    def is_won(self) -> bool:
        return any(not pattern.strip("G") for _, pattern in self._states[-1].clues)

    def show(self) -> None:
        clues, _, result = self._states[-1]
        print()
        print_lines(f"{turn}  {tiles(*clue, in_colour())}" for turn, clue in enumerate(clues, 1))
        if self.is_won():
            print(f"Solved in {len(clues)}.")
        else:
            print_lines(result_lines(result, "`all`"))
        if result.reason and not self.is_won():
            print("Type `undo` to take it back.")

    def obey(self, words: list[str]) -> None:
        clues, struck, result = self._states[-1]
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
                print_lines(result_lines(self._solved(clues, struck, None).result))
                return
            case ["no", *named] if named or suggested:
                self._states.append(self._solved(clues, (*struck, *(named or suggested)), self._limit))
            case [only] if suggested and (not only.isalpha() or not only.strip("gyb")) and only != "?":
                self._play(suggested[0], words[0])
            case [guess, _]:
                self._play(normalise(guess), words[1])
            case _:
                print(_HELP)
                return
        self.show()

    def _play(self, guess: str, colours: str) -> None:
        clues, struck, _ = self._states[-1]
        self._states.append(self._solved((*clues, (guess, parse_pattern(guess, colours))), struck, self._limit))

    def _solved(self, clues: tuple[Clue, ...], struck: tuple[str, ...], limit: int | None) -> _State:
        exclude = [*items(self._game["exclude"]), *struck] if struck else self._game["exclude"]
        game: dict[str, Any] = {**self._game, "exclude": exclude, "limit": limit}
        return _State(clues, struck, solve_wordle(clues, **game))
