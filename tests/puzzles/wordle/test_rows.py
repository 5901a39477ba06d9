"""Clues as people type them, and how a game ends."""

import io

import pytest
from wordle_twin import lexicon

from puzzlemill.api import Candidate, WordleResult, solve_wordle
from puzzlemill.front.arguments import defaults_of
from puzzlemill.puzzles.wordle.prompt import converse
from puzzlemill.puzzles.wordle.render import words_left_lines
from puzzlemill.puzzles.wordle.rows import played, split_rows

WORDS = ["crate", "loser", "roses", "opsin", "buggy", "drill", "frill", "grill", "krill", "prill", "trill", "brill"]
SLACK = ":black_large_square::large_yellow_square::white_large_square::large_green_square::large_blue_square:"
DISCORD = ":black_large_square: :yellow_square: :black_large_square: :green_square: :yellow_square:"


@pytest.fixture
def wordle(cli, written):
    words = written("\n".join(WORDS))
    return lambda line: cli(f"wordle {line} --words", words)


@pytest.mark.parametrize("between", ["=", " ", " = ", "= "])
@pytest.mark.parametrize("colours", ["BYBGY", "bybgy", "⬛🟨⬛🟩🟨", "⬛ 🟨 ⬛ 🟩 🟨", "B Y B G Y", SLACK, DISCORD])
def test_ways_of_writing_a_row(between, colours):
    rows = split_rows(f"crate{between}{colours} buggy{between}{colours}")
    assert played(rows, None).boards == ((("crate", "BYBGY"), ("buggy", "BYBGY")),)


@pytest.mark.parametrize("second", ["-,GBBBB,BBBBY", "- GBBBB BBBBY", "GBBBB,BBBBY", "GGGGG, GBBBB, BBBBY"])
def test_a_board_that_is_won_takes_a_dash_or_nothing(second):
    boards = played(split_rows(f"crate GGGGG BBBBB YBBBB loser {second}"), None).boards
    assert [[pattern for _, pattern in clues] for clues in boards] == [
        ["GGGGG"],
        ["BBBBB", "GBBBB"],
        ["YBBBB", "BBBBY"],
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("crate=BYB", "5 letters, but 3 colours"),
        ("crate BYB", "5 letters, but 3 colours"),
        ("crate BYBBX", '"X" is not a colour'),
        ("crate BYBBY opsin", '"opsin" is not a clue'),
        ("crate=:red_square:", '":" is not a colour'),
        ("crate=BYBBY,BBBBB opsin=BBBBB", "colours for 1 board, but the game has 2"),
        ("crate=BYBBY --boards 4", "colours for 1 board, but the game has 4"),
        ("crate=BYBBY,-", "board 2 was not won before crate"),
        ("crate=BYBBY,,BBBBB", "5 letters, but 0 colours"),
        ("--boards 33", "from 1 to 32 boards"),
        ("--boards 0", "from 1 to 32 boards"),
        ("--turns 0", "from 1 to 100 turns"),
        ("--boards 2 --hard", "hard mode is for one board"),
        ("optimize --boards 2", "for one board"),
        ("review crate --hint", "takes no --hint"),
    ],
)
def test_bad_rows(wordle, line, message):
    assert message in wordle(line).refusal()


def test_a_row_without_colours_is_no_clue_but_keeps_its_number(wordle):
    assert wordle("crate BYBBY opsin= --json").json == wordle("crate=BYBBY --json").json
    assert wordle("drill= crate=BYBBY opsin=YBGBY --json").json["mistake"]["turn"] == 3
    assert wordle("crate=BYBBY drill= --hard").out.startswith("drill has no colours yet")


def test_a_guess_that_is_no_word_gets_a_suggestion_and_still_counts(wordle):
    answer = wordle("opsin=YBGBB crtae=BYBBY --json").json
    assert (answer["count"], answer["unknown"]) == (2, [{"turn": 2, "guess": "crtae", "meant": ["crate"]}])
    assert wordle("crtae=BYBBY").out.startswith('"crtae" is not in the word list. Did you mean crate?\n')


@pytest.mark.parametrize("line", ["crate=BYBBY loser=GGGGG", "crate=BYBBY hoser=GGGGG", "loser=GGGGG --exclude loser"])
def test_a_win_is_a_win(wordle, line):
    outcome = wordle(f"{line} --json")
    assert (outcome.status, outcome.json["won"], outcome.json["count"]) == (0, True, 1)
    assert not {"widened", "mistake", "unknown", "reason"} & outcome.json.keys()
    assert wordle(line).out == "Solved.\n"


def test_six_misses_end_the_game(wordle):
    misses = " ".join(f"{letter}rill=BGGGG" for letter in "dfgkpt")
    outcome = wordle(f"{misses} --json")
    assert (outcome.status, outcome.json["guess"], outcome.json["lost"]) == (1, None, True)
    assert "brill" in wordle(misses).out
    assert wordle(f"{misses} --turns 7 --json").json["guess"] == "brill"
    assert wordle("drill=BGGGG --turns 1 --json").json["lost"]


@pytest.mark.parametrize("clues", ["", "crate=BYBBY", "crate=BYBBY opsin=YBGBY", "losre=GGGYY", "crate=BYBBY,BGBBB"])
@pytest.mark.parametrize("form", ["", "--json"])
def test_a_hint_names_no_word(wordle, clues, form):
    assert [word for word in WORDS if word not in clues and word in wordle(f"{clues} --hint {form}").out] == []
    assert wordle(f"{clues} --hint --json").json["count"] == wordle(f"{clues} --json").json["count"]


def test_turkish_and_greek_letters(cli, written):
    turkish, greek = written("kadın\nkitap\nkadir\n", "tr.txt"), written("λογος\nσαλος\nσταση\n", "el.txt")
    assert cli("wordle KİTAP=GGGGG --json --words", turkish).json["guess"] == "kitap"
    for lists in (["--words", turkish], ["--answers", turkish, "--guesses", turkish]):
        assert "unknown" not in cli("wordle KADIN=GGGBB --language tr --json", *lists).json
    for lists in (["--words", greek], ["--answers", greek, "--guesses", greek]):
        assert cli("wordle ΣΤΑΣΗ=YBBBB --json", *lists).json["guess"] == "λογος"
    assert cli("new wordle --language tr --json --words", turkish).json["language"] == "tr"
    assert cli("new wordle --avoid ΣΑΛΟΣ,σταση --json --words", greek).json["answer"] == "λογος"


@pytest.fixture
def typed(monkeypatch, capsys):
    """What the interactive assistant prints in reply to each entry."""

    def run(*entries, **options):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(entries) + "\n"))
        converse({**defaults_of(solve_wordle), "lexicon": lexicon(WORDS), **options}, 6)
        return [screen.strip().splitlines() for screen in capsys.readouterr().out.split("> ")[1:]]

    return run


@pytest.mark.parametrize("correction", ["1 BYBBY", "1 crate BYBBY", "CRATE BYBBY"])
def test_a_row_is_corrected_in_its_place(typed, correction):
    screens = typed("crate BYBBB", "roses YGGGB", correction, hard=True)
    assert screens[2][:3] == ["1  crate BYBBY", "2  roses YGGGB", "1 word fits. Try loser."]


def test_a_turn_fits_in_eight_lines_and_the_sixth_miss_is_the_last(typed):
    screens = typed(*(f"{letter}rill BGGGG" for letter in "dfgkptb"), "9 BBBBB", "6 brill GGGGG")
    assert max(map(len, screens[:5])) <= 8
    assert "The game is lost" in screens[5][6]
    assert screens[6][0].startswith("The game is over")
    assert screens[7][0].startswith("There is no row 9")
    assert screens[8][-1] == "Solved in 6."


def test_several_boards_turn_by_turn(typed):
    screens = typed("crate BYBBY GGGGG", "BBBBB,BBBBB,BBBBB", "roses YGGGB", "ggggg", boards=2)
    assert screens[0][0] == "1  crate BYBBY,GGGGG"
    assert "colours for 3 boards" in screens[1][0]
    assert screens[2][1] == "2  roses YGGGB,-"
    assert screens[3][-1] == "Solved in 3."


def test_unlikely_words_are_counted_and_listed_only_on_request():
    weights = [("loser", 0.9), ("roses", 0.0991), ("hoser", 0.0005), ("doser", 0.0004)]
    result = WordleResult("loser", 4, tuple(Candidate(*each) for each in weights), unlikely=2)
    assert list(words_left_lines(result, lists_all=False))[2:] == [
        "  roses    9.9%",
        "  and 2 more under 0.1% (--all lists them)",
    ]
    assert list(words_left_lines(result, lists_all=True))[-1] == "  doser   <0.1%"
