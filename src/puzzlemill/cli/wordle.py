"""`puzzlemill wordle`."""

import os
import sys
from typing import Any

from puzzlemill.api.lexicons import read_words
from puzzlemill.api.wordle import export_wordle, play_wordle, review_wordle, solve_wordle
from puzzlemill.cli.options import Options, Parser, chosen_lexicon, chosen_limit, whole_number
from puzzlemill.cli.output import print_json, print_lines
from puzzlemill.cli.terminal import in_colour, progress_line
from puzzlemill.errors import NotBuiltError
from puzzlemill.text.wording import counted
from puzzlemill.wordle import render

Arguments = dict[str, Any]  # The API's keywords that say which game is meant.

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
    if action == "export":
        return _export(options, game)
    game["hard"] = options.hard
    if action in ("optimize", "verify"):
        from puzzlemill.cli import strategy

        return (strategy.optimize if action == "optimize" else strategy.verify)(options, game)
    game |= {"length": options.length, "exclude": _excluded(options)}
    if action:
        return (_review if action == "review" else _play)(options, game)
    if not options.operands and not options.json and sys.stdin.isatty() and sys.stdout.isatty():
        from puzzlemill.cli.wordle_prompt import converse

        return converse(game, chosen_limit(options, 10))
    return _assist(options, game)


def _parser() -> Parser:
    about = (
        "Says what to guess, and which words are left. A pattern has G for green, Y yellow and B grey, or the game's "
        "squares. With no clues, a terminal gets the interactive assistant."
    )
    forms = [f"{action} {operands}".strip() for action, (operands, _) in _ACTIONS.items()]
    parser = Parser("wordle", ["[GUESS=PATTERN ...]", *forms], about)
    add = parser.add_argument
    add("--hard", action="store_true", help="every guess must use the greens and yellows so far")
    add("--length", type=whole_number, metavar="N", help="letters a word (default: as guessed, or 5)")
    add("--exclude", metavar="W,W|FILE", help="words that are neither suggested nor taken for the answer")
    add("--answers", metavar="FILE", help="the possible answers, all equally likely")
    add("--guesses", metavar="FILE", help="the legal guesses (default: the lexicon's words)")
    add(
        "--opener",
        metavar="WORD",
        help="optimize: the first guess (default: the best of all, which takes minutes or more)",
    )
    add("--tree", metavar="FILE", help="optimize: write the tree, as Parquet if FILE ends in .parquet")
    add("--threads", type=whole_number, metavar="N", help="optimize: how many (default: one a core)")
    add("--output", metavar="FILE", help="export: where to write the letter-position dictionary")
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
    if options.exclude is not None and action not in ("review", "play"):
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
    return {
        "lexicon": lexicon,
        **{name: read_words(path, lexicon=spelling) for name, path in files.items() if path is not None},
    }


def _excluded(options: Options) -> str | list[str]:
    text = options.exclude or ""
    is_file = text == "-" or os.path.isfile(text) or "." in text or os.sep in text
    return read_words(text) if is_file else text


def _assist(options: Options, game: Arguments) -> int:
    result = solve_wordle([clue.split("=") for clue in options.operands], limit=chosen_limit(options, 20), **game)
    if options.json:
        print_json(render.result_json(result))
    else:
        print_lines(render.result_lines(result))
    return 1 if result.reason else 0


def _review(options: Options, game: Arguments) -> int:
    turns = review_wordle(options.operands, **game)
    if options.json:
        print_json({"turns": [turn._asdict() for turn in turns]})
    else:
        print_lines(render.review_lines(turns, in_colour()))
    return 0


def _play(options: Options, game: Arguments) -> int:
    with progress_line() as progress:
        result = play_wordle(read_words(options.operands[0]), timeout=options.timeout, progress=progress, **game)
    limit = chosen_limit(options, 20)
    if options.json:
        print_json({**result._asdict(), "results": [played._asdict() for played in result.results[:limit]]})
    else:
        print_lines(render.backtest_lines(result, limit))
    return 0


def _export(options: Options, game: Arguments) -> int:
    count = export_wordle(options.output, length=options.length, **game)
    if options.output == "-":
        return 0
    if options.json:
        print_json({"count": count, "output": options.output})
    else:
        print(f"Wrote {counted(count, 'word')} to {options.output}.")
    return 0
