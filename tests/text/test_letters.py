import json

import pytest
from support import CHECKOUT

from puzzlemill.errors import InputError
from puzzlemill.text.letters import Letters, graphemes, letters_of, shown

ENGLISH = "abcdefghijklmnopqrstuvwxyz"


@pytest.mark.parametrize(
    ("language", "typed", "played", "printed"),
    [
        (None, "KİTAP", "kitap", "KITAP"),
        (None, "kadın", "kadın", "KADıN"),
        ("tr", "KADIN", "kadın", "KADIN"),
        ("tr-TR", "KİTAP", "kitap", "KİTAP"),
        (None, "ΛΟΓΟΣ", "λογοσ", "ΛΟΓΟΣ"),
        (None, "שלום", "שלומ", "שלומ"),
        (None, "STRAẞE", "straße", "STRAßE"),
        (None, "می\u200cروم", "میروم", "میروم"),
    ],
)
def test_what_is_printed_can_be_typed_back(language, typed, played, printed):
    letters = letters_of(language)
    assert (letters.fold(typed), letters.upper(played), letters.fold(printed)) == (played, printed, played)


def test_only_accents_outside_the_alphabet_are_folded():
    assert Letters("", ENGLISH).fold("sauté smørbrød œuvre кот") == "saute smorbrod oeuvre кот"
    assert Letters("", ENGLISH + "åäö").fold("idéåäö") == "ideåäö"
    assert Letters().fold("sauté") == "sauté"


def test_a_language_is_named_by_its_tag():
    with pytest.raises(InputError, match='"Turkish" is not a language tag'):
        letters_of("Turkish")


def test_only_whole_words_get_a_final_form():
    assert shown({"words": [("λογοσ", 5)], "tile": "σ", "board": "λο/οσ"}) == {
        "words": [("λογος", 5)],
        "tile": "σ",
        "board": "λο/οσ",
    }


def test_a_letter_keeps_its_marks():
    assert graphemes("किताब") == ["कि", "ता", "ब"]


def test_a_word_is_found_however_it_is_typed_and_shown_as_its_source_has_it(cli, written):
    words = written("λογος\nשלום\nסירופ\nمی\u200cروم\nKADIN\n")
    found = cli("words match * --language tr --words", words)
    assert found == (0, "λογος\nשלום\nסירופ\nمی\u200cروم\nkadın\n", "")
    assert cli("words show میروم --json --language tr --words", words).json["word"] == "می\u200cروم"


@pytest.mark.parametrize(
    ("language", "alphabet", "typed", "played", "printed"),
    json.loads((CHECKOUT / "tests/pages/rules.json").read_bytes())["letters"],
)
def test_the_cases_that_play_must_pass_too(language, alphabet, typed, played, printed):
    letters = letters_of(language, alphabet)
    assert (letters.fold(typed), letters.upper(played)) == (played, printed)
