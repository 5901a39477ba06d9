"""`puzzlemill wordle` with clues, `review` and `play`. `game` has the lexicon and the lists that the options name."""

import sys
from typing import Any

from puzzlemill.errors import InputError
from puzzlemill.front.arguments import items
from puzzlemill.front.output import in_colour, print_answer, progress_line
from puzzlemill.front.parser import Options, chosen_limit, keywords
from puzzlemill.lexicon.opening import letters_for, read_words
from puzzlemill.puzzles.wordle import render
from puzzlemill.puzzles.wordle.api import play_wordle, review_wordle, solve_wordle
from puzzlemill.puzzles.wordle.rows import checked_boards, split_rows
from puzzlemill.text.objects import plain
from puzzlemill.text.spelling import is_word
from puzzlemill.text.wording import counted


def assist(options: Options, game: dict[str, Any]) -> int:
    """Advises on the clues, or at a terminal with none, turn by turn."""
    given = keywords(options, solve_wordle, **game)
    if not options.operands and not options.json and sys.stdin.isatty() and sys.stdout.isatty():
        from puzzlemill.puzzles.wordle.prompt import converse

        return converse(given, chosen_limit(options, 6))
    rows = split_rows(" ".join(options.operands))
    result = solve_wordle(rows, **given)
    notes = [f"{guess} has no colours yet, so it is no clue." for guess, colours in rows if not colours]
    remedy = ["If your game allows more guesses, give --turns."] * result.lost
    lines = [] if options.json else [*notes, *render.result_lines(result, options.all), *remedy]
    print_answer(options.json, render.result_json(result), lines)
    return 1 if result.reason else 0


def review(options: Options, game: dict[str, Any]) -> int:
    """Judges each turn of a finished game. Answers that are joined by commas show how many boards it had."""
    boards = len(items(options.operands[-1])) if options.boards is None else options.boards
    words = [word for operand in options.operands for word in items(operand)]
    turns = review_wordle(words, **keywords(options, review_wordle, boards=boards, **game))
    letters = letters_for(game["lexicon"], options.language)
    print_answer(options.json, {"turns": plain(turns)}, render.review_lines(turns, in_colour(), letters))
    return 0


def play(options: Options, game: dict[str, Any]) -> int:
    """Has the assistant play the games in a file."""
    path = options.operands[0]
    if options.boards in (None, 1):
        answers = read_words(path, language=letters_for(game["lexicon"], options.language).language)
    else:
        answers = _answers_by_line(path, options.boards)
    with progress_line() as progress:
        result = play_wordle(answers, **keywords(options, play_wordle, progress=progress, **game))
    limit = chosen_limit(options, 20)
    listed = result._replace(results=result.results[:limit])
    print_answer(options.json, plain(listed), render.backtest_lines(result, limit))
    return 0


def _answers_by_line(path: str, boards: int) -> list[str]:
    """The answers in a file that has a game on each line."""
    from puzzlemill.text.files import read_file
    from puzzlemill.text.rows import read_questions

    checked_boards(boards)
    file = read_file(path)
    rows = read_questions(file, headers=())
    if rows[1:] and not all(map(is_word, rows[0].cells)):  # A header, such as: board1,board2
        rows = rows[1:]
    for line, cells in rows:
        if len(cells) != boards:
            cause = f"a game needs {boards} answers, but this has {counted(len(cells), 'word')}"
            raise InputError(cause, file=file.name, line=line, option="boards")
        if odd := [cell for cell in cells if not is_word(cell) or len(cell) != len(rows[-1].cells[0])]:
            cause = f'"{odd[0]}" is not a word of {len(rows[-1].cells[0])} letters'
            raise InputError(cause, file=file.name, line=line)
    return [answer for _, cells in rows for answer in cells]
