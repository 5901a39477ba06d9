"""The pairs in a lexicon's own closed compounds: back+yard, fot+boll.

Where compounds are also written apart, a split counts if another source has its parts as a pair, or they begin and end
other compounds that it has. In a `closed` language the whole and both parts must be base forms, neither part a function
word, and a part of under four letters needs each to stand on its side in two other compounds.
"""

from collections.abc import Callable, Sequence

import polars as pl

from puzzlemill.lexicon.table import Words
from puzzlemill.puzzles.chain.sources import PAIR

COMPOUNDS = "compounds"  # As a pair's source.

_PRODUCTIVE = 2  # Other compounds that must vouch for a part of one that nothing vouches for as a whole.
_WORD = pl.col("word")
_SHORTEST = pl.min_horizontal(pl.col(PAIR).str.len_chars())  # A short part easily turns up by chance.


def open_splits(lexicon: Words) -> pl.DataFrame:
    """Every way to cut a word into two that are not rare."""
    words = lexicon.table
    return _splits(words.select("word", "frequency"), words.filter(pl.col("tier") != "rare"), [])


def vouched_compounds(lexicon: Words, vouch: Callable[[pl.DataFrame], pl.DataFrame]) -> pl.DataFrame:
    """The one best split of each word that has a believable one, in a language that also writes compounds apart.

    Most splits are chance: car+pet, quiz+zed. One counts if `vouch` returns it, as a pair that is also written
    apart, and then it `is_vouched`; or if its parts stand on those sides in other compounds that are.
    """
    splits = open_splits(lexicon)
    splits = splits.join(vouch(splits.select(PAIR)).select(*PAIR, is_vouched=True).unique(), on=PAIR, how="left")
    splits = splits.with_columns(pl.col("is_vouched").fill_null(False))
    support = [pl.col("is_vouched").sum().over(end) >= _PRODUCTIVE for end in PAIR]
    is_likely = _SHORTEST.gt(2) & pl.all_horizontal(support) | _SHORTEST.gt(3) & pl.any_horizontal(support)
    rarer_part = pl.max_horizontal("parent_rank", "child_rank")
    return _best(splits.filter(pl.col("is_vouched") | is_likely), ~pl.col("is_vouched"), rarer_part)


def closed_compounds(lexicon: Words, grammar: Sequence[str], joints: Sequence[str]) -> pl.DataFrame:
    """The one best split of each base form into two, perhaps with one of `joints` between: fotboll+s+spel.

    This is for a language that writes all its compounds closed. There a long word that splits is most often a compound.
    It `is_vouched` if its parts are not short, and each stands on its side in other compounds too.
    """
    is_base = pl.col("stem").is_null()
    lemmas = lexicon.table.filter(~is_base).drop_nulls("frequency").group_by(word="stem").agg(pl.col("frequency").max())
    bases = lexicon.table.filter(is_base)
    # A word is as familiar as its commonest form. The reserve has the compounds that are too new for the dictionary.
    wholes = bases.select("word", "frequency").join(lemmas, on="word", how="left")
    wholes = wholes.select("word", frequency=pl.max_horizontal("frequency", "frequency_right"))
    wholes = pl.concat([wholes, lexicon.reserve.select("word", "frequency")], how="vertical_relaxed")
    parts = lexicon.table.filter(pl.col("tier") != "rare")
    known = bases.filter(~_WORD.is_in(grammar))["word"].implode()
    splits = _splits(wholes, parts, joints).filter(pl.col("parent").is_in(known))
    # A joint may as well begin the child, and the more familiar reading wins: fotboll+spelare, not fotboll+s+pelare.
    splits = splits.filter(pl.col("child_rank") == pl.col("child_rank").min().over("word", "parent"))
    splits = splits.filter(pl.col("child").is_in(known))
    counts = [pl.len().over(end) for end in PAIR]
    splits = splits.with_columns(is_vouched=pl.min_horizontal(counts) > _PRODUCTIVE, breadth=counts[0] * counts[1])
    splits = splits.filter(_SHORTEST.gt(3) | pl.col("is_vouched") & _WORD.str.len_chars().gt(4))
    return _best(splits.with_columns(pl.col("is_vouched") & _SHORTEST.gt(2)), _SHORTEST.lt(3), 1 / pl.col("breadth"))


def _splits(wholes: pl.DataFrame, parts: pl.DataFrame, joints: Sequence[str]) -> pl.DataFrame:
    """Every way to cut each of `wholes` into two `parts`, with the rank of each part."""
    parts = parts.filter(_WORD.str.len_chars() > 1)
    places = pl.int_ranges(2, _WORD.str.len_chars().cast(pl.Int64) - 1)
    cuts = wholes.with_columns(cut=places).explode("cut").drop_nulls("cut")
    cuts = cuts.with_columns(child=_WORD.str.slice("cut")).join(
        parts.select(child="word", child_rank="rank"), on="child"
    )
    heads = pl.concat(parts.select(head=_WORD + joint, parent="word", parent_rank="rank") for joint in ["", *joints])
    return cuts.with_columns(head=_WORD.str.head("cut")).join(heads, on="head")


def _best(splits: pl.DataFrame, *faults: pl.Expr) -> pl.DataFrame:
    """For each `word`, the split with the least of `faults`; and for each pair, the most frequent word."""
    splits = splits.sort("word", *faults, *PAIR).unique("word", keep="first")
    splits = splits.sort(pl.col("frequency").fill_null(0), "word").unique(PAIR, keep="last")
    return splits.select("word", *PAIR, "is_vouched", whole_frequency="frequency", source=pl.lit(COMPOUNDS))
