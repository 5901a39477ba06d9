"""`puzzlemill grid`."""

import os
import re
import warnings
from collections.abc import Iterator

from puzzlemill.errors import InputError
from puzzlemill.front.output import print_answer
from puzzlemill.front.parser import Options, Parser, chosen_lexicon, chosen_limit, keywords, names_file
from puzzlemill.puzzles.grid import render
from puzzlemill.puzzles.grid.answer import Clock, Finds
from puzzlemill.puzzles.grid.api import read_board, read_phrases, score_grids, solve_grid
from puzzlemill.puzzles.grid.drawing import path_lines
from puzzlemill.puzzles.grid.game import GridGame
from puzzlemill.puzzles.grid.phrases import EVERY_CELL, given_phrases, played, read_phrase_list
from puzzlemill.text.files import file_name, read_file

_FILE_NAME = r"(?i)[^./]\.(txt|text|csv|tsv|json|dat|md|board|grid|gz|xz|zip)$"


def run(arguments: list[str], checkout: str | None) -> int:
    """Solves a board, or scores many."""
    about = "Finds the words on a board such as pers/latg/sine/ters. q is the Qu tile, _ a blank and . a hole."
    parser = Parser("grid", ["BOARD|FILE", "--batch FILE"], about, solve_grid, score_grids)
    add = parser.add_argument
    add("--show", metavar="WORD", help="draw this word's path on the board")
    add("--output", metavar="FILE", help="write the words, one a line")
    add("--batch", metavar="FILE", help="score each line's board")
    options = parser.parse(arguments, checkout)
    if (options.batch is None) != bool(options.operands):
        parser.error("give one board, as in grid pers/latg/sine/ters, or else --batch FILE")
    if options.batch is not None and (options.hint or {options.show, options.output} != {None} or options.found):
        parser.error("--batch gives only scores and counts, so it takes no --hint, --found, --show or --output")
    files = [options.batch, options.find, options.words, options.frequencies, *(options.found or ())]
    parser.check_standard_input(*files, *options.operands)
    # The default bounds only a search. A pager may take longer over the output, and a batch may be of any size.
    clock = Clock(options.timeout, bounds_listing=any(each.startswith("--timeout") for each in arguments))
    if options.batch is not None:
        from puzzlemill.puzzles.grid.scoring.command import score_file

        return score_file(_game(options), options, clock.listing)
    text, name = _board_text(options.operands)
    game = _game(options)
    try:
        board = game.board(text)
    except InputError as error:
        is_path = not name and re.match(r"\.{0,2}/\w|~", text) and not re.fullmatch(r"(\.+)(/[^/]{1,2})+", text)
        raise InputError("no such file", file=text) if is_path else error.replace(file=name) from None
    found = None if options.found is None else [phrase for value in options.found for phrase in _found(value)]
    with_paths = options.show is not None or (not options.hint and bool(options.json or game.wanted))
    answer = Finds(game, board, clock, found=found, with_paths=with_paths)
    for doubt in answer.doubts(text):
        warnings.warn(doubt, stacklevel=1)
    return _print(answer, options, clock)


def _game(options: Options) -> GridGame:
    find = None if options.find is None else read_phrases(options.find)
    lexicon = chosen_lexicon(options) if find is None or options.lexicon or options.words else None
    return GridGame(lexicon, **keywords(options, GridGame.__init__, find=find, usual=lambda: chosen_lexicon(options)))


def _board_text(operands: list[str]) -> tuple[str, str | None]:
    """The board, and the file that it came from."""
    text = "/".join(operands)
    is_file = os.path.exists(text) and not os.path.isdir(text)
    if len(operands) == 1 and (text == "-" or is_file or text.startswith("/") or re.search(_FILE_NAME, text)):
        return read_board(text), file_name(text)
    return text, None


def _found(value: str) -> list[str]:
    return read_phrase_list(read_file(value, columns=EVERY_CELL)) if names_file(value) else given_phrases(value)


def _print(answer: Finds, options: Options, clock: Clock) -> int:
    if options.output is not None:
        from puzzlemill.store.output import WORDS, write_output

        by_length = sorted(answer.result.words, key=lambda word: len(answer.played(word)))
        write_output(options.output, "".join(f"{word.word}\n" for word in by_length).encode(), WORDS)
        if options.output == "-":
            return 0
    if options.show is not None:
        return _show(answer, options, clock)
    if options.hint:
        hint = answer.hint()
        lines = render.hint_lines(answer, hint, with_tiles=options.squaredle)
        print_answer(options.json, render.hint_json(answer, hint), lines)
    else:
        words = answer.result.words[: chosen_limit(options, None)]
        print_answer(options.json, render.result_json(answer, answer.listed(words)), render.result_lines(answer, words))
    return 0


def _show(answer: Finds, options: Options, clock: Clock) -> int:
    letters, result = answer.game.letters, answer.result
    wanted = played(options.show, letters)
    every = (*result.words, *(result.found.words if result.found else ()))
    words = list(answer.listed(word for word in every if answer.played(word) == wanted))
    reason = {} if words else {"reason": f'"{letters.lower(options.show)}" is not among this board\'s words'}

    def lines() -> Iterator[str]:
        for at, path in enumerate(words[0].paths[: chosen_limit(options, None)]):
            if at and clock.listing.has_passed():
                yield f"Time ran out with {len(words[0].paths) - at:,} more to draw."
                return
            yield from path_lines(answer.board, words[0].word, wanted, path, letters)

    json = render.result_json(answer, words, **reason)
    print_answer(options.json, json, lines() if words else [f"{reason['reason']}."])
    return 1 if reason else 0
