"""How likely a setter is to choose each word, from its frequency, its tier and whether it is a plain inflection."""

from collections.abc import Mapping
from typing import Any

import polars as pl

from puzzlemill.lexicon.inflections import stems_of
from puzzlemill.lexicon.table import Words
from puzzlemill.puzzles.wordle.index import LEAST_WEIGHT

_COMMON, _STANDARD = pl.col("tier") == "common", pl.col("tier") == "standard"


def weighed(words: pl.DataFrame, lexicon: Words, settings: Mapping[str, Any]) -> pl.DataFrame:
    """`words`, which are `lexicon`'s of some lengths in order of rank, with the columns `weight` and `is_inflected`.

    A setter picks among the words that they know, not by how often those are used, so the weight is a logistic curve
    with a flat top, near 1 for a word that everybody knows. Its three numbers are fitted to a model-labelled sample of
    the English list, not to any answers.
    """
    rarity = _rarity()
    known = (1 / (1 + (2 * rarity + 4.5 * _obscurity(_by_level(lexicon.table), rarity) - 4.3).exp())).over("length")
    known = pl.lit(_by_level(words).select(known).to_series())
    near = lexicon.table.filter(pl.col("length") <= words["length"].max())
    forms = [(stems_of(near, kind["endings"])["word"], kind["weight"]) for kind in settings.get("inflections", ())]
    factors = [pl.when(pl.col("word").is_in(inflected.implode())).then(weight) for inflected, weight in forms]
    for ending, weight in settings.get("forms", {}).items():
        factors.append(pl.when(pl.col("stem").is_not_null(), pl.col("word").str.ends_with(ending)).then(weight))
    return words.with_columns(
        weight=(known * pl.min_horizontal(1.0, *factors)).clip(lower_bound=LEAST_WEIGHT),
        is_inflected=pl.any_horizontal(pl.col("stem").is_not_null(), *(factor.is_not_null() for factor in factors)),
    )


def _by_level(words: pl.DataFrame) -> pl.DataFrame:
    """`words` with the tiers of SCOWL's levels in place of weighed ones, which are an editor's and one country's.

    A game may well set fibre, or wooer.
    """
    if "obscurity" not in words.columns:
        return words
    level = pl.col("level")
    known = pl.when(level.is_null()).then("tier").when(level <= 35).then(pl.lit("common"))
    tier = known.when((level <= 70) | (pl.col("tier") != "rare")).then(pl.lit("standard")).otherwise("tier")
    return words.with_columns(tier=tier, level=level.clip(upper_bound=70))


def _rarity() -> pl.Expr:
    """A word's place by frequency among those of its length: 1 after as many as are common, and at most 2.5."""
    counted = pl.col("frequency").is_not_null()
    common = pl.when(_COMMON.all()).then(pl.len() / 3).otherwise(_COMMON.sum()).clip(lower_bound=1000)
    place = pl.when(counted).then(pl.int_range(pl.len())).when(counted.any()).then(pl.len()).otherwise(0)
    return (place / common).clip(upper_bound=2.5)


def _obscurity(table: pl.DataFrame, rarity: pl.Expr) -> pl.Expr:
    """0 for the common tier and 2 for the rare. The standard tier spans 0 to 1, by level where it has levels."""
    level = pl.col("level")
    low, high = table.select(low=level.filter(_COMMON).max(), high=level.filter(_STANDARD).max()).row(0)
    graded = ((level - low) / (high - low)).clip(0, 1) if None not in (low, high) and high > low else pl.lit(None)
    by_tier = pl.when(_COMMON).then(0).when(_STANDARD).then(graded.fill_null(0.55)).otherwise(2)
    return pl.when(_COMMON.all()).then((rarity - 1).clip(lower_bound=0)).otherwise(by_tier)  # A list without tiers.
