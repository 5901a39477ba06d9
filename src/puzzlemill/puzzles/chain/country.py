"""Making a lexicon's pairs those of its country, and starting from the pairs that another lexicon has weighed."""

import os

import polars as pl

from puzzlemill.lexicon.screening import shipped_files
from puzzlemill.lexicon.spellings import DIALECTS, respellings, variants
from puzzlemill.lexicon.table import Inputs
from puzzlemill.puzzles.chain.evidence import KEY, Evidence, numbered, pair_words
from puzzlemill.puzzles.chain.index import ACCEPTED, OWN_STRENGTH, TABLE
from puzzlemill.puzzles.chain.pool import is_among
from puzzlemill.puzzles.chain.sources import PAIR, listed_pairs
from puzzlemill.text.letters import Letters

_LISTED = 450  # The strength of a pair that is known only from a list.
_BRITISH = "British pairs"  # As a pair's source.


def borrowed(inputs: Inputs) -> Evidence:
    """The pairs of the step that `inputs` borrow, with their `strength`, and whether they are `strong` there."""
    with open(os.path.join(inputs.borrowed, TABLE), "rb") as stream:
        table = pl.read_parquet(stream)
    sources = table["sources"].explode().unique().sort().to_list()
    strength = (100 * pl.col("strength")).round().cast(pl.UInt16)
    is_built = strength < OWN_STRENGTH  # What the user added to the lender may not suit this lexicon's puzzles.
    pairs = table.select(
        *PAIR,
        strength=pl.when(is_built).then(strength).otherwise(_LISTED),
        strong=pl.col("strong") & is_built,
        **{f"from {number}": pl.col("sources").list.contains(name) for number, name in enumerate(sources)},
    )
    words = pair_words(inputs.words, sought := pl.concat(table[end].unique() for end in PAIR))
    return Evidence(words, numbered(pairs, words).sort(KEY), sources, "", sought)


def localised(evidence: Evidence, dialect: str, letters: Letters) -> Evidence:
    """`evidence` of weighed pairs as `dialect` has them.

    A pair in the other country's spelling is copied into this one's, and made too weak to be its rival. One that only
    the other country says is not strong. The usual sources are American, so Britain's own pairs are added.
    """
    if not dialect:
        return evidence
    said = {each: listed_pairs(shipped_files("en", f"{each} pairs"), letters) for each in DIALECTS}
    (theirs,) = (said[each] for each in DIALECTS if each != dialect)
    pairs = evidence.pairs.with_columns(pl.col("strong") & ~is_among(evidence, theirs))

    others = {word: ours for word, ours in respellings(dialect).items() if variants(dialect)[word].tier == "rare"}
    is_foreign = pl.any_horizontal(evidence.of(end, pl.col("word").is_in(list(others))) for end in PAIR)
    copies = evidence.spelled(pairs.filter(is_foreign)).with_columns(pl.col(PAIR).replace(others))
    weakened = pl.col("strength").clip(upper_bound=ACCEPTED - 1)
    pairs = pairs.with_columns(strength=pl.when(is_foreign).then(weakened).otherwise("strength"))

    sources, more = evidence.sources, [copies]
    if dialect == "gb":
        more.append(said["gb"].with_columns(strength=_LISTED, strong=True, **{f"from {len(sources)}": True}))
        sources = [*sources, _BRITISH]
    added = numbered(pl.concat(more, how="diagonal_relaxed"), evidence.words)
    is_changed = KEY.is_in(added.select(KEY).to_series().implode())
    merged = pl.concat([pairs.filter(is_changed), added], how="diagonal_relaxed").group_by(PAIR).max()
    pairs = pl.concat([pairs.filter(~is_changed), merged], how="diagonal_relaxed").sort(KEY)
    if evidence.sought is not None:
        evidence = evidence._replace(sought=pl.concat([evidence.sought, *(each[end] for each in more for end in PAIR)]))
    return evidence._replace(pairs=pairs.with_columns(pl.col(pl.Boolean).fill_null(False)), sources=sources)
