"""From a model's next tokens to the probability of each word after another.

The model reads a list of phrases, and then a parent. That gives the first token of every child at once. A child of
several tokens needs another pass, so only the likeliest are run; elsewhere they share their first token's probability.
"""

from collections.abc import Callable, Iterator, Sequence

import polars as pl

from puzzlemill.puzzles.chain.scoring.journal import Journal
from puzzlemill.puzzles.chain.sources import PER_NAT

Encode = Callable[[list[str]], list[list[int]]]  # Each text's tokens.

_TOKENS = pl.List(pl.UInt32)
_LATER_TOKEN = 0.5  # The probability of each token of a child after its second.
_LEADING = 2000  # About this many of the commonest words count alike. A rarer one keeps only its surer pairs.
_FAMILIARITY = 1 / (1 + pl.col("place") / (2 * _LEADING))
_WORTH = pl.col("probability") * _FAMILIARITY
_LEAST = 1e-5  # The worth below which a pair is dropped at once.


def pair_table(
    journal: Journal, encode: Encode, parents: Sequence[str], children: pl.DataFrame, continuations: int, kept: int
) -> pl.DataFrame:
    """About `kept` pairs. `parents` and `children` (a `word` and `frequency`) are the commonest first."""
    paths = pl.Series(encode([f" {word}" for word in parents]), dtype=_TOKENS)
    heads = pl.DataFrame({"parent": parents, "path": paths}).with_row_index("place")
    forms = _forms(children, encode)
    journal.ask(list(map(tuple, paths.to_list())), "words")
    chosen = _worth_continuing(journal, heads, forms, continuations)
    journal.ask(sorted(map(tuple, chosen["path"].to_list())), "continuations")
    seconds = (part.rename({"token": "second", "probability": "then"}) for part in _next_tokens(journal, chosen))
    followed = pl.concat(part.join(forms, on=["first", "second"], how="semi") for part in seconds)
    pairs = pl.concat(_pairs(firsts, forms, followed) for firsts in _next_tokens(journal, heads))
    pairs = pairs.filter(pl.col("worth") >= pl.col("worth").top_k(kept).min())  # Pairs that tie at the edge all stay.
    cost = (-PER_NAT * pl.col("probability").log()).round().clip(0, 255).cast(pl.UInt8)
    return pairs.select("parent", "child", cost=cost).sort("parent", "child")


def _forms(children: pl.DataFrame, encode: Encode) -> pl.DataFrame:
    """Each way to write each child: after a space, with a capital or not, or after a hyphen."""
    words = children["word"].to_list()
    children = children.with_row_index("place").with_columns(familiarity=_FAMILIARITY)
    ways = [f" {word}" for word in words], [f" {word.title()}" for word in words], [f"-{word}" for word in words]
    forms = pl.concat(
        children.with_columns(way=way, tokens=pl.Series(encode(texts), dtype=_TOKENS)) for way, texts in enumerate(ways)
    )
    size, token = pl.col("tokens").list.len().cast(pl.Int32), pl.col("tokens").list
    forms = forms.filter((pl.col("way") < 2) | (size <= 2))
    return forms.select(
        "frequency",
        "familiarity",
        child="word",
        first=token.first(),
        second=token.get(1, null_on_oob=True),
        rest=pl.lit(_LATER_TOKEN).pow((size - 2).clip(0)),
    )


def _next_tokens(journal: Journal, rows: pl.DataFrame) -> Iterator[pl.DataFrame]:
    """`rows`, a batch at a time, each with every likely `token` after its `path` and that token's `probability`."""
    for file in journal.files():
        found = rows.join(pl.read_parquet(file), on="path").drop("path").explode("token", "cost")
        probability = (pl.col("cost").cast(pl.Float64) / -PER_NAT).exp()
        yield found.with_columns(pl.col("token").cast(pl.UInt32), probability=probability).drop("cost")


def _worth_continuing(journal: Journal, heads: pl.DataFrame, forms: pl.DataFrame, count: int) -> pl.DataFrame:
    """The parents and `first` tokens that leave most in doubt: likely ones, which are seldom a whole word."""
    frequency = pl.col("frequency")
    doubts = forms.group_by(token="first").agg(doubt=frequency.filter(pl.col("second") >= 0).sum() / frequency.sum())
    worth = pl.col("probability") * pl.col("doubt").round(6) / (pl.col("place") + _LEADING).sqrt()
    parts = (firsts.join(doubts, on="token").with_columns(worth=worth) for firsts in _next_tokens(journal, heads))
    by = ["worth", "parent", "token"]
    chosen = pl.concat(part.filter(pl.col("worth") > 0).top_k(count, by=by) for part in parts).top_k(count, by=by)
    chosen = chosen.join(heads.select("parent", "path"), on="parent")
    return chosen.select("parent", first="token", path=pl.concat_list("path", "token"))


def _pairs(firsts: pl.DataFrame, forms: pl.DataFrame, followed: pl.DataFrame) -> pl.DataFrame:
    """The probability of each child, in all its forms, after the parents of `firsts`."""
    probability, head = pl.col("probability"), ["parent", "first"]
    firsts = firsts.filter(_WORTH > _LEAST).rename({"token": "first"})
    seconds = firsts.join(followed.select(*head, "second", "then"), on=head)
    taken = seconds.group_by(head).agg(taken=pl.sum("then"))
    # A token that is a whole word keeps what the longer words have not taken of it: con, after santa.
    whole = firsts.join(forms.filter(pl.col("second").is_null()), on="first").join(taken, on=head, how="left")
    whole = whole.with_columns(probability * (1 - pl.col("taken").fill_null(0)).clip(0.01))
    exact = seconds.join(forms, on=["first", "second"]).with_columns(probability * pl.col("then"))
    shared = firsts.join(taken, on=head, how="anti").join(forms["first"].value_counts(), on="first")
    shared = shared.with_columns(probability / pl.col("count")).filter(_WORTH > _LEAST)
    shared = shared.join(forms.drop_nulls("second"), on="first")
    columns = "place", "familiarity", "parent", "child"
    pairs = pl.concat(part.select(*columns, probability * pl.col("rest")) for part in (whole, exact, shared))
    pairs = pairs.filter(pl.col("parent") != pl.col("child")).group_by(columns).sum()
    pairs = pairs.select("parent", "child", probability, worth=_WORTH * pl.col("familiarity"))
    return pairs.filter(pl.col("worth") > _LEAST)
