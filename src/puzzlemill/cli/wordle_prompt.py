"""The interactive Wordle assistant."""

from contextlib import suppress
from typing import Any, NamedTuple

from puzzlemill.api.arguments import items
from puzzlemill.api.wordle import solve_wordle
from puzzlemill.cli.output import print_lines
from puzzlemill.cli.terminal import in_colour
from puzzlemill.errors import InputError
from puzzlemill.text.spelling import normalise
from puzzlemill.wordle.assistant.solve import WordleResult
from puzzlemill.wordle.clues import Clue, parse_pattern
from puzzlemill.wordle.render import result_lines, tiles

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
    with suppress(ImportError):
        import readline  # noqa: F401  (It gives `input` editing and history.)

    session = _Session(game, limit)
    print(f"After each guess, type one of these:\n{_HELP}")
    session.show()
    while not session.is_won():
        try:
            words = input("> ").replace("=", " ").split()
        except EOFError:
            print()
            break
        if [word.lower() for word in words] in (["quit"], ["q"], ["exit"]):
            break
        try:
            session.obey(words)
        except InputError as error:
            print(error)
    return 0


class _Session:
    """A game's states so far. A refused entry leaves them as they were."""

    def __init__(self, game: dict[str, Any], limit: int | None) -> None:
        self._game, self._limit = game, limit
        first = solve_wordle(limit=limit, **game)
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
        game = {**self._game, "exclude": [*items(self._game["exclude"]), *struck]}
        return _State(clues, struck, solve_wordle(clues, limit=limit, **game))
