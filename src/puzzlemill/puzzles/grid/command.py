"""`puzzlemill grid`."""

import os
import re

from puzzlemill.errors import InputError
from puzzlemill.front.output import print_answer
from puzzlemill.front.parser import Options, Parser, chosen_lexicon, chosen_limit, keywords
from puzzlemill.puzzles.grid import render
from puzzlemill.puzzles.grid.api import read_board, read_phrases, score_grids, solve_grid
from puzzlemill.puzzles.grid.board import Board, parse_board
from puzzlemill.puzzles.grid.game import GridGame
from puzzlemill.puzzles.grid.solve import GridResult
from puzzlemill.text.files import file_name

_FILE_NAME = r"(?i)[^./]\.(txt|text|csv|tsv|json|dat|md|board|grid|gz|xz|zip)$"


def run(arguments: list[str], checkout: str | None) -> int:
    """Solves a board, or scores many."""
    about = "Finds the words on a board such as pers/latg/sine/ters. q is the Qu tile, _ a blank and . a hole."
    parser = Parser("grid", ["BOARD|FILE", "--batch FILE"], about, solve_grid, score_grids)
    add = parser.add_argument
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
    if options.batch is not None:
        from puzzlemill.puzzles.grid.scoring.command import score_file

        return score_file(_game(options), options)
    text, name = _board_text(options.operands)
    game = _game(options)
    try:
        board = parse_board(text, game.rules.plain_q, game.spell)
    except InputError as error:
        is_path = not name and re.match(r"\.{0,2}/\w|~", text) and not re.fullmatch(r"(\.+)(/[^/]{1,2})+", text)
        raise InputError("no such file", file=text) if is_path else error.replace(file=name) from None
    return _single(game, board, options)


def _game(options: Options) -> GridGame:
    find = None if options.find is None else read_phrases(options.find)
    lexicon = chosen_lexicon(options) if find is None or options.lexicon else None
    return GridGame(lexicon, **keywords(options, GridGame.__init__, find=find))


def _board_text(operands: list[str]) -> tuple[str, str | None]:
    """The board, and the file that it came from."""
    text = "/".join(operands)
    is_file = os.path.exists(text) and not os.path.isdir(text)
    if len(operands) == 1 and (text == "-" or is_file or text.startswith("/") or re.search(_FILE_NAME, text)):
        return read_board(text), file_name(text)
    return text, None


def _single(game: GridGame, board: Board, options: Options) -> int:
    with_paths = options.show is not None or (not options.hint and bool(options.json or game.wanted))
    result = game.solve(board, options.timeout, with_paths)
    if options.output is not None:
        from puzzlemill.store.atomic import write_output

        by_length = sorted(result.words, key=render.letters_in)
        write_output(options.output, "".join(f"{word.word}\n" for word in by_length).encode())
        if options.output == "-":
            return 0
    if options.show is not None:
        return _show(game, board, result, options)
    if options.hint:
        counts = render.hint_counts(result.words, game.order)
        lines = [*render.hint_lines(counts), *render.summary_lines(result, result.total)]
        print_answer(options.json, render.hint_json(result, counts), lines)
    else:
        words, has_list = result.words[: chosen_limit(options, None)], bool(game.wanted)
        json = render.result_json(result, words, has_list)
        print_answer(options.json, json, render.result_lines(result, words, has_list))
    return 0


def _show(game: GridGame, board: Board, result: GridResult, options: Options) -> int:
    def bare(phrase: str) -> str:
        return "".join(filter(str.isalpha, game.spell(phrase)))

    wanted = bare(options.show)
    words = tuple(word for word in result.words if word.word == wanted or (game.wanted and bare(word.word) == wanted))
    reason = {} if words else {"reason": f'"{options.show.lower()}" is not among this board\'s words'}
    paths = words[0].paths[: chosen_limit(options, None)] if words else ()
    lines = (line for path in paths for line in render.path_lines(board, words[0], path))
    json = render.result_json(result, words, bool(game.wanted), **reason)
    print_answer(options.json, json, lines if words else [f"{reason['reason']}."])
    return 1 if reason else 0
