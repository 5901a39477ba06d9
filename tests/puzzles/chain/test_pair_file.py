import pytest
from support import file

from puzzlemill.errors import InputError, InputWarning
from puzzlemill.puzzles.chain.pair_rows import parse_pairs
from puzzlemill.text.questions import read_questions

pytestmark = pytest.mark.filterwarnings("error")
PAIRS = [("water", "cooler"), ("water", "fall"), ("fool's", "gold")]


@pytest.mark.parametrize(
    "text",
    [
        "water,cooler\nwater,fall\nfool's,gold",
        "Parent;Child\nWATER;cooler;;fall\n\n# note\nwater;cooler\nfool’s;gold;",
        "water cooler fall\nfool's gold",
        '"water", "cooler", "fall"\n"fool\'s", "gold"',
        '{"water": ["cooler", "fall"], "fool\'s": ["gold"]}',
    ],
)
def test_pair_files(text):
    assert parse_pairs(file(text)) == PAIRS


def test_only_a_first_row_of_parent_child_is_a_header():
    assert parse_pairs(file("first,second\nparent,child")) == [("first", "second"), ("parent", "child")]
    with pytest.warns(InputWarning, match="parent must be the first column"):
        assert parse_pairs(file("child,parent")) == [("child", "parent")]


def test_skipped_rows_are_counted_in_one_warning():
    with pytest.warns(InputWarning, match="skipped 2 entries, the first on line 1, 'My pairs'") as caught:
        assert parse_pairs(file("My pairs\nparent,child\nwater,cooler,=1+1\nwater,fall")) == PAIRS[:2]
    assert len(caught) == 1


def test_a_required_file_must_hold_a_pair():
    assert parse_pairs(file("parent,child\n")) == []
    with pytest.raises(InputError, match="holds no pairs"):
        parse_pairs(file("parent,child\n"), required=True)


@pytest.mark.parametrize(
    "text",
    [
        "cold warm\nhead,tail",
        "Puzzles\n\nStart,End\ncold,warm\nhead,tail",
        "note,end,start\nan easy one,warm,cold\n,tail,head",
    ],
)
def test_batch_files(text):
    assert [row.cells for row in read_questions(file(text), [("start", "end")])] == [["cold", "warm"], ["head", "tail"]]


def test_a_header_among_the_questions_is_a_question():
    assert len(read_questions(file("cold warm\nstart end\nhead tail"), [("start", "end")])) == 3
