import random

import pytest
from grid_twin import lexicon, paths_of, places_of, points
from wordle_twin import random_words

from puzzlemill.api import InputError, score_grids, solve_grid
from puzzlemill.puzzles.grid import solve as solver
from puzzlemill.puzzles.grid.kernel import Trie

pytestmark = pytest.mark.filterwarnings("ignore:the board has .* blanks")

# More letters than a node has children, so that the rarest take two symbols or three.
MANY_LETTERS = [chr(0x4E00 + at) * 9 for at in range(70)]


def random_case(seed):
    rng = random.Random(seed)
    letters = rng.choice(["ab", "abcå", "abcdeö"])
    words = [word for length in range(1, 8) for word in random_words(rng, letters, length, 6)]
    words += [word * 5 for word in MANY_LETTERS[: rng.choice([0, 29, 70])]] + ["丂" * 64]
    faces = [*letters * 4, *rng.choice([[], ["ab", "ba", "aab"], [".", "z"], ["_"], ["_", "_", "bb", "."]])]
    columns = rng.randint(1, 4)
    return (
        list(dict.fromkeys(words)),
        [rng.choices(faces, k=columns) for _ in range(rng.randint(1, 4))],
        rng.randint(1, 3),
    )


@pytest.mark.parametrize("straight", [False, True])
def test_both_kernels_agree_with_a_plain_search(straight):
    for seed in range(250):
        words, rows, least = random_case(seed)
        board, rules = "/".join(",".join(row) + "," for row in rows), {"straight": straight, "min_length": least}
        expected = {word: paths for word in words if len(word) >= least and (paths := paths_of(word, rows, straight))}
        source = lexicon(words)
        result = solve_grid(board, lexicon=source, **rules)
        assert [found.word for found in result.words] == sorted(expected, key=lambda word: (-len(word), word)), seed
        for word, _, paths, *_ in result.words:
            assert set(paths) <= set(expected[word])
            assert len(paths) == len(set(paths)) == (len(places_of(word, rows)) if straight else 1)
        figures = sum(map(points, expected)), len(expected)
        assert result[:2] == next(score_grids([board], lexicon=source, **rules))[:2] == figures, seed


def words_on(board, words, **options):
    return [found.word for found in solve_grid(board, lexicon=lexicon(words), **options).words]


def test_q_is_the_qu_tile_unless_the_rules_say_not():
    words = ["quit", "qat", "tiq", "quat"]
    assert words_on("qi/at", words) == ["quat", "quit"]
    assert words_on("qi/at", words, plain_q=True) == ["qat", "tiq"]
    assert words_on("qat", words, straight=True) == ["qat"]
    assert words_on("qu/at", words, squaredle=True) == ["quat"]


def test_scorings():
    words, board = ["abc", "abcd", "abcdefgh", "abcdefghij"], "abcdefghij"
    scores = [solve_grid(board, lexicon=lexicon(words), scoring=name)[:2] for name in ("classic", "big", "super")]
    assert scores == [(24, 4), (23, 3), (32, 3)]


def test_tiers_are_marked_and_the_rare_are_counted_apart():
    source = lexicon(["cat", "act", "tac"], tiers={"act": "standard", "tac": "rare"}, offensive=["act"])
    result = solve_grid("ca/t.", lexicon=source)
    assert ([(word.word, word.tier, word.offensive) for word in result.words], result.rarer) == (
        [("act", "standard", True), ("cat", "common", False)],
        1,
    )
    for total, tier in enumerate(("common", "standard", "rare"), 1):
        assert solve_grid("ca/t.", lexicon=source, tier=tier, limit=0)[1:3] == (total, ())
        assert next(score_grids(["ca/t."], lexicon=source, tier=tier)).total == total


def test_a_list_to_find_is_shown_as_typed():
    result = solve_grid("icecream/xoxxxxxx", find=["Ice  Cream", "ox", "hot-dog", "ice cream"], straight=True)
    assert [(word.word, len(word.paths)) for word in result.words] == [("ice cream", 1), ("ox", 2)]
    assert result.missing == ("hot-dog",)


@pytest.mark.parametrize(
    "board",
    [
        "cat/.#_/dog",
        "CAT\r\n.#?\r\nDOG\r\n",
        "3 3\nc a t\n. . _\nd o g",
        "c,a,t\n,,_\nd,o,g,,",
        '"c";"a";"t"/..?/d\to\tg/',
        "cat .._ dog",
    ],
)
def test_ways_of_writing_a_board(board):
    assert words_on(board, ["cat", "god", "tug", "cadet"]) == ["cat", "god", "tug"]


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("abc/de/fgh", 'row 2 of the board, "de", has 2 tiles, but row 1 has 3'),
        ("ab/cde/fgh", 'row 1 of the board, "ab", has 2 tiles, but row 2 has 3'),
        ("quit/abc/def", "The Qu tile is written q"),
        ("2 3/ab/cd", "the first line says 3"),
        ("3 2/ab/cd", "has 2 rows, but its first line says 3"),
        ("ab/c4", 'row 2 of the board has "4"'),
        ("abcdef g/h i", "the limit is 5 letters"),
        (" / ", "the board is empty"),
        ("a" * 4_000_001, "the limit is 4,000,000"),
    ],
    ids=lambda text: text[:12],
)
def test_what_is_no_board(board, cause):
    with pytest.raises(InputError, match=cause):
        words_on(board, ["cat"])


def test_a_board_of_blanks_spells_every_word_that_fits():
    words = [word for length in (3, 9, 16, 17) for word in random_words(random.Random(1), "abcdefg", length, 500)]
    result = solve_grid("____/" * 4, lexicon=lexicon(words))
    assert (result.total, result.complete) == (sum(len(word) <= 16 for word in words), True)


def test_a_search_without_end_is_cut_short():
    source, board = lexicon(["aaa", "a" * 30 + "b"]), "aaaaaaaa/" * 8
    assert solve_grid(board, lexicon=source, timeout=0)[1::4] == (1, False)
    assert next(score_grids([board], lexicon=source, timeout=0))[1:3] == (1, False)


def test_too_many_places_are_cut_short(monkeypatch):
    monkeypatch.setattr(solver, "MAX_GRID_PATHS", 3)
    result = solve_grid("ab" * 9, find=["ab"], straight=True)
    assert (len(result.words[0].paths), result.complete) == (3, False)


def test_batches_keep_their_order_on_any_threads():
    rng = random.Random(5)
    source = lexicon(random_words(rng, "abcd", 4, 150))
    boards = ["/".join(random_words(rng, "abcdA.", 3, 3)) for _ in range(9000)] + ["ab/c", "", "abcd/" * 20, "ab\ncd"]
    one, three = (list(score_grids(iter(boards), lexicon=source, threads=threads)) for threads in (1, 3))
    assert one == three
    assert [bool(score.error) for score in one[-4:]] == [True, True, False, False]
    for at in [*range(0, 9000, 97), -2, -1]:
        assert one[at][:2] == solve_grid(boards[at], lexicon=source)[:2]


def test_a_trie_that_points_outside_itself_is_refused():
    with pytest.raises(ValueError, match="outside"):
        Trie(bytes(4) + b"\x08\0\0\0" + bytes(8 * 31))


def test_a_small_board_scores_the_same_with_vectors_and_without():
    """A further row of holes puts it past the sixteen cells that the vectors take."""
    rng = random.Random(1)
    source = lexicon(
        {"".join(rng.choices(["a", "b", "c", "d", "qu", "q"], k=rng.randrange(3, 9))) for _ in range(4000)}
    )
    boards = ["/".join("".join(rng.choices("abcdqu.", k=4)) for _ in range(4)) for _ in range(200)]
    scores = list(score_grids(boards, lexicon=source))
    assert scores == list(score_grids([f"{board}/...." for board in boards], lexicon=source))
    assert max(score.total for score in scores) > 100
