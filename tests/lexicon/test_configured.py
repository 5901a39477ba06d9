import pytest
from support import CHECKOUT, file

from puzzlemill.errors import InputError, InputWarning
from puzzlemill.lexicon.build import build
from puzzlemill.lexicon.configured import configured_words
from puzzlemill.lexicon.recipe import Rules, Sources, WordSource
from puzzlemill.lexicon.table import Inputs
from puzzlemill.text.files import read_file

ENGLISH = "abcdefghijklmnopqrstuvwxyz"


def lexicon(*sources, rules=None, **files):
    words = [source if isinstance(source, WordSource) else WordSource(file(source)) for source in sources]
    others = {role: [file(text, f"{role}.txt")] for role, text in files.items()}
    return configured_words(Rules(**{"alphabet": ENGLISH, **(rules or {})}), Sources(words, **others))


def column(words, name):
    return dict(words.table.select("word", name).rows())


def test_every_rejected_entry_has_its_line_and_reason():
    rules = {"vowels": "aeiouy", "one_letter_words": "ai", "patterns": {"letter plural": "[^aiu]s"}, "max_length": 8}
    entries = "cat\nParis\ncat's\nb\na\nts\nas\ncsc\ncwm\nx-ray\nкот\nice cream\nlengthiest\ngone"
    words = lexicon(entries, rules=rules, keep="cwm\nlengthiest", remove="GONE")
    assert words.table["word"].to_list() == ["cat", "a", "as", "cwm"]
    assert words.rejected.select("line", "entry", "reason").rows() == [
        (2, "Paris", "name or acronym"),
        (3, "cat's", "possessive"),
        (4, "b", "single letter"),
        (6, "ts", "letter plural"),
        (8, "csc", "abbreviation without vowels"),
        (10, "x-ray", "not letters only"),
        (11, "кот", "letter outside the alphabet"),
        (12, "ice cream", "more than one word"),
        (13, "lengthiest", "longer than max_length"),
        (14, "gone", "listed in remove.txt"),
    ]


@pytest.mark.parametrize("text", ["COLD\nWARM", "Cold\nWarm"])
def test_capitals_on_every_word_mark_no_names(text):
    assert lexicon(text).table["word"].to_list() == ["cold", "warm"]


def test_names_can_be_kept():
    assert lexicon("haus\nHund", rules={"names": "keep"}).table["word"].to_list() == ["haus", "hund"]


def test_accents_are_folded_or_rejected():
    assert list(column(lexicon("sauté\nsaute\nhål", rules={"alphabet": ENGLISH + "å"}), "rank")) == ["saute", "hål"]
    assert list(column(lexicon("sauté\ncold", rules={"accents": "reject"}), "rank")) == ["cold"]


def test_rank_is_by_frequency_then_alphabet_then_source_order():
    words = lexicon("zoo\npear\napple\nant\ncafé", frequency="pear,5\napple,5\nCafé,3\ncafe,3\nother,9")
    assert words.table.select("word", "rank", "frequency").rows() == [
        ("cafe", 1, 6),
        ("apple", 2, 5),
        ("pear", 3, 5),
        ("zoo", 4, None),
        ("ant", 5, None),
    ]


def test_wordfreq_ranks_words():
    assert list(column(lexicon("wold\nthe\ncold", rules={"wordfreq": "en"}), "rank")) == ["the", "cold", "wold"]
    with pytest.raises(InputError, match='no language "xx"'):
        lexicon("cold", rules={"wordfreq": "xx"})


def test_a_word_takes_the_commonest_tier_that_a_source_gives():
    fixed = WordSource(file("wald\ncold", "fixed.txt"), tier="standard")
    words = lexicon("word,level\ncold,35\nwold,70\nwald,80\nelt,80", fixed)
    assert column(words, "tier") == {"cold": "common", "wold": "standard", "wald": "standard", "elt": "rare"}
    assert column(words, "source")["wald"] == "fixed.txt"


def test_without_levels_frequency_decides_the_tier():
    words = lexicon(
        "one\ntwo\nsix\nten", rules={"ranks": {"common": 1, "standard": 2}}, frequency="one 9\ntwo 8\nsix 7"
    )
    assert column(words, "tier") == {"one": "common", "two": "standard", "six": "rare", "ten": "rare"}
    assert set(column(lexicon("one\ntwo"), "tier").values()) == {"common"}


def test_added_words_skip_the_filters_and_are_never_rare():
    words = lexicon(
        "word,level\ncold,10\nelt,80", rules={"vowels": "aeiou"}, add="elt\nCSC\ncold\nx1", frequency="cold 1"
    )
    assert column(words, "tier") == {"cold": "common", "elt": "standard", "csc": "standard"}
    assert words.rejected.select("entry", "source").rows() == [("x1", "add.txt")]


def flagged(words):
    return set(words.table.filter("offensive")["word"])


def test_the_flags_for_new_puzzles_come_from_lists_of_their_own():
    endings = "SFX S Y 1\nSFX S 0 s .\n"
    lists = {"sensitive": "zib\nnew\ncat nap", "sensitive_allow": "news", "awkward": "lisa", "dull": "were"}
    table = lexicon("cat\nzib\nzibs\nnews\nlisa\nlisas\nwere", inflections=endings, **lists).table
    found = [set(table.filter(flag)["word"]) for flag in ("offensive", "sensitive", "awkward", "dull")]
    assert found == [set(), {"zib", "zibs"}, {"lisa"}, {"were"}]


def test_only_a_word_with_no_entry_of_its_own_has_a_stem():
    source = WordSource(file("3\nbil/A\nbilen\nhund/A\n"), file("SFX A Y 1\nSFX A 0 en .\n"))
    assert column(lexicon(source), "stem") == {"bil": None, "bilen": None, "hund": None, "hunden": "hund"}


def test_offensive_words_are_flagged_with_their_inflections():
    endings = read_file(CHECKOUT / "src/puzzlemill/lexicon/lists/en/inflections.aff").data
    entries = "zib zibs zibbed zibbing zibed zibber boy boys grunk grunkface"
    words = lexicon(entries, offensive="zib\nboy\n*grunk*\nrude phrase", allow="boy", inflections=endings)
    assert flagged(words) == {"zib", "zibs", "zibbed", "zibbing", "grunk", "grunkface"}
    assert words.table.height == 10


def test_a_dictionary_form_is_flagged_unless_an_innocent_stem_has_it_too():
    aff = "SFX A Y 2\nSFX A 0 ar .\nSFX A 0 en .\nSFX B Y 1\nSFX B 0 r .\n"
    assert flagged(lexicon(WordSource(file("2\nzib/A\nziba/B\n"), file(aff)), offensive="zib")) == {"zib", "ziben"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "is empty"), ("# only this\n", "is empty"), ("12\n34\n", "holds no usable word"), ("\0\1\2", "is binary")],
)
def test_a_source_without_words_is_refused(text, cause):
    with pytest.raises(InputError, match=f"bad.txt {cause}"):
        lexicon("cold", WordSource(file(text, "bad.txt")))


def test_a_bad_pattern_is_named():
    with pytest.raises(InputError, match='"odd" is not a regular expression'):
        lexicon("cold", rules={"patterns": {"odd": "("}})


def test_the_sources_spelling_is_kept():
    assert column(lexicon("sauté\nBahnhof", rules={"names": "keep"}), "spelling") == {
        "saute": "sauté",
        "bahnhof": "Bahnhof",
    }


def test_phrases_may_be_joined():
    assert lexicon("ice cream;60\nx-ray;50", rules={"phrases": "join"}).table["word"].to_list() == ["icecream", "xray"]


@pytest.mark.parametrize(
    ("language", "alphabet", "entry", "word"),
    [("ro", "şţă", "şi", "şi"), ("tr", "ı", "KADIN", "kadın"), ("el", "αεητσς", "της", "τησ")],
)
def test_frequencies_are_looked_up_as_wordfreq_spells(language, alphabet, entry, word):
    words = lexicon(
        entry, rules={"wordfreq": language, "alphabet": ENGLISH + alphabet + "οκινυαδ", "accents": "reject"}
    )
    assert column(words, "frequency")[word] > 1e-4


def test_a_build_says_when_its_words_are_of_another_language():
    with pytest.warns(InputWarning) as caught:
        build(Inputs(lexicon("qxz\nwochenenden\ngeburtstage", rules={"wordfreq": "tr"})))
    few, lacking = (str(each.message) for each in caught)
    assert "only 0 of its 3 words" in few
    assert "commonest words, such as bir, icin" in lacking


def test_a_lists_other_columns_reach_a_table():
    words = lexicon(
        "Clue,Word,Count,Category\nA pet,Cat,5,animal\n,DOG,4,animal\nNo word,x-ray,3,", rules={"names": "keep"}
    )
    assert words.extras.rows() == [
        ("cat", "list.txt", "Clue", "A pet"),
        ("cat", "list.txt", "Category", "animal"),
        ("dog", "list.txt", "Category", "animal"),
    ]
    assert lexicon("cat").extras.schema == words.extras.schema
