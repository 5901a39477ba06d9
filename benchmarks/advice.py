"""The Wordle assistant: how well it plays one board and four, how familiar its advice is, and how fast it answers.

usage: advice.py [ANSWERS_FILE [FOUR_BOARDS_FILE ALL_ANSWERS_FILE GUESSES_FILE]]

With no files it plays answers from `new wordle`. FOUR_BOARDS_FILE has a game's four answers on each line.
"""

import sys
from collections import Counter
from functools import partial
from random import Random

from measure import CHECKOUT, describe_machine, median_seconds, peak_megabytes, run

from puzzlemill import api
from puzzlemill.puzzles.wordle.clues import feedback

QUERIES = [
    "--boards 4",
    "crane=BBYBY,GBBBB,BBBBB,BYBBB",
    "qajaq=BBBBB,BYBBB,BBBBB,BGBBB",
    "slate=GBGBB,BBBBB,GBGYB,GBGBG crony=BBBBB,BBYGB,BBBGB,BYBBB",
    "crane=" + ",".join(["BBYBY,GBBBB,BBBBB,BYBBB,BBBBG,BBGBB,YBBYB,BGBBY"] * 4),
]


def report_games(title: str, answers: list[str], /, **options: object) -> None:
    result = api.play_wordle(answers, **options)
    print(f"{title:44}{result.games:6} games{result.failed:4} lost{result.mean:8.3f} guesses, {result.worst} at worst")


def report_familiarity(answers: list[str], lexicon: api.Lexicon) -> None:
    """The share of second guesses outside the common tier, by game and by distinct pattern."""
    positions = Counter((opener, feedback(opener, word)) for opener in ("adieu", "audio", "house") for word in answers)
    advised = {clue: api.solve_wordle([clue], lexicon=lexicon, limit=0).guess for clue in positions}
    odd = [clue for clue, guess in advised.items() if api.lookup_word(guess, lexicon=lexicon).tier != "common"]
    shares = sum(map(positions.get, odd)) / positions.total(), len(odd) / len(positions)
    print("uncommon advice after adieu, audio and house: {:.1%} of games, {:.1%} of patterns".format(*shares))


def report_speed(lists: list[str]) -> None:
    solve = [sys.executable, "scripts/solve.py", "wordle"]
    commands = {"python -c pass": [sys.executable, "-c", "pass"]}
    commands |= {query[:60]: [*solve, *query.split()] for query in QUERIES}
    if lists:
        commands["the second, with the lists"] = [*solve, QUERIES[1], "--answers", lists[0], "--guesses", lists[1]]
    seconds = median_seconds({name: partial(run, command) for name, command in commands.items()}, rounds=9)
    for name, command in commands.items():
        ratio = seconds[name] / seconds["python -c pass"]
        print(f"{name:62}{seconds[name] * 1000:7.1f} ms{ratio:7.2f} x{peak_megabytes(command):7.1f} MB")


def main(answers_file: str | None = None, boards_file: str | None = None, *lists: str) -> None:
    describe_machine()
    report_speed(list(lists))
    lexicon = api.open_lexicon(workspace=CHECKOUT)
    if answers_file:
        answers = api.read_words(answers_file)
    else:
        answers = [puzzle.answer for puzzle in api.new_wordles(lexicon=lexicon, count=1000, seed=1)]
    report_familiarity(answers, lexicon)
    report_games("one board", answers, lexicon=lexicon)
    report_games("one board, hard mode", answers, lexicon=lexicon, hard=True)
    games = api.read_words(boards_file) if boards_file else Random(1).choices(answers, k=4 * 100)
    report_games("four boards", games, lexicon=lexicon, boards=4)
    if lists:
        known = {"answers": api.read_words(lists[0]), "guesses": api.read_words(lists[1])}
        report_games("four boards, with the lists", games, lexicon=lexicon, boards=4, **known)


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) in (1, 2, 5) else sys.exit(__doc__)
