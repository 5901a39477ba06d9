"""`puzzlemill wordle`."""

import os
import sys
from typing import Any

from puzzlemill.errors import NotBuiltError
from puzzlemill.front.output import print_answer
from puzzlemill.front.parser import Options, Parser, chosen_lexicon, chosen_limit, keywords, whole_number
from puzzlemill.front.terminal import in_colour, progress_line
from puzzlemill.lexicon.opening import read_words
from puzzlemill.puzzles.wordle import render
from puzzlemill.puzzles.wordle.api import export_wordle, play_wordle, review_wordle, solve_wordle
from puzzlemill.text.objects import plain
from puzzlemill.text.wording import counted

Arguments = dict[str, Any]  # The keywords whose flags name files, with those files read.

# Each action's operands, and the options that only it takes.
_ACTIONS = {
    "review": ("GUESS GUESS ... ANSWER", ()),
    "play": ("FILE", ()),
    "optimize": ("", ("opener", "tree", "threads")),
    "verify": ("TREE", ()),
    "export": ("--output FILE", ("output",)),
}


def run(arguments: list[str], checkout: str | None) -> int:
    """Runs the assistant, or one of the actions."""
    parser = _parser()
    options = parser.parse(arguments, checkout)
    action = options.operands.pop(0) if options.operands and options.operands[0] in _ACTIONS else None
    _check(parser, options, action)
    game = _game(options, is_optional=action == "verify")
    if action in ("optimize", "verify"):
        from puzzlemill.puzzles.wordle.strategy.command import optimize, verify

        return (optimize if action == "optimize" else verify)(options, game)
    game["exclude"] = _excluded(options.exclude or "")
    if action:
        return {"review": _review, "play": _play, "export": _export}[action](options, game)
    if not options.operands and not options.json and sys.stdin.isatty() and sys.stdout.isatty():
        from puzzlemill.puzzles.wordle.prompt import converse

        return converse(keywords(options, solve_wordle, **game), chosen_limit(options, 10))
    result = solve_wordle([clue.split("=") for clue in options.operands], **keywords(options, solve_wordle, **game))
    print_answer(options.json, render.result_json(result), render.result_lines(result))
    return 1 if result.reason else 0


def _parser() -> Parser:
    about = (
        "Says what to guess, and which words are left. A pattern has G for green, Y yellow and B grey, or the game's "
        "squares. With no clues, a terminal gets the interactive assistant."
    )
    forms = [f"{action} {operands}".strip() for action, (operands, _) in _ACTIONS.items()]
    parser = Parser("wordle", ["[GUESS=PATTERN ...]", *forms], about, solve_wordle, also=["frequencies", "timeout"])
    add = parser.add_argument
    add("--opener", metavar="WORD", help="optimize: the first guess (default: the best of all, which can take minutes)")
    add("--tree", metavar="FILE", help="optimize: write the tree, as Parquet if FILE ends in .parquet")
    add("--threads", type=whole_number, metavar="N", help="optimize: how many (default: one a core)")
    add("--output", metavar="FILE", help="export: the letter-position dictionary: a pickle, or JSON if FILE is .json")
    return parser


def _check(parser: Parser, options: Options, action: str | None) -> None:
    for owner, (_, names) in _ACTIONS.items():
        for name in names:
            if owner != action and getattr(options, name) is not None:
                parser.error(f"--{name} is for `wordle {owner} {_ACTIONS[owner][0]}".strip() + "`")
    parser.check_standard_input(options.words, options.answers, options.guesses, options.exclude, *options.operands)
    if action is None:
        for clue in options.operands:
            if clue.count("=") != 1:
                parser.error(f'"{clue}" is not a clue. Write a guess with its colours, as in crate=BYBBY')
        return
    count = len(options.operands)
    is_whole = {"review": count > 0, "optimize": count == 0, "export": count == 0 and options.output is not None}
    if not is_whole.get(action, count == 1):
        parser.error(f"write it as: wordle {action} {_ACTIONS[action][0] or '[--opener WORD]'}")
    if options.exclude != () and action not in ("review", "play"):
        parser.error(f"{action} takes no --exclude: leave those words out of --answers and --guesses")


def _game(options: Options, is_optional: bool) -> Arguments:
    try:
        lexicon = chosen_lexicon(options)
    except NotBuiltError:
        needs_none = is_optional if options.answers is options.guesses is None else options.answers and options.guesses
        if options.lexicon or not needs_none:
            raise
        lexicon = None
    # As with --words, a list's letters stay as they are written unless a lexicon is named.
    spelling = lexicon if options.lexicon else None
    files = {"answers": options.answers, "guesses": options.guesses}
    lists = {name: read_words(path, lexicon=spelling) for name, path in files.items() if path is not None}
    return {"lexicon": lexicon, **lists}


def _excluded(text: str) -> str | list[str]:
    is_file = text == "-" or os.path.isfile(text) or "." in text or os.sep in text
    return read_words(text) if is_file else text


def _review(options: Options, game: Arguments) -> int:
    turns = review_wordle(options.operands, **keywords(options, review_wordle, **game))
    print_answer(options.json, {"turns": plain(turns)}, render.review_lines(turns, in_colour()))
    return 0


def _play(options: Options, game: Arguments) -> int:
    with progress_line() as progress:
        given = keywords(options, play_wordle, progress=progress, **game)
        result = play_wordle(read_words(options.operands[0]), **given)
    limit = chosen_limit(options, 20)
    print_answer(
        options.json, plain(result._replace(results=result.results[:limit])), render.backtest_lines(result, limit)
    )
    return 0


def _export(options: Options, game: Arguments) -> int:
    count = export_wordle(options.output, **keywords(options, export_wordle, **game))
    if options.output != "-":
        line = f"Wrote {counted(count, 'word')} to {options.output}."
        print_answer(options.json, {"count": count, "output": options.output}, [line])
    return 0
