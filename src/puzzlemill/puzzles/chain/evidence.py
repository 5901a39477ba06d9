"""All that the sources say of each word and each pair, gathered in two tables."""

from typing import NamedTuple

import polars as pl

from puzzlemill.lexicon.filters import NAME
from puzzlemill.lexicon.flags import plain_words
from puzzlemill.lexicon.inflections import stems_of
from puzzlemill.lexicon.table import FLAGS, Inputs, Words, by_familiarity
from puzzlemill.puzzles.chain.compounds import closed_compounds, vouched_compounds
from puzzlemill.puzzles.chain.sources import PAIR, WHOLE, bigram_shares, model_pairs, phrase_pairs

KEY = pl.col("parent").cast(pl.UInt64) * 2**32 + pl.col("child")  # One number for a pair, in the same order.

_WELL_KNOWN = WHOLE // 500_000  # The share of the counts that a name must have, if the model does not know it.
_SURE = WHOLE // 30  # The chance that the model must give a pair with a function word: thank you.
_LIKELY = WHOLE // 2000  # The chance at which the model vouches for a compound's split.


class Evidence(NamedTuple):
    """The words that pairs may have, in order of familiarity, and the pairs, whose words are rows of that table."""

    words: pl.DataFrame
    pairs: pl.DataFrame  # In order.
    sources: list[str]  # The column "from 0" says whether a pair is in the first of these, and so on.
    kind: str  # The best kind of source that there is: model, counts or lists.
    sought: pl.Series | None  # Every word of the sources. None in a closed language, where any word may make a pair.

    def of(self, end: str, column: str | pl.Expr) -> pl.Expr:
        """A `column` of the words, for the `end` of each pair: its parent or its child."""
        return pl.lit(self.words.select(column).to_series()).gather(pl.col(end))

    def spelled(self, pairs: pl.DataFrame) -> pl.DataFrame:
        """`pairs` with their words in place of the numbers."""
        return pairs.with_columns(self.of(end, "word").alias(end) for end in PAIR)

    def sources_of(self, pairs: pl.DataFrame) -> pl.Series:
        """The sorted list of the sources of each of `pairs`."""
        marks = pairs.select(pl.col(r"^from \d+$"), any_source=pl.repeat(True, pl.len()))
        ways = marks.unique()
        lists = [sorted({name for name, has in zip(self.sources, way, strict=False) if has}) for way in ways.rows()]
        rows = marks.join(ways.with_row_index(), on=ways.columns, maintain_order="left")["index"]
        return pl.Series("sources", lists, pl.List(pl.String)).gather(rows)


def gather(inputs: Inputs) -> Evidence:
    """The evidence of a lexicon and its sources."""
    lexicon, settings, files, letters = inputs.words, inputs.settings, inputs.files, inputs.letters
    phrases = phrase_pairs(files.get("phrases", ()), letters)
    counted, scored = bigram_shares(files.get("bigrams", ()), letters), model_pairs(files.get("model_pairs", ()))
    kind = "model" if scored.height else "counts" if counted.height else "lists"
    grammar = plain_words(files.get("function_words", ()), letters)
    plurals = stems_of(lexicon.table, settings["plurals"])
    if ending := settings.get("plural_ending"):
        forms = lexicon.table.select("word", "stem").drop_nulls()
        plurals = pl.concat([plurals, forms.filter(pl.col("word").str.ends_with(ending))]).unique()
    words, sought = _words(lexicon, counted, scored)
    sought = pl.concat([sought, *phrases.select(PAIR)])
    words = words.with_columns(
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
        apart = (phrases, above_chance, scored.filter(pl.col("chance") > _LIKELY))

        def vouch(splits: pl.DataFrame) -> pl.DataFrame:
            is_split = KEY.is_in(numbered(splits, words).select(KEY).to_series().implode())
            found = pl.concat(each.select(PAIR).filter(is_split) for each in apart)
            return found.select(words["word"].gather(found[end]).alias(end) for end in PAIR)

        compounds = vouched_compounds(lexicon, vouch)
    # A compound that is also written apart is the same phrase both ways, so the two counts add up.
    compounds = compounds.join(words.select("word", closed="as_parent"), on="word", how="left")
    return Evidence(
        words, *_merged(phrases, counted, scored, numbered(compounds, words)), kind, None if is_closed else sought
    )


def numbered(pairs: pl.DataFrame, words: pl.DataFrame) -> pl.DataFrame:
    """The `pairs` of two different `words`, with the rows of that table in place of the spellings."""
    for end in PAIR:
        pairs = pairs.join(words.select("id", pl.col("word").alias(end)), on=end).drop(end).rename({"id": end})
    return pairs.filter(pl.col("parent") != pl.col("child"))


def pair_words(lexicon: Words, well_known: pl.Series) -> pl.DataFrame:
    """The lexicon's words, and those of its names that are `well_known`, in order of familiarity."""
    # The reserve has the names that the sources never had.
    outside = lexicon.reserve.select("word", "frequency", *FLAGS), lexicon.rejected.filter(reason=NAME).select("word")
    names = pl.concat(outside, how="diagonal").unique("word", keep="first").join(lexicon.table, on="word", how="anti")
    names = names.filter(pl.col("word").is_in(well_known.implode())).sort("word")
    names = names.with_row_index("rank", lexicon.table.height + 1).with_columns(tier=pl.lit("rare"), is_name=True)
    known = lexicon.table.select("word", "tier", "rank", "frequency", *FLAGS, is_name=False)
    words = pl.concat([known, names], how="diagonal_relaxed")
    return by_familiarity(words.with_columns(pl.col(FLAGS).fill_null(False)))


def _words(lexicon: Words, counted: pl.DataFrame, scored: pl.DataFrame) -> tuple[pl.DataFrame, pl.Series]:
    """The words that pairs may have, with their shares of the counts on each side; and all those of the two sources."""
    sides = [counted.group_by(word=end).agg(pl.sum("share").alias(f"as_{end}")) for end in PAIR]
    well_known = [sides[0].filter(pl.col("as_parent") >= _WELL_KNOWN)["word"], *(scored[end].unique() for end in PAIR)]
    words = pair_words(lexicon, pl.concat(well_known))
    for side in sides:
        words = words.join(side, on="word", how="left", maintain_order="left")
    sought = pl.concat([*well_known, *(side["word"] for side in sides)])
    return words.with_columns(pl.col("as_parent", "as_child").fill_null(0)), sought


def _with_singulars(pairs: pl.DataFrame, singulars: pl.DataFrame, amount: str) -> pl.DataFrame:
    """A chain's words are mostly singular, so "animal crackers" gives half its `amount` to animal+cracker too."""
    more = pairs.join(singulars, on="child").with_columns(pl.col(amount) // 2, child="stem").drop("stem")
    return pl.concat([pairs, more.filter(pl.col("parent") != pl.col("child"))])


def _merged(
    phrases: pl.DataFrame, counted: pl.DataFrame, scored: pl.DataFrame, compounds: pl.DataFrame
) -> tuple[pl.DataFrame, list[str]]:
    """One row for each pair, and the sources."""
    parts = [
        (phrases, [pl.len().alias("lists"), ~pl.col("is_name").all().alias("is_phrase")]),
        (compounds, [pl.max("closed", "whole_frequency", "is_vouched"), pl.lit(True).alias("is_compound")]),
        (counted, [pl.sum("share")]),
        (scored, [pl.sum("chance")]),
    ]
    sources: list[str] = []
    sums = []
    for rows, facts in parts:
        names = rows["source"].unique().sort().to_list()
        has = {f"from {number}": pl.col("source") == name for number, name in enumerate(names, len(sources))}
        # In order, rows are grouped and joined several times as fast as by their hashes.
        rows = rows.with_columns(key=KEY, **has).drop(*PAIR, "source").sort("key")
        sums.append(rows.group_by("key", maintain_order=True).agg(*facts, *(pl.col(name).any() for name in has)))
        sources += names
    keys = pl.concat(rows["key"] for rows in sums).sort()
    pairs = keys.filter(keys.ne_missing(keys.shift())).to_frame()
    for rows in sums:
        pairs = pairs.set_sorted("key").join(rows.set_sorted("key"), on="key", how="left", maintain_order="left")
    ends = {"parent": pl.col("key") // 2**32, "child": pl.col("key") % 2**32}
    pairs = pairs.with_columns(
        pl.col("share", "chance", "lists", "closed").fill_null(0),
        pl.col(pl.Boolean).fill_null(False),
        **{end: number.cast(pl.UInt32) for end, number in ends.items()},
    )
    return pairs.drop("key"), sources
