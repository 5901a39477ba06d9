"""Published boards, with ENABLE2K."""

import csv
import json

import pytest
from support import reference

from puzzlemill import api


@pytest.fixture(scope="module")
def enable():
    return api.open_word_list(reference("words/enable2k.txt"))


def test_every_scored_board(enable):
    rows = list(csv.DictReader(reference("grid/boards.tsv").read_text().splitlines(), delimiter="\t"))
    expected = [(int(row["score"]), int(row["words"])) for row in rows]
    assert [api.solve_grid(row["board"], lexicon=enable)[:2] for row in rows] == expected
    assert [score[:2] for score in api.score_grids((row["board"] for row in rows), lexicon=enable)] == expected


def test_one_file_in_both_modes(enable):
    board = api.read_board(reference("grid/input.txt"))
    assert api.solve_grid(board, lexicon=enable).total == 152
    straight = sorted(word.word for word in api.solve_grid(board, lexicon=enable, straight=True).words)
    assert " ".join(straight) == "ear fen lea lear met ski tan toe"


@pytest.mark.parametrize(
    ("board", "words", "score"),
    [
        ("qi/te", "quiet quite quit tie", 6),
        ("ebe/efe", "beef bee fee", 3),
        ("cat/.../dog", "cat dog god", 3),
        ("c_t", "cat cot cut tic", 4),
    ],
)
def test_small_boards(enable, board, words, score):
    result = api.solve_grid(board, lexicon=enable)
    assert (" ".join(word.word for word in result.words), result.score) == (words, score)


def test_the_exercism_cases():
    for case in json.loads(reference("grid/exercism-word-search.json").read_text())["cases"]:
        result = api.solve_grid("/".join(case["input"]["grid"]), find=case["input"]["wordsToSearchFor"], straight=True)
        found = dict.fromkeys(result.missing)
        for word in result.words:
            (path,) = word.paths
            found[word.word] = {
                end: {"row": row + 1, "column": column + 1}
                for end, (row, column) in (("start", path[0]), ("end", path[-1]))
            }
        assert found == case["expected"]


@pytest.mark.parametrize(("size", "score"), [("3x3", 545), ("4x4", 3625)])
def test_the_search_reaches_the_proven_maximum(enable, size, score):
    assert api.new_grids(best=True, size=size, seed=1, lexicon=enable, unscreened=True)[0].score == score
