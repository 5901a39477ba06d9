"""Word searches with a shape, a message or clues, and from several lists."""

import pytest

from puzzlemill import api
from puzzlemill.puzzles.grid.kind_search import KIND
from puzzlemill.puzzles.grid.shapes import NAMED, drawn_shape

WORDS = "comet\norbit\nnebula\nsolar wind\nmars"


@pytest.fixture
def new(cli, default):
    return lambda line, *more: cli(f"new search --seed 1 --json --workspace '{default}' {line}", *more)


@pytest.mark.parametrize("shape", NAMED)
def test_a_named_shape_is_symmetrical_and_holds_its_words_once(new, default, shape):
    made = new(f"--shape {shape}").json
    holes = [[tile == "." for tile in row] for row in made["tiles"]]
    assert holes[0][0] and all(row == row[::-1] for row in holes) and len(made["solution"]) >= 8
    found = api.solve_grid(made["board"], straight=True, find=[each["word"] for each in made["solution"]]).words
    assert [len(word.paths) for word in found] == [1] * len(made["solution"])


@pytest.mark.parametrize("text", ["..#\n###\n", "  X\nXXX", ". . X\nX X X\n", ",,x\r\nx,x,x\r\n", "\n0001\n0111\n\n"])
def test_a_shape_may_be_drawn_in_many_ways(text):
    assert drawn_shape(text) == (2, 3, {0, 1})


def test_a_drawn_shape_is_the_board(new, written):
    mask = written("#########\n" * 3 + "###...###\n" * 3 + "#########\n" * 3, "ring.txt")
    made = new(f"--shape {mask} --find {written(WORDS)}").json
    assert [row.count(".") for row in made["tiles"]] == [0, 0, 0, 3, 3, 3, 0, 0, 0]
    assert "is not a shape" in new("--shape square").refusal()


@pytest.mark.parametrize("options", ["", "--size 12", "--shape heart", "--difficulty hard"])
def test_the_unused_letters_begin_with_the_message(new, written, options):
    made = new(f"--find {written(WORDS)} {options} --message", "Look up, Zoë!").json
    used = {tuple(cell) for word in made["solution"] for cell in word["paths"][0]}
    left = [tile for y, row in enumerate(made["tiles"]) for x, tile in enumerate(row) if (y, x) not in used]
    assert "".join(left).replace(".", "").startswith("lookupzoë")
    puzzle = KIND.from_json(made)
    assert "Look" not in api.draw_svg(puzzle) and "Look" in api.draw_svg(puzzle, answer=True)
    assert KIND.from_json(made | {"message": "check this", "clues": "too easy"})[-2:] == (None, None)


def test_a_message_that_cannot_fit_is_refused(new, written):
    assert "with the message" in new(f"--find {written(WORDS)} --size 9 --message {'ab' * 40}").refusal()


@pytest.mark.parametrize(
    "text",
    [
        'word,clue\nCat,"Purrs, at times"\nsea lion,Barks',
        "Cat - Purrs, at times\nsea lion - Barks",
        "Cat\tPurrs, at times\nsea lion\tBarks a lot",
    ],
)
def test_clues_are_printed_and_the_key_has_the_words(new, written, text):
    puzzle = KIND.from_json(new(f"--find {written(text)} --columns word,clue").json)
    blank, key = api.draw_svg(puzzle), api.draw_svg(puzzle, answer=True)
    assert "Purrs, at times (3)" in blank and "(3, 4)" in blank and "CAT" not in blank and "2. CAT" in key


def test_each_list_makes_a_puzzle(new, written, tmp_path):
    paths = [written(words, f"{name}.txt") for name, words in (("farm-life", "cow\npig"), ("sky", WORDS))]
    for line in (f"--find {paths[0]} {paths[1]}", f"--find {paths[0]} --find {paths[1]}", f"--find '{tmp_path}/*.txt'"):
        assert [(each["theme"], len(each["solution"])) for each in new(line).json_lines] == [
            ("farm life", 2),
            ("sky", 5),
        ]
    assert "matches no file" in new(f"--find '{tmp_path}/*.csv'").refusal()
