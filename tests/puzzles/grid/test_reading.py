"""Boards, batches and lists to find, as people write and save them."""

import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import file

from puzzlemill.api import InputError, InputWarning, read_board, score_grids, solve_grid
from puzzlemill.puzzles.grid.board import Board, parse_board
from puzzlemill.puzzles.grid.drawing import board_lines
from puzzlemill.puzzles.grid.phrases import given_phrases, read_phrase_list, wanted_phrases
from puzzlemill.text.letters import Letters

seeded = settings(max_examples=100, derandomize=True, deadline=None, database=None)

FLAT, SQUARE = "coldwormwardcard", "cold/worm/ward/card"


def rows_of(text, **options):
    return ["|".join(row) for row in parse_board(text, False, **options).rows()]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("c,a,t\no,r,\nd,g,s\n", ["c|a|t", "o|r|.", "d|g|s"]),
        ("c;a;t;;\no;;;;\n", ["c|a|t", "o|.|."]),
        ("c\ta\tt\no\tr\t\n", ["c|a|t", "o|r|."]),
        (",,\nc,a,t\n,,\nd,o,g\n,,\n,,", ["c|a|t", ".|.|.", "d|o|g"]),
        ("\ta\nc\tt", [".|a", "c|t"]),
        ("2,3\nc,a,\no,r,", ["c|a|.", "o|r|."]),
        ("| c | a |\n| th | q |", ["c|a", "th|qu"]),
        ('"c" "a"\n"t" "s"', ["c|a", "t|s"]),
        ("cat,,\ndog,,", ["c|a|t", "d|o|g"]),
        ("```text\ncat\ndog\n```", ["c|a|t", "d|o|g"]),
        ("th,\ner,", ["th", "er"]),
        ('{"theme": "Pets", "grid": [["C","A","T"],["D","O","G"]], "words": ["cat"]}', ["c|a|t", "d|o|g"]),
        ('{"board": "cat/dog", "score": 2}', ["c|a|t", "d|o|g"]),
        ('["CAT", "DOG"]', ["c|a|t", "d|o|g"]),
        ('[["c", null], ["a", "t"]]', ["c|.", "a|t"]),
        ("किताब/नमक", ["कि|ता|ब", "न|म|क"]),
        ("किता/नमकन", ["क|ि|त|ा", "न|म|क|न"]),
    ],
)
def test_ways_of_saving_a_board(written, text, rows):
    assert rows_of(text) == rows_of(read_board(written(text))) == rows


@pytest.mark.parametrize(
    ("text", "cause"), [('""', "is empty"), (",,\n,,", "is empty"), ("c,a,t,\no,r,\nd,g,s,", "row 2 of the board")]
)
def test_what_is_no_board(text, cause):
    with pytest.raises(InputError, match=cause):
        rows_of(text)


@pytest.mark.parametrize("side", [3, 4, 5, 6])
def test_an_unbroken_board_is_a_square(side):
    flat = ("catsoredgnilepmu" * 3)[: side**2 - 1]
    square = [(flat + "q")[start : start + side] for start in range(0, side**2, side)]
    boards = ["/".join(square), flat + "q", flat + "Qu", " ".join(flat + "q")]
    assert len({tuple(rows_of(board, may_be_flat=True)) for board in boards}) == 1
    assert len(rows_of(flat + "q/", may_be_flat=True)) == len(rows_of(flat + "q")) == 1
    scores = score_grids([*boards, flat + "q/"], find=["cat", flat[0] + flat[side]], scoring="big", min_length=2)
    assert [score.total for score in scores] == [2, 2, 2, 2, 1]


def test_the_reading_of_a_doubtful_board_is_stated(cli, workspace, written):
    flat, square = cli("grid", FLAT), cli("grid", SQUARE)
    assert (flat.out, "read as 4x4" in flat.err, square.err) == (square.out, True, "")
    bonuses = cli("grid --json", written("CdA_T_\nO_RDE_\nD_G_St\n"))
    assert (bonuses.json["blanks"], "has 6 blanks" in bonuses.err) == (6, True)
    assert cli("grid co_d").err == ""


def test_a_batch_passes_over_an_empty_cell(cli, workspace, written):
    outcome = cli("grid --json --batch", written(f'{SQUARE}\n""\n"{SQUARE}"\n{FLAT}\n'))
    assert (outcome.status, outcome.json_lines) == (0, [outcome.json_lines[0]] * 3)
    outcome = cli("grid --json --batch", written(f"name|board\ncold|\nb|{SQUARE}"))
    assert (outcome.status, outcome.json_lines[0]) == (2, {"error": "line 2: the board is empty"})


def test_a_batch_may_have_titles_above_its_header(cli, workspace, written):
    titled = cli("grid --batch", written(f"sep=;\nMy best boards\n\nday;board\nmon;{SQUARE}"))
    assert titled == cli("grid --batch", written(SQUARE))


def test_a_clue_may_run_over_several_lines():
    assert read_phrase_list(file('word,clue\ncat,"purrs\nand naps"\ndog,barks', "list.csv")) == ["cat", "dog"]


@pytest.mark.parametrize(
    "text",
    [
        "1. ELEPHANT\n2. ICE CREAM\n3. QUAIL\n",
        "1.  ELEPHANT   2.  ICE CREAM\r\n3.  QUAIL",
        "1)ELEPHANT (2) ICE CREAM 3: QUAIL",
        "1 ELEPHANT\n2 ICE CREAM\n3 QUAIL",
        "1\tELEPHANT\n2\tICE CREAM\n3\tQUAIL",
        "ELEPHANT    ICE CREAM\nQUAIL",
        "ELEPHANT - big, grey\nICE CREAM – cold\nQUAIL - a bird",
        "1. ELEPHANT: big, grey\n2. ICE CREAM: cold\n3. QUAIL: a bird",
        "ELEPHANT (a big beast)\nICE CREAM\nQUAIL - a bird",
        "Answer,Clue\nELEPHANT,big\nICE CREAM,cold\nQUAIL,a bird",
        "Word      Clue\nELEPHANT  big\nICE CREAM  cold\nQUAIL  a bird",
        "ELEPHANT,big beast\nICE CREAM,cold treat\nQUAIL,a bird",
        "ELEPHANT/ICE CREAM\nQUAIL",
        "☐ ELEPHANT ☐ ICE CREAM\n- QUAIL",
        "Words: ELEPHANT, ICE CREAM, QUAIL",
        "ELEPHANT (8)\nICE CREAM (8)\nQUAIL (5)",
        '#,clue,word\n1,"big, grey",ELEPHANT\n2,,ICE CREAM\n3,a bird,QUAIL',
        '{"grid": ["ABC"], "words": ["ELEPHANT", "ICE CREAM", "QUAIL"]}',
    ],
)
def test_ways_of_writing_a_list(text):
    assert given_phrases(text) == read_phrase_list(file(text)) == ["ELEPHANT", "ICE CREAM", "QUAIL"]


@pytest.mark.parametrize(
    "text", ["cat,feline\ndog,hound", "comet,icy, dirty ball\nstar,big sun", "Pets: cat, dog", "cat - dog - owl"]
)
def test_a_list_whose_clues_cannot_be_told_from_its_words_is_refused(text):
    with pytest.raises(InputError, match="clue"):
        wanted_phrases(text, Letters())


def test_named_columns_settle_a_list_to_find(cli, written):
    path = written("cat,feline\ndog,hound")
    assert cli("grid cat/dog --straight --json --columns word,clue --find", path).json["missing"] == []
    assert cli("grid cat/dog --straight --json --columns word,word --find", path).json["missing"] == ["feline", "hound"]


def test_a_line_that_gives_no_word_is_named():
    with pytest.warns(InputWarning, match="skipped 2 entries, the first on line 1, 'Find these:'"):
        assert read_phrase_list(file("Find these:\ncat\n1234\ndog")) == ["cat", "dog"]


def test_a_list_run_together_is_queried():
    with pytest.warns(InputWarning, match="read as one phrase"):
        assert solve_grid("cat/dog/owl", find="cat dog owl", straight=True).missing == ("cat dog owl",)


TILES = st.sampled_from([*"aequiıßσå._", "qu", "th", "ing", "कि", "स्त्री"])
BOARDS = st.tuples(st.integers(1, 3), st.sampled_from([1, 2, 3, 4, 9, 10])).flatmap(
    lambda size: st.lists(TILES, min_size=size[0] * size[1], max_size=size[0] * size[1]).map(
        lambda tiles: Board(size[1], tiles)
    )
)
SCRAPS = st.lists(
    st.sampled_from([*"aqQuİß12 ,;|\t\n\r/\"'._#[]{}:()-•ि‍ـ", "word", "sep=", '"grid"']) | st.characters()
)


@seeded
@given(BOARDS, st.booleans(), st.sampled_from(["", "tr"]))
def test_a_board_reads_back_from_every_form(board, plain_q, language):
    letters = Letters(language)
    board = Board(board.columns, ["qu" if tile == "q" and not plain_q else tile for tile in board.tiles])
    forms = [board.text(plain_q), "\n".join(board_lines(board, letters))]
    if 1 < board.columns < len(board.tiles):
        forms += [json.dumps(board.rows()), *("\r\n".join(map(mark.join, board.rows())) for mark in ",;\t|")]
    for form in forms:
        assert parse_board(form, plain_q, letters, may_be_flat=True) == board, form


@seeded
@given(SCRAPS.map("".join), st.booleans())
def test_any_text_is_a_board_or_is_refused(text, plain_q):
    with contextlib.suppress(InputError):
        board = parse_board(text, plain_q, may_be_flat=True)
        assert all(board.tiles) and len(board.tiles) % board.columns == 0


@seeded
@given(SCRAPS.map("".join))
@pytest.mark.filterwarnings("ignore::puzzlemill.errors.InputWarning")
def test_any_text_is_a_list_or_is_refused(text):
    with contextlib.suppress(InputError):
        assert all(wanted_phrases(text, Letters()).values())


@seeded
@given(
    st.lists(
        st.sampled_from(["a", "cat", "Åsa", "ice cream", "t-shirt", "o'clock", "पानी", "no"]), min_size=2, max_size=8
    )
)
def test_a_list_reads_back_from_every_form(phrases):
    numbered = [f"{number}. {phrase}" for number, phrase in enumerate(phrases, 1)]
    forms = [json.dumps(phrases), " ".join(numbered), "\n".join(["word,clue", *(f'{each},"a, b"' for each in phrases)])]
    forms += [mark.join(entries) for mark in ("\n", "\r\n", ", ", ";", "\t", "   ") for entries in (phrases, numbered)]
    for form in forms:
        assert given_phrases(form) == phrases, form
