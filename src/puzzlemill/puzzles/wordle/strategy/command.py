"""`puzzlemill wordle optimize` and `verify`. `game` has the lexicon and the lists that the options name."""

from typing import Any

from puzzlemill.front.output import print_answer
from puzzlemill.front.parser import Options, keywords
from puzzlemill.front.terminal import progress_line
from puzzlemill.puzzles.wordle.rows import split_rows
from puzzlemill.puzzles.wordle.strategy.api import optimize_wordle, verify_tree, write_tree
from puzzlemill.puzzles.wordle.strategy.render import check_json, check_lines, strategy_json, strategy_lines


def optimize(options: Options, game: dict[str, Any]) -> int:
    """Finds the best tree, from the start of a game or after the clues that are the operands."""
    clues = split_rows(" ".join(options.operands))
    if options.tree is not None:
        from puzzlemill.store.atomic import check_output

        check_output(options.tree)  # Not after a long search.
    with progress_line() as progress:
        given = keywords(options, optimize_wordle, clues=clues, progress=progress, **game)
        strategy = optimize_wordle(options.opener, **given)
    if options.tree is not None and strategy.games:
        write_tree(strategy, options.tree)
        if options.tree == "-":
            return 0
    lines = strategy_lines(strategy, every_opener=options.opener is None, is_midgame=bool(clues))
    print_answer(options.json, strategy_json(strategy), lines)
    return 1 if strategy.reason else 0


def verify(options: Options, game: dict[str, Any]) -> int:
    """Replays a tree."""
    check = verify_tree(options.operands[0], **keywords(options, verify_tree, **game))
    print_answer(options.json, check_json(check), check_lines(check))
    return 0 if check.valid else 1
