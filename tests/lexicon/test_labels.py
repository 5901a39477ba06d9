"""The default lexicons' labels: what they must flag, and the everyday words that they must leave alone."""

import polars as pl
import pytest

FLAGGED = [
    ("en", "sensitive", "murder murdered sadist nude nudes cancer suicide heroin genocide lynched midget testicles"),
    ("en", "awkward", "cant wont gonna maria hims"),
    ("en", "dull", "were went mice than whose"),
    ("sv", "sensitive", "incest mord mordet självmord lungcancer kokain nazisterna våldtog"),
    ("sv", "offensive", "nigger bitch rövhål"),
    ("sv", "awkward", "sven lisa olle sånt crazy"),
    ("sv", "dull", "och eller män böcker"),
]
# Each has a grim second sense, or lies close to an entry with a star or to an inflection of one.
INNOCENT = [
    ("en", "shot stroke crack skill therapist grape stable heroine execute lustre comb spice cockpit sextet"),
    ("sv", "sex sexton skott lapp smord nasal resonans kokar konditori slavisk analys terrass"),
]


def words_where(workspace, lexicon, condition):
    table = pl.scan_parquet(workspace / "data/processed/current" / lexicon / "words.parquet")
    return set(table.filter(condition).select("word").collect()["word"])


@pytest.mark.parametrize(("lexicon", "flag", "words"), FLAGGED)
def test_words_are_flagged(default, lexicon, flag, words):
    assert set(words.split()) - words_where(default, lexicon, pl.col(flag)) == set()


@pytest.mark.parametrize(("lexicon", "words"), INNOCENT)
def test_innocent_words_are_printable(default, lexicon, words):
    printable = pl.col("word").is_in(words.split()) & ~pl.any_horizontal("offensive", "sensitive", "awkward")
    assert words_where(default, lexicon, printable) == set(words.split())
