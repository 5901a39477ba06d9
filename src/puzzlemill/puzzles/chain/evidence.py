"""All that the sources say of each word and each pair, gathered in two tables."""

from typing import NamedTuple

import polars as pl

from puzzlemill.lexicon.filters import NAME
from puzzlemill.lexicon.flags import plain_words
from puzzlemill.lexicon.inflections import stems_of
from puzzlemill.lexicon.table import FLAGS, Inputs, Words, by_familiarity
from puzzlemill.puzzles.chain.compounds import closed_compounds, vouched_compounds
from puzzlemill.puzzles.chain.sources import PAIR, WHOLE, bigram_shares, model_pairs, phrase_pairs

_WELL_KNOWN = WHOLE // 500_000  # The share of the counts that a name must have, if the model does not know it.
_SURE = WHOLE // 30  # The chance that the model must give a pair with a function word: thank you.
_LIKELY = WHOLE // 2000  # The chance at which the model vouches for a compound's split.


class Evidence(NamedTuple):
    """The words that pairs may have, in order of familiarity, and the pairs, whose words are rows of that table."""

    words: pl.DataFrame
    pairs: pl.DataFrame  # In order. `origin` is a row of `origins`.
    origins: pl.Series  # Each list of sources that some pair has.
    kind: str  # The best kind of source that there is: model, counts or lists.

    def of(self, end: str, column: str | pl.Expr) -> pl.Expr:
        """A `column` of the words, for the `end` of each pair: its parent or its child."""
        return pl.lit(self.words.select(column).to_series()).gather(pl.col(end))

    def spelled(self, pairs: pl.DataFrame) -> pl.DataFrame:
        """`pairs` with their words in place of the numbers."""
        return pairs.with_columns(self.of(end, "word").alias(end) for end in PAIR)


def gather(inputs: Inputs) -> Evidence:
    """The evidence of a lexicon and its sources."""
    lexicon, settings, files, letters = inputs.words, inputs.settings, inputs.files, inputs.letters
    phrases = phrase_pairs(files.get("phrases", ()), letters)
    counted, scored = bigram_shares(files.get("bigrams", ()), letters), model_pairs(files.get("model_pairs", ()))
    kind = "model" if scored.height else "counts" if counted.height else "lists"
    grammar = plain_words(files.get("function_words", ()), letters)
    plurals = stems_of(lexicon.table, settings["plurals"])
    words = _words(lexicon, counted, scored).with_columns(
        is_grammar=pl.col("word").is_in(grammar), is_plural=pl.col("word").is_in(plurals["word"].implode())
    )
    is_closed = settings["closed"] if settings.get("closed") is not None else kind == "lists" and phrases.is_empty()

    phrases, counted, scored = (numbered(pairs, words) for pairs in (phrases, counted, scored))
    singulars = numbered(plurals.select(parent="word", child="stem"), words).rename(
        {"parent": "child", "child": "stem"}
    )
    counted, scored = _with_singulars(counted, singulars, "share"), _with_singulars(scored, singulars, "chance")
    function_words = sum(pl.lit(words["is_grammar"]).gather(pl.col(end)).cast(pl.UInt8) for end in PAIR)
    counted = counted.filter(function_words == 0)
    scored = scored.filter(function_words <= (pl.col("chance") >= _SURE).cast(pl.UInt8))

    if is_closed:
        compounds = closed_compounds(lexicon, grammar, settings.get("joints", ()))
    else:
        first, second = (pl.lit(words[f"as_{end}"] / WHOLE).gather(pl.col(end)) for end in PAIR)
        above_chance = counted.filter(pl.col("share") / WHOLE > 2 * first * second)
        apart = pl.concat(
            each.select(PAIR) for each in (phrases, above_chance, scored.filter(pl.col("chance") > _LIKELY))
        )
        compounds = vouched_compounds(
            lexicon, apart.select(pl.lit(words["word"]).gather(pl.col(end)).alias(end) for end in PAIR)
        )
    # A compound that is also written apart is the same phrase both ways, so the two counts add up.
    compounds = compounds.join(words.select("word", closed="as_parent"), on="word", how="left")
    return Evidence(words, *_merged(phrases, counted, scored, numbered(compounds, words)), kind)


def numbered(pairs: pl.DataFrame, words: pl.DataFrame) -> pl.DataFrame:
    """The `pairs` of two different `words`, with the rows of that table in place of the spellings."""
    for end in PAIR:
        pairs = pairs.join(words.select("id", pl.col("word").alias(end)), on=end).drop(end).rename({"id": end})
    return pairs.filter(pl.col("parent") != pl.col("child"))


def _words(lexicon: Words, counted: pl.DataFrame, scored: pl.DataFrame) -> pl.DataFrame:
    """The lexicon's words and well-known names, with their shares of the counts on each side of a pair."""
    sides = [counted.group_by(word=end).agg(pl.sum("share").alias(f"as_{end}")) for end in PAIR]
    well_known = [sides[0].filter(pl.col("as_parent") >= _WELL_KNOWN)["word"], *(scored[end].unique() for end in PAIR)]
    # The reserve has the names that the sources never had.
    outside = lexicon.reserve.select("word", "frequency", *FLAGS), lexicon.rejected.filter(reason=NAME).select("word")
    names = pl.concat(outside, how="diagonal").unique("word", keep="first").join(lexicon.table, on="word", how="anti")
    names = names.filter(pl.col("word").is_in(pl.concat(well_known).implode())).sort("word")
    names = names.with_row_index("rank", lexicon.table.height + 1).with_columns(tier=pl.lit("rare"), is_name=True)
    known = lexicon.table.select("word", "tier", "rank", "frequency", *FLAGS, is_name=False)
    words = pl.concat([known, names], how="diagonal_relaxed")
    for side in sides:
        words = words.join(side, on="word", how="left")
    return by_familiarity(
        words.with_columns(pl.col("as_parent", "as_child").fill_null(0), pl.col(FLAGS).fill_null(False))
    )


def _with_singulars(pairs: pl.DataFrame, singulars: pl.DataFrame, amount: str) -> pl.DataFrame:
    """A chain's words are mostly singular, so "animal crackers" gives half its `amount` to animal+cracker too."""
    more = pairs.join(singulars, on="child").with_columns(pl.col(amount) // 2, child="stem").drop("stem")
    return pl.concat([pairs, more.filter(pl.col("parent") != pl.col("child"))])


def _merged(
    phrases: pl.DataFrame, counted: pl.DataFrame, scored: pl.DataFrame, compounds: pl.DataFrame
) -> tuple[pl.DataFrame, pl.Series]:
    """One row for each pair, and the lists of sources that those rows name."""
    parts = [
        phrases.select(*PAIR, "source", lists=pl.lit(1, pl.UInt32), is_phrase=~pl.col("is_name")),
        counted,
        scored,
        compounds.drop("word").with_columns(is_compound=True),
    ]
    names = sorted({name for part in parts for name in part["source"].unique()})
    rows = pl.concat([part.cast({"source": pl.Enum(names)}) for part in parts], how="diagonal_relaxed")
    has = {f"has {number}": (pl.col("source").to_physical() == number) for number in range(len(names))}
    amounts, marks = (
        pl.col("share", "chance", "lists", "closed"),
        pl.col("is_phrase", "is_compound", "is_vouched", *has),
    )
    pairs = rows.with_columns(**has).group_by(PAIR).agg(amounts.sum(), marks.any(), pl.max("whole_frequency"))
    ways = pairs.select(*has, key=0).unique().with_row_index("origin")
    origins = [[name for name, is_in in zip(names, row[1:], strict=False) if is_in] for row in ways.rows()]
    pairs = pairs.with_columns(key=0).join(ways, on=[*has, "key"]).drop(*has, "key").sort(PAIR)
    return pairs, pl.Series("sources", origins, pl.List(pl.String))
