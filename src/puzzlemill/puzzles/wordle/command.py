"""`puzzlemill wordle`."""

import os
from typing import Any

from puzzlemill.errors import NotBuiltError
from puzzlemill.front.output import print_answer
from puzzlemill.front.parser import Options, Parser, chosen_lexicon, keywords, whole_number
from puzzlemill.lexicon.opening import letters_for, read_words
from puzzlemill.puzzles.wordle.api import export_wordle, solve_wordle
from puzzlemill.puzzles.wordle.clues import TURNS
from puzzlemill.text.wording import counted

Arguments = dict[str, Any]  # The keywords whose flags name files, with those files read.

# Each action's operands, and the options that only it takes.
_ACTIONS = {
    "review": ("GUESS GUESS ... ANSWER", ()),
    "play": ("FILE", ()),
    "optimize": ("[GUESS=PATTERN ...]", ("opener", "tree", "threads")),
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
    game["exclude"] = _excluded(options.exclude or "", letters_for(game["lexicon"], options.language).language)
    if action == "export":
        return _export(options, game)
    from puzzlemill.puzzles.wordle.actions import assist, play, review

    return {None: assist, "review": review, "play": play}[action](options, game)


def _parser() -> Parser:
    about = (
        "Says what to guess, and which words are left. A pattern has G for green, Y yellow and B grey, or the game's "
        "squares. For several boards, join their patterns by commas, with - for one that is won. "
        "With no clues, a terminal gets the interactive assistant."
    )
    forms = [f"{action} {operands}" for action, (operands, _) in _ACTIONS.items()]
    parser = Parser("wordle", ["[GUESS=PATTERN ...]", *forms], about, solve_wordle, also=["frequencies"])
    add = parser.add_argument
    add("--opener", metavar="WORD", help="optimize: the first guess to play (default: the best of all)")
    add("--tree", metavar="FILE", help="optimize: write the tree, as Parquet if FILE ends in .parquet")
    add("--threads", type=whole_number, metavar="N", help="optimize: how many (default: one a core)")
    add("--output", metavar="FILE", help="export: the letter-position dictionary: a pickle, or JSON if FILE is .json")
    return parser


def _check(parser: Parser, options: Options, action: str | None) -> None:
    for owner, (_, names) in _ACTIONS.items():
        for name in names:
            if owner != action and getattr(options, name) is not None:
                parser.error(f"--{name} is for `wordle {owner}`")
    operands = options.operands if action in ("play", "verify") else []
    parser.check_standard_input(options.words, options.answers, options.guesses, options.exclude, *operands)
    if action is None:
        return
    count = len(options.operands)
    is_whole = {"review": count > 0, "optimize": True, "export": count == 0 and options.output is not None}
    if not is_whole.get(action, count == 1):
        parser.error(f"write it as: wordle {action} {_ACTIONS[action][0]}")
    if options.hint:
        parser.error(f"{action} takes no --hint")
    if action not in ("review", "play"):
        if options.ultra_hard:
            parser.error(f"{action} takes no --ultra-hard")
        if options.exclude != ():
            parser.error(f"{action} takes no --exclude: leave those words out of --answers and --guesses")
        if options.boards not in (None, 1) or options.turns not in (None, TURNS):
            parser.error(f"{action} is for one board and {TURNS} turns")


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
    lists = {
        name: read_words(path, lexicon=spelling, language=options.language)
        for name, path in files.items()
        if path is not None
    }
    return {"lexicon": lexicon, **lists}


def _excluded(text: str, language: str) -> str | list[str]:
    is_file = text == "-" or os.path.isfile(text) or "." in text or os.sep in text
    return read_words(text, language=language) if is_file else text


def _export(options: Options, game: Arguments) -> int:
    count = export_wordle(options.output, **keywords(options, export_wordle, **game))
    if options.output != "-":
        line = f"Wrote {counted(count, 'word')} to {options.output}."
        print_answer(options.json, {"count": count, "output": options.output}, [line])
    return 0
