"""`puzzlemill grid`."""

import os
import re

from puzzlemill.api.grid import read_board, read_phrases, solve_board
from puzzlemill.api.grid_game import GridGame
from puzzlemill.cli.options import Options, Parser, chosen_lexicon, chosen_limit, whole_number
from puzzlemill.cli.output import print_json, print_lines, stream_json
from puzzlemill.errors import InputError
from puzzlemill.grid import render
from puzzlemill.grid.board import Board, parse_board
from puzzlemill.grid.rules import SCORINGS
from puzzlemill.grid.solve import GridResult, GridWord
from puzzlemill.limits import GRID_SECONDS

_FILE_NAME = r"(?i)[^./]\.(txt|text|csv|tsv|json|dat|md|board|grid|gz|xz|zip)$"


def add_rule_options(parser: Parser) -> None:
    """The options that say what counts as a word, and for how much."""
    parser.add_argument("--min-length", type=whole_number, metavar="N", help="letters a word needs (default: 3)")
    parser.add_argument("--scoring", choices=SCORINGS, help="big and super need four letters (default: classic)")
    parser.add_argument("--plain-q", action="store_true", help="q is one letter, and not the Qu tile")
    parser.add_argument("--threads", type=whole_number, metavar="N", help="for many boards (default: one a core)")


def run(arguments: list[str], checkout: str | None) -> int:
    """Solves a board, or scores many."""
    about = "Finds the words on a board such as pers/latg/sine/ters. q is the Qu tile, _ a blank and . a hole."
    parser = Parser("grid", ["BOARD|FILE", "--batch FILE"], about)
    add = parser.add_argument
    add("--straight", action="store_true", help="a word keeps one direction, as in a word search")
    add("--squaredle", action="store_true", help="a plain q, and four letters a word")
    add_rule_options(parser)
    add("--find", metavar="FILE", help="look for these words and phrases, and not the lexicon's")
    add("--hint", action="store_true", help="count the words by length and first letter, and name none")
    add("--show", metavar="WORD", help="draw this word's path on the board")
    add("--output", metavar="FILE", help="write the words, one a line")
    add("--batch", metavar="FILE", help="score each line's board")
    options = parser.parse(arguments, checkout)
    if (options.batch is None) != bool(options.operands):
        parser.error("give one board, as in grid pers/latg/sine/ters, or else --batch FILE")
    if options.batch is not None and (options.hint or options.show is not None or options.output is not None):
        parser.error("--batch gives only scores and counts, so it takes no --hint, --show or --output")
    parser.check_standard_input(options.batch, options.find, options.words, options.frequencies, *options.operands)
    options.timeout = GRID_SECONDS if options.timeout is None else options.timeout
    if options.batch is not None:
        from puzzlemill.cli.grid_batch import score_file

        return score_file(_game(options), options)
    text, name = _board_text(options.operands)
    game = _game(options)
    try:
        board = parse_board(text, game.rules.plain_q, game.spell)
    except InputError as error:
        is_path = not name and re.match(r"\.{0,2}/\w|~", text) and not re.fullmatch(r"(\.+)(/[^/]{1,2})+", text)
        raise InputError(f"{text}: no such file" if is_path else f"{name}: {error}" if name else str(error)) from None
    return _single(game, board, options)


def _game(options: Options) -> GridGame:
    find = None if options.find is None else read_phrases(options.find)
    lexicon = chosen_lexicon(options) if find is None or options.lexicon else None
    rules = options.straight, options.plain_q, options.squaredle, options.min_length
    return GridGame(lexicon, find, *rules, options.scoring or "classic", options.tier or "standard")


def _board_text(operands: list[str]) -> tuple[str, str | None]:
    """The board, and the file that it came from."""
    text = "/".join(operands)
    is_file = os.path.exists(text) and not os.path.isdir(text)
    if len(operands) == 1 and (text == "-" or is_file or text.startswith("/") or re.search(_FILE_NAME, text)):
        return read_board(text), "standard input" if text == "-" else text
    return text, None


def _single(game: GridGame, board: Board, options: Options) -> int:
    with_paths = options.show is not None or (not options.hint and bool(options.json or game.wanted))
    result = solve_board(game, board, options.timeout, with_paths)
    if options.output is not None:
        from puzzlemill.store.atomic import write_output

        by_length = sorted(result.words, key=render.letters_in)
        write_output(options.output, "".join(f"{word.word}\n" for word in by_length).encode())
        if options.output == "-":
            return 0
    if options.show is not None:
        return _show(game, board, result, options)
    if options.hint:
        _hint(game, result, options)
        return 0
    words = result.words[: chosen_limit(options, None)]
    if options.json:
        _print_words(game, result, words)
        return 0
    print_lines(render.place_lines(words) if game.wanted else render.word_lines(words))
    print_lines(render.summary_lines(result, len(words)))
    print_lines(render.missing_lines(result.missing))
    return 0


def _print_words(game: GridGame, result: GridResult, words: tuple[GridWord, ...], **more: object) -> None:
    tail = {**render.json_tail(result, bool(game.wanted)), **more}
    stream_json({"score": result.score, "count": result.total}, "words", map(render.word_json, words), lambda: tail)


def _hint(game: GridGame, result: GridResult, options: Options) -> None:
    counts = render.hint_counts(result.words, game.order)
    if options.json:
        print_json({"score": result.score, "count": result.total, "hint": counts, "complete": result.complete})
    else:
        print_lines(render.hint_lines(counts))
        print_lines(render.summary_lines(result, result.total))


def _show(game: GridGame, board: Board, result: GridResult, options: Options) -> int:
    def bare(phrase: str) -> str:
        return "".join(filter(str.isalpha, game.spell(phrase)))

    wanted = bare(options.show)
    words = tuple(word for word in result.words if word.word == wanted or (game.wanted and bare(word.word) == wanted))
    reason = {} if words else {"reason": f'"{options.show.lower()}" is not among this board\'s words'}
    if options.json:
        _print_words(game, result, words, **reason)
    elif words:
        for path in words[0].paths[: chosen_limit(options, None)]:
            print_lines(render.path_lines(board, words[0], path))
    else:
        print(f"{reason['reason']}.")
    return 1 if reason else 0
