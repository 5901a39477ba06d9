import io

import polars as pl
import pytest
from support import file, inputs, word_table

from puzzlemill.api import InputError
from puzzlemill.puzzles.chain.build import build
from puzzlemill.puzzles.chain.index import INDEX, STRONG_INDEX, ChainIndex, StrongPairs
from puzzlemill.text.files import File

SWEDISH = "fot boll spel plan spelare pelare fotboll bollspel fotbollsspel fotbollsspelare fotbollen en het spelhet"


def built(words, settings=None, **files):
    files = {role: [given if isinstance(given, File) else file(given, role)] for role, given in files.items()}
    return build(inputs(words, {"plurals": {}, "joints": ["s"], **(settings or {})}, files))


def pairs(artifacts, *conditions):
    return set(
        map(" ".join, artifacts.tables["chain/pairs.parquet"].filter(True, *conditions)["parent", "child"].rows())
    )


def pool(artifacts):
    graph, word = StrongPairs(artifacts.indexes[STRONG_INDEX]).pool, ChainIndex(artifacts.indexes[INDEX]).word
    return {f"{word(parent)} {word(child)}" for parent in graph.with_children() for child, _ in graph.children(parent)}


def model_table(*rows):
    pl.DataFrame(rows, ["parent", "child", "cost"], orient="row").write_parquet(data := io.BytesIO())
    return File("model", data.getvalue())


def test_a_language_with_no_phrases_gets_its_closed_compounds():
    words = word_table(SWEDISH.split(), stems={"fotbollen": "fotboll"})
    expected = {"boll spel", "fotboll spel", "fotboll spelare"}
    assert pairs(built(words, function_words="en\nhet")) == expected
    assert pairs(built(words, {"joints": []}, function_words="en\nhet")) == {"boll spel"}
    assert pairs(built(words, {"closed": False})) == set()
    assert pairs(built(words, {"closed": True}, phrases="spel plan")) > {"spel plan", "boll spel"}


def test_a_short_part_counts_only_if_other_compounds_have_it():
    parts = ["fot", "hand", "snö", "boll", "led", "steg"]
    words = parts + [first + second for first in parts[:3] for second in parts[3:]] + ["man", "del", "mandel"]
    artifacts = built(word_table(words))
    assert pairs(artifacts) == pool(artifacts) == {f"{first} {second}" for first in parts[:3] for second in parts[3:]}


def test_what_is_unfit_to_print_is_solved_but_marked_or_kept_out_of_the_pool():
    phrases = "gas chamber\ngas pedal\nmurder mystery\nlynch mob\nsven pedal\nmob pedal\nmystery box\nbox pedal"
    words = word_table(
        [*dict.fromkeys(phrases.split()), "lynchmob"], sensitive={"murder", "lynchmob"}, awkward={"sven"}
    )
    artifacts = built(words, phrases=phrases, sensitive="gas chamber", not_phrases="mob pedal\nbox", pairs="murder,one")
    assert pairs(artifacts, pl.col("strength") > 3) == {*phrases.split("\n"), "murder one"}
    assert pairs(artifacts, "sensitive") == {"gas chamber", "murder mystery", "lynch mob", "murder one"}
    assert pool(artifacts) == {"gas pedal", "gas chamber", "murder mystery", "lynch mob"}  # Screened later.


def test_a_models_table_gives_pairs_and_ranks_them():
    table = model_table(("air", "fryer", 8), ("air", "gets", 70), ("air", "zzz", 1), ("air", "the", 40))
    artifacts = built(word_table(["air", "fryer", "gets", "the"]), model_pairs=table, function_words="the")
    assert pairs(artifacts, pl.col("strength") == pl.max("strength")) == {"air fryer"}
    assert pairs(artifacts) <= {"air fryer", "air gets"}


@pytest.mark.parametrize("data", [b"", b"parent,child,cost\na,b,1\n", model_table(("a", "b", "dear")).data])
def test_a_models_table_that_is_none_is_refused(data):
    with pytest.raises(InputError, match="is not a Parquet table"):
        built(word_table(["air"]), model_pairs=File("model", data))


@pytest.mark.parametrize(
    "source", [{"bigrams": "xx yy 5"}, {"phrases": "xx yy"}, {"model_pairs": model_table(("xx", "yy", 9))}]
)
def test_a_source_with_none_of_the_lexicons_words_gives_no_pairs(source):
    assert pairs(built(word_table(["aa", "bb"]), **source)) == set()
