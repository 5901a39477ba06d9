"""Which words are plain inflections of others, by their endings."""

from collections.abc import Mapping, Sequence

import polars as pl

from puzzlemill.lexicon.table import TIER

Endings = Mapping[str, Sequence[str]]  # Each ending, with what the stem may end in instead.


def stems_of(words: pl.DataFrame, endings: Endings) -> pl.DataFrame:
    """Each `word` of a word table that is another with one of `endings`, and that other as its `stem`."""
    words = words.select("word", "frequency", pl.col("tier").cast(TIER))
    word, stem = pl.col("word"), pl.col("stem")
    readings = [words.clear().with_columns(stem=word)]
    for ending, stem_endings in endings.items():
        cut = words.filter(word.str.ends_with(ending)).with_columns(stem=word.str.strip_suffix(ending))
        readings += [cut.with_columns(stem + restored) for restored in stem_endings]
        doubled = cut.filter(stem.str.slice(-1) == stem.str.slice(-2, 1), "" in stem_endings and len(ending) > 1)
        readings.append(doubled.with_columns(stem.str.head(-1)))  # hopped
    stems = words.select(stem="word", stem_tier="tier", stem_frequency=pl.col("frequency").fill_null(0))
    # A word that is far more familiar than its supposed stem is no form of it: chaos, creed.
    forms = pl.concat(readings).join(stems, on="stem").filter(pl.col("stem_tier") <= pl.col("tier"))
    forms = forms.filter(10 * pl.col("stem_frequency") >= pl.col("frequency").fill_null(0), stem.str.len_chars() > 1)
    return forms.filter(~stem.is_in(word.implode())).select("word", "stem").unique()  # Nor is brass a form of bras.
