"""The pairs that phrase lists, counts of word pairs and a language model's table give."""

import io
from collections.abc import Sequence

import polars as pl

from puzzlemill.errors import InputError
from puzzlemill.lexicon.filters import is_name, spell
from puzzlemill.text.entries import read_bigrams, read_phrases
from puzzlemill.text.files import File, unpack
from puzzlemill.text.letters import Letters

PAIR = ["parent", "child"]
WHOLE = 10**12  # What the shares of all counted pairs add up to.
PER_NAT = 8  # A model's `cost` is minus a natural log-probability, in these parts, so that it fits a byte.

_SPELLED = pl.Schema(dict.fromkeys(PAIR, pl.String))


def _no_pairs(**columns: type[pl.DataType]) -> pl.DataFrame:
    return pl.DataFrame(schema={**_SPELLED, **columns, "source": pl.String})


def _two_words(entries: pl.Series, letters: Letters) -> pl.DataFrame:
    return spell(entries, letters).str.extract_groups(r"^(?<parent>[\pL\pM]+)[ _-](?<child>[\pL\pM]+)$").struct.unnest()


def phrase_pairs(files: Sequence[File], letters: Letters) -> pl.DataFrame:
    """The phrases of two words, parted by a space, hyphen or underscore. A capital makes one `is_name`."""
    found = [_no_pairs(is_name=pl.Boolean)]
    for file in files:
        entries = read_phrases(file)
        if entries.is_empty():
            raise InputError.about(file.name, "is empty: it holds no phrases")
        names = entries.select(is_name=is_name(pl.col("entry")))
        pairs = _two_words(entries["entry"], letters).with_columns(names, source=pl.lit(file.name)).drop_nulls()
        if pairs.is_empty():
            raise InputError.about(file.name, 'holds no phrase of two words, such as "mountain goat"')
        found.append(pairs.group_by(*PAIR, "source").agg(pl.col("is_name").all()).select(found[0].columns))
    return pl.concat(found)


def listed_pairs(files: Sequence[File], letters: Letters) -> pl.DataFrame:
    """The lines of two words in lists that may also have other lines, or none."""
    found = (_two_words(read_phrases(file)["entry"], letters).drop_nulls() for file in files)
    return pl.concat([pl.DataFrame(schema=_SPELLED), *found]).unique()


def bigram_shares(files: Sequence[File], letters: Letters) -> pl.DataFrame:
    """Each counted pair with its share of its file, in parts of the WHOLE: whole numbers add up alike in any order."""
    found = [_no_pairs(share=pl.Int64)]
    for file in files:
        rows = read_bigrams(file)
        share = (pl.col("count") / pl.col("count").cum_sum().last() * WHOLE / len(files)).ceil().cast(pl.Int64)
        words = {end: spell(rows[column], letters) for end, column in zip(PAIR, ("first", "second"), strict=True)}
        found.append(rows.select(**words, share=share, source=pl.lit(file.name)))
    return pl.concat(found)


def model_pairs(files: Sequence[File]) -> pl.DataFrame:
    """Each pair that `snakemake scoring` kept, with the child's `chance` after the parent, in parts of the WHOLE."""
    found = [_no_pairs(chance=pl.Int64)]
    chance = ((pl.col("cost") / -PER_NAT).exp() * WHOLE).ceil().cast(pl.Int64)
    for file in files:
        try:
            table = pl.read_parquet(io.BytesIO(unpack(file)), columns=[*PAIR, "cost"])
            table = table.cast({"parent": pl.String, "child": pl.String, "cost": pl.UInt8}).drop_nulls()
        except (pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError):
            cause = "is not a Parquet table with the columns parent, child and cost"
            raise InputError.about(file.name, cause, remedy="`snakemake scoring` makes one") from None
        found.append(table.select(*PAIR, chance=chance, source=pl.lit(file.name)))
    return pl.concat(found)
