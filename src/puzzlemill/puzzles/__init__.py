"""The one table of puzzles. It holds only strings, so reading it imports no puzzle.

Each puzzle is the folder of its name, and docs/architecture.md lists the modules that the rest of the program looks for
there.
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from puzzlemill.kinds.contract import Kind

# Each puzzle's commands, with the summaries that --help prints. Builds and menus keep this order.
PUZZLES = {
    "ladder": {
        "ladder": "solve or check a word ladder: ladder cold warm",
        "new ladder": "a word ladder in familiar words, with a par that no rare word can beat",
    },
    "wordle": {
        "wordle": "get a guess for Wordle, review a game, or find the best strategy: wordle crate=BYBBY",
        "new wordle": "a Wordle answer: a familiar word in its base form, graded by the guesses that it takes",
    },
    "grid": {
        "grid": "find the words on a Boggle board or in a word search: grid pers/latg/sine/ters",
        "new grid": "a Boggle board: rolled, or the best that can be found",
        "new search": "a word search that hides your list",
    },
    "chain": {
        "chain": "solve a Chain Reaction: chain mountain cheese 3",
        "pairs": "edit the pairs that chains are made of: pairs add water cooler",
        "new chain": "a Chain Reaction of well-known phrases, with the fewest letters that leave one solution",
    },
    "hive": {
        "hive": "solve a Bikupan, the beehive: hive examples/hive.txt",
        "new hive": "a Bikupan of familiar words with exactly one solution, as a hive file",
    },
    "bee": {
        "bee": "find the words in a letter wheel, as in Spelling Bee, centre letter first: bee tachkem",
        "new bee": "a letter wheel with a common pangram and 20 to 70 common words",
    },
    "boxed": {
        "boxed": "solve a letter box, as in Letter Boxed, in the fewest words: boxed rme/wcl/tgk/api",
        "new boxed": "a letter box that two common words solve, with a par that a person can reach",
    },
}
FRONT_PAGE = "wordle"  # The puzzle that the web page opens on.

SUMMARIES = {command: summary for commands in PUZZLES.values() for command, summary in commands.items()}
OWNERS = {command: puzzle for puzzle, commands in PUZZLES.items() for command in commands}
KINDS = [command.removeprefix("new ") for command in SUMMARIES if command.startswith("new ")]  # What `new` makes.


def module_of(puzzle: str, name: str) -> ModuleType:
    """One of a puzzle's modules, such as its `routes`."""
    return import_module(f"{__name__}.{puzzle}.{name}")


def command_module(command: str) -> ModuleType:
    """The module behind a command: `command` for the puzzle's main one, and for another such as `command_pairs`."""
    return module_of(OWNERS[command], "command" if command in PUZZLES else f"command_{command}")


def kind_named(name: str) -> "Kind[Any, Any]":
    """A kind. Its module is `kind` if it is named after its puzzle, and else such as `kind_search`."""
    kind: Kind[Any, Any] = module_of(OWNERS[f"new {name}"], "kind" if name in PUZZLES else f"kind_{name}").KIND
    return kind


def static_folder(puzzle: str) -> str:
    """The folder of a puzzle's scripts and styles."""
    return f"{__path__[0]}/{puzzle}/static"
