"""Tables of facts about words, such as their stems. Each has a column of words, and others that its header names."""

from collections.abc import Sequence

import polars as pl

from puzzlemill.errors import InputError
from puzzlemill.lexicon.filters import spell
from puzzlemill.text.entries import read_entries
from puzzlemill.text.files import File
from puzzlemill.text.layout import unclear
from puzzlemill.text.letters import Letters


def cell(*names: str) -> pl.Expr:
    """An entry's cell under the first of these headers that it has one for, or null."""
    header = pl.element().struct["column"].str.to_lowercase().str.strip_suffix(":")
    return pl.coalesce(pl.col("extras").list.filter(header == name).list.first().struct["value"] for name in names)


def read_facts(files: Sequence[File], letters: Letters, **facts: pl.Expr) -> pl.DataFrame:
    """The `word` and the `facts` of each row of `files` that has any. A file that has none at all is refused."""
    found = [pl.DataFrame(schema=dict.fromkeys(["word", *facts], pl.String))]
    for file in files:
        if (entries := read_entries(file).filter(pl.col("reason").is_null())).is_empty():
            raise InputError.about(file.name, "is empty: it holds no words")
        rows = entries.select(word=spell(entries["entry"], letters), **facts)
        found.append(rows.filter(pl.any_horizontal(pl.col(list(facts)).is_not_null())))
        if found[-1].is_empty():
            raise unclear(file, f'has no column "{next(iter(facts))}"', ",".join(rows.columns))
    return pl.concat(found)
