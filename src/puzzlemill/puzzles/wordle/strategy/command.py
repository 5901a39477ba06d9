"""`puzzlemill wordle optimize` and `verify`. `game` has the lexicon and the lists that the options name."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from puzzlemill.front.output import print_answer, progress_line
from puzzlemill.front.parser import Options, keywords
from puzzlemill.puzzles.wordle.rows import split_rows
from puzzlemill.puzzles.wordle.strategy.api import optimize_wordle, verify_tree, write_tree
from puzzlemill.puzzles.wordle.strategy.search import Strategy
from puzzlemill.puzzles.wordle.strategy.verify import TreeCheck
from puzzlemill.text.objects import Json, present
from puzzlemill.text.wording import counted, sentence


def optimize(options: Options, game: dict[str, Any]) -> int:
    """Finds the best tree, from the start of a game or after the clues that are the operands."""
    clues = split_rows(" ".join(options.operands))
    if options.tree is not None:
        from puzzlemill.store.output import TREE, check_output

        check_output(options.tree, TREE)  # Not after a long search.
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


def strategy_lines(strategy: Strategy, every_opener: bool, is_midgame: bool) -> Iterator[str]:
    """A tree's figures, and how sure they are."""
    if not strategy.total or not strategy.worst:
        yield sentence(strategy.reason or "the game is won already")
        return
    figures = _figures(strategy.total, len(strategy.games), strategy.worst, "more " * is_midgame)
    yield f"{strategy.opener}: {figures}."
    won = sorted(Counter(len(guesses) for _, guesses in strategy.games).items())
    yield "Won in " + ", ".join(f"{turns}{' more' * is_midgame}: {count:,}" for turns, count in won) + "."
    start = "" if every_opener else "with this guess next " if is_midgame else "with this opener "
    proof = f"Proven: no strategy {start}needs fewer."
    yield proof if strategy.proven else "Time ran out: this is the best so far, and not proven."


def check_lines(check: TreeCheck) -> Iterator[str]:
    """The verdict on a tree."""
    if check.total and check.answers and check.worst:
        yield f"Valid: {_figures(check.total, check.answers, check.worst)}."
    else:
        yield f"Not valid: {check.reason}."


def _figures(total: int, answers: int, worst: int, more: str = "") -> str:
    guesses = f"{total:,} {more}guess{'' if total == 1 else 'es'}"
    return f"{guesses} for {counted(answers, 'answer')}, {total / answers:.4f} on average and {worst} at worst"


def strategy_json(strategy: Strategy) -> Json:
    """A tree's figures, and how sure they are."""
    figures = {"opener": strategy.opener, "total": strategy.total, "worst": strategy.worst, "proven": strategy.proven}
    return {**figures, "complete": strategy.proven, **present(answers=len(strategy.games), reason=strategy.reason)}


def check_json(check: TreeCheck) -> Json:
    """The verdict on a tree."""
    extras = present(worst=check.worst, answers=check.answers, reason=check.reason)
    return {"valid": check.valid, "total": check.total, **extras}
