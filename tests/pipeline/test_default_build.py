"""The English and Swedish data that ship."""

import pickle
import re

import polars as pl
import pytest
from support import CHECKOUT

from puzzlemill import api


@pytest.fixture(scope="module")
def en(default):
    return api.open_lexicon("en", workspace=default)


@pytest.fixture(scope="module")
def sv(default):
    return api.open_lexicon("sv", workspace=default)


def facts(lexicon, words):
    return [api.lookup_word(word, lexicon=lexicon) for word in words.split()]


def test_english_keeps_words_and_rejects_the_rest(en):
    assert all(info.tier for info in facts(en, "a i as is us app tech intro saute cwm null none true"))
    assert [info.rejections[0].reason for info in facts(en, "b ts csc govt cat's nbc")] == [
        "single letter",
        "letter plural",
        "abbreviation without vowels",
        "abbreviation",
        "possessive",
        "name or acronym",
    ]
    assert [info.tier for info in facts(en, "cold woad elt paris")] == ["common", "standard", "rare", "rare"]


def test_swedish_is_expanded_and_keeps_its_letters(sv):
    assert [info.tier for info in facts(sv, "hål häl hal ö hundarna idé")] == [
        "common",
        "common",
        "common",
        "common",
        "common",
        "common",
    ]
    assert all(info.rejections for info in facts(sv, "tkr stockholm"))
    assert api.solve_ladder("hål", "häl", lexicon=sv).steps == 1
    assert api.solve_wordle([("hjälp", "GGGGG")], lexicon=sv).guess == "hjälp"


def test_the_offensive_flag_spares_everyday_words(en, sv):
    assert all(info.offensive for info in facts(en, "shit shits shitting shittier") + facts(sv, "jävla helvetet"))
    innocent = facts(en, "black boy boys queen tool tools spiced butter assess") + facts(sv, "hård sås fanns rövare")
    assert not any(info.offensive for info in innocent)


def test_ladders_say_what_other_tiers_would_give(en):
    result = api.solve_ladder("winter", "summer", lexicon=en)
    assert result.rare_steps == 6 < result.steps < len(result.common_ladder) - 1
    assert {info.tier for info in facts(en, " ".join(result.common_ladder))} == {"common"}


@pytest.mark.parametrize(
    ("name", "length", "steps"), [("en", 3, 4), ("en", 4, 5), ("en", 6, 4), ("sv", 4, 5), ("sv", 5, 3)]
)
def test_new_ladders_are_familiar_and_cannot_be_beaten(default, name, length, steps):
    lexicon = api.open_lexicon(name, workspace=default)
    puzzles = api.new_ladders(length=length, steps=steps, count=25, seed=3, lexicon=lexicon)
    assert len(set(puzzles)) == 25
    for puzzle in puzzles:
        assert api.check_ladder(puzzle.solution, lexicon=lexicon)[:3] == (True, steps, steps)
        assert {(info.tier, info.offensive) for info in facts(lexicon, " ".join(puzzle.solution))} == {
            ("common", False)
        }


def test_the_published_dictionary_links_every_word_by_frequency(default):
    dictionary = pickle.loads((default / "data/processed/current/en/wordle/dictionary.pickle").read_bytes())
    linked = [dictionary["FIRST_WORD"]]
    while following := dictionary[linked[-1]]["next"]:
        linked.append(following)
    words = pl.read_parquet(default / "data/processed/current/en/words.parquet").filter(length=5)
    assert linked == words["word"].to_list()
    assert words["frequency"].is_sorted(descending=True, nulls_last=True)


def test_the_manual_lists_every_table_and_column(default):
    manual = (CHECKOUT / "docs/tables.md").read_text(encoding="utf-8")
    sections = dict(re.findall(r"(?ms)^## `(\S+\.parquet)`$(.*?)(?=^## |\Z)", manual))
    documented = {name: re.findall(r"(?m)^\| `(\w+)` \|", text) for name, text in sections.items()}
    root = default / "data/processed/current/en"
    assert documented == {
        str(path.relative_to(root)): list(pl.read_parquet_schema(path)) for path in root.rglob("*.parquet")
    }
