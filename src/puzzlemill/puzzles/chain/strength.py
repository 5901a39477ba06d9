"""How likely a setter is to use a pair, as a logarithm: a small network, which scripts/fit_chain.py fits."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import polars as pl

from puzzlemill.puzzles.chain.evidence import Evidence
from puzzlemill.puzzles.chain.index import OWN_STRENGTH
from puzzlemill.puzzles.chain.sources import PAIR, WHOLE

Network = Mapping[str, Any]

# The `networks`, and the `trust` and `power` of the slots' percentages, each by the kind of an `Evidence`.
WEIGHTS = json.loads(Path(__file__).with_name("weights.json").read_bytes())

# Added to every amount, so that a count of none or two proves little.
_UNSEEN_PAIR, _UNSEEN_WORD, _UNSEEN_CHANCE, _UNSEEN_FREQUENCY = 1e-9, 3e-6, 1e-5, 1e-8
_NOTABLE = WHOLE // 100  # The chance for which a pair is kept, whatever its strength.
_HOPELESS = -1  # The strength below which a pair is dropped if it has nothing but a lesser chance.
_PIECE = 32_768  # So many pairs' features stay in the processor's cache while every unit reads them.
_LISTED, _UNATTESTED = 4.5, 2.5  # With no counts: the strength of a listed phrase, and of a compound that no text has.


def _log(amount: pl.Expr, unseen: float) -> pl.Expr:
    return (amount.fill_null(0).cast(pl.Float32) + unseen).log10()


def pair_features(evidence: Evidence) -> dict[str, pl.Expr]:
    """What the network is told of a pair."""
    share = _log((pl.col("share") + pl.col("closed")) / WHOLE, _UNSEEN_PAIR)
    features = {
        "share": share,
        "is_counted": pl.col("share") > 0,
        "is_listed": pl.col("lists") > 0,
        "is_phrase": pl.col("is_phrase"),
        "is_compound": pl.col("is_compound"),
        "is_vouched": pl.col("is_vouched"),
        "whole_frequency": _log(pl.col("whole_frequency"), _UNSEEN_FREQUENCY),
    }
    if evidence.kind == "model":
        features |= {"chance": _log(pl.col("chance") / WHOLE, _UNSEEN_CHANCE), "is_scored": pl.col("chance") > 0}
    return features


def word_features(evidence: Evidence) -> pl.DataFrame:
    """What the network is told of each of a pair's words."""
    words, is_entry = evidence.words, (pl.col("lists") > 0) | pl.col("is_compound")
    for end in PAIR:
        sums = evidence.pairs.group_by(id=end).agg(entries=is_entry.sum(), chances=pl.sum("chance"))
        words = words.join(
            sums.select("id", pl.exclude("id").name.suffix(f"_{end}")), "id", "left", maintain_order="left"
        )
    features = {
        "frequency": _log(pl.col("frequency"), _UNSEEN_FREQUENCY),
        "length": pl.col("word").str.len_chars().log(),
        "is_common": pl.col("tier") == "common",
        **{flag: pl.col(flag) for flag in ("is_name", "is_plural", "is_grammar")},
    }
    for end in PAIR:
        features[f"share_as_{end}"] = _log(pl.col(f"as_{end}") / WHOLE, _UNSEEN_WORD)
        features[f"entries_as_{end}"] = _log(pl.col(f"entries_{end}"), 1)
        if evidence.kind == "model":
            features[f"chances_as_{end}"] = _log(pl.col(f"chances_{end}") / WHOLE, 0.01)
    return words.select(**features).cast(pl.Float32)


def kept_pairs(evidence: Evidence, networks: Mapping[str, Network]) -> pl.DataFrame:
    """The pairs with their `strength` in hundredths, less the hopeless ones that only the model has."""
    strength = _by_network(evidence, networks[evidence.kind]) if evidence.kind in networks else _by_frequency(evidence)
    pairs = evidence.pairs.with_columns(strength=(100 * strength).round().clip(1, OWN_STRENGTH - 1).cast(pl.UInt16))
    has_source = (pl.col("share") + pl.col("lists") > 0) | pl.col("is_compound") | (pl.col("chance") >= _NOTABLE)
    return pairs.filter(has_source | (strength > _HOPELESS))


def _by_network(evidence: Evidence, network: Network) -> pl.Series:
    """One layer of rectified units. What a unit takes from a word is worked out once, not for each pair."""
    words, features = word_features(evidence), pair_features(evidence)
    pairs = evidence.pairs.select(*PAIR, **{name: value.cast(pl.Float32) for name, value in features.items()})
    level = pl.lit(network["bias"], pl.Float32)
    for unit in network["units"]:
        ends = [pl.lit(words.select(_weighed(unit[end], words.columns)).to_series()).gather(end) for end in PAIR]
        level += unit["weight"] * (_weighed(unit["pair"], list(features)) + unit["bias"] + ends[0] + ends[1]).clip(0)
    pieces = list(pairs.iter_slices(_PIECE)) or [pairs]
    return pl.concat(piece.select(level).to_series() for piece in pieces)


def _weighed(weights: Mapping[str, float], names: Sequence[str]) -> pl.Expr:
    return pl.sum_horizontal(pl.col(name) * weights[name] for name in names)


def _by_frequency(evidence: Evidence) -> pl.Series:
    """With nothing but lists, a compound is as strong as it is frequent: 4 for once in ten million words."""
    frequency = pl.col("whole_frequency")
    is_measured = evidence.pairs["whole_frequency"].is_not_null().any()
    compound = (frequency.log10() + 11).fill_null(_UNATTESTED if is_measured else _LISTED)
    doubt = pl.when("is_vouched").then(0).otherwise(0.5)
    return evidence.pairs.select(pl.max_horizontal(compound - doubt, _LISTED * (pl.col("lists") > 0))).to_series()
