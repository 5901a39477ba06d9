import json
import random
from collections import Counter

import pytest
from support import InMemory, inputs, word_table
from wordle_twin import feedback, lexicon, random_words

from puzzlemill.api import InputError, new_wordles, open_lexicon
from puzzlemill.puzzles.wordle.build import build
from puzzlemill.puzzles.wordle.kernel import Words


def answers(**options):
    return [puzzle.answer for puzzle in new_wordles(**options)]


@pytest.mark.parametrize("length", [1, 3, 5, 8])
def test_the_simulated_player_against_a_plain_one(length):
    words = random_words(random.Random(length), "abcdef", length, 80)

    def turns(answer):
        left, count = words, 1
        while left[0] != answer:
            left = [word for word in left if feedback(left[0], word) == feedback(left[0], answer)]
            count += 1
        return count

    assert list(Words("".join(words), length).turns_in_order(range(len(words)))) == list(map(turns, words))


def test_only_familiar_base_forms_that_are_fit_to_print_are_set():
    words = ["crisp", "mango", "rudes", "slain", "lisas", "which", "cats", "cat", "boats", "boat", "zoeae", "fritt"]
    flags = {"offensive": ["rudes"], "sensitive": ["slain"], "awkward": ["lisas"], "dull": ["which"]}
    table = word_table([*words, "doing", "do"], tiers={"zoeae": "standard"}, stems={"fritt": "fri"}, **flags)
    inflections = [{"weight": 0.1, "endings": {"s": [""]}}, {"weight": 1, "endings": {"ing": [""]}}]
    source = InMemory(build(inputs(table, {"lengths": [4, 5], "inflections": inflections})), table)
    assert sorted(answers(lexicon=source, count=20)) == ["crisp", "mango"]
    assert answers(lexicon=source, count=20, length=4) == ["boat"]
    assert answers(lexicon=source, count=20, avoid="MANGO,other") == ["crisp"]


def test_a_word_with_many_look_alikes_is_hard():
    alike = [letter + "atch" for letter in "bchlmpw"]
    source = lexicon([*alike, *random_words(random.Random(1), "defgijknoqrsuvxyz", 5, 14)])
    assert sorted(answers(lexicon=source, difficulty="hard", count=21)) == alike
    with pytest.raises(InputError, match="not a difficulty"):
        new_wordles(lexicon=source, difficulty="fiendish")


def test_an_answer_returns_only_after_730_puzzles():
    source = lexicon(["crisp"])
    earlier = [{"answer": "crisp"}, *[{"answer": "other"}] * 728, {"start": "cold", "end": "warm"}]
    assert answers(lexicon=source, after=earlier) == []
    assert answers(lexicon=source, after=[*earlier, {"answer": "other"}]) == ["crisp"]


@pytest.mark.parametrize("name", ["en", "sv"])
def test_there_is_a_year_of_each_grade(default, name):
    source = open_lexicon(name, workspace=default)
    puzzles = new_wordles(lexicon=source, count=10_000, seed=1)
    assert len({puzzle.answer for puzzle in puzzles}) == len(puzzles)
    assert sorted(Counter(puzzle.difficulty for puzzle in puzzles).values())[-3] >= 366
    assert new_wordles(lexicon=open_lexicon(name, workspace=default), count=5, seed=1) == puzzles[:5]


def test_the_command(cli, written):
    words = written("crisp mango plumb")
    first = cli("new wordle --json --count 2 --seed 1 --words", words)
    assert list(first.json_lines[0]) == ["kind", "answer", "difficulty", "clues"]
    rest = cli("new wordle --json --count 2 --words", words, "--after", written(first.out, "earlier.jsonl"))
    last, shortfall = rest.json_lines
    assert {last["answer"], *(puzzle["answer"] for puzzle in first.json_lines)} == {"crisp", "mango", "plumb"}
    assert (rest.status, shortfall["complete"]) == (1, True)


def test_export_as_json(cli, written, tmp_path):
    assert cli("wordle export --words", written("blåsa\nabbey\n"), "--output", tmp_path / "d.JSON").status == 0
    assert json.loads((tmp_path / "d.JSON").read_text("utf-8")) == {
        "blåsa": {"b": [0], "l": [1], "å": [2], "s": [3], "a": [4], "prev": "", "next": "abbey"},
        "abbey": {"a": [0], "b": [1, 2], "e": [3], "y": [4], "prev": "blåsa", "next": ""},
        "FIRST_WORD": "blåsa",
    }
