"""The one set of texts, which print and Play share."""

import json
import re
import warnings
from datetime import date

import pytest
import yaml
from support import CHECKOUT

from puzzlemill import api
from puzzlemill.pages.texts import Texts

FILES = [CHECKOUT / "data/raw/print.yaml", *CHECKOUT.glob("src/**/texts.yaml")]
FILLED = [
    ("$count {step|steps}", {"count": 1}, "1 step"),
    ("$green {grön|gröna}, $yellow {gul|gula}", {"green": 0, "yellow": 1}, "0 gröna, 1 gul"),
    ("${word}s cost $$5, $other {plain}", {"word": "$other {a|b} <b>"}, "$other {a|b} <b>s cost $5, $other {plain}"),
]


@pytest.fixture
def own(tmp_path):
    def write(text):
        (tmp_path / "data/raw").mkdir(parents=True, exist_ok=True)
        (tmp_path / "data/raw/print.yaml").write_text(text, "utf-8")
        return tmp_path

    return write


@pytest.mark.parametrize("language", ["sv", "de"])
def test_a_language_has_every_text_with_the_same_fields(language):
    layers = [yaml.load(path.read_text("utf-8"), yaml.BaseLoader) for path in FILES]

    def fields(language):
        return {
            key: set(re.findall(r"\$[a-z]+", text)) for each in layers for key, text in each.get(language, {}).items()
        }

    assert fields(language) == fields("en")
    assert sum(len(each.get(language, ())) for each in layers) == len(fields("en"))


def test_a_user_can_add_a_language_and_hears_only_of_printed_texts_that_it_lacks(own):
    with warnings.catch_warnings(action="error"):
        days = [Texts(language, CHECKOUT).day(date(2027, 1, 1)) for language in ("en", "sv", "de")]
        texts = Texts("no", own("no:\n  easy: Lett\n"))
        assert texts.say("easy") == "Lett" and '"easy": "Lett", "medium": "Medium"' in texts.script()
    assert days == ["Friday 1 January 2027", "Fredag 1 januari 2027", "Freitag, 1. Januar 2027"]
    with pytest.warns(api.InputWarning, match='are in English, not in "no": add them to data/raw/print.yaml'):
        assert texts.say("hard") == "Hard"
    with pytest.raises(api.InputError, match='unknown key "eazy" in en'):
        Texts("en", own("en:\n  eazy: Gentle\n"))
    with pytest.raises(api.InputError, match="locale of de must be a tag"):  # A browser would show no site at all.
        Texts("de", own("de:\n  locale: de_DE\n"))


@pytest.mark.parametrize(("text", "fields", "filled"), FILLED)
def test_python_and_a_page_fill_a_text_in_alike(own, browser, text, fields, filled):
    texts = Texts("en", own(json.dumps({"en": {"hints": text, "hint": "</script>"}})))
    module = (CHECKOUT / "src/puzzlemill/pages/static/texts.js").read_text("utf-8")
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content(f'{texts.script()}<script type="module">{module}; window.say = say;</script>')
        assert page.evaluate("(fields) => say('hints', fields)", fields) == texts.say("hints", **fields) == filled
