import json
import random

import polars as pl
import pytest
from grid_twin import lexicon, paths_of, places_of
from support import CHECKOUT
from wordle_twin import random_words

from puzzlemill.api import InputError, new_searches, open_lexicon, read_phrases
from puzzlemill.puzzles.grid.directions import DIRECTIONS, step_of
from puzzlemill.puzzles.grid.kind_search import KIND

COMPASS = {
    (0, 1): "e",
    (1, 0): "s",
    (1, 1): "se",
    (-1, 1): "ne",
    (0, -1): "w",
    (-1, 0): "n",
    (-1, -1): "nw",
    (1, -1): "sw",
}
LETTERS = lexicon(["abcdefghijklmnopqrstuvwxyz"])


def rows_of(puzzle):
    return KIND.to_json(puzzle)["tiles"]


def way(path):
    return COMPASS[path[1][0] - path[0][0], path[1][1] - path[0][1]]


def own_places(puzzle):
    """Each word's first path, which must spell it."""
    rows = rows_of(puzzle)
    for word in puzzle.solution:
        assert "".join(rows[row][column] for row, column in word.paths[0]) == word.word.replace(" ", "")
    return {word.word: word.paths[0] for word in puzzle.solution}


@pytest.mark.parametrize("seed", range(12))
def test_each_hidden_word_occurs_once_and_the_filler_is_clean(seed):
    """With so few letters, chance would soon repeat a word or spell the offensive one."""
    source = lexicon(["abc", "def", "bad"], offensive=["bad"], sensitive=["def"])
    phrases = ["Ice Cream", "cab", "deed", "fade", "faded", "abade", "bee-fed"]
    (puzzle,) = new_searches(phrases, size="8x9", seed=seed, lexicon=source, avoid=["ebb"])
    rows = [list(row) for row in puzzle.board.split("/")]
    assert (len(rows), len(rows[0])) == (8, 9)
    assert {word.word for word in puzzle.solution} == {phrase.lower() for phrase in phrases}
    for word in puzzle.solution:
        (place,) = places_of(word.word.replace(" ", "").replace("-", ""), rows)
        assert word.paths in ((place,), (place[::-1],))
    assert len(paths_of("bad", rows, straight=True)) == 1  # Inside abade, as the list asked.
    assert (len(paths_of("def", rows, straight=True)), paths_of("ebb", rows, straight=True)) == (1, [])  # In bee-fed.


def test_a_word_that_reads_backwards_in_another_is_never_there_twice():
    phrases, source = ["revolution", "lover", "cat", "owl", "newt", "frog", "mole", "hare"], lexicon(["abcde"])
    for difficulty in (None, "medium"):
        (puzzle,) = new_searches(phrases, difficulty=difficulty, seed=1, lexicon=source)
        assert [len(word.paths) for word in puzzle.solution] == [1] * 8
        assert {step_of(word.paths[0]) for word in puzzle.solution} <= set(map(DIRECTIONS.get, puzzle.directions))
    for options in ({"difficulty": "easy"}, {"directions": "e,se"}):
        with pytest.raises(InputError, match='"lover" reads backwards in "revolution"'):
            new_searches(phrases, lexicon=source, **options)


def test_a_full_board_is_filled():
    words = ["abcd", "efgh", "ijkl", "mnop"]
    assert len(new_searches(words, size="4x4", count=3, seed=1, lexicon=lexicon(["cat"]))) == 3


@pytest.mark.parametrize(
    ("phrases", "cause"),
    [
        (["elephant"], "8 letters, too many for 3x7"),
        (["abcdefg", "hijklmn", "opqrstu", "vwxyz"], "no way was found to fit 4 words"),
        (["r2d2"], "only letters"),
    ],
)
def test_a_list_that_cannot_fit(phrases, cause):
    with pytest.raises(InputError, match=cause):
        new_searches(phrases, size="3x7", lexicon=lexicon(["cat"]))


@pytest.mark.parametrize("directions", [None, "e,s", "sw"])
def test_a_spelling_family_gives_each_word_a_place(directions):
    family = ["light", "flight", "slight", "lights", "ana", "banana", "raw", "straw", "level"]
    for puzzle in new_searches(family, size="11", directions=directions, count=5, seed=1, lexicon=LETTERS):
        places = own_places(puzzle)
        assert set(map(way, places.values())) <= set(puzzle.directions)
        for word, count in (("light", 4), ("ana", 3), ("raw", 1), ("flight", 1)):
            assert len(places_of(word, rows_of(puzzle))) == count
        assert not any(set(places["light"]) < set(places[host]) for host in ("flight", "slight", "lights"))


def false_starts(puzzle):
    """For each word, the places where its first three letters lie in a direction of play, outside every word."""
    words = [set(path) for path in own_places(puzzle).values()]
    starts = {word.word.replace(" ", "")[:3] for word in puzzle.solution}
    paths = [path for start in starts for path in paths_of(start, rows_of(puzzle), straight=True)]
    return sum(way(path) in puzzle.directions and not any(set(path) <= word for word in words) for path in paths)


@pytest.mark.parametrize(
    ("difficulty", "directions", "ways", "misleads"),
    [
        ("easy", None, "e s", False),
        ("medium", None, "e s se ne", False),
        ("medium", "S, E", "e s", True),
        ("hard", None, "e s se ne w n nw sw", True),
        ("hard", ["e", "se"], "e se", True),
    ],
)
def test_grades(difficulty, directions, ways, misleads):
    words = random_words(random.Random(1), "abcdefghijklmnop", 6, 16)
    for puzzle in new_searches(words, difficulty=difficulty, directions=directions, count=2, seed=1, lexicon=LETTERS):
        assert (puzzle.difficulty, puzzle.directions) == (difficulty, tuple(ways.split()))
        assert set(map(way, own_places(puzzle).values())) == set(ways.split())
        assert (false_starts(puzzle) >= len(words)) == misleads


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"directions": "e,up"}, '"up" is not a direction'),
        ({"directions": []}, '"" is not a direction'),
        ({"directions": "e,se", "difficulty": "easy"}, "runs e and se cannot be easy"),
        ({"directions": "s", "difficulty": "hard"}, "cannot be hard"),
        ({"directions": "s,se", "size": "3x9"}, "6 letters, too many for 3x9"),
        ({"avoid": "Waffle"}, "every word of the list"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(InputError, match=cause):
        new_searches(["waffle"], lexicon=LETTERS, **options)


def test_earlier_searches_are_not_made_again():
    first = new_searches(["ab"], size="1x2", directions="e", lexicon=LETTERS)
    assert [puzzle.board for puzzle in new_searches(["ab"], size="1x2", after=first, lexicon=LETTERS)] == ["ba"]


def test_the_size_can_suit_the_list():
    words = random_words(random.Random(1), "abcdefghijklmnop", 8, 40)
    assert len(rows_of(new_searches(words, size="fit", seed=1, lexicon=LETTERS)[0])) == 26


@pytest.mark.parametrize("language", ["en", "sv"])
def test_every_theme_is_fit_to_print(default, language):
    source = open_lexicon(language, workspace=default)
    table = pl.read_parquet(default / f"data/processed/current/{language}/words.parquet").filter(pl.col("length") > 2)
    barred = set(table.filter(pl.col("offensive") | pl.col("sensitive"))["word"])
    themes = sorted(CHECKOUT.glob(f"data/raw/{language}/themes/*.txt"))
    assert len(themes) >= 12
    for seed, theme in enumerate(themes):
        grade, phrases = ["easy", "medium", "hard"][seed % 3], read_phrases(theme)
        (puzzle,) = new_searches(phrases, difficulty=grade, theme=theme.stem, seed=seed, lexicon=source)
        assert KIND.from_json(json.loads(json.dumps(KIND.to_json(puzzle)))) == puzzle
        assert set(own_places(puzzle)) == {phrase.lower() for phrase in phrases}
        rows = ["".join(row) for row in rows_of(puzzle)]
        listed = " ".join(phrase.lower().replace(" ", "") for phrase in phrases)
        cells = [(row, column) for row in range(15) for column in range(15)]
        for (row, column), (down, across) in ((cell, step) for cell in cells for step in COMPASS):
            line = [(row + down * at, column + across * at) for at in range(15)]
            letters = "".join(rows[row][column] for row, column in line if 0 <= row < 15 and 0 <= column < 15)
            spelled = barred.intersection(letters[:end] for end in range(3, len(letters) + 1))
            assert all(word in listed or word[::-1] in listed for word in spelled), theme


@pytest.mark.parametrize("name", ["en", "sv"])
def test_the_filler_spells_no_listed_fragment(default, name):
    fragments = (CHECKOUT / "src/puzzlemill/lexicon/lists/not_in_filler.txt").read_text("utf-8").splitlines()[1:]
    for puzzle in new_searches(["stolar"], size="30", count=5, seed=1, lexicon=open_lexicon(name, workspace=default)):
        rows = [list(row) for row in puzzle.board.split("/")]
        assert [fragment for fragment in fragments if places_of(fragment, rows)] == []
