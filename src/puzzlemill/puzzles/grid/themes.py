"""The themes that come with the package, for word searches that are given no list.

Each language has a table, such as themes_en.tsv. A `season` is a day or a range of days, as 12-24 or 12-01..02-28.
A theme with a `country` is for that dialect alone. Where America and Britain differ, their words stand as faucet/tap.
"""

import os
from collections.abc import Collection, Sequence
from datetime import date, timedelta
from difflib import get_close_matches
from functools import cache
from random import Random
from typing import NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.lexicon.screening import USUAL_LANGUAGE
from puzzlemill.lexicon.spellings import respellings
from puzzlemill.text.files import read_own_file
from puzzlemill.text.rows import content
from puzzlemill.text.wording import did_you_mean

_YEARLY = 330  # Once the other themes are used, one that has a season returns with it after this many searches.


class Theme(NamedTuple):
    """A heading and its words."""

    name: str
    season: str
    words: tuple[str, ...]

    def days_left(self, day: date) -> int:
        """How many days of its season remain, `day` included. Out of season there are none."""
        first, last = self.season[:5], self.season[-5:]
        days = (f"{day + timedelta(ahead):%m-%d}" for ahead in range(366))
        within = (first <= each <= last if first <= last else not last < each < first for each in days)
        return next((count for count, is_within in enumerate(within) if not is_within), 366)


@cache
def shipped_themes(language: str, dialect: str) -> list[Theme]:
    """The themes of a language, as `dialect` has them. Without one, English is American."""
    path = os.path.join(os.path.dirname(__file__), f"themes_{language or USUAL_LANGUAGE}.tsv")
    if not os.path.exists(path):
        cause = f'no themes come with the language "{language}"'
        raise InputError(cause, remedy="give a list of your own with --find", option="find")
    dialect = dialect or "us"
    spellings = respellings(dialect) if (language or USUAL_LANGUAGE) == "en" else {}

    def local(text: str) -> list[str]:
        words = (each.split("/")[-1 if dialect == "gb" else 0] for each in text.split())
        return [spellings.get(word, word) for word in words]

    rows = (line.split("\t") for line in content(read_own_file(path)).splitlines()[1:])
    return [
        Theme(" ".join(local(name)), season, tuple(dict.fromkeys(local(words))))
        for name, season, country, words in rows
        if country in ("", dialect)
    ]


def theme_named(name: str, themes: Sequence[Theme]) -> Theme:
    """The theme with this name, in any case, and with hyphens for spaces if need be."""

    def key(text: str) -> str:
        return "".join(filter(str.isalpha, text.casefold()))

    by_key = {key(theme.name): theme for theme in themes}
    if key(name) in by_key:
        return by_key[key(name)]
    near = [each for each in by_key if key(name) in each][:3] or get_close_matches(key(name), by_key)
    remedy = did_you_mean([by_key[each].name for each in near]) or "With --find, a list of your own takes any heading"
    raise InputError(f'there is no theme "{name[:40]}"', remedy=remedy, option="theme")


def next_theme(themes: Sequence[Theme], earlier: Sequence[str | None], day: date | None, rng: Random) -> Theme:
    """The theme to follow those named `earlier`: an unused one, or else the one that was used longest ago.

    On a `day`, themes in season take turns with those that have none, and come first as their season runs out.
    """
    last_used = {name: at for at, name in enumerate(earlier)}
    if day:
        is_spent = all(each.name in last_used for each in themes if not each.season)
        latest = max(len(earlier) - _YEARLY if is_spent else -1, -1)
        due = [each for each in themes if each.season and last_used.get(each.name, -1) <= latest]
        left = {theme: days for theme in rng.sample(due, len(due)) if (days := theme.days_left(day))}
        is_pressing = any(days <= place for place, days in enumerate(sorted(left.values()), 1))
        has_rested = not earlier or all(each.name != earlier[-1] for each in themes if each.season)
        if left and (is_pressing or has_rested):
            return min(left, key=left.__getitem__)
        themes = [each for each in themes if not each.season]
    shuffled = rng.sample(themes, len(themes))
    return min(shuffled, key=lambda theme: (last_used.get(theme.name, -1), bool(theme.season)))


def words_to_hide(theme: Theme, barred: Collection[str], longest: int, letters: int, rng: Random) -> list[str]:
    """As many of a theme's words as have `letters` in all. None is `barred`, or can be read within another."""
    fit = [word for word in theme.words if word not in barred and len(word) <= longest]
    fit = [word for word in fit if sum(word in other or word[::-1] in other for other in fit) == 1]
    chosen = []
    for word in rng.sample(fit, len(fit)):
        if (letters := letters - len(word)) >= 0:
            chosen.append(word)
    return sorted(chosen)
