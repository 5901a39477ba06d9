import gzip

import pytest
from support import file

from puzzlemill.errors import InputError, InputWarning
from puzzlemill.puzzles.chain.batch_rows import read_chain_questions
from puzzlemill.puzzles.chain.pair_file import PairFile
from puzzlemill.puzzles.chain.pair_rows import parse_pairs
from puzzlemill.text.rows import read_questions

pytestmark = pytest.mark.filterwarnings("error", "ignore:.*skipped 1 entry")
PAIRS = [("water", "cooler"), ("water", "fall"), ("fool's", "gold")]


@pytest.mark.parametrize(
    "text",
    [
        "water,cooler\nwater,fall\nfool's,gold",
        "Parent;Child\nWATER;cooler;;fall\n\n# note\nwater;cooler\nfool’s;gold;",
        "parent,child,notes\nwater,cooler,checked\nwater,fall\nfool's,gold,an idiom",
        "child,parent\ncooler,water\nfall,water\ngold,fool's",
        "#,Parent,Child 1,Child 2\n1,water,cooler,fall\n2,fool's,gold",
        "water cooler fall\nfool's gold",
        '"water", "cooler", "fall"\n"fool\'s", "gold"',
        '{"water": ["cooler", "fall"], "fool\'s": ["gold"]}',
    ],
)
def test_pair_files(text):
    assert parse_pairs(file(text)) == PAIRS


def test_only_a_first_row_of_parent_child_is_a_header():
    assert parse_pairs(file("first,second\nparent,child")) == [("first", "second"), ("parent", "child")]
    assert parse_pairs(file("parent,child,company\nsnow,ball,man")) == [("snow", "ball")]


def test_skipped_rows_are_counted_in_one_warning():
    with pytest.warns(InputWarning, match="skipped 2 entries, the first on line 1, 'My pairs'") as caught:
        assert parse_pairs(file("My pairs\nparent,child\nwater,cooler,=1+1\nwater,fall")) == PAIRS[:2]
    assert len(caught) == 1


def test_a_cell_past_the_header_is_not_dropped_unsaid():
    with pytest.warns(InputWarning, match="skipped 1 entry.*line 2, 'fall'"):
        assert parse_pairs(file("child,parent\ncooler,water,fall")) == PAIRS[:1]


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


@pytest.mark.parametrize(
    "text",
    [
        "snow service 4 ,r",
        "start end length hints\nsnow,service,4,,r,,",
        'snow;service;4;",r"',
        "snow\tservice\t4\t\tr",
        "length,start,end,note,hint 1,hint 2\n4,snow,service,hard,,r",
        'hints,end,start,length\n",r",service,snow,4',
        '[{"start": "snow", "end": "service", "length": 4, "hints": ["", "r"]}]',
    ],
)
def test_batch_files_of_chains(text):
    assert [row.cells for row in read_chain_questions(file(text))] == [["snow", "service", "4", ",r"]]


def pair_file(tmp_path, data, **keywords):
    (tmp_path / "pairs.csv").write_bytes(data)
    return PairFile(str(tmp_path / "pairs.csv"), str.lower, **keywords), tmp_path / "pairs.csv"


@pytest.mark.parametrize(("mark", "encoding"), [("", "utf-8"), ("\ufeff", "utf-8"), ("", "cp1252")])
def test_an_edit_changes_no_other_byte(mark, encoding, tmp_path):
    top = mark + "Child;Parent;Notes\r\ngås;Smör\u00a0;ok\r\n"
    pairs, path = pair_file(tmp_path, (top + "ball;snow").encode(encoding), encoding=encoding)
    pairs.add(("hår", "band"))
    pairs.add(("cold", "card"))
    pairs.remove(("snow", "ball"))
    assert path.read_bytes() == (top + "band;hår\r\ncard;cold\r\n").encode(encoding)


def test_bytes_that_are_not_read_exactly_are_left_alone(tmp_path):
    czech = "parent,child\nšťastný,kůň\nsnow,ball\nball,room\nroom,service\n".encode("cp1250")
    for data in (gzip.compress(b"snow,ball\n"), b'{"snow": ["ball"], "ball": ["room"]}'):
        pairs, path = pair_file(tmp_path, data)
        with pytest.raises(InputError, match="left as it is"):
            pairs.add(("cold", "card"))
        assert path.read_bytes() == data
    pairs, path = pair_file(tmp_path, czech, encoding="cp1250")
    pairs.add(("malá", "řeka"))
    assert path.read_bytes() == czech + "malá,řeka\n".encode("cp1250")
    with pytest.raises(InputError, match="line 2: this is not valid UTF-8"):
        pair_file(tmp_path, czech)[0].dedupe()
    assert path.read_bytes() == czech


def test_a_read_only_file_is_respected_and_no_temporary_file_stays(tmp_path):
    pairs, path = pair_file(tmp_path, b"snow,ball\n")
    path.chmod(0o444)
    (tmp_path / ".pairs.csv.0123456789ab.tmp").touch()  # As a killed editor leaves it.
    for edit, pair in ((pairs.add, ("cold", "card")), (pairs.remove, ("snow", "ball"))):
        with pairs.locked(), pytest.raises(InputError, match="read-only"):
            edit(pair)
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [("pairs.csv", b"snow,ball\n")]
