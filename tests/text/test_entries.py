import random

import polars as pl
import pytest
from support import file

from puzzlemill.errors import InputError, InputWarning
from puzzlemill.text import entries, rows
from puzzlemill.text.entries import parse_numbers, read_bigrams, read_entries, read_phrases
from puzzlemill.text.files import checked_columns

pytestmark = pytest.mark.filterwarnings("error")


def read(text, *columns, name="list.txt", given=None):
    found = read_entries(file(text, name)._replace(columns=checked_columns(given))).filter(pl.col("reason").is_null())
    return found.select("entry", *columns).rows() if columns else found["entry"].to_list()


@pytest.mark.parametrize(
    "text",
    [
        "null\nnan\nnone\ntrue",
        "# A comment\n\n null \n\u00a0nan\t\n   \nnone # why not\ntrue\n\n",
        "Word\nnull\nnan\nnone\ntrue\n",
        "My own list\n\nword\nnull\nnan\nnone\ntrue\n",
        "Words, as I like them\nnull\nnan\nnone\ntrue\n",
        '"null"\n"nan"\n"none"\n"true"\n',
        "null,\nnan,\nnone,\ntrue,\n,\n",
        "null, nan, none, true",
        "```\nnull\nnan\nnone\ntrue\n```",
        '["null", "nan", null, "none", "true", true]',
        '// Saved from the game\n{"words": ["null", "nan", "none", "true"]}',
        "1. null\n2. nan\n3. none\n4. true",
        "101) null\n102) nan\n104) none\n105) true",
        '{"4": ["null", "nan"], "5": ["none", "true"]}',
        '{"name": "odd ones", "size": [2, 2], "words": ["null", "nan", "none", "true"]}',
        "['null', 'nan', 'none', 'true',]",
        "export const W: string[] = [\n  'null', // it's first\n  \"nan\", `none`, 'tru\\u0065', ...MORE,\n] as const",
        "import a from 'b'\nconst w = new Set(['null', 'nan', 'none', 'true'])\nfunction f(i) { return ['x'][i] }",
        "word,meaning\nnull,void\nnan,bread\nnone,nothing\ntrue,right",
        "null\tof no effect\nnan\ta flat bread\nnone\tnot one\ntrue\tnot false",
        "null,adj\nnan,noun\nnone,adj\ntrue,adj",
    ],
)
def test_plain_lists(text):
    assert read(text) == ["null", "nan", "none", "true"]


@pytest.mark.parametrize(
    "text",
    [
        "cold,1200000\nnull,3400\nwarm,5",
        "word,count\ncold,1200000\nnull,3400\nwarm,5\nTotal,1203405",
        "Counts of words\nExported,2024\n\nWORD ; COUNT\ncold;1.200.000\nnull;3.400\nwarm;5",
        "mot;fréquence\ncold;1 200 000\nnull;3 400\nwarm;5",
        "sep=,\nword,count\ntext,times\ncold,1.2e6\nnull,3400.0\nwarm,5",
        '"cold", "1,200,000"\n"null", "3,400"\n"warm", "5"',
        "cold,1,200,000\nnull,3,400\nwarm,5",
        "cold 1,200,000\nnull 3,400\nwarm 5",
        "cold 1\u00a0200\u00a0000\nnull 3\u202f400\nwarm 5",
        "cold 1 200 000\nnull 3 400\nwarm 5",
        "Top 3 words\ncold 1200000\nnull 3400\nwarm 5",
        "1200000 cold\n   3400 null\n      5 warm",
        "cold: 1200000\nnull: 3400\nwarm: 5",
        "cold 4 1200000\nnull 4 3400\nwarm 4 5",
        "1,cold,1200000\n2,null,3400\n4,warm,5",
        "#,Word,Count\n1,cold,1200000\n2,null,3400\n4,warm,5",
        "Type,Entry,Count\nnoun,cold,1200000\nverb,null,3400\nnoun,warm,5",
        'word,note,count\ncold,"one\ntwo",1200000\nnull,"a # b",3400\nwarm,,5',
        '{"cold": {"count": 1200000}, "null": {"count": 3400}, "warm": {"count": 5}}',
        "export const counts = {cold: 1200000, 'null': 3_400, warm: 5.0};",
        "1\tcold\t1200000\n2\tnull\t3400\n3\twarm\t5",
        "rank,id,frequency,word,note\n1,70,1200000,cold,x\n2,60,3400,null,\n3,90,5,warm,y",
        '{"cold": 1200000, "null": 3400, "warm": 5}',
        '[["cold", 1200000], ["null", 3400], ["warm", 5]]',
        '[{"count": 1200000, "word": "cold"}, {"word": "null", "count": 3400}, {"word": "warm", "count": 5}]',
    ],
)
def test_lists_with_counts(text):
    assert read(text, "count") == [("cold", 1200000), ("null", 3400), ("warm", 5)]


@pytest.mark.parametrize(
    ("text", "columns", "words"),
    [
        ("null nan\nnone true", "word,word", "null nan none true"),
        ("cat,feline\ndog,hound", "word,clue", "cat dog"),
        ("AA rough lava\nAB a muscle\nAE one", "word,clue", "AA AB AE"),
        ("cold 4 120 7\nnull 4 340 9\nwarm 4 5 8", "word,length,count", "cold null warm"),
        ("the,1\nand,2\ncat,4", "word,rank", "the and cat"),
        ("the,1\nand,2\nof,2\nhouse,140", "word,rank", "the and of house"),
        ("ant,3\nbee,1\ncat,2", "word,rank", "bee cat ant"),
        ("5 ant\n8 bee\n90 cat", "count,word", "ant bee cat"),
        ("noun,cat,5\nverb,run,9\nnoun,dog,7", "pos,word,count", "cat run dog"),
        ("Lexem;Sense\nbank;3\nring;1\nmine;7", "word,rank", "ring bank mine"),
        ('{"cat": ["pet"], "horse": ["mount"]}', "word", "pet mount"),
        ('{"cat": ["pet"], "horse": ["mount"]}', "word,clue", "cat horse"),
    ],
)
def test_a_table_with_two_readings_is_refused_until_its_columns_are_named(text, columns, words):
    with pytest.raises(InputError, match="--columns"):
        read(text)
    assert read(text, given=columns) == words.split()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("cat,dog\nrat,hog", "cat dog rat hog"),
        ("ant bear\ncamel dog", "ant bear camel dog"),
        ("term team\ntear teal", "term team tear teal"),
        ("word,position\napple,812\nhouse,140\nthe,1", "the house apple"),
        ("Word\tSense\nthe\t\nbank\t1\nmine\t2", "the bank mine"),
        ("word,clue\ncat,feline\ndog,hound", "cat dog"),
        ("Answer,Whatever\ncat,feline\nhorse,steed", "cat horse"),
        ("date,word\n2021-06-19,cigar\n2021-06-20,rebut", "cigar rebut"),
        ("2021-06-19,cigar\n2021-06-20,rebut", "cigar rebut"),
        ("comet - icy, dirty body\nstar - sun", "comet star"),
        ("comet: icy body\nstar: sun", "comet star"),
        ("goose/geese\nlamb", "goose geese lamb"),
        ("Answers\ncold\nwarm", "cold warm"),
        ('{"a": ["cat"], "b": ["dog"]}', "cat dog"),
        ("var A = ['cat'], B = ['horse'];", "cat horse"),
    ],
)
def test_what_a_header_or_the_shape_makes_certain_is_read_without_a_word(text, words):
    assert read(text, "count") == [(word, None) for word in words.split()]


def test_given_columns_explain_an_unknown_name_but_overrule_no_known_one():
    assert read("word,hits\ncat,5\ndog,9", "count", given="word,count") == [("cat", 5), ("dog", 9)]
    assert read("rank,word\n2,cat\n1,dog", given="word,count") == read("dog\ncat", given="rank,word") == ["dog", "cat"]
    assert read("ice cream\nhot dog", given="word") == ["ice cream", "hot dog"]


def test_rows_in_falling_order_keep_it_whichever_column_counts():
    assert read("cold 4 1200 7\nnull 4 340 9\nwarm 4 5 8", "count") == [("cold", 1200), ("null", 340), ("warm", 5)]


@pytest.mark.parametrize("start", ["", "const words = "])
def test_nesting_has_a_limit(start):
    assert read(start + "[" * 32 + '"cat"' + "]" * 32) == ["cat"]
    for depth in (33, 600, 5000):
        with pytest.raises(InputError, match="nests more than 32"):
            read(start + "[" * depth + '"cat"' + "]" * depth)


def test_tiered_lists():
    assert read("word\tlevel\tkind\napp\t50\tAbbreviation\n", "level", "kind", "count") == [
        ("app", 50, "abbreviation", None)
    ]
    assert read("cold,common\nwold,Rare\n", "tier") == [("cold", "common"), ("wold", "rare")]
    with pytest.raises(InputError, match='line 3: "usual" is not a tier'):
        read("word,tier\ncold,common\nwold,usual\n")


def test_a_rank_column_orders_the_list():
    assert read("word,rank\nwarm,2\ncold,1\n") == ["cold", "warm"]


def test_a_phrase_is_not_taken_for_its_first_word():
    assert read("cold\nice cream\nwarm\nhot") == ["cold", "ice cream", "warm", "hot"]
    assert read("cold 9\nice cream 8\nwarm 7\nhot 6") == ["cold", "warm", "hot"]


@pytest.mark.parametrize("count", ["n/a", "about 12", "#DIV/0!", "inf"])
def test_a_word_outlives_its_bad_count(count):
    with pytest.warns(InputWarning, match="line 2: .* is not a number"):
        assert read(f"word,count\ncold,{count}\nwarm,5\nhot,4", "count") == [("cold", None), ("warm", 5), ("hot", 4)]


def test_a_first_word_is_a_header_only_if_it_stands_out():
    assert read("word\nwarm\ncold") == ["word", "warm", "cold"]
    assert read("word\nwarmer\ncold") == ["word", "warmer", "cold"]
    assert read("word\ncigar\nrebut\nawake") == ["cigar", "rebut", "awake"]
    assert read("word\nwarm\ncold", name="list.csv") == ["warm", "cold"]
    assert read("word\ncold\nhead\nwarm") == ["cold", "head", "warm"]
    assert read("word\nwore\nwork\nworm") == ["word", "wore", "work", "worm"]
    assert read("cold\nword\nwarm") == ["cold", "word", "warm"]


def test_line_numbers_count_comments_and_blank_lines():
    assert read("# one\n\ncold\n\nwarm", "line") == [("cold", 3), ("warm", 5)]


def test_broken_json_names_its_line():
    with pytest.raises(InputError, match=r"list\.txt, line 3: not valid JSON"):
        read('[\n"cold",\n"warm" "hot"]')


def test_too_many_lines_are_refused(monkeypatch):
    monkeypatch.setattr(rows, "MAX_ENTRIES", 3)
    with pytest.raises(InputError, match="more than 3 lines"):
        read("a\n" * 4)


def test_phrases_keep_their_spaces():
    assert read_phrases(file("ice  cream\nmountain goat\n"))["entry"].to_list() == ["ice cream", "mountain goat"]
    assert read_phrases(file("ice cream,5\nmountain goat,2\n"))["entry"].to_list() == ["ice cream", "mountain goat"]


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["1,234.5", "12"], [1234.5, 12]),
        (["1.234,5", "12,25"], [1234.5, 12.25]),
        (["5.123", "4.5"], [5.123, 4.5]),
        (["0,125", "0,5"], [0.125, 0.5]),
        (["1'200", "12,00,000"], [1200, 1200000]),
        (["2.5e-3", "x", None], [0.0025, None, None]),
    ],
)
def test_the_column_decides_the_notation(cells, numbers):
    assert parse_numbers(pl.Series(cells)).to_list() == numbers


@pytest.mark.parametrize("separator", ",;\t| ")
def test_polars_splits_rows_as_python_does(separator):
    rng = random.Random(separator)
    cells = ["a", "bé", " c ", "", "12", '"d e"', '"f""g"', '"h', "i j"]
    for _ in range(15):
        text = "\n".join(separator.join(rng.choices(cells, k=rng.randint(1, 4))) for _ in range(12))
        assert entries._read_cells(file(text))[0].rows() == rows.read_rows(file(text)), text


@pytest.mark.parametrize(
    "text",
    [
        "ice cream 1,200\nhot dog 5\n",
        "first\tsecond\tcount\nice\tcream\t1200\nhot\tdog\t5\n",
        "Pairs\nCount;Note;Second;First\n1200;cold;cream;ice\n5;;dog;hot\n",
    ],
)
def test_counts_of_word_pairs(text):
    assert read_bigrams(file(text)).rows() == [("ice", "cream", 1200), ("hot", "dog", 5)]


def test_a_first_row_without_a_count_is_not_dropped_in_silence():
    with pytest.warns(InputWarning, match="skipped 1 entry: line 2"):
        assert read_bigrams(file("first,second,count\nice,cream,n/a\nhot,dog,5")).rows() == [("hot", "dog", 5)]
