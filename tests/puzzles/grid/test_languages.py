"""Boards in other scripts, and with other rules of case."""

import pytest

from puzzlemill.api import solve_grid

pytestmark = pytest.mark.usefixtures("workspace")

TURKISH, GREEK, HINDI = "kadın\nkitap\nkadir", "λογος\nσαλος\nσταση", "किताब\nपानी\nनमक"


def words_of(outcome):
    return [word["word"] for word in outcome.json["words"]]


def test_turkish_has_two_letters_i(cli, written):
    options = "--language tr --words", written(TURKISH)
    assert words_of(cli(f"grid KAD/ZNI --json {options[0]}", options[1])) == ["kadın"]
    assert cli(f"grid KİT/ZPA --show KİTAP {options[0]}", options[1]).out.split("\n")[1].split() == [
        "[K]→",
        "İ",
        "→",
        "T",
    ]
    batch = cli(f"grid --json {options[0]}", options[1], "--batch", written("KAD/ZNI\nKAD/ZNİ\nKİT/ZPA", "boards"))
    assert [line["count"] for line in batch.json_lines] == [1, 0, 1]
    assert solve_grid("KADIN", find=["KADIN", "KADİN"], straight=True, language="tr").missing == ("kadin",)


@pytest.mark.parametrize(("board", "words", "found"), [("ΛΟΓ/ΧΣΟ", GREEK, "λογος"), ("של/מו", "שלום", "שלום")])
def test_a_final_form_is_the_same_letter(cli, written, board, words, found):
    assert words_of(cli("grid --json", board, "--words", written(words))) == [found]
    outcome = cli("grid --json", board, "--words", written(words), "--found", found.upper())
    assert (outcome.json["count"], outcome.json["found"]["words"][0]["word"]) == (0, found)


@pytest.mark.parametrize(
    ("words", "options"),
    [("straße\nbär", ""), (TURKISH, "--language tr"), (GREEK, ""), (HINDI, ""), ("می‌روم\nکتاب", "")],
)
def test_a_printed_search_can_be_typed_back(cli, written, words, options):
    find = written(words)
    board = cli(f"new search --size 7 --seed 1 {options} --find", find).out.partition("\n\n")[0]
    assert [len(row.split()) for row in board.split("\n")] == [7] * 7
    solved = cli(f"grid --straight --json {options}", written(board, "board"), "--find", find)
    assert sorted(words_of(solved)) == sorted(words.split())


def test_a_turkish_search_names_its_language(cli, written):
    line = "new search --size 1x5 --directions e --language tr --find"
    assert [cli(line, written(word)).out[:9] for word in ("kitap", "KADIN")] == ["K İ T A P", "K A D I N"]
    assert cli(line, written("kitap"), "--json").json["language"] == "tr"


@pytest.mark.parametrize("kind", ["grid", "search --find {words}"])
def test_each_cell_is_a_whole_grapheme(cli, written, kind):
    words = written(HINDI)
    puzzle = cli(f"new {kind.format(words=words)} --size 6 --seed 1 --json --words", words).json
    assert {tile for row in puzzle["tiles"] for tile in row} == {"कि", "ता", "ब", "पा", "नी", "न", "म", "क"}
