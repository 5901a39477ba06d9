from datetime import date, timedelta
from random import Random

import pytest

from puzzlemill import api
from puzzlemill.errors import InputError
from puzzlemill.lexicon.spellings import respellings
from puzzlemill.puzzles.grid.themes import next_theme, shipped_themes


@pytest.mark.parametrize(("language", "dialect", "least"), [("en", "us", 366), ("en", "gb", 366), ("sv", "", 120)])
@pytest.mark.parametrize("first", [date(2027, 1, 1), date(2027, 9, 17)])
def test_no_theme_returns_while_others_are_unused_and_each_is_in_season(language, dialect, least, first):
    themes, names, rng = shipped_themes(language, dialect), [], Random(1)
    assert len(themes) >= least and min(len(theme.words) for theme in themes) >= 24
    for day in (first + timedelta(ahead) for ahead in range(366 if language == "en" else 104)):
        theme = next_theme(themes, names, day, rng)
        assert theme.name not in names and (not theme.season or theme.days_left(day))
        assert f"{day:%m-%d}" != "12-24" or theme.name in ("Christmas Eve", "julafton")
        names.append(theme.name)


def test_a_days_theme_comes_round_each_year():
    themes, names, rng = shipped_themes("en", "us"), [], Random(1)
    for ahead in range(731):
        names.append(next_theme(themes, names, date(2027, 1, 1) + timedelta(ahead), rng).name)
    assert names[358] == names[724] == "Christmas Day"


def test_themes_follow_the_dialect():
    for dialect, word, name in (("us", "eggplant", "Thanksgiving"), ("gb", "aubergine", "Bonfire Night")):
        themes = {theme.name: theme.words for theme in shipped_themes("en", dialect)}
        assert word in themes["vegetables"] and themes.keys() & {"Thanksgiving", "Bonfire Night"} == {name}
        assert respellings(dialect).keys().isdisjoint(word for words in themes.values() for word in words)


def test_a_search_without_a_list(default, cli):
    def made(line):
        return cli(f"new search --json {line} --workspace", default).json

    assert made("--date 2027-12-25")["theme"] == "Christmas Day"
    trees = made("--theme TREES --avoid oak --size 9x9")
    words = {word["word"] for word in trees["solution"]}
    assert trees["theme"] == "trees" and len(words) > 6 and "oak" not in words
    assert made("--lexicon sv --date 2027-12-13")["theme"] == "lucia"
    assert "is not a date" in cli("new search --date 25/12 --workspace", default).refusal()


def test_every_theme_can_be_set_and_none_has_a_screened_word(default):
    swedish = api.open_lexicon("sv", workspace=default)
    puzzles = api.new_searches(count=128, seed=1, lexicon=swedish)
    assert len({puzzle.theme for puzzle in puzzles}) == 128 and min(len(each.solution) for each in puzzles) >= 17
    found = (swedish.words().find(word.word) for puzzle in puzzles for word in puzzle.solution)
    assert not any(swedish.words().is_offensive(word) or swedish.words().sensitive[word] for word in found if word >= 0)


def test_a_language_without_themes_needs_a_list():
    with pytest.raises(InputError, match='no themes come with the language "de"'):
        shipped_themes("de", "")
