"""The game that config.yaml defines by lists of its own, with its best trees for the assistant to follow."""

import warnings
from collections.abc import Mapping
from typing import Any

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputWarning
from puzzlemill.puzzles.wordle.assistant.book import boards_book, opening_book, tree_book
from puzzlemill.puzzles.wordle.index import Game, index_name
from puzzlemill.puzzles.wordle.lists import WordFile, listed_index, usual_length
from puzzlemill.puzzles.wordle.strategy.search import Optimiser, named_openers
from puzzlemill.puzzles.wordle.strategy.table import tree_table
from puzzlemill.puzzles.wordle.strategy.text import tree_text
from puzzlemill.store.write import Artifacts


def with_lists(
    built: Artifacts, answers: WordFile | None, guesses: WordFile | None, settings: Mapping[str, Any]
) -> Artifacts:
    """`built`, with the game of the lists' length replaced."""
    length = usual_length(answers or guesses)
    base = built.indexes.get(index_name(length))
    index = listed_index(Game(base) if base else None, length, answers, guesses)
    game = Game(index)
    tables, exports, counts = dict(built.tables), dict(built.exports), dict(built.counts)
    for hard, name in ((False, "tree"), (True, "tree_hard")):
        strategy = None
        if answers:
            optimiser = Optimiser(game, len(game.answers), hard, 1, Deadline(settings["timeout"]), lambda _: None)
            strategy = optimiser.best(_openers(game, settings["openers"]))
            if strategy.reason or not strategy.proven:
                problem = strategy.reason or "time ran out, so the tree may not be the best"
                warnings.warn(InputWarning(problem, file=answers.name), stacklevel=2)
        if strategy and strategy.total:
            index["book"] |= tree_book(strategy.games, hard)
            tables[f"wordle/{name}.parquet"] = tree_table(strategy.games)
            exports[f"wordle/{name}.txt"] = tree_text(strategy.games).encode()
            counts[f"guesses in {name}"] = strategy.total
        else:
            index["book"] |= opening_book(game, hard)
    index["book"] |= boards_book(Game(index))
    return Artifacts(tables, {**built.indexes, index_name(length): index}, counts, exports)


def _openers(game: Game, setting: int | str | list[str]) -> list[int] | int | None:
    if not isinstance(setting, list):
        return setting if isinstance(setting, int) else None
    return named_openers(game, setting, "puzzles.wordle.openers")
