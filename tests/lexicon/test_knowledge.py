"""What a lexicon knows of its words: their country, stems, meanings and obscurity."""

import polars as pl
import pytest
from support import file

from puzzlemill import api
from puzzlemill.errors import InputError
from puzzlemill.lexicon.configured import configured_words
from puzzlemill.lexicon.meanings import glossary
from puzzlemill.lexicon.recipe import Rules, Sources, WordSource
from puzzlemill.lexicon.spellings import respellings

SPELLED = "word,level\ncolor,10\ncolour,10\ncolours,10\nicon,20\nikon,35\ndonut,35\ngo,10\nwent,10"
TABLES = ("words", "definitions")
STEMS = "word,stem\nwent,go\ncolours,colour"


def lexicon(words, dialect="", **files):
    others = {role: [file(text, f"{role}.csv")] for role, text in files.items()}
    rules = Rules("abcdefghijklmnopqrstuvwxyz", dialect=dialect)
    return configured_words(rules, Sources([WordSource(file(words, "words.csv"))], **others))


def column(table, name):
    return dict(table.select("word", name).rows())


@pytest.mark.parametrize(
    ("dialect", "uncommon"),
    [
        ("", {}),
        ("us", {"colour": "rare", "colours": "rare", "ikon": "rare", "donut": "standard"}),
        ("gb", {"color": "rare", "ikon": "rare", "donut": "rare"}),
    ],
)
def test_a_dialect_makes_other_spellings_rare(dialect, uncommon):
    assert column(lexicon(SPELLED, dialect).table.filter(pl.col("tier") != "common"), "tier") == uncommon


def test_an_added_spelling_is_standard():
    assert column(lexicon(SPELLED, "us", add="colour").table, "tier")["colour"] == "standard"


def test_a_form_takes_its_stems_definition_and_a_lists_own_wins():
    source = "word,definition\ngo,to move\ncolor,a gray or other shade\nicon,an image"
    words = lexicon("word,clue\ngo\nwent\ncolours\ncolour\nicon,a star\nikon", "gb", stems=STEMS, definitions=source)
    assert column(words.table.drop_nulls("stem"), "stem") == {"went": "go", "colours": "colour"}
    assert column(words.definitions, "definition") == {
        **dict.fromkeys(["go", "went"], "to move"),
        **dict.fromkeys(["colour", "colours"], "a grey or other shade"),
        **dict.fromkeys(["icon", "ikon"], "a star"),
    }


def test_a_judgement_moves_a_word_with_its_forms_and_its_british_spelling():
    judged = "word,tier\ngo,rare\ncolor,rare\ncolor,standard"
    tiers = column(lexicon(SPELLED, "gb", stems=STEMS, judgements=judged).table, "tier")
    assert [tiers[word] for word in ("go", "went", "colour", "colours", "icon")] == [
        *["rare"] * 2,
        *["standard"] * 2,
        "common",
    ]


def test_dictionaries_and_frequency_outweigh_a_level():
    words = "word,level,count\nzapping,50,0.00001\nabjectly,35,0.000000001"
    tiers = column(lexicon(words, dictionaries="word,general,learners\nzapping,12,2").table, "tier")
    assert tiers == {"zapping": "common", "abjectly": "rare"}


@pytest.mark.parametrize("role", ["stems", "definitions", "judgements", "dictionaries"])
def test_a_table_without_its_column_is_refused_with_the_header_to_add(role):
    with pytest.raises(InputError, match=rf"{role}\.csv has no column .* add a header such as word,"):
        lexicon(SPELLED, **{role: "go\nwent"})


@pytest.fixture(scope="module")
def lexicons(default):
    return {name: api.open_lexicon(name, workspace=default) for name in ("en", "en-gb", "sv")}


def test_the_default_tiers_are_an_editors(lexicons):
    def tiers(words, name="en"):
        return {api.lookup_word(word, lexicon=lexicons[name]).tier for word in words.split()}

    assert tiers("zap emu karma typo matcha odor") == tiers("odour fibre lorry", "en-gb") == {"common"}
    assert tiers("york dora sri odour lollypop ikon") == tiers("odor fiber ikon", "en-gb") == {"rare"}


def test_words_show_gives_the_stem_and_the_everyday_sense(default, cli):
    def shown(word, name="en"):
        facts = cli(f"words show {word} --json --lexicon {name} --workspace", default).json
        return facts["stem"], facts["definition"]

    assert [shown(word)[0] for word in ("went", "mice", "inner", "news")] == ["go", "mouse", None, None]
    assert shown("tigers") == ("tiger", "a large striped wild cat of Asia")
    assert shown("hundarna", "sv") == ("hund", None)
    assert "Stem: mouse\n  Meaning: " in cli("words show mice --workspace", default).out


def test_nearly_every_common_word_is_defined(default):
    for name in ("en", "en-gb"):
        words, defined = (pl.read_parquet(default / f"data/processed/current/{name}/{each}.parquet") for each in TABLES)
        assert words.filter(tier="common")["word"].is_in(defined["word"].implode()).mean() > 0.97


def test_a_published_definition_is_screened_and_credited(default, written):
    own = written("word,clue\ncat,a pet\nrat,a shit\nzebra\n", "list.csv")
    source = api.open_word_list(own, workspace=default)
    found = glossary(source, ["cat", "rat", "zebra", "qqq"])
    assert (list(found.definitions), found.definitions["cat"]) == (["cat", "zebra"], "a pet")
    assert found.credits == ["WordNet 3.0, © 2006 Princeton University"]
    assert glossary(source, ["rat"], unscreened=True).definitions == {"rat": "a shit"}


@pytest.mark.parametrize("name", ["en", "en-gb"])
def test_no_new_puzzle_has_the_other_countrys_spelling(lexicons, name):
    lexicon = lexicons[name]
    words = {puzzle.answer for puzzle in api.new_wordles(count=9999, lexicon=lexicon)}
    words.update(*(puzzle.solution for puzzle in api.new_chains(count=100, seed=1, lexicon=lexicon)))
    words.update(*(puzzle.common for puzzle in api.new_grids(count=20, seed=1, lexicon=lexicon)))
    assert len(words) > 1000 and words.isdisjoint(respellings(lexicon.dialect))


def test_chains_follow_the_country(default, lexicons):
    def strong(name):
        table = pl.read_parquet(default / f"data/processed/current/{name}/chain/pairs.parquet").filter("strong")
        return set(table["parent"] + " " + table["child"])

    american = {"hall monitor", "keg stand", "zone defense", "self defense", "color blind"}
    british = {"zebra crossing", "car park", "self defence", "colour blind"}
    assert strong("en") & (american | british) == american and strong("en-gb") & (american | british) == british
    assert "zone defence" not in strong("en-gb")
    chain = api.solve_chain("self", "mechanism", 3, hints=["d"], lexicon=lexicons["en-gb"]).chains[0]
    assert chain.words[1] == "defence"
