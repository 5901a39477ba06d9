"""Several boards that share their guesses."""

import random

import pytest
from fastapi.testclient import TestClient
from wordle_twin import feedback, fewest_for_boards, lexicon, random_words

from puzzlemill.api import InputError, open_lexicon, play_wordle, review_wordle, solve_wordle
from puzzlemill.web import create_app

RILLS = ["drill", "frill", "grill", "krill", "prill"]
WORDS = [*RILLS, "fudge", "mouth", "south", "youth", "crane"]


def rows(guesses, answers):
    return [
        (guess, ",".join("-" if answer in guesses[:turn] else feedback(guess, answer) for answer in answers))
        for turn, guess in enumerate(guesses)
    ]


def test_each_board_has_the_words_that_it_would_have_alone(cli, written):
    answer = cli("wordle crane=BGBBB,GGGGG,BBBBB mouth=BBBBB,-,BGGGG --json --words", written(" ".join(WORDS))).json
    boards = [
        (board["count"], board["won"], [each["word"] for each in board["candidates"]]) for board in answer["boards"]
    ]
    assert boards == [(5, False, RILLS), (1, True, ["crane"]), (2, False, ["south", "youth"])]
    assert answer["guess"] == answer["suggestions"][0]["word"]


def test_one_board_is_the_usual_game():
    source, clues = lexicon(WORDS), [("crane", "BGBBB")]
    assert solve_wordle(clues, lexicon=source, boards=1) == solve_wordle(clues, lexicon=source)


def test_a_certain_board_is_finished_first():
    result = solve_wordle(rows(["crane"], ["krill", "fudge"]), lexicon=lexicon(WORDS))
    assert result.suggestions[0][:3] == ("fudge", 1, pytest.approx(2.2, abs=0.01))


def test_the_last_turns_are_guarded():
    """A gamble is quicker on the whole, but only the probe is sure to win with three turns left."""
    source = lexicon(["aab", "aac", "xxe", "xxf", "bce"], tiers={"aac": "standard", "xxf": "standard"})
    clues = [("aaz", "GGB,BBB"), ("zxz", "BBB,BGB")]
    assert solve_wordle(clues, lexicon=source).guess in ("aab", "xxe")
    assert solve_wordle(clues, lexicon=source, turns=5).suggestions[0] == ("bce", 0, pytest.approx(3), 1, 0)
    assert solve_wordle(clues, lexicon=source, turns=3).suggestions[0].risk == 1


@pytest.mark.parametrize("length", [3, 6])
def test_the_advice_is_all_but_the_best_that_there_is(length):
    regrets = []
    for seed in range(12):
        rng = random.Random(seed)
        words = random_words(rng, "abcdefgh", length, 40 if length == 3 else 30)
        clues = rows([rng.choice("abcdefgh") + "z" * (length - 1)], rng.sample(words, 2))
        words = rng.sample(words, 9)
        result = solve_wordle(clues, lexicon=None, answers=words, guesses=words, turns=20)
        if result.guess:
            left = tuple(tuple(each.word for each in board.candidates) for board in result.boards)
            true_cost = fewest_for_boards(left, tuple(words), result.guess)
            assert result.suggestions[0].expected == pytest.approx(
                max(true_cost, min(len(set(sum(left, ()))), 2)), abs=0.15
            )
            regrets.append(true_cost - fewest_for_boards(left, tuple(words)))
    assert len(regrets) > 6
    assert sum(regrets) / len(regrets) < 0.01


@pytest.mark.parametrize("boards", [4, 16, 32])
def test_every_board_takes_a_guess_of_its_own(boards, default):
    opening = solve_wordle(boards=boards, lexicon=open_lexicon(workspace=default)).suggestions
    assert all(boards + 1 < each.expected < boards + 5 for each in opening)
    few = lexicon(random_words(random.Random(1), "abcdefghij", 5, 60))
    assert solve_wordle(boards=boards, lexicon=few).suggestions[0].expected >= boards


def test_the_board_of_a_mistake_is_named(cli, written):
    outcome = cli("wordle crane=BGBBB,BBBBB mouth=BBBBB,BGGGY --json --words", written(" ".join(WORDS)))
    assert (outcome.status, outcome.json["guess"]) == (1, None)
    assert outcome.json["reason"].startswith("on board 2, no word fits mouth=BGGGY")
    assert [outcome.json["mistake"][key] for key in ("board", "turn", "tile")] == [2, 2, 5]


def test_how_a_game_ends():
    source = lexicon(WORDS)
    won = solve_wordle(rows(["fudge", "zzzzz"], ["zzzzz", "fudge"]), lexicon=source)
    assert (won.won, won.guess, won.reason) == (True, None, None)
    guesses = [*RILLS, "crane", "mouth"]
    assert solve_wordle(rows(guesses[:6], ["mouth", "south"]), lexicon=source).guess
    assert solve_wordle(rows(guesses, ["mouth", "south"]), lexicon=source).lost


@pytest.mark.parametrize("boards", [2, 8, 32])
def test_play_gives_the_assistants_own_guesses(boards):
    rng = random.Random(boards)
    words = random_words(rng, "abcdefghij", 5, 150)
    source, answers = lexicon(words), rng.choices(words, k=boards)
    result = play_wordle([answers], lexicon=source, boards=boards)
    ((hidden, guesses),) = result.results
    assert (result.failed, result.mean, list(hidden)) == (0, len(guesses), answers)
    advised = [solve_wordle(rows(guesses[:turn], answers), lexicon=source, boards=boards).guess for turn in range(3)]
    assert advised[: len(guesses)] == list(guesses[:3])


def test_a_file_has_a_game_on_each_line(cli, written):
    words = "--words", written(" ".join(WORDS), "words.txt")
    result = cli("wordle play --boards 2 --json", written("board1,board2\nKRILL,south\nfudge,zzzzz\n"), *words).json
    assert (result["failed"], [game["answers"] for game in result["results"]]) == (
        1,
        [["krill", "south"], ["fudge", "zzzzz"]],
    )
    short = written("krill south\nfudge\ncrane mouth youth\n")
    assert "line 2: a game needs 2 answers" in cli("wordle play --boards 2", short, *words).refusal()
    with pytest.raises(InputError, match="3 answers do not make whole games"):
        play_wordle(RILLS[:3], lexicon=lexicon(WORDS), boards=2)


def test_review(cli, written):
    turns = cli("wordle review zzzzz south fudge south,krill --json --words", written(" ".join(WORDS))).json["turns"]
    assert [turn["pattern"] for turn in turns] == ["BBBBB,BBBBB", "GGGGG,BBBBB", "-,BBBBB", "-,GGGGG"]
    assert (turns[0]["skill"], turns[0]["left"], turns[2]["skill"]) == (pytest.approx(0, abs=5), 20, 100)
    with pytest.raises(InputError, match='ended when "krill" was guessed'):
        review_wordle(["south", "krill", "fudge", "south", "krill"], lexicon=lexicon(WORDS), boards=2)


def test_the_route_answers_as_the_command_does(cli, workspace):
    client = TestClient(create_app(str(workspace)), base_url="http://127.0.0.1")
    clues = [
        {"guess": "crtae", "pattern": "BYBBY,BYBBY"},
        {"guess": "which"},
        {"guess": "opsin", "pattern": "YBGBB,YBGBY"},
    ]
    answer = client.post("/api/wordle", json={"clues": clues, "hint": True}).json()
    assert answer == cli("wordle crtae=BYBBY,BYBBY which= opsin=YBGBB,YBGBY --hint --json").json
    assert answer["mistake"] == {"turn": 3, "tile": 5, "guess": "opsin", "pattern": "YBGBB", "board": 2}
