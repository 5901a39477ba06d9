"""puzzlemill's public interface: exactly the names in `__all__`. docs/api.md describes them.

Each is imported when it is first used, so that a program pays only for the puzzles that it solves.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from puzzlemill.api.chain import iter_chains, new_chains, read_pairs, solve_chain
    from puzzlemill.api.edits import add_words, remove_words
    from puzzlemill.api.grid import read_board, read_phrases, score_grids, solve_grid
    from puzzlemill.api.hive import draw_hive, hint_hive, new_hives, read_hive, solve_hive
    from puzzlemill.api.ladder import check_ladder, iter_ladders, new_ladders, solve_ladder
    from puzzlemill.api.lexicons import Lexicon, open_lexicon, open_word_list, read_words
    from puzzlemill.api.new_grid import new_grids, new_searches
    from puzzlemill.api.pairs import PairEditor
    from puzzlemill.api.schedule import cron_line, systemd_units
    from puzzlemill.api.sheet import draw_sheet
    from puzzlemill.api.status import roll_back, workspace_status
    from puzzlemill.api.strategy import optimize_wordle, verify_tree, write_tree
    from puzzlemill.api.watch import watch_workspace
    from puzzlemill.api.wordle import export_wordle, play_wordle, review_wordle, solve_wordle
    from puzzlemill.api.words import lookup_word, match_words
    from puzzlemill.api.workspace import build_workspace, init_workspace
    from puzzlemill.chain.generate import ChainPuzzle
    from puzzlemill.chain.solve import Chain, ChainResult, SlotWord
    from puzzlemill.errors import InputError, InputWarning, NotBuiltError, PuzzlemillError
    from puzzlemill.grid.generate import GridPuzzle
    from puzzlemill.grid.hiding import SearchPuzzle
    from puzzlemill.grid.scoring.batch import GridScore
    from puzzlemill.grid.solve import GridResult, GridWord
    from puzzlemill.hive.explain import HiveHint
    from puzzlemill.hive.generate import HivePuzzle
    from puzzlemill.hive.solve import Hex, HiveResult, HiveStep
    from puzzlemill.ladder.check import LadderCheck
    from puzzlemill.ladder.generate import LadderPuzzle
    from puzzlemill.ladder.solve import LadderResult
    from puzzlemill.lexicon.index import Rejection
    from puzzlemill.lexicon.solve import WordInfo, WordMatches
    from puzzlemill.pipeline.history import Build, Change
    from puzzlemill.pipeline.status import LexiconStatus, Stale, Status
    from puzzlemill.wordle.assistant.backtest import Backtest
    from puzzlemill.wordle.assistant.mistakes import Mistake
    from puzzlemill.wordle.assistant.review import ReviewedTurn
    from puzzlemill.wordle.assistant.solve import Candidate, Suggestion, WordleResult
    from puzzlemill.wordle.clues import PlayedGame
    from puzzlemill.wordle.strategy.search import Strategy
    from puzzlemill.wordle.strategy.verify import TreeCheck

__all__ = [
    "Backtest", "Build", "Candidate", "Chain", "ChainPuzzle", "ChainResult", "Change", "GridPuzzle", "GridResult",
    "GridScore", "GridWord", "Hex", "HiveHint", "HivePuzzle", "HiveResult", "HiveStep", "InputError", "InputWarning",
    "LadderCheck", "LadderPuzzle", "LadderResult", "Lexicon", "LexiconStatus", "Mistake", "NotBuiltError", "PairEditor",
    "PlayedGame", "PuzzlemillError", "Rejection", "ReviewedTurn", "SearchPuzzle", "SlotWord", "Stale", "Status",
    "Strategy", "Suggestion", "TreeCheck", "WordInfo", "WordMatches", "WordleResult", "add_words", "build_workspace",
    "check_ladder", "cron_line", "draw_hive", "draw_sheet", "export_wordle", "hint_hive", "init_workspace",
    "iter_chains", "iter_ladders", "lookup_word", "match_words", "new_chains", "new_grids", "new_hives", "new_ladders",
    "new_searches", "open_lexicon", "open_word_list", "optimize_wordle", "play_wordle", "read_board", "read_hive",
    "read_pairs", "read_phrases", "read_words", "remove_words", "review_wordle", "roll_back", "score_grids",
    "solve_chain", "solve_grid", "solve_hive", "solve_ladder", "solve_wordle", "systemd_units", "verify_tree",
    "watch_workspace", "workspace_status", "write_tree",
]  # fmt: skip

_HOMES = {
    "api.chain": ("iter_chains", "new_chains", "read_pairs", "solve_chain"),
    "api.edits": ("add_words", "remove_words"),
    "api.grid": ("read_board", "read_phrases", "score_grids", "solve_grid"),
    "api.hive": ("draw_hive", "hint_hive", "new_hives", "read_hive", "solve_hive"),
    "api.ladder": ("check_ladder", "iter_ladders", "new_ladders", "solve_ladder"),
    "api.lexicons": ("Lexicon", "open_lexicon", "open_word_list", "read_words"),
    "api.new_grid": ("new_grids", "new_searches"),
    "api.pairs": ("PairEditor",),
    "api.schedule": ("cron_line", "systemd_units"),
    "api.sheet": ("draw_sheet",),
    "api.status": ("roll_back", "workspace_status"),
    "api.strategy": ("optimize_wordle", "verify_tree", "write_tree"),
    "api.watch": ("watch_workspace",),
    "api.wordle": ("export_wordle", "play_wordle", "review_wordle", "solve_wordle"),
    "api.words": ("lookup_word", "match_words"),
    "api.workspace": ("build_workspace", "init_workspace"),
    "chain.generate": ("ChainPuzzle",),
    "chain.solve": ("Chain", "ChainResult", "SlotWord"),
    "errors": ("InputError", "InputWarning", "NotBuiltError", "PuzzlemillError"),
    "grid.generate": ("GridPuzzle",),
    "grid.hiding": ("SearchPuzzle",),
    "grid.scoring.batch": ("GridScore",),
    "grid.solve": ("GridResult", "GridWord"),
    "hive.explain": ("HiveHint",),
    "hive.generate": ("HivePuzzle",),
    "hive.solve": ("Hex", "HiveResult", "HiveStep"),
    "ladder.check": ("LadderCheck",),
    "ladder.generate": ("LadderPuzzle",),
    "ladder.solve": ("LadderResult",),
    "lexicon.index": ("Rejection",),
    "lexicon.solve": ("WordInfo", "WordMatches"),
    "pipeline.history": ("Build", "Change"),
    "pipeline.status": ("LexiconStatus", "Stale", "Status"),
    "wordle.assistant.backtest": ("Backtest",),
    "wordle.assistant.mistakes": ("Mistake",),
    "wordle.assistant.review": ("ReviewedTurn",),
    "wordle.assistant.solve": ("Candidate", "Suggestion", "WordleResult"),
    "wordle.clues": ("PlayedGame",),
    "wordle.strategy.search": ("Strategy",),
    "wordle.strategy.verify": ("TreeCheck",),
}

if not TYPE_CHECKING:  # A type checker that saw this would accept any misspelled name.

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                globals()[name] = getattr(import_module(f"puzzlemill.{home}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
