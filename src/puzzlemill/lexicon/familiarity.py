"""How obscure each word is, on the scale of SCOWL's levels, by all that a lexicon's `evidence` says of it.

The weights are those of an ordinal regression on 1,200 model-labelled words, scaled so that the labels part at the
levels 35 and 70. A judgement then moves a word, with its forms, just far enough to be in the tier that it names.
"""

import polars as pl

from puzzlemill.lexicon.facts import cell, read_facts
from puzzlemill.lexicon.recipe import Rules, Sources
from puzzlemill.lexicon.spellings import variants
from puzzlemill.text.entries import parse_numbers

_BASE, _PER_LEVEL, _PER_ZIPF = 59, 0.75, -14.5
_LISTED = {"general": -1.75, "learners": -3.5, "name": 9}  # For each count in the table of dictionaries.
_PER_MISSING_LETTER = 4.6  # Below seven. A short word owes much of its frequency to names, initials and slips.
_PER_FORM_LEVEL = 1.5  # For each level by which a form, such as an odd plural, stands above its stem.
_OFTEN, _SLIGHTLY = 5e-7, 15  # A form of this frequency may stand so many levels above its stem, and be as well known.
_MARGIN = 5  # How far inside its tier a judged word is put.

_WORD, _OBSCURITY = pl.col("word"), pl.col("obscurity")


def with_obscurity(words: pl.DataFrame, rules: Rules, sources: Sources) -> pl.DataFrame:
    """`words`, which have their level, frequency and stem, with their `obscurity` if there is any evidence."""
    if not (sources.dictionaries or sources.judgements):
        return words
    # The evidence is mostly American, so colour goes by what is known of color, and coloured by colored.
    spellings = variants("us") if rules.dialect == "gb" else {}
    american = {word: variant.instead for word, variant in spellings.items() if word not in variants("gb")}
    words = words.with_columns(usual=_WORD.replace(american), base=pl.coalesce("stem", "word").replace(american))
    words = words.with_columns(pl.when(pl.col("base").is_in(_WORD.implode())).then("base").otherwise("word"))
    judged = read_facts(sources.judgements, rules.letters(), tier=pl.col("tier"))
    tiers = dict(judged.rows())  # A later row overrules an earlier one.
    verdict = pl.coalesce(pl.col("word", "usual").replace_strict(tiers, default=None, return_dtype=pl.String))
    words = words.with_columns(obscurity=_weighed(words, rules, sources), verdict=verdict)
    words = words.with_columns(obscurity=_within(pl.col("verdict"), rules))

    bases = words.select(base="word", base_level="level", base_obscurity="obscurity")
    words = words.join(bases, on="base", how="left", maintain_order="left")
    common, frequency = rules.levels["common"], pl.col("frequency")
    # An odd form, such as deers, has a level above its stem's. One that is never written cannot be common either.
    above = (pl.col("level") - pl.col("base_level").clip(common)).clip(0).fill_null(0)
    is_odd = above > pl.when(frequency > _OFTEN).then(_SLIGHTLY).otherwise(0)
    as_odd = pl.col("base_obscurity").clip(common - _SLIGHTLY) + _PER_FORM_LEVEL * above
    as_form = pl.when(is_odd).then(as_odd).otherwise("base_obscurity")
    is_unattested = frequency.is_null() & frequency.is_not_null().any()
    as_form = pl.when(is_unattested).then(as_form.clip(common) + _MARGIN).otherwise(as_form)
    words = words.with_columns(obscurity=pl.when(pl.col("base") == _WORD).then(_OBSCURITY).otherwise(as_form))
    return words.with_columns(obscurity=_within(pl.col("verdict"), rules).round(1)).drop("usual", "verdict", "^base.*$")


def _weighed(words: pl.DataFrame, rules: Rules, sources: Sources) -> pl.Expr:
    """The obscurity of each of `words` as a base form: its level, unless a table of dictionaries is given."""
    if not sources.dictionaries:
        return pl.col("level")
    listed = read_facts(sources.dictionaries, rules.letters(), **{name: cell(name) for name in _LISTED})
    listed = listed.with_columns(parse_numbers(listed[name]) for name in _LISTED).group_by("word").sum()
    counts = words.select("word").join(listed, on="word", how="left", maintain_order="left").fill_null(0)
    # In whole numbers, whose sum does not depend on the order in which threads add them.
    per_billion = (pl.col("frequency").fill_null(0) * 1e9).round().cast(pl.Int64).sum().over("base")
    return (
        _BASE
        + _PER_LEVEL * pl.col("level")
        + _PER_ZIPF * (per_billion + 3).log10().clip(0, 4)
        + _PER_MISSING_LETTER * (7 - _WORD.str.len_chars().clip(0, 7))
        + pl.sum_horizontal(pl.lit(counts[name]) * weight for name, weight in _LISTED.items())
    )


def _within(tier: pl.Expr, rules: Rules) -> pl.Expr:
    """The obscurity, moved into `tier` if it lies outside. Where that is null it stays."""
    common, standard = rules.levels["common"], rules.levels["standard"]
    margin = min(_MARGIN, (standard - common) / 2)
    bounds = {
        "common": (None, common - margin),
        "standard": (common + margin, standard - margin),
        "rare": (standard + _MARGIN, None),
    }
    moved = (pl.when(tier == name).then(_OBSCURITY.fill_null(standard).clip(*ends)) for name, ends in bounds.items())
    return pl.coalesce(*moved, _OBSCURITY)
