"""How likely a setter is to use a pair, as a logarithm. docs/chain.md sets out the sum.

Its numbers are a logistic fit of each hidden word, given its two neighbours, to the model-labelled chains in
tests/puzzles/chain/.
"""

import polars as pl

from puzzlemill.lexicon.filters import NAME
from puzzlemill.lexicon.table import Words
from puzzlemill.puzzles.chain.index import OWN_STRENGTH
from puzzlemill.puzzles.chain.sources import PAIR

_WHOLE = 10**12  # What the shares of all counted pairs add up to.
_WELL_KNOWN = _WHOLE // 500_000  # The share of a name that is.
_IN_USE, _CLOSE = 2e-7, 1.7  # The least share and association of a strong pair.
_UNSEEN_PAIR, _UNSEEN_WORD = 1e-9, 3e-6  # Added to every share, so that a count of none or two proves little.


def word_facts(lexicon: Words, counted: pl.DataFrame) -> pl.DataFrame:
    """The words that pairs may have, the lexicon's and well-known names, with their shares on each side of a pair."""
    sides = [counted.group_by(word=end).agg(pl.sum("share").alias(f"as_{end}")) for end in PAIR]
    # The reserve has the names that the sources never had.
    names = pl.concat(outside.select("word") for outside in (lexicon.rejected.filter(reason=NAME), lexicon.reserve))
    names = names.unique().join(lexicon.table, on="word", how="anti")
    names = names.join(sides[0].filter(pl.col("as_parent") >= _WELL_KNOWN), on="word", how="semi").sort("word")
    names = names.with_row_index("rank", lexicon.table.height + 1).with_columns(tier=pl.lit("rare"), offensive=False)
    known = lexicon.table.select("word", "tier", "rank", "frequency", "offensive")
    words = pl.concat([known, names], how="diagonal_relaxed")
    for side in sides:
        words = words.join(side, on="word", how="left")
    return words.with_columns(pl.col("as_parent", "as_child").fill_null(0))


def above_chance(shares: pl.DataFrame, words: pl.DataFrame) -> pl.DataFrame:
    """The counted pairs whose words meet at least twice as often as chance would have it."""
    share, first, second = (pl.col(name) / _WHOLE for name in ("share", "parent_as_parent", "child_as_child"))
    return _with_facts(shares, words).filter(share > 2 * first * second).select(PAIR)


def strengths(
    words: pl.DataFrame, shares: pl.DataFrame, phrases: pl.DataFrame, compounds: pl.DataFrame, offensive: pl.Series
) -> pl.DataFrame:
    """Every pair of the three kinds, with its strength in hundredths and whether it is `strong`."""
    listed = phrases.group_by(PAIR).agg(lists=pl.len(), is_phrase=~pl.col("is_name").all())
    whole = words.select("word", closed="as_parent", whole_tier="tier")
    closed = compounds.join(whole, on="word").select(*PAIR, "closed", "whole_tier", "is_vouched", is_compound=True)
    pairs = shares.join(listed, on=PAIR, how="full", coalesce=True).join(closed, on=PAIR, how="full", coalesce=True)
    pairs = _with_facts(pairs.fill_null(0).fill_null(False), words)

    # A compound that is also written apart is the same phrase both ways, so the two counts add up.
    share = (pl.col("share") + pl.col("closed")) / _WHOLE
    sides = [(pl.col(f"{end}_as_{end}") / _WHOLE + _UNSEEN_WORD).log10() for end in PAIR]
    association = 4.5 + (share + _UNSEEN_PAIR).log10() - pl.sum_horizontal(sides) / 2
    dictionaries = pl.col("lists") + pl.col("is_compound")
    bonus = pl.when(dictionaries > 0).then(0.7 + 0.15 * dictionaries).otherwise(0)
    # A word that goes with everything says little about the chain; but a setter keeps to familiar ones.
    busyness = pl.sum_horizontal(0.2 * (side + 4) + 1.1 * (side + 3).clip(0) for side in sides)
    is_common = [pl.col(f"{end}_tier") == "common" for end in PAIR]
    oddness = 0.33 * (2 - pl.sum_horizontal(is_common))
    strength = 1.5 + association - 0.38 * (association - 2).clip(0) + bonus - busyness - oddness

    spellings = pl.col("parent"), pl.col("child"), pl.col("parent") + pl.col("child")
    is_offensive = pl.any_horizontal(spelling.is_in(offensive.implode()) for spelling in spellings)
    # Many a word only happens to end in a particle: bar+on, less+on.
    ends_in_word = pl.col("child").str.len_chars() > 2
    is_plain_compound = pl.col("is_vouched") & (pl.col("whole_tier") == "common") & ends_in_word
    is_known = pl.col("is_phrase") | is_plain_compound.fill_null(False)
    is_used = (share >= _IN_USE) & (association >= _CLOSE) | pl.lit(shares.is_empty())
    return pairs.select(
        *PAIR,
        strength=pl.when(is_offensive)
        .then(0)
        .otherwise((100 * strength).round().clip(1, OWN_STRENGTH - 1))
        .cast(pl.UInt16),
        strong=pl.all_horizontal(is_known, is_used, *is_common, ~is_offensive),
    )


def _with_facts(pairs: pl.DataFrame, words: pl.DataFrame) -> pl.DataFrame:
    for end in PAIR:
        facts = pl.col("tier", f"as_{end}").name.prefix(f"{end}_")
        pairs = pairs.join(words.select(pl.col("word").alias(end), facts), on=end)
    return pairs
