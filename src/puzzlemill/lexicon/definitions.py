"""The definitions table: which of the definitions at hand each word gets."""

import polars as pl

from puzzlemill.lexicon.facts import cell
from puzzlemill.lexicon.spellings import respellings, variants
from puzzlemill.lexicon.table import NO_DEFINITIONS

DEFINITION = {"definition": cell("definition", "meaning", "clue"), "credit": cell("credit")}  # Of an entry.


def defined(words: pl.DataFrame, entries: pl.DataFrame, source: pl.DataFrame, dialect: str) -> pl.DataFrame:
    """The `word`, `definition` and `credit` of each of `words` that has one.

    Those of the word lists' own `entries` come before those of the `source`. In each, a word that has none takes its
    stem's, or that of the spelling that the other country has.
    """
    own = entries.filter(pl.col("extras").is_not_null()).select("word", **DEFINITION)
    tables = [each.drop_nulls("definition") for each in (own, _respelled(source, dialect))]
    if not any(map(len, tables)):
        return NO_DEFINITIONS
    instead = {word: variant.instead for word, variant in variants(dialect and "us").items()}
    keys = words.select("word", "stem", usual=pl.col("word").replace(instead), base=pl.col("stem").replace(instead))
    found = [
        keys.select("word", key=key).join(table, left_on="key", right_on="word", maintain_order="right")
        for table in tables
        for key in ("word", "usual", "stem", "base")
    ]
    chosen = pl.concat(found).unique("word", keep="first", maintain_order=True).drop("key")
    chosen = chosen.with_columns(pl.col("definition").str.replace_all(r"\s+", " "))
    return words.select("word").join(chosen, on="word", maintain_order="left")


def _respelled(table: pl.DataFrame, dialect: str) -> pl.DataFrame:
    """`table` with its definitions in the spelling of `dialect`."""
    if not dialect:
        return table
    pieces = pl.col("definition").str.extract_all(r"\pL+|\PL+")
    return table.with_columns(pieces.list.eval(pl.element().replace(respellings(dialect))).list.join(""))
