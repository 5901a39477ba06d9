"""`puzzlemill wordle optimize` and `verify`."""

from typing import Any

from puzzlemill.api.strategy import optimize_wordle, verify_tree, write_tree
from puzzlemill.cli.options import Options
from puzzlemill.cli.output import print_json, print_lines
from puzzlemill.cli.terminal import progress_line
from puzzlemill.text.objects import present
from puzzlemill.wordle.render import check_lines, strategy_lines


def optimize(options: Options, game: dict[str, Any]) -> int:
    """Finds the best tree for the game that these keywords describe."""
    if options.tree is not None:
        from puzzlemill.store.atomic import check_output

        check_output(options.tree)  # Not after a long search.
    with progress_line() as progress:
        effort = {"threads": options.threads, "timeout": options.timeout, "progress": progress}
        strategy = optimize_wordle(options.opener, length=options.length, **effort, **game)
    if options.tree is not None and strategy.games:
        write_tree(strategy, options.tree)
        if options.tree == "-":
            return 0
    if options.json:
        figures = {
            "opener": strategy.opener,
            "total": strategy.total,
            "worst": strategy.worst,
            "proven": strategy.proven,
        }
        print_json(
            {**figures, "complete": strategy.proven, **present(answers=len(strategy.games), reason=strategy.reason)}
        )
    else:
        print_lines(strategy_lines(strategy, every_opener=options.opener is None))
    return 1 if strategy.reason else 0


def verify(options: Options, game: dict[str, Any]) -> int:
    """Replays a tree."""
    check = verify_tree(options.operands[0], **game)
    if options.json:
        print_json(
            {
                "valid": check.valid,
                "total": check.total,
                **present(worst=check.worst, answers=check.answers, reason=check.reason),
            }
        )
    else:
        print_lines(check_lines(check))
    return 0 if check.valid else 1
