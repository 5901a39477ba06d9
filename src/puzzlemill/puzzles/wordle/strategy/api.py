"""The public functions for strategy trees."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError, NotBuiltError
from puzzlemill.front.arguments import Threads, thread_count
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.puzzles.wordle.clues import TURNS, hard_mode_breach, is_win
from puzzlemill.puzzles.wordle.rows import played
from puzzlemill.puzzles.wordle.setup import Answers, Guesses, Hard, Length, Setup
from puzzlemill.puzzles.wordle.strategy.search import Optimiser, Strategy, fitting, likely_answers
from puzzlemill.puzzles.wordle.strategy.text import text_lines, tree_text
from puzzlemill.puzzles.wordle.strategy.verify import TreeCheck, verify
from puzzlemill.text.files import FilePath, read_file, unpack
from puzzlemill.text.letters import letters_of


def optimize_wordle(
    opener: str | None = None,
    *,
    clues: Iterable[tuple[str, str]] = (),
    lexicon: str | Lexicon | None = "en",
    language: str | None = None,
    length: Length = None,
    hard: Hard = False,
    answers: Answers = None,
    guesses: Guesses = None,
    threads: Threads = None,
    timeout: float | None = None,
    progress: Callable[[str], object] = lambda _: None,
) -> Strategy:
    """The tree with the fewest guesses in total that wins every game; of those that begin with `opener`, if given.

    After `clues`, each a guess and its colours, the tree and its figures are those of the guesses still to come.
    """
    deadline = Deadline(timeout)
    threads = thread_count(threads)
    setup = Setup(lexicon, answers, guesses, language)
    openers = [] if opener is None else [setup.word(opener)]
    (known,) = played([(setup.word(guess), colours) for guess, colours in clues], boards=1).boards
    words = [*(guess for guess, _ in known), *openers]
    game = setup.game(length, words)
    for turn, word in enumerate(words if hard else ()):
        if breach := hard_mode_breach(word, known[:turn]):
            raise InputError(f'hard mode refuses "{setup.shown(word)}": {breach}')
    ids = [setup.known(game, word, game.guesses) for word in openers]
    if any(is_win(pattern) for _, pattern in known):
        return Strategy(None, 0, 0, proven=True)
    if len(known) >= TURNS:
        return Strategy(None, None, None, proven=True, reason=f"all {TURNS} turns have been played")
    # If none of the likely answers fits, any word of the game that does will have to do.
    for count in (likely_answers(game), len(game.answers)):
        if fitting(game, range(count), known):
            strategy = Optimiser(game, count, hard, threads, deadline, progress, known).best(ids or None)
            return strategy if "".join(game.letters).isascii() else setup.shown(strategy)  # A tree has many words.
    return Strategy(None, None, None, proven=True, reason="no answer fits these clues")


def write_tree(strategy: Strategy, output: FilePath) -> None:
    """Writes a strategy's tree: as Parquet if the name `output` ends so, and else as text."""
    from puzzlemill.store.output import TREE, write_output

    if not strategy.games:
        raise InputError(f"there is no tree to write: {strategy.reason or 'the game is won already'}")
    path = os.fspath(output)
    if path.lower().endswith(".parquet"):
        from puzzlemill.puzzles.wordle.strategy.table import tree_table
        from puzzlemill.store.write import parquet_bytes

        write_output(path, parquet_bytes(tree_table(strategy.games)), TREE)
    else:
        write_output(path, tree_text(strategy.games).encode(), TREE)


def verify_tree(
    path: FilePath,
    *,
    lexicon: str | Lexicon | None = "en",
    language: str | None = None,
    hard: Hard = False,
    answers: Answers = None,
    guesses: Guesses = None,
) -> TreeCheck:
    """Replays a tree in either form. It is held to the game's lists too, if the arguments or the lexicon name any."""
    file = read_file(path)
    has_lists = answers is not None or guesses is not None
    unneeded = () if has_lists else (NotBuiltError, InputError)  # A tree can be checked by itself.
    setup, game = None, None
    with suppress(*unneeded):
        setup = Setup(lexicon, answers, guesses, language)
    letters = letters_of(setup.letters.language if setup else language)
    if (data := unpack(file)).startswith(b"PAR1"):
        from puzzlemill.puzzles.wordle.strategy.table import table_lines

        lines = list(table_lines(file, data, letters))
    else:
        lines = list(text_lines(file, letters))
    if not lines:
        raise InputError.about(file.name, "is no strategy tree: it has no line like `salet BBBBB1 courd GGGGG2`")
    with suppress(*unneeded):
        game = setup.game(len(lines[0][1][0][0])) if setup else None
    if game is None or not (has_lists or game.is_listed):
        return verify(lines, hard, None, None)
    hidden = dict.fromkeys(map(game.word, game.answers)) if game.is_listed else None
    return verify(lines, hard, hidden, set(map(game.word, game.guesses)))
